#pragma once

#include "core/targets/dos/draft.h"

namespace scrollwork {

/// The cells that use each kind of tile. `kindOfTile` gives the kind of each of the plane's tiles, or FlatPlane::noTile
/// to skip it. Padding cells are skipped too, since the user cannot edit them.
std::vector<RareTile> usesOfKinds(const LevelDraft& draft, const DosPlane& plane, const std::vector<int>& kindOfTile);

/// The cells of each tile that has one of the `count` least used colours.
std::vector<RareTile> usesOfRarestColours(const LevelDraft& draft, const Colours& colours, int count);

/// An error that lists the rarest of `tiles`: `excess` of them, plus a few alternatives.
Problem overBudget(const std::string& message, const Level& level, std::vector<RareTile> tiles, int excess);

} // namespace scrollwork
