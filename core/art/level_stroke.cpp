#include "core/art/level_stroke.h"

#include "core/art/pen.h"
#include "core/art/tile_pictures.h"
#include "core/model/layer_looks.h"
#include "core/paint/shapes.h"

namespace scrollwork {
namespace {

/// Where the pixel lies on the tile of its cell, as that is flipped.
std::optional<PixelPos> placeOnTile(const Project& project, LibraryCell tile, PixelPos pixel) {
    const PixelRect bounds = project.libraries[tile.library]
                                 .boundsOf(tile.cell, project.tileSize)
                                 .moved(cornerOf(cellAt(pixel, project.tileSize), project.tileSize));
    return bounds.contains(pixel) ? std::optional(pixel - bounds.corner()) : std::nullopt;
}

std::optional<Pixel> pixelInLayer(const Project& project, const Layer& layer, PixelPos pixel) {
    const LibraryCell tile = layer.at(cellAt(pixel, project.tileSize));
    const std::optional<PixelPos> place = placeOnTile(project, tile, pixel);
    if (!place)
        return std::nullopt;
    const Library& library = project.libraries[tile.library];
    return library.tileOf(tile.cell)->pixels->pixel(
        tile.cell.flips().source(*place, library.boundsOf(tile.cell, project.tileSize).size()));
}

std::vector<int> cellsOfEachTile(const Project& project, LibraryId library) {
    std::vector<int> uses(maxTiles);
    for (const Level& level : project.levels)
        for (const Layer& layer : level.layers)
            if (layer.uses(library))
                layer.cellsFrom(library).forEachTile([&](CellPos, Cell cell) { ++uses[cell.tile()]; });
    return uses;
}

} // namespace

LevelStroke::LevelStroke(Project project, LevelPen pen, PixelPos start)
    : m_draft(std::move(project)), m_pen(std::move(pen)), m_last(start) {
    moveTo(start);
}

void LevelStroke::moveTo(PixelPos pixel) {
    const PixelRect inside = pixelsOf(layer().cells.bounds(), m_draft.tileSize);
    for (const PixelPos step : lineBetween(std::exchange(m_last, pixel), pixel))
        forEachPoint(dabAt(step, m_pen.brushSize).intersected(inside), [this](PixelPos each) { draw(each); });
}

void LevelStroke::draw(PixelPos pixel) {
    const CellPos place = cellAt(pixel, m_draft.tileSize);
    LibraryCell tile = layer().at(place);
    const Library& library = m_draft.libraries[tile.library];
    const Pixel colour = m_pen.colour.pixelFor(library);
    const std::optional<Pixel> shown = pixelInLayer(m_draft, layer(), pixel);
    if (shown ? shown == colour : !m_pen.copies || library.clearPixel() == colour || library.tileOf(tile.cell))
        return;
    if (m_pen.copies)
        tile.cell = withOwnTile(place);
    if (const std::optional<PixelPos> onTile = placeOnTile(m_draft, tile, pixel))
        setPixelOfCell(m_draft.libraries.edit(tile.library), tile.cell, *onTile, colour);
}

bool LevelStroke::isEarlierCopy(LibraryId library, int tile) {
    const Shared<Image>& pixels = m_draft.libraries[library].tiles[tile].pixels;
    if (std::ranges::none_of(m_pen.earlierCopies, [&](const Shared<Image>& copy) { return copy.sharesWith(pixels); }))
        return false;
    if (!m_uses.contains(library))
        m_uses[library] = cellsOfEachTile(m_draft, library);
    return m_uses[library][tile] == 1;
}

Cell LevelStroke::withOwnTile(CellPos place) {
    auto [id, cell] = layer().at(place);
    Library& library = m_draft.libraries.edit(id);
    const bool hasTile = library.tileOf(cell);
    if (!hasTile || !(m_ownTiles.contains({id, cell.tile()}) || isEarlierCopy(id, cell.tile()))) {
        if (library.tileCount() >= maxTiles) {
            m_ranOut = true;
            return {};
        }
        Level& level = m_draft.levels.edit(m_pen.level);
        const Pixel blank = library.clearPixel().value_or(level.backdrop.value_or(0));
        if (hasTile)
            appendCopy(library, cell.tile());
        else
            library.tiles.push_back({.pixels = Image({m_draft.tileSize, m_draft.tileSize}, library.format, blank)});
        cell = Cell(library.tileCount() - 1, cell.flips());
        level.layers[m_pen.layer].editCellsFrom(id).set(place, cell);
    }
    m_ownTiles.insert({id, cell.tile()});
    return cell;
}

std::vector<Shared<Image>> LevelStroke::copies() const {
    std::vector<Shared<Image>> pixels;
    pixels.reserve(m_ownTiles.size());
    for (const auto& [library, tile] : m_ownTiles)
        pixels.push_back(m_draft.libraries[library].tiles[tile].pixels);
    return pixels;
}

std::optional<PenColour> colourShownAt(const Project& project, const Level& level, PixelPos pixel) {
    if (!level.bounds().contains(cellAt(pixel, project.tileSize)))
        return std::nullopt;
    const Colours colours = shownColours(project, level);
    const auto ofIndex = [&](Pixel index) { return PenColour{std::uint8_t(index), colourOf(colours[index])}; };
    const std::vector<LayerLook> looks = layerLooks(level);
    std::optional<PenColour> shown = level.backdrop ? std::optional(ofIndex(*level.backdrop)) : std::nullopt;
    for (const int number : level.drawingOrder()) {
        const Layer& layer = level.layers[number];
        const PixelPos inLayer = pixel - looks[number].offset.rounded();
        const std::optional<Pixel> found = pixelInLayer(project, layer, inLayer);
        if (!found || looks[number].hidden)
            continue;
        const Pixel value = *found;
        const Library& library = project.libraries[layer.at(cellAt(inLayer, project.tileSize)).library];
        if (library.isTrueColour() && alphaOf(value) > 0)
            shown = {nearestIndex(colours, channelsOf(value), 1), value};
        else if (!library.isTrueColour() && library.clearPixel() != value)
            shown = ofIndex(value);
    }
    return shown;
}

} // namespace scrollwork
