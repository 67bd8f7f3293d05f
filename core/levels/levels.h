#pragma once

#include "core/model/project.h"

namespace scrollwork {

/// Room for a few screens, and within every target's limits.
CellSize usualLevelSize(const Project& project);

/// An empty level after `like`, with its palette, sprites, backdrop and background and foreground libraries.
LevelId addLevel(Project& project, LevelId like);
LevelId duplicateLevel(Project& project, LevelId original);
/// Warps that led there go with it. The last level stays.
void removeLevel(Project& project, LevelId level);

/// Adds an empty layer like layer `above`, just over it. The level must have fewer than maxLayers.
void addLayer(Level& level, int above);
void duplicateLayer(Level& level, int original);
/// The last layer stays.
void removeLayer(Level& level, int layer);
/// A layer that passes one on the other side of the sprites joins that side, so the list is always the order drawn.
void moveLayer(Level& level, int from, int to);
/// Moves the layer as little as its new side of the sprites needs, and returns where it ends up.
int setLayerDepth(Level& level, int layer, Depth depth);

/// The layers that painting may change: neither hidden nor locked.
std::vector<int> editableLayers(const Level& level);

} // namespace scrollwork
