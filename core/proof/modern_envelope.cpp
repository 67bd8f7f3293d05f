#include "core/proof/envelope.h"
#include "core/proof/modern_stepper.h"

#include <set>

namespace scrollwork::proof {
namespace {

/// Takes `cut` out of each of the parts.
void cutOut(std::vector<FootRect>& parts, FootRect cut) {
    for (std::size_t index = parts.size(); index-- > 0;) {
        const FootRect whole = parts[index];
        const FootRect gone = whole.intersected(cut);
        if (gone.empty())
            continue;
        parts.erase(parts.begin() + std::ptrdiff_t(index));
        for (const FootRect rest : {FootRect::fromEdges(whole.x, whole.y, whole.right(), gone.y),
                                    FootRect::fromEdges(whole.x, gone.bottom(), whole.right(), whole.bottom()),
                                    FootRect::fromEdges(whole.x, gone.y, gone.x, gone.bottom()),
                                    FootRect::fromEdges(gone.right(), gone.y, whole.right(), gone.bottom())})
            if (!rest.empty())
                parts.push_back(rest);
    }
}

/// Floods a level by the platformer or top-down rules, handling hazards, doors, checkpoints and enemies.
class ModernFlood {
public:
    explicit ModernFlood(const EnvelopeQuery& query)
        : m_query(query), m_stage(query.task.stage()), m_leastSolid(query.task.cache().leastSolid()),
          m_mostSolid(query.task.cache().mostSolid()),
          m_stepper(query.task.cache(), query.flight, query.precision), m_envelope{.touched = CellMask(m_stage.size),
                                                                                   .floors = CellMask(m_stage.size)} {
        int fastest = 0;
        for (const Flight::Choice& choice : query.flight.rises)
            fastest = std::max(fastest, choice.held.height);
        for (const int drop : query.flight.drops)
            fastest = std::max(fastest, drop);
        if (m_stage.topDown())
            fastest = m_stage.physics.runSpeed + m_stage.physics.climbSpeed;
        if (fastest / game::finePixel > m_stage.tileSize / 2)
            m_sweepMargin = fastest / game::finePixel;
    }

    Envelope run() {
        if (m_query.trapped)
            m_spawns.push_back(m_query.trapped->foot);
        else
            spawn([](const game::CollisionMap& collision) { return game::playerAtStart(collision); });
        bool complete = runFlood();
        const bool reachedUnaided = m_reached;

        m_bouncing = true;
        for (const FootRect feet : m_bounces)
            m_stepper.jump(feet);
        complete = complete && runFlood();

        using enum Envelope::Result;
        m_envelope.complete = complete;
        m_envelope.result = reachedUnaided    ? MaybeReachable
                            : m_reached       ? ByEnemies
                            : m_unpredictable ? Unpredictable
                            : complete        ? Unreachable
                                              : TooLarge;
        return std::move(m_envelope);
    }

private:
    bool goesOn() const { return !m_unpredictable && !(m_query.trapped && m_reached); }

    bool runFlood() {
        constexpr int costOfRect = 6;
        const int cost = costOfRect + stepCost(m_stage) + int(m_stage.switches.size()) / 32;
        do {
            while (!m_spawns.empty()) {
                const FootRect feet = FootRect::at(m_spawns.back());
                m_spawns.pop_back();
                // Hazards do not apply until he has moved.
                m_stepper.advance(feet, ModernStepper::standing, touch(feet));
            }
            if (!m_stepper.flood().run(m_query.budget, cost, [this](FootRect feet, int phase) {
                    visit(feet, phase);
                    return goesOn();
                }))
                return false;
        } while (!m_spawns.empty());
        return goesOn();
    }

    /// `place` spawns a player. If the position depends on what has been destroyed, the result is Unpredictable.
    template <class Place>
    void spawn(Place place) {
        const game::FinePos foot = place(m_leastSolid).foot;
        m_unpredictable = m_unpredictable || foot != place(m_mostSolid).foot ||
                          !m_mostSolid.fits(m_stepper.bodies(FootRect::at(foot)));
        m_spawns.push_back(foot);
    }
    void spawnNear(PixelPos feet) {
        spawn([feet](const game::CollisionMap& collision) { return game::playerNear(collision, {feet}); });
    }

    PixelRect areaOf(FootRect feet) const {
        const game::FineRect bodies = m_stepper.bodies(feet);
        const PixelRect first = game::pixelsOf(game::bodyAt(feet.corner(), m_stage.sprites->player.size));
        const PixelPos last = game::pixelOf({feet.right() - 1, bodies.bottom()});
        return PixelRect::fromEdges(first.x, first.y - m_sweepMargin, last.x + first.width, last.y + m_sweepMargin);
    }

    void visit(FootRect feet, int phase) {
        const game::Traits nearby = touch(feet);
        const PixelRect area = areaOf(feet);
        const bool fallsOut = area.y >= m_stage.bounds().bottom() + m_sweepMargin;
        const FootRect alive = fallsOut ? FootRect{} : game::has(nearby, Behaviour::Hazard) ? survivors(feet) : feet;
        const CellRect cells = m_stage.cellsUnder(area);
        const bool nearEnemy = m_query.enemyRange.meets({cells.x, std::max(0, cells.y), cells.width, cells.height});
        if (m_query.trapped && (fallsOut || nearEnemy || game::has(nearby, Behaviour::Hazard)))
            m_reached = true;
        if (alive.empty())
            return;

        if (nearEnemy && !m_stage.topDown())
            m_bouncing ? m_stepper.jump(alive) : m_bounces.push_back(alive);
        if (phase == ModernStepper::standing) {
            const int row = m_stage.inTiles(area.bottom() - m_sweepMargin - m_stage.topDown());
            m_envelope.floors.add(CellRect{cells.x, row, cells.width, 1});
        }
        m_stepper.advance(alive, phase, nearby);
    }

    /// Records what the bodies touch, and returns the traits of the cells in and around them.
    game::Traits touch(FootRect feet) {
        const PixelRect area = areaOf(feet);
        const CellRect cells = m_stage.cellsUnder(area.grown(1));
        const game::Traits nearby = m_mostSolid.traitsIn(cells);
        m_envelope.touched.add(cells);
        m_unpredictable = m_unpredictable || (nearby & unpredictable);
        m_reached = m_reached || m_query.reachesGoal(area, nearby);
        if (m_query.task.cell() && m_stage.next != 0 && m_query.exits(area, nearby))
            leave();

        for (const game::PlacedObject& door : m_stage.doors)
            if (door.kind == ObjectKind::Warp && door.bounds.intersects(area) && m_used.insert(&door).second)
                door.toLevel == 0 ? spawnNear(door.to) : leave();
        if (!m_query.trapped)
            for (const game::PlacedObject& flag : m_stage.switches)
                if (flag.kind == ObjectKind::Checkpoint && flag.bounds.intersects(area) && m_used.insert(&flag).second)
                    spawnNear(game::feetOf(flag.bounds));
        return nearby;
    }

    /// Assumes that a player who leaves the level can come back by every warp into it.
    void leave() {
        if (m_query.trapped)
            m_reached = true;
        else if (!std::exchange(m_left, true))
            for (const PixelPos feet : m_query.task.returnPoints())
                spawnNear(feet);
    }

    /// The bounding box of the positions that touch no hazard.
    FootRect survivors(FootRect feet) {
        const PixelSize size = m_stage.sprites->player.size;
        m_parts.assign(1, feet);
        forEachPoint(m_stage.cellsUnder(areaOf(feet).grown(1)), [&](CellPos cell) {
            const game::Traits traits = m_leastSolid.at(cell);
            if (!game::has(traits, Behaviour::Hazard))
                return;
            for (const PixelRect part : game::triggerAreas(cell, traits, m_stage.tileSize)) {
                const game::FinePos first = game::fineOf({part.x - size.width + 1, part.y + 1});
                const game::FinePos end = game::fineOf({part.right(), part.bottom() + size.height});
                cutOut(m_parts, FootRect::fromEdges(first.x, first.y, end.x, end.y));
            }
        });
        FootRect alive;
        for (const FootRect part : m_parts)
            alive = alive.united(part);
        return alive;
    }

    const EnvelopeQuery& m_query;
    const game::Stage& m_stage;
    game::CollisionMap m_leastSolid;
    game::CollisionMap m_mostSolid;
    ModernStepper m_stepper;
    Envelope m_envelope;
    int m_sweepMargin = 0; ///< How far above and below the body a fast frame can touch things, in pixels.

    std::vector<game::FinePos> m_spawns;
    std::set<const game::PlacedObject*> m_used;
    std::vector<FootRect> m_bounces; ///< Deferred, to learn whether the goal needs them.
    std::vector<FootRect> m_parts;
    bool m_bouncing = false;
    bool m_left = false;
    bool m_reached = false;
    bool m_unpredictable = false;
};

} // namespace

Envelope modernEnvelope(const EnvelopeQuery& query) {
    return ModernFlood(query).run();
}

} // namespace scrollwork::proof
