#include "core/proof/enemy_range.h"

namespace scrollwork::proof {
namespace {

/// Flood-fills the cells that the bottom row of one kind of enemy can be in.
class EnemyFlood {
public:
    EnemyFlood(const TraitCache& cache, ObjectKind kind, CellMask& enemyRange)
        : m_stage(cache.stage()), m_leastSolid(cache.leastSolid()), m_mostSolid(cache.mostSolid()), m_kind(kind),
          m_size(m_stage.sprites->enemy(kind).size), m_enemyRange(enemyRange),
          m_seen({m_stage.size.width, m_stage.size.height + rowsAbove}) {}

    void run(Progress& progress) {
        for (const game::PlacedObject& object : m_stage.enemies)
            if (object.kind == m_kind)
                spawn(object);
        while (!m_waiting.empty()) {
            progress.report(0, 1);
            const CellPos cell = m_waiting.back();
            m_waiting.pop_back();
            m_stage.topDown() ? expandTopDown(cell) : expandSideView(cell);
        }
    }

private:
    /// The rows above the level that a hop can reach.
    static constexpr int rowsAbove = 2;

    bool hops() const { return m_kind == ObjectKind::Hopper; }
    int cellsIn(int pixels) const { return ceilDiv(pixels, m_stage.tileSize); }

    void mark(CellRect cells) { m_enemyRange.add(cells.bottom() > 0 ? cells : CellRect{cells.x, 0, cells.width, 1}); }
    void visit(CellPos cell) {
        if (m_seen.add(cell + CellPos{0, rowsAbove}))
            m_waiting.push_back(cell);
    }

    void spawn(const game::PlacedObject& object) {
        // The spawn point depends on which blocks are broken, and lies between these two extremes.
        PixelRect area;
        for (const game::CollisionMap& collision : {m_leastSolid, m_mostSolid})
            if (PixelPos feet = game::feetOf(object.bounds); collision.findFreeSpot(feet, m_size))
                area = area.united(game::pixelsOf(game::bodyAt(game::footAt(feet, m_size), m_size)));
        if (area.empty())
            return;
        const CellRect cells = m_stage.cellsUnder(area);
        const int hop = hops() && !m_stage.topDown() ? rowsAbove : 0;
        mark({cells.x, cells.y - hop, cells.width, cells.height + hop});
        forEachPoint(cells, [this](CellPos cell) { visit(cell); });
    }

    bool enters(CellPos cell, game::Traits side) const {
        const game::Traits traits = m_leastSolid.at(cell);
        return !(traits & side) || (traits & unpredictable);
    }
    bool floorWithin(CellPos cell, int rows) const {
        for (int row = 1; row <= rows; ++row)
            if (m_mostSolid.at(cell + CellPos{0, row}) & (solidTop | game::traitOf(Behaviour::Ladder)))
                return true;
        return false;
    }

    void expandTopDown(CellPos cell) {
        mark(CellRect::at(cell));
        const CellPos ahead = hops() ? CellPos{0, 1} : CellPos{1, 0};
        if (enters(cell + ahead, hops() ? solidTop : solidLeft))
            visit(cell + ahead);
        if (enters(cell - ahead, hops() ? solidBottom : solidRight))
            visit(cell - ahead);
    }

    void expandSideView(CellPos cell) {
        const bool drops = enters(cell + CellPos{0, 1}, solidTop);
        const int above = cellsIn(m_size.height) - (drops || hops() ? 0 : 1);
        mark({cell.x, cell.y - above, 1, above + 1});
        if (drops)
            visit(cell + CellPos{0, 1});
        for (const int way : {-1, 1}) {
            const CellPos next = cell + CellPos{way, 0};
            if (enters(next, way > 0 ? solidLeft : solidRight) && floorWithin(next, hops() ? 2 : 1))
                visit(next);
        }
        if (!hops() || !floorWithin(cell, 1))
            return;
        // A hop lifts the whole body, also the part that hangs over a lower floor.
        const int span = cellsIn(m_size.width);
        for (int aside = -span; aside <= span; ++aside)
            if (const CellPos next = cell + CellPos{aside, -1};
                !game::isWall(m_leastSolid.at(next)) && floorWithin(next, 2 + span))
                visit(next);
    }

    const game::Stage& m_stage;
    game::CollisionMap m_leastSolid;
    game::CollisionMap m_mostSolid;
    ObjectKind m_kind;
    PixelSize m_size;
    CellMask& m_enemyRange;
    CellMask m_seen;
    std::vector<CellPos> m_waiting;
};

} // namespace

CellMask enemyRangeOf(const TraitCache& cache, Progress& progress) {
    if (cache.stage().enemies.empty())
        return {};
    CellMask enemyRange(cache.stage().size);
    for (const ObjectKind kind : {ObjectKind::Walker, ObjectKind::Hopper})
        EnemyFlood(cache, kind, enemyRange).run(progress);
    return enemyRange;
}

} // namespace scrollwork::proof
