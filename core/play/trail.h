#pragma once

#include "core/model/level.h"

#include <deque>
#include <vector>

namespace scrollwork {

/// Where the player's feet have been in one level.
struct Trail {
    std::vector<std::vector<PixelPos>> lines; ///< A death or a warp ends one line and begins the next.
    std::vector<PixelPos> deaths;

    bool operator==(const Trail&) const = default;
};

struct TrailPoint {
    LevelId level;
    PixelPos feet;
    int spawnCount = 0; ///< This and `deaths` are the game's running totals.
    int deaths = 0;
};

/// Keeps one point for each frame in the rewind buffer.
class TrailRecorder {
public:
    /// Forgets those from `frame` on, and those before `firstFrame`.
    void record(int frame, const TrailPoint& point, int firstFrame);
    Trail trail(LevelId level, int lastFrame) const;

private:
    std::deque<TrailPoint> m_points;
    int m_firstFrame = 0;
};

} // namespace scrollwork
