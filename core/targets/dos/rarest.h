#pragma once

#include "core/targets/dos/draft.h"

namespace scrollwork {

/// The cells of each kind of tile. `kindOfTile` numbers the plane's tiles, with FlatPlane::noTile for those to leave
/// out. Cells that only fill the level up are left out too, since nobody can change them.
std::vector<RareTile> usesOfKinds(const LevelDraft& draft, const DosPlane& plane, const std::vector<int>& kindOfTile);

/// The cells of each tile that has one of the `count` colours that are in the fewest cells.
std::vector<RareTile> usesOfRarestColours(const LevelDraft& draft, const Colours& colours, int count);

/// An error that points at the rarest of `tiles`: as many as the budget is over by, and a few more to choose from.
Problem overBudget(const std::string& message, const Level& level, std::vector<RareTile> tiles, int excess);

} // namespace scrollwork
