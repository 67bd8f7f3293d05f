#include "core/formats/tmx/tile_art.h"

#include "core/text/words.h"

namespace scrollwork::tmx {
namespace {

void applyColourKey(Raster& raster, Rgb colour) {
    for (Rgba& pixel : raster.pixels)
        if (pixel.rgb() == colour)
            pixel.alpha = 0;
    if (!raster.indexed)
        return;
    Picture& picture = *raster.indexed;
    for (std::uint8_t& index : picture.image.pixels())
        if (picture.colours[index] == colour) {
            picture.transparent = picture.transparent.value_or(index);
            index = *picture.transparent;
        }
}

PixelPos pixelOfCut(PixelSize source, PixelSize drawn, const Fragment& fragment, PixelPos at) {
    const PixelSize shown = fragment.flips.diagonal ? PixelSize{drawn.height, drawn.width} : drawn;
    const PixelPos pixel = fragment.flips.source(at - fragment.corner, shown);
    if (source == drawn)
        return pixel;
    return {int((pixel.x + 0.5) * source.width / drawn.width), int((pixel.y + 0.5) * source.height / drawn.height)};
}

} // namespace

Rgba over(Rgba top, Rgba bottom) {
    if (top.alpha == 0)
        return bottom;
    if (top.alpha == 255 || bottom.alpha == 0)
        return top;
    const int under = bottom.alpha * (255 - top.alpha) / 255;
    const int alpha = top.alpha + under;
    const auto mix = [&](int a, int b) { return std::uint8_t((a * top.alpha + b * under + alpha / 2) / alpha); };
    return {mix(top.red, bottom.red), mix(top.green, bottom.green), mix(top.blue, bottom.blue), std::uint8_t(alpha)};
}

const Raster& TileArt::rasterOf(const ImageSource& image) {
    const decltype(m_rasters)::key_type name{image.referrer, image.path, image.key,
                                             image.path.empty() ? &image : nullptr};
    if (const auto known = m_rasters.find(name); known != m_rasters.end())
        return known->second;
    if (m_pixels > maxPicturePixels)
        throw FileError(m_map.file,
                        Words::tr("the tilesets have more than the limit of %1 pixels").with(maxPicturePixels));
    Raster raster = m_sources.decode(image.path.empty() ? NamedBuffer{image.referrer, image.embedded}
                                                        : m_sources.fetch(image.referrer, image.path));
    m_pixels += raster.size.area();
    if (image.key)
        applyColourKey(raster, *image.key);
    return m_rasters[name] = std::move(raster);
}

CellSize TileArt::layoutOf(const Tileset& tileset) {
    if (tileset.failure)
        throw FileError(*tileset.failure);
    if (!tileset.sheet)
        return {tileset.tiles.empty() ? 0 : tileset.tiles.rbegin()->first + 1, 1};
    const PixelSize size = rasterOf(*tileset.sheet).size;
    const auto count = [&](int length, int tile) {
        return std::max(0, (length - tileset.margin + tileset.spacing) / (tile + tileset.spacing));
    };
    return {count(size.width, tileset.tileSize.width), count(size.height, tileset.tileSize.height)};
}

TileArt::Cut& TileArt::cutOf(Gid gid) {
    if (const auto known = m_cuts.find(gid); known != m_cuts.end())
        return known->second;
    const Tileset* tileset = m_map.tilesetOf(gid);
    if (!tileset)
        return m_cuts[gid];
    Cut cut;
    const CellSize layout = layoutOf(*tileset);
    const TileDetails* details = m_map.detailsOf(gid);
    if (const int id = gid - tileset->first; tileset->sheet && id < layout.area()) {
        const PixelSize size = tileset->tileSize;
        cut.raster = &rasterOf(*tileset->sheet);
        cut.from = PixelRect::at({tileset->margin + id % layout.width * (size.width + tileset->spacing),
                                  tileset->margin + id / layout.width * (size.height + tileset->spacing)},
                                 size);
    } else if (details && details->image) {
        cut.raster = &rasterOf(*details->image);
        const PixelRect all = PixelRect::at({}, cut.raster->size);
        cut.from = details->part.empty() ? all : details->part.intersected(all);
    }
    const PixelSize grid = m_map.grid;
    cut.drawn = PixelRect::at(tileset->offset, cut.from.size());
    if (tileset->scalesToGrid && !cut.from.empty()) {
        const double across = double(grid.width) / cut.from.width;
        const double down = double(grid.height) / cut.from.height;
        const int width = tileset->keepsAspect && down < across ? int(cut.from.width * down) : grid.width;
        const int height = tileset->keepsAspect && across < down ? int(cut.from.height * across) : grid.height;
        cut.drawn = {cut.drawn.x + (grid.width - width) / 2, cut.drawn.y - (grid.height - height) / 2, width, height};
    }
    return m_cuts[gid] = cut;
}

PixelRect TileArt::sourceOf(Gid gid) {
    return cutOf(gid).from;
}

PixelRect TileArt::boundsOf(Gid gid, Flips flips) {
    PixelRect drawn = cutOf(gid).drawn;
    if (flips.diagonal)
        std::swap(drawn.width, drawn.height);
    return drawn.moved({0, m_map.grid.height - drawn.height});
}

bool TileArt::fits(Gid gid) {
    return m_map.grid == PixelSize{m_side, m_side} && boundsOf(gid, {}) == PixelRect{0, 0, m_side, m_side};
}

bool TileArt::isTranslucent(Gid gid) {
    Cut& cut = cutOf(gid);
    if (!cut.translucent) {
        int seen = 0;
        int partial = 0;
        forEachPoint(cut.from, [&](PixelPos at) {
            const int alpha = cut.raster->pixels[at.y * cut.raster->size.width + at.x].alpha;
            seen += alpha >= 16;
            partial += alpha >= 16 && alpha < 240;
        });
        cut.translucent = partial > seen / 8;
    }
    return *cut.translucent;
}

PixelRect TileArt::cover(const Fragment& fragment) {
    return PixelRect::at(fragment.corner, boundsOf(fragment.gid, fragment.flips).size())
        .intersected({0, 0, m_side, m_side});
}

PixelPos TileArt::sourcePixel(const Fragment& fragment, PixelPos at) {
    const Cut& cut = cutOf(fragment.gid);
    return pixelOfCut(cut.from.size(), cut.drawn.size(), fragment, at);
}

void TileArt::draw(const Fragment& fragment, CellPixels& canvas) {
    const Cut& cut = cutOf(fragment.gid);
    const bool tinted = fragment.tint != untinted;
    forEachPoint(cover(fragment), [&](PixelPos at) {
        const PixelPos from = cut.from.corner() + pixelOfCut(cut.from.size(), cut.drawn.size(), fragment, at);
        const Rgba pixel = cut.raster->pixels[from.y * cut.raster->size.width + from.x];
        Rgba& under = canvas[at.y * m_side + at.x];
        under = over(tinted ? multiplied(pixel, fragment.tint) : pixel, under);
    });
}

} // namespace scrollwork::tmx
