#pragma once

#include "core/levels/object_groups.h"
#include "core/paint/blocks.h"

namespace scrollwork {

/// A project with one level, the size of the copied block, and the art that it needs. Being self-contained, it can be
/// pasted into any level of any project.
struct ClipboardContent {
    Project project;
    CellPos origin; ///< Where it was copied from.
};

ClipboardContent copyToClipboardContent(const Project& project, const Block& block);

/// The objects alone, with no cells.
ClipboardContent copyToClipboardContent(const Project& project, LevelId level, const ObjectGroup& group);

/// Clipboard content converted for one level.
struct Paste {
    struct LayerCells {
        int layer;
        Grid cells;
        LibraryId library;
    };

    std::vector<LayerCells> layers;
    std::vector<Object> objects;
    CellSize size;
    LevelId source; ///< The level that the objects were copied from.
    bool retilesTerrain = true;
    int lostTiles = 0; ///< How many tiles did not fit into a library.
};

/// Adds any tiles, colours and layers that the content needs. A single layer goes to `currentLayer`; several are
/// matched to the level's layers by name, or else by depth.
Paste preparePaste(Project& project, LevelId level, int currentLayer, const ClipboardContent& content);

Paste turned(Paste paste, Flips flips, int tileSize);

/// Layers that are hidden or locked are left alone.
void placePaste(Project& project, LevelId id, const Paste& paste, CellPos corner);

} // namespace scrollwork
