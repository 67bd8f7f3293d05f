#include "core/video/compositor.h"

#include <cmath>

namespace scrollwork {

bool drawsPictureOf(const Object& object, ObjectPictures wanted) {
    return !object.hidesPicture && (wanted == ObjectPictures::All || (wanted == ObjectPictures::Scenery &&
                                                                      builtInType(object.kind).sprite == Role::None));
}

void Compositor::forgetStaleTiles(const Project& project, const Level& level) {
    constexpr std::size_t mostBytes = 64 << 20;
    const std::optional<Colours> colours =
        m_options.indices ? std::nullopt : std::optional(shownColours(project, level));
    std::size_t bytes = 0;
    for (auto& [key, cached] : m_tiles)
        bytes += cached.tiles.bytes();
    if (std::exchange(m_colours, colours) != colours || bytes > mostBytes) {
        m_tiles.clear();
        m_tables.clear();
    }
    std::erase_if(m_tiles, [&](const auto& entry) {
        return project.libraries.find(entry.first.first) != &entry.second.tiles.library();
    });
    for (auto& [key, cached] : m_tiles)
        cached.used = false;
    m_libraries = project.libraries;
}

const ColourTable& Compositor::coloursOf(const Library& library) {
    const auto [entry, isNew] = m_tables.try_emplace(library.transparent);
    if (isNew)
        entry->second = m_colours ? colourTable(*m_colours, library.transparent) : indexTable(library.transparent);
    return entry->second;
}

void Compositor::addTiles(Pass& pass, const Level& level, const Layer& layer, const LayerLook& look) {
    const TileCache::Style style{look.tint, m_tileSize, m_side, m_options.fitsCells};
    PlacedTiles& placed = pass.tiles;
    placed = {.offset = look.offset.rounded(), .order = level.tileOrder, .tileSize = m_tileSize};
    layer.forEachGrid([&](LibraryId id, const Grid& cells) {
        const Library& library = m_libraries[id];
        auto cached = m_tiles.find({id, style});
        if (cached == m_tiles.end())
            cached = m_tiles.emplace(std::pair(id, style), CachedTiles{{library, coloursOf(library), style}}).first;
        cached->second.used = true;
        placed.sources.push_back({cells, &cached->second.tiles});
        if (!library.fitsGrid() && !m_options.fitsCells) {
            placed.reach = placed.reach.united(library.reach(m_tileSize));
            placed.overlaps = true;
        }
        m_drawnLibraries.insert(id);
    });
    m_tints |= look.tint != opaqueWhite;
}

void Compositor::addPicture(Pass& pass, const Library& library, Cell cell, PlacedPicture placed) {
    const double zoom = m_options.zoom;
    placed.box = {placed.box.x * zoom, placed.box.y * zoom, placed.box.width * zoom, placed.box.height * zoom};
    PixelRect extent = Shape{.box = placed.box, .rotation = placed.rotation}.extent();
    if (placed.repeatsAcross)
        extent = {m_area.x, extent.y, m_area.width, extent.height};
    if (placed.repeatsDown)
        extent = {extent.x, m_area.y, extent.width, m_area.height};
    placed.extent = extent.intersected(m_area);
    if (placed.extent.empty())
        return;
    placed.colours = &coloursOf(library);
    placed.flips = cell.flips();
    pass.pictures.push_back({placed, &library, cell});
    m_drawnLibraries.insert(library.id);
    m_tints |= placed.tint != opaqueWhite;
}

void Compositor::addImage(Pass& pass, const Layer& layer, const LayerLook& look) {
    const Library& library = m_libraries[layer.library];
    const Cell cell(layer.image->tile);
    const Vertex corner = look.offset + Vertex::at(library.offset);
    if (const Tile* tile = library.tileOf(cell))
        addPicture(pass, library, cell,
                   {.tint = look.tint,
                    .box = {corner.x, corner.y, double(tile->pixels->width()), double(tile->pixels->height())},
                    .repeatsAcross = layer.image->repeatsAcross,
                    .repeatsDown = layer.image->repeatsDown});
}

void Compositor::addObject(Pass& pass, const Object& object, ObjectTile tile, const LayerLook& look) {
    const Library* library = m_libraries.find(tile.library);
    if (!library || !library->tileOf(tile.cell))
        return;
    const Box box = object.box();
    const PixelSize size = library->boundsOf(tile.cell, m_tileSize).size();
    // The library's offset is stretched and turned with the picture.
    const Vertex shift{library->offset.x * box.width / size.width, library->offset.y * box.height / size.height};
    const Vertex corner = box.corner() + shift.rotated(object.rotation) + look.offset;
    addPicture(pass, *library, tile.cell,
               {.tint = look.tint, .box = {corner.x, corner.y, box.width, box.height}, .rotation = object.rotation});
}

void Compositor::prepare(const Project& project, const Level& level, PixelRect area, const CompositeOptions& options) {
    constexpr Pixel dimmed = colourOf({255, 255, 255}, 70);
    m_options = options;
    m_area = area;
    m_tileSize = project.tileSize;
    m_side = std::max(1, int(std::lround(options.zoom * m_tileSize)));
    m_passes.clear();
    m_drawnLibraries.clear();
    m_tints = false;
    forgetStaleTiles(project, level);

    // The last look and pass are for the objects that are in no layer.
    const int noLayer = level.layerCount();
    std::vector<LayerLook> looks = layerLooks(level);
    looks.emplace_back();
    std::vector<int> passOfLayer(looks.size(), -1);
    for (const int index : level.drawingOrder()) {
        const Layer& layer = level.layers[index];
        LayerLook& look = looks[index];
        if ((options.inEditor ? look.hidden : look.depth == Depth::Unseen) ||
            options.onlyLayer.value_or(index) != index)
            continue;
        // The boxes of objects already include the offset.
        look.offset = (layer.kind == LayerKind::Objects ? Vertex() : look.offset) +
                      Vertex::at(options.camera - look.parallax.view(options.camera));
        if (options.undimmedLayer.value_or(index) != index)
            look.tint = multiplied(look.tint, dimmed);
        passOfLayer[index] = int(m_passes.size());
        Pass& pass = m_passes.emplace_back(Pass{look.depth});
        if (layer.kind == LayerKind::Tiles)
            addTiles(pass, level, layer, look);
        else if (layer.image && options.imageLayers)
            addImage(pass, layer, look);
    }
    std::erase_if(m_tiles, [](const auto& entry) { return !entry.second.used; });
    if (options.objects == ObjectPictures::None)
        return;

    passOfLayer[noLayer] = int(m_passes.size());
    m_passes.emplace_back();
    for (const Object& object : level.objects)
        if (const auto& tile = pictureOf(object, project.types); tile && drawsPictureOf(object, options.objects)) {
            const int found = level.layerIndexOf(object.layer);
            if (const int index = found < 0 ? noLayer : found; passOfLayer[index] >= 0)
                addObject(m_passes[passOfLayer[index]], object, *tile, looks[index]);
        }
}

void Compositor::draw(Surface& surface, std::optional<std::int64_t> milliseconds, std::optional<Depth> depth) const {
    for (const Pass& pass : m_passes) {
        if (depth.value_or(pass.depth) != pass.depth)
            continue;
        if (!pass.tiles.sources.empty() && m_side == 1)
            pass.tiles.drawSampled(surface, m_options.zoom);
        else if (!pass.tiles.sources.empty())
            pass.tiles.draw(surface, m_side, milliseconds);

        for (const AnimatedPicture& picture : pass.pictures) {
            if (!picture.placed.extent.intersects(surface.area()))
                continue;
            const Cell shown = milliseconds ? picture.library->animated(picture.cell, *milliseconds) : picture.cell;
            if (const Tile* tile = picture.library->tileOf(shown)) {
                PlacedPicture placed = picture.placed;
                placed.image = &*tile->pixels;
                placed.draw(surface);
            }
        }
    }
}

} // namespace scrollwork
