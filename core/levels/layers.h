#pragma once

#include "core/model/layer_tree.h"

/// Edits of a level's list of layers. A group goes with all that it holds. Those that return a number give the new
/// index of the layer that they added or moved.
namespace scrollwork {

/// Adds an empty layer like layer `above`, just over it. The level must have fewer than maxLayers.
int addLayer(Level& level, int above, LayerKind kind = LayerKind::Tiles);
/// Puts the layer into a new group. The level must have fewer than maxLayers.
int groupLayer(Level& level, int layer);
/// Its objects are copied too, except a start. Does nothing past maxLayers.
int duplicateLayer(Level& level, int original);
void renameLayer(Level& level, int layer, std::string name);

/// False if it is, or holds, the last layer of tiles.
bool canRemoveLayer(const Level& level, int layer);
/// Also removes its objects.
void removeLayer(Level& level, int layer);

/// Moves a layer into `group`, or to the top level for none, just behind the layer that now has the index `before`.
/// Past one of the other depth it takes that depth, so the list stays in drawing order.
int moveLayer(Level& level, int layer, LayerId group, int before);
/// Past its neighbour or, at the end of a group, out of that.
int raiseLayer(Level& level, int layer);
int lowerLayer(Level& level, int layer);
/// In a level without groups, it also moves as little as needed to keep the list in drawing order.
int setLayerDepth(Level& level, int layer, Depth depth);

/// An object's box is always where it is in the level. So after an edit that has changed the offset of its layer, or of
/// a group, this moves it as far.
void moveObjectsWithLayers(Level& level, const Level& before);

/// The layers that painting may change: of tiles, and neither hidden nor locked.
std::vector<int> editableLayers(const Level& level);

} // namespace scrollwork
