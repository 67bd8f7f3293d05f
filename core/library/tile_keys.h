#pragma once

#include "core/library/renumbering.h"

/// Turns tile numbers from a branch that missed a renumbering into those of the branch that made it.
namespace scrollwork {

constexpr std::size_t maxTileKeys = 1 << 16;

/// `numbering` is the library's before `order` applies.
TileKeys keysAfter(const TileKeys& keys, int numbering, const Renumbering& order);

/// For each tile number in one version of a library, the cell that stands for it in another. None if that is unknown.
std::optional<std::vector<Cell>> translation(const Library& from, const Library& to);

struct Translated {
    bool changed = false;
    std::int64_t lost = 0; ///< Cells and pictures whose tiles have been deleted.
};

/// For a level as its file has it. Brings all that it has from one library into the numbering `to`, as far as its
/// `numberings` tell how.
Translated translateLevel(Level& level, const LevelNumbering& to);

/// Renumbers the project as a later version of one of its libraries has been. False if it cannot be told how.
bool followRenumbering(Project& project, const Library& later);

} // namespace scrollwork
