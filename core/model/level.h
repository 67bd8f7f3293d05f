#pragma once

#include "core/base/rooms.h"
#include "core/base/rules.h"
#include "core/model/grid.h"
#include "core/model/object.h"
#include "core/model/sprites.h"
#include "core/model/true_colour.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace scrollwork {

constexpr int maxLevelSide = 4096;
constexpr int maxLayers = 256;
constexpr int maxParallax = 10'000;
constexpr int maxLayerOffset = 1 << 18;

/// Where a layer is drawn, relative to the sprites. An unseen layer only collides.
enum class Depth : std::uint8_t { Behind, Front, Unseen };

/// Layers of the other kinds have blank cells, so that code that works on cells need not tell them apart.
enum class LayerKind : std::uint8_t { Tiles, Objects, Image, Group };

/// The order in which a layer's tiles are drawn, which shows where large ones overlap.
enum class TileOrder : std::uint8_t { RightDown, RightUp, LeftDown, LeftUp };

/// A group's style also applies to all that it holds. See layerLooks.
struct LayerStyle {
    int opacity = 100;        ///< In percent.
    Pixel tint = opaqueWhite; ///< Multiplies each colour.
    Vertex offset;

    bool operator==(const LayerStyle&) const = default;
};

/// What an image layer shows: a tile of the layer's library, with its top-left at the layer's offset.
struct LayerImage {
    int tile = 0;
    bool repeatsAcross = false;
    bool repeatsDown = false;

    bool operator==(const LayerImage&) const = default;
};

struct LibraryCell {
    LibraryId library;
    Cell cell;

    bool operator==(const LibraryCell&) const = default;
};

/// The tiles that a layer has from a library other than its own.
struct LibraryCells {
    LibraryId library;
    Grid cells;
    int numbering = 0; ///< As in Layer.
    ForeignFields foreign;

    bool operator==(const LibraryCells&) const = default;
};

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
    LayerStyle style;
    std::optional<LayerImage> image;
    /// In the order of their ids. None is blank, and no cell has a tile in more than one grid.
    std::vector<LibraryCells> extraCells;

    /// Calls visit(library, cells) for its own cells, and then for each of `extraCells`.
    template <class Visit>
    void forEachGrid(Visit visit) const {
        visit(library, cells);
        for (const LibraryCells& extra : extraCells)
            visit(extra.library, extra.cells);
    }
    template <class Visit>
    void forEachGrid(Visit visit) {
        visit(library, cells);
        for (LibraryCells& extra : extraCells)
            visit(extra.library, extra.cells);
    }

    bool uses(LibraryId wanted) const;
    bool isBlank() const;
    /// An empty cell comes with the layer's own library.
    LibraryCell at(CellPos pos) const;
    /// Blank for a library that it does not use.
    Grid cellsFrom(LibraryId wanted) const;
    /// Adds a grid if need be. Call dropBlankGrids after an edit that may have left one blank.
    Grid& editCellsFrom(LibraryId wanted);
    void dropBlankGrids();
    /// These two keep the tile numbers.
    void changeLibraries(const std::function<LibraryId(LibraryId)>& change);
    void setLibrary(LibraryId wanted);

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

/// What a level's file says of the tile numbers that it has from one library.
struct LevelNumbering {
    LibraryId library;
    int count = 0; ///< Library::numbering.
    TileKeys keys;
    ForeignFields foreign;

    bool operator==(const LevelNumbering&) const = default;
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
    TileOrder tileOrder = TileOrder::RightDown;
    std::vector<LevelNumbering> numberings; ///< Empty while the level is in a project.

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
