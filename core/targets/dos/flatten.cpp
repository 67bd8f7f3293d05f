#include "core/targets/dos/flatten.h"

#include "core/formats/dos/map.h"
#include "core/video/draw.h"

#include <map>

namespace scrollwork {
namespace {

struct DrawnCell {
    const Library* library = nullptr;
    Cell cell;
};

FlatTile drawTogether(std::span<const DrawnCell> stack, std::optional<std::uint8_t> backdrop) {
    // Any index may be in use, so transparent pixels are found by drawing over two different backgrounds.
    Image picture({dosTileSize, dosTileSize}, backdrop.value_or(0));
    Image other(picture.size(), backdrop.value_or(1));
    for (const DrawnCell& drawn : stack)
        for (Image* target : {&picture, &other})
            drawCell(*target, target->bounds(), {}, *drawn.library, drawn.cell);
    FlatTile tile;
    std::ranges::transform(picture.pixels(), other.pixels(), tile.pixels.begin(),
                           [](std::uint8_t a, std::uint8_t b) { return a == b ? std::uint16_t(a) : FlatTile::clear; });
    return tile;
}

class Flattener {
public:
    Flattener(const Project& project, const Level& level, const DosPlane& plane)
        : m_project(project), m_level(level), m_plane(plane), m_backdrop(plane.opaque ? level.backdrop : std::nullopt) {
        for (int index = 0; index < level.layerCount(); ++index)
            if (level.layers[index].kind == LayerKind::Tiles &&
                level.layers[index].depth == (plane.opaque ? Depth::Behind : Depth::Front)) {
                m_layers.push_back(index);
                m_stack.push_back({&project.libraries[level.layers[index].library]});
            }
        if (!m_layers.empty())
            m_flat.library =
                &project.libraries[level.layers[plane.opaque ? level.backgroundLayer() : m_layers[0]].library];
    }

    FlatPlane run(CellSize size) && {
        m_flat.cells.reserve(size.area());
        for (int x = 0; x < size.width; ++x)
            for (int y = 0; y < size.height; ++y)
                m_flat.cells.push_back(tileAt({x, y}));
        if (const Library* library = m_flat.library;
            library && (library->tileCount() <= m_plane.tileCount ||
                        m_project.dosOrigin->find(m_plane.sheetKind, library->id.value)))
            for (int tile = 0; tile < std::min(library->tileCount(), m_plane.tileCount); ++tile) {
                m_flat.libraryTiles.push_back(drawTogether(std::array{DrawnCell{library, Cell(tile)}}, m_backdrop));
                m_flat.libraryTiles.back().attributes = std::uint8_t(library->tiles[tile].attributes);
            }
        return std::move(m_flat);
    }

private:
    /// The bits of each layer's cell, and then the attribute byte.
    using Combination = std::vector<std::uint16_t>;

    int tileAt(CellPos pos) {
        m_key.clear();
        std::uint8_t attributes = 0;
        for (std::size_t index = 0; index < m_layers.size(); ++index) {
            DrawnCell& drawn = m_stack[index];
            drawn.cell = m_level.layers[m_layers[index]].cells.at(pos);
            m_key.push_back(drawn.cell.bits());
            attributes |= drawn.library->attributesOf(drawn.cell);
        }
        if (m_plane.opaque)
            attributes = backgroundAttributes(pos);
        m_key.push_back(attributes);
        if (m_latest == m_known.end() || m_latest->first != m_key) {
            const auto [entry, isNew] = m_known.try_emplace(m_key);
            if (isNew)
                entry->second = addTile(attributes);
            m_latest = entry;
        }
        if (m_latest->second != FlatPlane::noTile)
            ++m_flat.tiles[m_latest->second].uses;
        return m_latest->second;
    }

    /// The game's floor must have no side bits, or the player cannot walk on it.
    std::uint8_t backgroundAttributes(CellPos pos) const {
        if (pos.x >= m_level.size().width)
            return solidLeft | solidRight;
        return pos.y >= m_level.size().height ? solidTop : collisionAt(m_project, m_level, pos);
    }

    int addTile(std::uint8_t attributes) {
        FlatTile tile = drawTogether(m_stack, m_backdrop);
        tile.attributes = attributes;
        tile.number = ownNumber(attributes);
        const auto isClear = [](std::uint16_t pixel) { return pixel == FlatTile::clear; };
        if (!m_plane.opaque && !tile.number && std::ranges::all_of(tile.pixels, isClear))
            return FlatPlane::noTile;
        for (std::size_t index = 0; index < m_layers.size(); ++index)
            if (!m_stack[index].cell.empty())
                tile.layer = m_layers[index];
        m_flat.tiles.push_back(tile);
        return int(m_flat.tiles.size()) - 1;
    }

    std::optional<int> ownNumber(std::uint8_t attributes) const {
        const auto isFilled = [](const DrawnCell& drawn) { return !drawn.cell.empty(); };
        if (std::ranges::count_if(m_stack, isFilled) != 1)
            return {};
        const auto [library, cell] = *std::ranges::find_if(m_stack, isFilled);
        if (library != m_flat.library || cell.flips().any() || std::uint8_t(library->attributesOf(cell)) != attributes)
            return {};
        // An imported DOS map may hold numbers past its sheet. They are exported unchanged.
        const bool importedPastSheet = m_plane.opaque && cell.tile() >= m_plane.tileCount && cell.tile() <= 255 &&
                                       m_project.dosOrigin->find(DosFileKind::Map, m_level.id.value);
        if (library->tileOf(cell) ? cell.tile() < m_plane.tileCount : importedPastSheet)
            return cell.tile();
        return {};
    }

    const Project& m_project;
    const Level& m_level;
    const DosPlane& m_plane;
    std::optional<std::uint8_t> m_backdrop;
    std::vector<int> m_layers;
    std::vector<DrawnCell> m_stack; ///< For each of `m_layers`, at the current cell.
    Combination m_key;
    std::map<Combination, int> m_known;
    std::map<Combination, int>::iterator m_latest = m_known.end();
    FlatPlane m_flat;
};

} // namespace

bool fitsDosMap(const Level& level) {
    return level.size().width <= largestDosMap.width && level.size().height <= largestDosMap.height;
}

std::uint8_t collisionAt(const Project& project, const Level& level, CellPos cell) {
    Attributes attributes = 0;
    for (const Layer& layer : level.layers)
        if (layer.collides(project.rules.set))
            attributes |= project.libraries[layer.library].attributesOf(layer.cells.at(cell));
    return std::uint8_t(attributes);
}

FlatPlane flatten(const Project& project, const Level& level, const DosPlane& plane, CellSize size) {
    return Flattener(project, level, plane).run(size);
}

} // namespace scrollwork
