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

struct Footprint {
    LevelId level;
    PixelPos feet;
    int arrivals = 0; ///< This and `deaths` are the game's running totals.
    int deaths = 0;
};

/// Keeps one point for each frame in the rewind buffer.
class Footprints {
public:
    /// Forgets those from `frame` on, and those before `firstFrame`.
    void record(int frame, const Footprint& footprint, int firstFrame);
    Trail trail(LevelId level, int lastFrame) const;

private:
    std::deque<Footprint> m_footprints;
    int m_firstFrame = 0;
};

} // namespace scrollwork
