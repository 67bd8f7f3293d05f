#include "core/play/trail.h"

namespace scrollwork {

void TrailRecorder::record(int frame, const TrailPoint& point, int firstFrame) {
    m_points.resize(std::max(0, frame - m_firstFrame));
    m_points.push_back(point);
    if (firstFrame > m_firstFrame)
        m_points.erase(m_points.begin(), m_points.begin() + (firstFrame - m_firstFrame));
    m_firstFrame = firstFrame;
}

Trail TrailRecorder::trail(LevelId level, int lastFrame) const {
    Trail trail;
    const TrailPoint* before = nullptr;
    for (int frame = m_firstFrame; frame <= lastFrame; ++frame) {
        const TrailPoint& point = m_points[frame - m_firstFrame];
        if (point.level == level) {
            if (!before || before->level != level || before->spawnCount != point.spawnCount)
                trail.lines.emplace_back();
            if (trail.lines.back().empty() || trail.lines.back().back() != point.feet)
                trail.lines.back().push_back(point.feet);
            if (before && before->deaths != point.deaths)
                trail.deaths.push_back(point.feet);
        }
        before = &point;
    }
    return trail;
}

} // namespace scrollwork
