#include "core/proof/haunts.h"

namespace scrollwork::proof {
namespace {

/// Flood-fills the cells that the bottom row of one kind of enemy can be in.
class Prowl {
public:
    Prowl(const Terrain& terrain, ObjectKind kind, CellMask& haunts)
        : m_stage(terrain.stage()), m_open(terrain.open()), m_firm(terrain.firm()), m_kind(kind),
          m_size(m_stage.cast->enemy(kind).size), m_haunts(haunts),
          m_seen({m_stage.size.width, m_stage.size.height + sky}) {}

    void run(Progress& progress) {
        for (const game::Fixture& fixture : m_stage.enemies)
            if (fixture.kind == m_kind)
                wake(fixture);
        while (!m_waiting.empty()) {
            progress.report(0, 1);
            const CellPos cell = m_waiting.back();
            m_waiting.pop_back();
            m_stage.topDown() ? patrol(cell) : roam(cell);
        }
    }

private:
    /// The rows above the level that a hop can reach.
    static constexpr int sky = 2;

    bool hops() const { return m_kind == ObjectKind::Hopper; }
    int cellsIn(int pixels) const { return ceilDiv(pixels, m_stage.tileSize); }

    void mark(CellRect cells) { m_haunts.add(cells.bottom() > 0 ? cells : CellRect{cells.x, 0, cells.width, 1}); }
    void visit(CellPos cell) {
        if (m_seen.add(cell + CellPos{0, sky}))
            m_waiting.push_back(cell);
    }

    void wake(const game::Fixture& fixture) {
        // The spawn point depends on which blocks are broken, and lies between these two extremes.
        PixelRect area;
        for (const game::Ground& ground : {m_open, m_firm})
            if (PixelPos feet = game::feetOf(fixture.bounds); ground.findRoom(feet, m_size))
                area = area.united(game::pixelsOf(game::bodyAt(game::footAt(feet, m_size), m_size)));
        if (area.empty())
            return;
        const CellRect cells = m_stage.cellsUnder(area);
        const int hop = hops() && !m_stage.topDown() ? sky : 0;
        mark({cells.x, cells.y - hop, cells.width, cells.height + hop});
        forEachPoint(cells, [this](CellPos cell) { visit(cell); });
    }

    bool enters(CellPos cell, game::Traits side) const {
        const game::Traits traits = m_open.at(cell);
        return !(traits & side) || (traits & unruly);
    }
    bool floorWithin(CellPos cell, int rows) const {
        for (int row = 1; row <= rows; ++row)
            if (m_firm.at(cell + CellPos{0, row}) & (solidTop | game::traitOf(Behaviour::Ladder)))
                return true;
        return false;
    }

    void patrol(CellPos cell) {
        mark(CellRect::at(cell));
        const CellPos ahead = hops() ? CellPos{0, 1} : CellPos{1, 0};
        if (enters(cell + ahead, hops() ? solidTop : solidLeft))
            visit(cell + ahead);
        if (enters(cell - ahead, hops() ? solidBottom : solidRight))
            visit(cell - ahead);
    }

    void roam(CellPos cell) {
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
                !game::isWall(m_open.at(next)) && floorWithin(next, 2 + span))
                visit(next);
    }

    const game::Stage& m_stage;
    game::Ground m_open;
    game::Ground m_firm;
    ObjectKind m_kind;
    PixelSize m_size;
    CellMask& m_haunts;
    CellMask m_seen;
    std::vector<CellPos> m_waiting;
};

} // namespace

CellMask hauntsOf(const Terrain& terrain, Progress& progress) {
    if (terrain.stage().enemies.empty())
        return {};
    CellMask haunts(terrain.stage().size);
    for (const ObjectKind kind : {ObjectKind::Walker, ObjectKind::Hopper})
        Prowl(terrain, kind, haunts).run(progress);
    return haunts;
}

} // namespace scrollwork::proof
