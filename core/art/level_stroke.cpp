#include "core/art/level_stroke.h"

#include "core/art/pen.h"
#include "core/art/tile_pictures.h"
#include "core/paint/shapes.h"

namespace scrollwork {
namespace {

std::optional<std::uint8_t> indexInLayer(const Project& project, const Layer& layer, PixelPos pixel) {
    const CellPos place = cellAt(pixel, project.tileSize);
    const Cell cell = layer.cells.at(place);
    const Tile* tile = project.libraries[layer.library].tileOf(cell);
    if (!tile)
        return std::nullopt;
    return tile->pixels->at(cell.flips().source(pixel - cornerOf(place, project.tileSize), tile->pixels->size()));
}

std::vector<int> cellsOfEachTile(const Project& project, LibraryId library) {
    std::vector<int> uses(maxTiles);
    for (const Level& level : project.levels)
        for (const Layer& layer : level.layers)
            forEachPoint(layer.library == library ? chunksUnder(level.bounds()) : ChunkRect{}, [&](ChunkPos pos) {
                if (!layer.cells.chunk(pos).sharesWith(Grid::emptyChunk()))
                    for (const Cell cell : layer.cells.chunk(pos)->cells)
                        if (!cell.empty())
                            ++uses[cell.tile()];
            });
    return uses;
}

} // namespace

LevelStroke::LevelStroke(Project project, LevelPen pen, PixelPos start)
    : m_draft(std::move(project)), m_pen(std::move(pen)), m_library(layer().library), m_last(start) {
    moveTo(start);
}

void LevelStroke::moveTo(PixelPos pixel) {
    const PixelRect inside = pixelsOf(layer().cells.bounds(), m_draft.tileSize);
    for (const PixelPos step : lineBetween(std::exchange(m_last, pixel), pixel))
        forEachPoint(dabAt(step, m_pen.brushSize).intersected(inside), [this](PixelPos each) { draw(each); });
}

void LevelStroke::draw(PixelPos pixel) {
    const Library& library = m_draft.libraries[m_library];
    const std::optional<std::uint8_t> shown = indexInLayer(m_draft, layer(), pixel);
    if (shown ? shown == m_pen.index : !m_pen.copies || library.transparent == m_pen.index)
        return;
    const CellPos place = cellAt(pixel, m_draft.tileSize);
    if (const Cell cell = m_pen.copies ? withOwnTile(place) : layer().cells.at(place); !cell.empty())
        setPixelOfCell(m_draft.libraries.edit(m_library), cell, pixel - cornerOf(place, m_draft.tileSize), m_pen.index);
}

bool LevelStroke::isEarlierCopy(int tile) {
    const Shared<Image>& pixels = m_draft.libraries[m_library].tiles[tile].pixels;
    if (std::ranges::none_of(m_pen.earlierCopies, [&](const Shared<Image>& copy) { return copy.sharesWith(pixels); }))
        return false;
    if (m_uses.empty())
        m_uses = cellsOfEachTile(m_draft, m_library);
    return m_uses[tile] == 1;
}

Cell LevelStroke::withOwnTile(CellPos place) {
    Cell cell = layer().cells.at(place);
    Library& library = m_draft.libraries.edit(m_library);
    const bool hasTile = library.tileOf(cell);
    if (!hasTile || !(m_ownTiles.contains(cell.tile()) || isEarlierCopy(cell.tile()))) {
        if (library.tileCount() >= maxTiles) {
            m_ranOut = true;
            return {};
        }
        Level& level = m_draft.levels.edit(m_pen.level);
        const std::uint8_t blank = library.transparent.value_or(level.backdrop.value_or(0));
        if (hasTile)
            appendCopy(library, cell.tile());
        else
            library.tiles.push_back({.pixels = Image({m_draft.tileSize, m_draft.tileSize}, blank)});
        cell = Cell(library.tileCount() - 1, cell.flips());
        level.layers[m_pen.layer].cells.set(place, cell);
    }
    m_ownTiles.insert(cell.tile());
    return cell;
}

std::vector<Shared<Image>> LevelStroke::copies() const {
    std::vector<Shared<Image>> pixels;
    pixels.reserve(m_ownTiles.size());
    for (const int tile : m_ownTiles)
        pixels.push_back(m_draft.libraries[m_library].tiles[tile].pixels);
    return pixels;
}

std::optional<std::uint8_t> indexShownAt(const Project& project, const Level& level, PixelPos pixel) {
    if (!level.bounds().contains(cellAt(pixel, project.tileSize)))
        return std::nullopt;
    std::optional<std::uint8_t> shown = level.backdrop;
    for (const int number : level.drawingOrder()) {
        const Layer& layer = level.layers[number];
        const std::optional<std::uint8_t> index = indexInLayer(project, layer, pixel);
        if (!level.isHidden(number) && index && index != project.libraries[layer.library].transparent)
            shown = index;
    }
    return shown;
}

} // namespace scrollwork
