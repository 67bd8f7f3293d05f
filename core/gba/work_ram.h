#pragma once

#include "core/game/damage_index.h"
#include "core/game/state.h"
#include "core/gba/layout.h"
#include "core/gba/scroller.h"

namespace scrollwork::gba {

/// The ROM's performance counters. A debugger or a test reads them at the start of work RAM.
struct Gauges {
    std::uint32_t steps = 0;      ///< Frames of the game whose keys have been read.
    std::int32_t shownFrame = -1; ///< The one on the screen; -1 while a level is loading.
    std::uint32_t droppedFrames = 0;
    std::uint32_t blankCycles = 0;  ///< Spent in the latest vertical blank.
    std::uint32_t reloadCycles = 0; ///< The part of blankCycles spent copying maps.
    std::uint32_t halfScreens = 0;  ///< How many half-screens that copied.
    std::uint32_t frameCycles = 0;  ///< From the start of that blank until the next frame was ready.
};

/// New pixels for the tiles of one Animation, waiting for the vertical blank.
struct TileChange {
    std::uint32_t firstPixel = 0;
    std::uint16_t firstTile = 0;
    std::uint16_t tiles = 0;
};

/// All that the player keeps in the console's 256 KiB.
struct WorkRam {
    Gauges gauges;
    game::State state;
    game::DamageIndex damageIndex;
    Scroller<MapEntry> scrollers[maxLayers];
    std::uint32_t animationDue[tileLimit(1)] = {}; ///< When each animation next changes.
    TileChange tileChanges[tileLimit(1)];
    std::uint8_t slotOfArt[2 * maxSubspriteArt] = {}; ///< The latest slot of each subsprite and silhouette.
};
static_assert(sizeof(WorkRam) <= workRamBytes);

/// The bytes of work RAM that a level uses.
constexpr int workRamUsed(int layers, int blockCapacity) {
    return int(sizeof(WorkRam) - (maxLayers - layers) * sizeof(Scroller<MapEntry>) -
               (game::DamageIndex::capacity - blockCapacity) * sizeof(game::DamageIndex::Entry));
}

} // namespace scrollwork::gba
