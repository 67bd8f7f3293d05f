#pragma once

#include "widgets/markup/markup_selection.h"
#include "widgets/view/overlay.h"

#include <QColor>

namespace scrollwork {

constexpr QColor roomColour(0x6c, 0xb8, 0xff);
constexpr QColor lockColour(0xff, 0xb0, 0x3b);

/// Shows where the camera may go: the rooms' outline, the numbered locks, and shade over the rest.
class RoomMarks : public Overlay {
    Q_OBJECT

public:
    explicit RoomMarks(MarkupSelection& selection);

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;

private:
    void shadeOutside(QPainter& painter, const Viewport& view, PixelRect exposed) const;

    MarkupSelection& m_selection;
};

} // namespace scrollwork
