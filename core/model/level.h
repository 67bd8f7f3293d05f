#pragma once

#include "core/base/rooms.h"
#include "core/base/rules.h"
#include "core/model/grid.h"
#include "core/model/library.h"
#include "core/model/sprites.h"

#include <optional>
#include <string>
#include <vector>

namespace scrollwork {

constexpr int maxLevelSide = 4096;
constexpr int maxLayers = 8;

/// Where a layer is drawn, relative to the sprites. An unseen layer only collides.
enum class Depth : std::uint8_t { Behind, Front, Unseen };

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

    /// Whether its tiles' attributes count in play. The classic game never looks at its foreground.
    bool collides(RuleSet rules) const {
        return !parallax.any() && (depth != Depth::Front || rules != RuleSet::Classic);
    }

    bool operator==(const Layer&) const = default;
};

struct Level;
using LevelId = Id<Level>;

struct Object {
    ObjectKind kind = ObjectKind::Marker;
    PixelRect bounds; ///< Characters stand on its bottom edge.
    std::string name;
    bool facesLeft = false;
    LevelId toLevel;        ///< A warp's level; none means its own.
    PixelPos to;            ///< Where a warp centres the player's feet.
    std::uint8_t event = 0; ///< What a trigger fires.
    ForeignFields foreign;

    bool operator==(const Object&) const = default;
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
    std::vector<Object> objects;
    Rooms rooms;
    std::vector<WithForeign<EventAction>> events;
    ForeignFields foreign;

    CellSize size() const { return layers.front().cells.size(); }
    CellRect bounds() const { return layers.front().cells.bounds(); }
    int layerCount() const { return int(layers.size()); }

    /// The layer that the player walks on: the last one behind the sprites that has no parallax.
    int backgroundLayer() const;
    bool warpsElsewhere() const;
    /// Layer numbers in the order of drawing: those behind the sprites, those in front, then the unseen.
    std::vector<int> drawingOrder() const;

    bool operator==(const Level&) const = default;
};

} // namespace scrollwork
