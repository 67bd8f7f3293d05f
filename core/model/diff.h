#pragma once

#include "core/model/project.h"

#include <cstddef>
#include <vector>

namespace scrollwork {

struct LevelChanges {
    LevelId id;
    bool layout = false; ///< Its size, palette, sprites, backdrop, or anything about its layers but their cells.
    bool markup = false; ///< Objects, rooms or events.
    std::vector<CellRect> cells; ///< Covers the changed cells of all layers, unless the size or layer count changed.
};

/// What differs between two projects, so that each view redraws no more than it must.
struct Changes {
    bool settings = false;   ///< Target, tile size or screen.
    bool rules = false;      ///< Includes the attributes' names and behaviours.
    bool art = false;        ///< Palettes, the list of libraries, or what their tiles look like.
    bool attributes = false; ///< The tiles' bits, weights or remains.
    bool brushes = false;    ///< Stamps or terrains.
    bool sprites = false;
    bool levelList = false;           ///< Which levels there are, their order or their names.
    std::vector<LevelChanges> levels; ///< Of the levels that both projects have.

    /// Null when that level is as it was.
    const LevelChanges* in(LevelId level) const;
    /// Whether all of a picture of the level is out of date.
    bool redrawsAllOf(LevelId level) const;
};

/// Takes time in proportion to what the two do not share.
Changes diff(const Project& before, const Project& after);

/// About how much memory `project` needs on top of `base`.
std::size_t bytesBeyond(const Project& project, const Project& base);

} // namespace scrollwork
