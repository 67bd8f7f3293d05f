#include "core/play/trail.h"

namespace scrollwork {

void Footprints::record(int frame, const Footprint& footprint, int firstFrame) {
    m_footprints.resize(std::max(0, frame - m_firstFrame));
    m_footprints.push_back(footprint);
    if (firstFrame > m_firstFrame)
        m_footprints.erase(m_footprints.begin(), m_footprints.begin() + (firstFrame - m_firstFrame));
    m_firstFrame = firstFrame;
}

Trail Footprints::trail(LevelId level, int lastFrame) const {
    Trail trail;
    const Footprint* before = nullptr;
    for (int frame = m_firstFrame; frame <= lastFrame; ++frame) {
        const Footprint& print = m_footprints[frame - m_firstFrame];
        if (print.level == level) {
            if (!before || before->level != level || before->arrivals != print.arrivals)
                trail.lines.emplace_back();
            if (trail.lines.back().empty() || trail.lines.back().back() != print.feet)
                trail.lines.back().push_back(print.feet);
            if (before && before->deaths != print.deaths)
                trail.deaths.push_back(print.feet);
        }
        before = &print;
    }
    return trail;
}

} // namespace scrollwork
