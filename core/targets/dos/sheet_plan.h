#pragma once

#include "core/targets/dos/colour_map.h"
#include "core/targets/dos/dos_game.h"
#include "core/targets/dos/flatten.h"

namespace scrollwork {

/// A tile as the game has it.
struct DosTile {
    std::array<std::uint8_t, dosTileSize * dosTileSize> pixels{};
    std::uint8_t attributes = 0;

    bool operator==(const DosTile&) const = default;
    bool operator<(const DosTile& other) const;
};

DosTile dosTileOf(const FlatTile& tile, const DosPlane& plane, const ColourMap& colours);

/// A tile that a level needs, and the number that it should keep, if any.
struct WantedTile {
    DosTile tile;
    std::optional<int> number;
};

struct SheetPlan {
    std::vector<DosTile> tiles; ///< The whole sheet.
    std::vector<int> numbers;   ///< For each wanted tile.
    std::vector<int> displaced; ///< The unused library tiles that were overwritten.
};

/// Places `wanted` among the library's tiles, overwriting as few as possible. Fails if they do not fit, or if two
/// different tiles need the same number.
std::optional<SheetPlan> planSheet(const DosPlane& plane, const std::vector<WantedTile>& wanted,
                                   const std::vector<DosTile>& library);

DosSheet drawSheet(const DosPlane& plane, const SheetPlan& plan);

} // namespace scrollwork
