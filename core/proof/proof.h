#pragma once

#include "core/base/input.h"
#include "core/model/progress.h"
#include "core/model/project.h"
#include "core/play/trail.h"
#include "core/proof/cell_mask.h"

#include <functional>

namespace scrollwork {

enum class Verdict : std::uint8_t { Route, NoRoute, Undecided };

/// Why a level is undecided.
enum class UndecidedReason : std::uint8_t {
    None,
    NoExit,  ///< There is nothing to look for.
    Budget,  ///< The level is too large to search or to bound.
    Narrow,  ///< No route was found, but the goal is too nearly within reach to rule one out.
    Enemies, ///< There is a route without the enemies, and none was found past them.
    Bounce,  ///< There is no route, unless by bouncing off an enemy.
    Blocks,  ///< No route was found, and blocks that leave walls or ladders may open one.
    Quirks,  ///< There is no route by running and jumping. The classic kick and shot may open one.
};

/// Where real inputs took the player, ignoring enemies.
struct Reach {
    CellMask touched; ///< What his body came within a pixel of.
    CellMask floors;  ///< What he stood on.

    bool operator==(const Reach&) const = default;
};

/// A collectable or an exit that the search did not reach.
struct Missed {
    CellRect cells;
    bool isExit = false;
    bool proved = false; ///< Out of reach for certain, rather than not found.

    bool operator==(const Missed&) const = default;
};

struct Proof {
    Verdict verdict = Verdict::Undecided;
    UndecidedReason reason = UndecidedReason::None;
    Reach reach;
    /// The cell that the player begins in, when the rules would use a start object and the level has none.
    std::optional<CellPos> assumedStart;

    /// With a route: keys that a PlaySession has played from the level's start to the goal, and where they led.
    std::vector<Input> replay;
    Trail trail;
    /// The feet at each unavoidable take-off that works only in the last three frames before the edge.
    std::vector<PixelPos> tightJumps;
    /// The floors of each place that the player can enter and, for certain, neither leave nor die in.
    std::vector<std::vector<CellPos>> traps;

    /// Without a route: the cell closest to the goal that the middle of his body reached.
    std::optional<CellPos> nearest;
    std::vector<Missed> missed; ///< Exits first. At most `mostMissed`.

    static constexpr int mostMissed = 10'000;
};

struct ProofRequest {
    LevelId level;
    /// The player arrives when his body overlaps this cell; without it, when he takes an exit.
    std::optional<CellPos> to;
    /// Called on the proving thread as soon as the reach is roughly known. Without this callback, a level that has no
    /// goal is not searched at all.
    std::function<void(const Reach&)> onReach;
    /// Scales the work limits, in percent. 100 means a few seconds, and less than 500 MB.
    int effort = 100;
};

/// Whether the proof certainly depends on no other level. A route to a cell might leave by an exit and come back.
inline bool staysInLevel(const Level& level, std::optional<CellPos> to) {
    return !to && !level.warpsElsewhere();
}

/// Finds out whether a level can be finished. The same project always gives the same proof. Throws Cancelled.
Proof prove(const Project& project, const ProofRequest& request, Progress& progress = Progress::ignored());

/// Whether a proof of the level in one project holds for the other. Takes time in proportion to what they do not share.
bool playsAlike(const Project& before, const Project& after, LevelId level);

} // namespace scrollwork
