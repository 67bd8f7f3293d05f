#include "core/play/level_map.h"

#include "core/model/collision_grids.h"

#include <bit>

namespace scrollwork {
namespace {

bool actsUnder(Behaviour behaviour, RuleSet set) {
    if (set == RuleSet::Classic)
        return behaviour == Behaviour::Exit;
    return set == RuleSet::Platformer || (behaviour != Behaviour::Ladder && behaviour != Behaviour::Spring);
}

game::Traits traitsOfTile(const Project& project, Attributes attributes) {
    game::Traits traits = attributes & solidSides;
    for (unsigned free = attributes & ~solidSides; free != 0; free &= free - 1) {
        const Behaviour behaviour = (*project.attributes)[std::countr_zero(free)].behaviour;
        if (actsUnder(behaviour, project.rules.set))
            traits |= game::traitOf(behaviour);
    }
    return game::has(traits, Behaviour::FalseWall) ? traits & ~solidSides : traits;
}

} // namespace

game::Traits LevelMap::SolidLayer::traitsOf(Cell cell) const {
    const unsigned entry = cell.tile() + 1;
    if (entry >= traits.size())
        return 0;
    return cell.bits() == entry ? traits[entry] : flipped(traits[entry], cell.flips());
}

Cell LevelMap::SolidLayer::remainsOf(Cell cell) const {
    const std::optional<int> leaves = library->tileOf(cell)->leaves;
    return leaves ? Cell(*leaves, cell.flips()) : Cell();
}

std::vector<std::uint8_t> LevelMap::SolidLayer::destroyCounts() const {
    std::vector<std::uint8_t> counts(maxTiles + 1);
    for (int tile = 0; tile < library->tileCount(); ++tile) {
        std::uint8_t& count = counts[tile + 1];
        for (Cell cell(tile); count < game::maxDamage && (traitsOf(cell) & game::destructible); cell = remainsOf(cell))
            ++count;
    }
    return counts;
}

LevelMap::LevelMap(const Project& project, const Level& level) {
    const std::vector<LayerLook> looks = layerLooks(level);
    for (const int index : level.drawingOrder()) {
        const Layer& layer = level.layers[index];
        if (layer.kind != LayerKind::Tiles || !layer.collides(project.rules.set))
            continue;
        for (CollisionGrid& grid : collisionGrids(project, layer, looks[index])) {
            SolidLayer solid{index, std::move(grid.cells), grid.library, {0}};
            for (const Tile& tile : solid.library->tiles)
                solid.traits.push_back(traitsOfTile(project, tile.attributes));
            if (std::ranges::any_of(solid.traits, std::identity()))
                m_layers.push_back(std::move(solid));
        }
    }
}

int LevelMap::nextLayerToDestroy(const Stack& cells) const {
    for (const Behaviour behaviour : {Behaviour::Breakable, Behaviour::Collectable})
        for (int layer = int(m_layers.size()) - 1; layer >= 0; --layer)
            if (game::has(m_layers[layer].traitsOf(cells[layer]), behaviour))
                return layer;
    return -1;
}

LevelMap::Stack LevelMap::damaged(CellPos cell, int damage) const {
    Stack cells(m_layers.size());
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer)
        cells[layer] = m_layers[layer].cells.at(cell);
    for (int layer = 0; damage > 0 && (layer = nextLayerToDestroy(cells)) >= 0; --damage)
        cells[layer] = m_layers[layer].remainsOf(cells[layer]);
    return cells;
}

game::Traits LevelMap::traitsAt(CellPos cell, int damage) const {
    game::Traits traits = 0;
    for (const SolidLayer& layer : m_layers)
        traits |= layer.traitsOf(layer.cells.at(cell));
    return traits & game::destructible ? damagedTraits(cell, damage) : traits;
}

game::Traits LevelMap::damagedTraits(CellPos cell, int damage) const {
    const Stack cells = damaged(cell, damage);
    game::Traits traits = 0;
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer)
        traits |= m_layers[layer].traitsOf(cells[layer]);
    if (!(traits & game::destructible))
        return traits;

    // Only one layer's tile at a time can be broken or collected.
    const int next = nextLayerToDestroy(cells);
    const game::Traits exposed =
        damage < game::maxDamage ? m_layers[next].traitsOf(cells[next]) & game::destructible : 0;
    return (traits & ~game::destructible) | exposed;
}

std::optional<DestroyedCell> LevelMap::destroyedCell(CellPos cell, int damage) const {
    const int layer = nextLayerToDestroy(damaged(cell, damage - 1));
    if (layer < 0)
        return {};
    return DestroyedCell{m_layers[layer].index, cell, damaged(cell, damage)[layer]};
}

bool LevelMap::chunkHas(ChunkPos chunk, game::Traits traits) const {
    return std::ranges::any_of(m_layers, [&](const SolidLayer& layer) {
        const Shared<Chunk>& cells = layer.cells.chunk(chunk);
        return !cells.sharesWith(Grid::emptyChunk()) &&
               std::ranges::any_of(cells->cells, [&](Cell cell) { return layer.traitsOf(cell) & traits; });
    });
}

bool LevelMap::anyTileLeaves(game::Traits traits) const {
    return std::ranges::any_of(m_layers, [traits](const SolidLayer& layer) {
        return std::ranges::any_of(layer.library->tiles, [&](const Tile& tile) {
            return tile.leaves && (layer.traitsOf(Cell(*tile.leaves)) & traits);
        });
    });
}

std::int64_t LevelMap::destructibleCount() const {
    std::vector<std::pair<const Grid*, std::vector<std::uint8_t>>> layers;
    for (const SolidLayer& layer : m_layers)
        if (std::vector<std::uint8_t> destroyCounts = layer.destroyCounts();
            std::ranges::any_of(destroyCounts, std::identity()))
            layers.emplace_back(&layer.cells, std::move(destroyCounts));
    if (layers.empty())
        return 0;

    std::int64_t count = 0;
    forEachPoint(chunksUnder(layers.front().first->bounds()), [&](ChunkPos at) {
        std::array<std::uint8_t, chunkSide * chunkSide> sums{};
        for (const auto& [grid, destroyCounts] : layers) {
            if (grid->chunk(at).sharesWith(Grid::emptyChunk()))
                continue;
            const Cell* cell = grid->chunk(at)->cells.data();
            const std::uint8_t* table = destroyCounts.data();
            for (std::uint8_t& sum : sums)
                sum += table[(cell++)->tile() + 1];
        }
        int inChunk = 0;
        for (const std::uint8_t sum : sums)
            inChunk += std::min<int>(sum, game::maxDamage);
        count += inChunk;
    });
    return count;
}

} // namespace scrollwork
