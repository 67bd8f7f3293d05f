#pragma once

#include "core/model/project.h"

#include <cstddef>
#include <vector>

namespace scrollwork {

struct LevelChanges {
    LevelId id;
    bool layout = false;         ///< Its size, palette, sprites, backdrop or layer settings.
    bool markup = false;         ///< Objects, rooms or events.
    std::vector<CellRect> cells; ///< Covers the changed cells of all layers, unless the size or layer count changed.
};

/// What differs between two projects, so that each view redraws no more than it must.
struct Changes {
    bool settings = false;   ///< Target, tile size or screen.
    bool rules = false;      ///< Includes the attributes' names and behaviours.
    bool art = false;        ///< Palettes, the list of libraries, or what their tiles look like.
    bool attributes = false; ///< The tiles' attribute bits, weights or `leaves`.
    bool brushes = false;    ///< Stamps or terrains.
    bool sprites = false;
    bool types = false;      ///< Object types or enums.
    bool properties = false; ///< Of the project, or of any library, tile, level or layer; or tiles' collision shapes.
    bool levelList = false;  ///< Which levels there are, their order or their names.
    std::vector<LevelChanges> levels; ///< Of the levels that both projects have.

    /// Null if that level is unchanged.
    const LevelChanges* in(LevelId level) const;
    bool redrawsAllOf(LevelId level) const;
};

/// Skips shared data, so the cost depends on the size of the change.
Changes diff(const Project& before, const Project& after);

/// About how much memory `project` needs on top of `base`.
std::size_t extraBytes(const Project& project, const Project& base);

} // namespace scrollwork
