#pragma once

#include "core/paint/blocks.h"

namespace scrollwork {

/// What the clipboard holds: a project of one level the size of the block, with the art that it needs. That makes it
/// whole in itself, so it can go to any level of any project.
struct Clip {
    Project project;
    CellPos origin; ///< Where it was copied from.
};

Clip clipOf(const Project& project, const Block& block);

/// A clip made ready for one level.
struct Paste {
    struct Sheet {
        int layer;
        Grid cells;
    };

    std::vector<Sheet> sheets;
    std::vector<Object> objects;
    CellSize size;
    bool mendsTerrain = true;
    int lostTiles = 0; ///< Those for which a library had no room.
};

/// Adds to the project whatever tiles, colours and layers the clip needs. A clip of one layer is for `currentLayer`;
/// several go to the layers with their names, or else their places.
Paste preparePaste(Project& project, LevelId level, int currentLayer, const Clip& clip);

Paste turned(Paste paste, Flips flips, int tileSize);

/// Layers that are hidden or locked are left alone.
void placePaste(Project& project, LevelId id, const Paste& paste, CellPos corner);

} // namespace scrollwork
