#include "core/targets/gba/level_parts.h"

#include "core/targets/gba/run_store.h"

namespace scrollwork::gba {
namespace {

class KindTable {
public:
    KindTable(const Project& project, const Level& level, const LevelMap& map, std::span<LayerArt> layers)
        : m_level(level), m_map(map), m_layers(layers), m_tileSize(project.tileSize),
          m_origin(halfScreenOrigin(project, level)) {
        m_kinds.add(CellKind{});
    }

    const std::vector<CellKind>& kinds() const { return m_kinds.items(); }

    std::uint16_t kindAt(CellPos cell, int damage = 0) {
        CellKind kind{.traits = m_map.traitsAt(cell, damage)};
        if (kind.traits & game::destructible) {
            kind.leaves = kindAt(cell, damage + 1);
            describeLoss(kind, cell, damage + 1);
            return std::uint16_t(m_kinds.add(kind));
        }
        if (kind.traits != m_latest.first)
            m_latest = {kind.traits, std::uint16_t(m_kinds.add(kind))};
        return m_latest.second;
    }

private:
    void describeLoss(CellKind& kind, CellPos cell, int damage) {
        std::vector<DestroyedCell> losses;
        for (int each = 1; each <= damage; ++each)
            if (const std::optional<DestroyedCell> loss = m_map.destroyedCell(cell, each))
                losses.push_back(*loss);
        const auto art = std::ranges::find_if(m_layers, [&](const LayerArt& layer) {
            return std::ranges::count(layer.plan().sources, losses.back().layer) > 0;
        });
        if (art == m_layers.end() || !art->coverage().has(blockAt(cornerOf(cell, m_tileSize) - m_origin)))
            return;

        const std::vector<int>& sources = art->plan().sources;
        CellStack cells{};
        for (std::size_t source = 0; source < sources.size(); ++source) {
            cells[source] = m_level.layers[sources[source]].cells.at(cell);
            for (const DestroyedCell& loss : losses)
                if (loss.layer == sources[source])
                    cells[source] = loss.leaves;
        }
        kind.layer = std::uint16_t(art - m_layers.begin());
        std::ranges::copy(art->entriesOf(cells).entries, kind.entries);
    }

    const Level& m_level;
    const LevelMap& m_map;
    std::span<LayerArt> m_layers;
    int m_tileSize;
    PixelPos m_origin;
    RunStore<CellKind> m_kinds;
    std::pair<game::Traits, std::uint16_t> m_latest; ///< Cached, since neighbouring cells are mostly alike.
};

/// The bounds of the chunks that have any collision or behaviour.
CellRect activeCells(const Level& level, const LevelMap& map) {
    CellRect active;
    forEachPoint(chunksUnder(level.bounds()), [&](ChunkPos chunk) {
        if (map.chunkHas(chunk, game::Traits(~0)))
            active = active.united(cellsOf(chunk));
    });
    return active.intersected(level.bounds());
}

} // namespace

CompiledCollision compileCollision(const Project& project, const Level& level, const LevelMap& map,
                                   std::span<LayerArt> layers, Progress& progress) {
    const CellRect active = activeCells(level, map);
    CompiledCollision collision{.patchArea = cellsUnder({active.x, active.y, active.width, active.height}, patchSide)};
    KindTable table(project, level, map, layers);
    RunStore<std::uint16_t> patches;
    forEachPoint(collision.patchArea, [&](CellPos place) {
        progress.report(std::ssize(collision.patchMap), collision.patchArea.size().area());
        if (table.kinds().size() > maxKinds)
            return;
        std::array<std::uint16_t, std::size_t{patchSide} * patchSide> patch{};
        const CellPos corner{place.x * patchSide, place.y * patchSide};
        forEachPoint(CellRect{0, 0, patchSide, patchSide},
                     [&](CellPos at) { patch[at.y * patchSide + at.x] = table.kindAt(corner + at); });
        collision.patchMap.push_back(std::uint16_t(patches.add(patch) / patch.size()));
    });
    collision.patches = patches.items();
    collision.kinds = table.kinds();
    return collision;
}

} // namespace scrollwork::gba
