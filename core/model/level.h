#pragma once

#include "core/base/rooms.h"
#include "core/base/rules.h"
#include "core/model/grid.h"
#include "core/model/object.h"
#include "core/model/sprites.h"

#include <optional>
#include <string>
#include <vector>

namespace scrollwork {

constexpr int maxLevelSide = 4096;
constexpr int maxLayers = 256;

/// Where a layer is drawn, relative to the sprites. An unseen layer only collides.
enum class Depth : std::uint8_t { Behind, Front, Unseen };

/// Layers of the other kinds have blank cells, so that code that works on cells need not tell them apart.
enum class LayerKind : std::uint8_t { Tiles, Objects, Image, Group };

struct Layer {
    std::string name;
    Grid cells;
    LibraryId library;
    Depth depth = Depth::Behind;
    Parallax parallax;
    bool hidden = false; ///< In the editor only: play and exports still have it.
    bool locked = false;
    int numbering = 0;     ///< Library::numbering when it was painted. Always 0 while the level is in a project.
    bool outdated = false; ///< Its library was renumbered without it. Painting in it clears this.
    ForeignFields foreign;
    LayerId id; ///< Unique in its level. None until the list of layers is first edited: see identifyLayers.
    LayerKind kind = LayerKind::Tiles;
    LayerId parent;                ///< Its group, which comes right after all that it holds.
    std::optional<bool> collision; ///< The user's say. Without it, only a layer with parallax does not collide.
    Fields properties;

    /// Whether its tiles' attributes count in play. The classic game never looks at its foreground.
    bool collides(RuleSet rules) const {
        return collision.value_or(!parallax.any()) && (depth != Depth::Front || rules != RuleSet::Classic);
    }

    bool operator==(const Layer&) const = default;
};

/// Where the camera may go. With no blocks, that is the whole level.
struct Rooms {
    PixelPos origin; ///< The top-left of block 0,0, which moves with the cells when a level grows left or up.
    std::vector<WithForeign<HalfScreen>> blocks;
    ForeignFields foreign;

    bool operator==(const Rooms&) const = default;
};

struct Level {
    LevelId id;
    std::string name;
    PaletteId palette;
    SpriteSetId sprites;                  ///< May be none.
    std::optional<std::uint8_t> backdrop; ///< The index behind all layers.
    std::vector<Layer> layers;            ///< 1 to maxLayers of one size, from back to front.
    ObjectList objects;
    Rooms rooms;
    std::vector<WithForeign<EventAction>> events;
    ForeignFields foreign;
    Fields properties;

    CellSize size() const { return layers.front().cells.size(); }
    CellRect bounds() const { return layers.front().cells.bounds(); }
    int layerCount() const { return int(layers.size()); }

    /// -1 when absent.
    int layerIndexOf(LayerId layer) const;
    /// These two also ask the groups that hold the layer. For -1 they are false.
    bool isHidden(int layer) const { return hasInherited(layer, &Layer::hidden); }
    bool isLocked(int layer) const { return hasInherited(layer, &Layer::locked); }
    bool isEditable(const Object& object) const {
        const int layer = layerIndexOf(object.layer);
        return !isHidden(layer) && !isLocked(layer);
    }
    bool hasInherited(int layer, bool Layer::*flag) const;

    /// The layer that the player walks on: the last tile layer behind the sprites that has no parallax.
    int backgroundLayer() const;
    bool warpsElsewhere() const;
    /// Layer numbers in the order of drawing: those behind the sprites, those in front, then the unseen.
    std::vector<int> drawingOrder() const;

    bool operator==(const Level&) const = default;
};

/// Gives each layer without an id one that is derived from its name, so that every branch gives it the same.
void identifyLayers(std::vector<Layer>& layers);

} // namespace scrollwork
