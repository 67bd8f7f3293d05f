#pragma once

#include "widgets/preview/playtest.h"
#include "widgets/view/overlay.h"

namespace scrollwork {

/// The way that the last run went through the open level, with a cross at each death. It shows while no game runs.
class TrailMarks : public Overlay {
    Q_OBJECT

public:
    explicit TrailMarks(Playtest& playtest);

    void setShown(bool shown);
    const Trail& trail() const { return m_trail; }

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;

private:
    void refresh();

    const Playtest& m_playtest;
    bool m_shown = true;
    Trail m_trail;
};

} // namespace scrollwork
