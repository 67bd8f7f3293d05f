#pragma once

#include "widgets/preview/playtest.h"
#include "widgets/view/overlay.h"

namespace scrollwork {

/// Outlines on the canvas the area that the preview shows, while the game is not running.
class ScreenOutline : public Overlay {
    Q_OBJECT

public:
    explicit ScreenOutline(Playtest& playtest);

    void setShown(bool shown);
    /// Empty when there is none to draw.
    PixelRect outline() const { return m_outline; }

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;

private:
    void refresh();

    const Playtest& m_playtest;
    bool m_shown = true;
    PixelRect m_outline;
};

} // namespace scrollwork
