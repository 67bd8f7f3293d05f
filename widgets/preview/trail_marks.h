#pragma once

#include "widgets/preview/playtest.h"
#include "widgets/view/overlay.h"

namespace scrollwork {

/// Draws the last run's path through the open level, with a cross at each death. Hidden while a game runs.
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
