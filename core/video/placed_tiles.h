#pragma once

#include "core/model/level.h"
#include "core/video/tile_cache.h"

namespace scrollwork {

/// A tile layer, ready to be drawn.
struct PlacedTiles {
    struct Source {
        Grid cells;
        TileCache* tiles = nullptr;
    };

    std::vector<Source> sources;
    PixelPos offset;            ///< In the level's pixels.
    CellRect reach{0, 0, 1, 1}; ///< See Library::reach.
    bool overlaps = false;      ///< Whether tiles may lie on each other, so that their order matters.
    TileOrder order = TileOrder::RightDown;
    int tileSize = 0;

    /// Lays each cell down at `side` pixels, which the tile caches must have too. With `milliseconds`, tiles animate.
    void draw(Surface& surface, int side, std::optional<std::int64_t> milliseconds) const;
    /// For a zoom at which a cell is no more than a pixel. Looks only at the cells that some pixel shows.
    void drawSampled(Surface& surface, double zoom) const;
};

} // namespace scrollwork
