#pragma once

#include "core/model/layer_looks.h"
#include "core/video/placed_picture.h"
#include "core/video/placed_tiles.h"

#include <map>
#include <set>

namespace scrollwork {

/// Which objects' pictures are drawn.
enum class ObjectPictures : std::uint8_t {
    None,
    Scenery, ///< Not of those for which play has a sprite.
    All,
};

struct CompositeOptions {
    /// Surface pixels for each of the level's. A cell must come to a whole number of them, or to less than one.
    double zoom = 1;
    bool inEditor = false; ///< Leaves out hidden layers. Otherwise it leaves out unseen ones.
    bool imageLayers = true;
    ObjectPictures objects = ObjectPictures::All;
    std::optional<int> onlyLayer;
    std::optional<int> undimmedLayer; ///< If set, all other layers fade.
    PixelPos camera;                  ///< Layers with parallax are where they are seen from there.
    bool fitsCells = false;           ///< For a sheet of tiles. See TileCache::Style.
    bool indices = false;             ///< Draws with indexTable(). Nothing that it draws may be true-colour or tinted.
};

/// Draws a level's layers and pictures over each other, for the canvas, for pictures and for play. The cost depends on
/// the number of pixels drawn, not on the size of the level.
class Compositor {
public:
    /// Gets ready to draw any part of `area`, which is in surface pixels. `level` need not be one of the project's.
    void prepare(const Project& project, const Level& level, PixelRect area, const CompositeOptions& options = {});

    /// Draws over what the surface holds. With `milliseconds`, tiles animate. With `depth`, only those layers are
    /// drawn.
    void draw(Surface& surface, std::optional<std::int64_t> milliseconds = {}, std::optional<Depth> depth = {}) const;

    /// These two tell of what prepare() found to draw.
    const std::set<LibraryId>& libraries() const { return m_drawnLibraries; }
    bool tints() const { return m_tints; }

private:
    struct AnimatedPicture {
        PlacedPicture placed;
        const Library* library;
        Cell cell;
    };
    struct Pass {
        Depth depth = Depth::Front;
        PlacedTiles tiles;
        std::vector<AnimatedPicture> pictures;
    };
    struct CachedTiles {
        TileCache tiles;
        bool used = true;
    };

    void forgetStaleTiles(const Project& project, const Level& level);
    const ColourTable& coloursOf(const Library& library);
    void addTiles(Pass& pass, const Level& level, const Layer& layer, const LayerLook& look);
    void addImage(Pass& pass, const Layer& layer, const LayerLook& look);
    void addObject(Pass& pass, const Object& object, ObjectTile tile, const LayerLook& look);
    void addPicture(Pass& pass, const Library& library, Cell cell, PlacedPicture placed);

    CompositeOptions m_options;
    PixelRect m_area;
    int m_tileSize = 0;
    int m_side = 0;
    std::vector<Pass> m_passes;
    std::set<LibraryId> m_drawnLibraries;
    bool m_tints = false;

    Catalogue<Library> m_libraries;   ///< Keeps alive what the caches and the passes point to.
    std::optional<Colours> m_colours; ///< None while drawing indices.
    std::map<std::optional<std::uint8_t>, ColourTable> m_tables;
    std::map<std::pair<LibraryId, TileCache::Style>, CachedTiles> m_tiles;
};

/// Whether `wanted` includes the object's picture, if it has one.
bool drawsPictureOf(const Object& object, ObjectPictures wanted);

} // namespace scrollwork
