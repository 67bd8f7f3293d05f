#pragma once

#include "core/formats/tmx/import.h"

namespace scrollwork::tmx {

/// The part of a Tiled tile that covers one cell of the level.
struct Fragment {
    Gid gid = 0;
    Flips flips;
    PixelPos corner; ///< Of the flipped tile, relative to the cell's corner.
    Rgba tint = untinted;
    bool solid = false; ///< Because of its layer's name.
};

/// By rows.
using CellPixels = std::vector<Rgba>;

/// Lays `top` over `bottom`, whose alphas are not premultiplied.
Rgba over(Rgba top, Rgba bottom);

/// The pictures of a map's tiles. Files are read when first needed, so any function may throw FileError.
class TileArt {
public:
    TileArt(const Map& map, const Sources& sources, int side) : m_map(map), m_sources(sources), m_side(side) {}

    int side() const { return m_side; }
    const Raster& rasterOf(const ImageSource& image);

    /// The columns and rows of a sheet. A collection is one row, with gaps.
    CellSize layoutOf(const Tileset& tileset);

    /// Where the tile's pixels are in its picture. Empty for a number that no tile has.
    PixelRect sourceOf(Gid gid);

    /// Where the tile is drawn, from the top left of its place in the map's own grid.
    PixelRect boundsOf(Gid gid, Flips flips);

    /// Whether the tile is exactly one cell of the level.
    bool fits(Gid gid);

    /// Whether much of the tile shows what is under it, as a shadow does and a soft edge does not.
    bool isTranslucent(Gid gid);

    /// The part of the cell that the fragment covers.
    PixelRect cover(const Fragment& fragment);

    /// The pixel of the unturned, unscaled tile that shows at `at` in the cell.
    PixelPos sourcePixel(const Fragment& fragment, PixelPos at);

    void draw(const Fragment& fragment, CellPixels& canvas);

private:
    struct Cut {
        const Raster* raster = nullptr;
        PixelRect from;
        PixelRect drawn;
        std::optional<bool> translucent;
    };

    Cut& cutOf(Gid gid);

    const Map& m_map;
    const Sources& m_sources;
    int m_side;
    std::int64_t m_pixels = 0;
    std::map<std::tuple<std::string, std::string, std::optional<Rgb>, const void*>, Raster> m_rasters;
    std::map<Gid, Cut> m_cuts;
};

} // namespace scrollwork::tmx
