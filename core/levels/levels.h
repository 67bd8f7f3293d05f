#pragma once

#include "core/model/project.h"

namespace scrollwork {

/// Room for a few screens, and within every target's limits.
CellSize defaultLevelSize(const Project& project);

/// An empty level after `like`, with its palette, sprites, backdrop and background and foreground libraries.
LevelId addLevel(Project& project, LevelId like);
LevelId duplicateLevel(Project& project, LevelId original);
/// Also removes the warps into it. The last level is never removed.
void removeLevel(Project& project, LevelId level);

/// Adds an empty layer like layer `above`, just over it. The level must have fewer than maxLayers.
void addLayer(Level& level, int above);
void duplicateLayer(Level& level, int original);
/// The last layer is never removed.
void removeLayer(Level& level, int layer);
/// Moving a layer past one of the other depth gives it that depth, so the list stays in drawing order.
void moveLayer(Level& level, int from, int to);
/// Also moves the layer as little as needed to keep the list in drawing order. Returns its new index.
int setLayerDepth(Level& level, int layer, Depth depth);

/// The layers that painting may change: neither hidden nor locked.
std::vector<int> editableLayers(const Level& level);

} // namespace scrollwork
