#include "core/proof/envelope.h"
#include "core/proof/modern_strides.h"

#include <set>

namespace scrollwork::proof {
namespace {

/// Takes `cut` out of each of the parts.
void cutOut(std::vector<Feet>& parts, Feet cut) {
    for (std::size_t index = parts.size(); index-- > 0;) {
        const Feet whole = parts[index];
        const Feet gone = whole.intersected(cut);
        if (gone.empty())
            continue;
        parts.erase(parts.begin() + std::ptrdiff_t(index));
        for (const Feet rest : {Feet::fromEdges(whole.x, whole.y, whole.right(), gone.y),
                                Feet::fromEdges(whole.x, gone.bottom(), whole.right(), whole.bottom()),
                                Feet::fromEdges(whole.x, gone.y, gone.x, gone.bottom()),
                                Feet::fromEdges(gone.right(), gone.y, whole.right(), gone.bottom())})
            if (!rest.empty())
                parts.push_back(rest);
    }
}

/// Floods a level by the platformer or top-down rules, handling hazards, doors, checkpoints and enemies.
class ModernSurvey {
public:
    explicit ModernSurvey(const Survey& survey)
        : m_survey(survey), m_stage(survey.quest.stage()), m_open(survey.quest.home().open()),
          m_firm(survey.quest.home().firm()),
          m_strides(survey.quest.home(), survey.flight, survey.fit), m_envelope{.touched = CellMask(m_stage.size),
                                                                                .floors = CellMask(m_stage.size)} {
        int fastest = 0;
        for (const Flight::Choice& choice : survey.flight.rises)
            fastest = std::max(fastest, choice.held.height);
        for (const int drop : survey.flight.drops)
            fastest = std::max(fastest, drop);
        if (m_stage.topDown())
            fastest = m_stage.physics.runSpeed + m_stage.physics.climbSpeed;
        if (fastest / game::finePixel > m_stage.tileSize / 2)
            m_streak = fastest / game::finePixel;
    }

    Envelope run() {
        if (m_survey.trapped)
            m_arrivals.push_back(m_survey.trapped->foot);
        else
            arrive([](const game::Ground& ground) { return game::playerAtStart(ground); });
        bool settled = settle();
        const bool reachedUnaided = m_reached;

        m_bouncing = true;
        for (const Feet feet : m_bounces)
            m_strides.jump(feet);
        settled = settled && settle();

        using enum Envelope::Finding;
        m_envelope.complete = settled;
        m_envelope.finding = reachedUnaided ? Open
                             : m_reached    ? ByEnemies
                             : m_unruly     ? Unruly
                             : settled      ? Closed
                                            : TooLarge;
        return std::move(m_envelope);
    }

private:
    bool goesOn() const { return !m_unruly && !(m_survey.trapped && m_reached); }

    bool settle() {
        constexpr int costOfStride = 6;
        const int cost = costOfStride + stepCost(m_stage) + int(m_stage.switches.size()) / 32;
        do {
            while (!m_arrivals.empty()) {
                const Feet feet = Feet::at(m_arrivals.back());
                m_arrivals.pop_back();
                // Hazards do not apply until he has moved.
                m_strides.advance(feet, ModernStrides::standing, touch(feet));
            }
            if (!m_strides.flood().run(m_survey.allowance, cost, [this](Feet feet, int phase) {
                    visit(feet, phase);
                    return goesOn();
                }))
                return false;
        } while (!m_arrivals.empty());
        return goesOn();
    }

    /// `place` spawns a player. If the position depends on what has been destroyed, the result is Unpredictable.
    template <class Place>
    void arrive(Place place) {
        const game::FinePos foot = place(m_open).foot;
        m_unruly = m_unruly || foot != place(m_firm).foot || !m_firm.fits(m_strides.bodies(Feet::at(foot)));
        m_arrivals.push_back(foot);
    }
    void arriveNear(PixelPos feet) {
        arrive([feet](const game::Ground& ground) { return game::playerNear(ground, {feet}); });
    }

    PixelRect areaOf(Feet feet) const {
        const game::FineRect bodies = m_strides.bodies(feet);
        const PixelRect first = game::pixelsOf(game::bodyAt(feet.corner(), m_stage.cast->player.size));
        const PixelPos last = game::pixelOf({feet.right() - 1, bodies.bottom()});
        return PixelRect::fromEdges(first.x, first.y - m_streak, last.x + first.width, last.y + m_streak);
    }

    void visit(Feet feet, int phase) {
        const game::Traits felt = touch(feet);
        const PixelRect area = areaOf(feet);
        const bool fallsOut = area.y >= m_stage.bounds().bottom() + m_streak;
        const Feet alive = fallsOut ? Feet{} : game::has(felt, Behaviour::Hazard) ? survivors(feet) : feet;
        const CellRect cells = m_stage.cellsUnder(area);
        const bool haunted = m_survey.haunts.meets({cells.x, std::max(0, cells.y), cells.width, cells.height});
        if (m_survey.trapped && (fallsOut || haunted || game::has(felt, Behaviour::Hazard)))
            m_reached = true;
        if (alive.empty())
            return;

        if (haunted && !m_stage.topDown())
            m_bouncing ? m_strides.jump(alive) : m_bounces.push_back(alive);
        if (phase == ModernStrides::standing) {
            const int row = m_stage.inTiles(area.bottom() - m_streak - m_stage.topDown());
            m_envelope.floors.add(CellRect{cells.x, row, cells.width, 1});
        }
        m_strides.advance(alive, phase, felt);
    }

    /// Records what the bodies touch, and returns the traits of the cells in and around them.
    game::Traits touch(Feet feet) {
        const PixelRect area = areaOf(feet);
        const CellRect cells = m_stage.cellsUnder(area.grown(1));
        const game::Traits felt = m_firm.traitsIn(cells);
        m_envelope.touched.add(cells);
        m_unruly = m_unruly || (felt & unruly);
        m_reached = m_reached || m_survey.arrives(area, felt);
        if (m_survey.quest.cell() && m_stage.next != 0 && m_survey.exits(area, felt))
            leave();

        for (const game::Fixture& door : m_stage.doors)
            if (door.kind == ObjectKind::Warp && door.bounds.intersects(area) && m_used.insert(&door).second)
                door.toLevel == 0 ? arriveNear(door.to) : leave();
        if (!m_survey.trapped)
            for (const game::Fixture& flag : m_stage.switches)
                if (flag.kind == ObjectKind::Checkpoint && flag.bounds.intersects(area) && m_used.insert(&flag).second)
                    arriveNear(game::feetOf(flag.bounds));
        return felt;
    }

    /// Assumes that a player who leaves the level can come back by every warp into it.
    void leave() {
        if (m_survey.trapped)
            m_reached = true;
        else if (!std::exchange(m_left, true))
            for (const PixelPos feet : m_survey.quest.waysBack())
                arriveNear(feet);
    }

    /// The bounding box of the positions that touch no hazard.
    Feet survivors(Feet feet) {
        const PixelSize size = m_stage.cast->player.size;
        m_parts.assign(1, feet);
        forEachPoint(m_stage.cellsUnder(areaOf(feet).grown(1)), [&](CellPos cell) {
            const game::Traits traits = m_open.at(cell);
            if (!game::has(traits, Behaviour::Hazard))
                return;
            for (const PixelRect part : game::feltParts(cell, traits, m_stage.tileSize)) {
                const game::FinePos first = game::fineOf({part.x - size.width + 1, part.y + 1});
                const game::FinePos end = game::fineOf({part.right(), part.bottom() + size.height});
                cutOut(m_parts, Feet::fromEdges(first.x, first.y, end.x, end.y));
            }
        });
        Feet alive;
        for (const Feet part : m_parts)
            alive = alive.united(part);
        return alive;
    }

    const Survey& m_survey;
    const game::Stage& m_stage;
    game::Ground m_open;
    game::Ground m_firm;
    ModernStrides m_strides;
    Envelope m_envelope;
    int m_streak = 0; ///< How far above and below the body a fast frame can touch things, in pixels.

    std::vector<game::FinePos> m_arrivals;
    std::set<const game::Fixture*> m_used;
    std::vector<Feet> m_bounces; ///< Deferred, to learn whether the goal needs them.
    std::vector<Feet> m_parts;
    bool m_bouncing = false;
    bool m_left = false;
    bool m_reached = false;
    bool m_unruly = false;
};

} // namespace

Envelope modernEnvelope(const Survey& survey) {
    return ModernSurvey(survey).run();
}

} // namespace scrollwork::proof
