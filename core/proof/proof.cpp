#include "core/proof/proof.h"

#include "core/proof/findings.h"
#include "core/proof/playback.h"
#include "core/proof/player_simulator.h"

#include <cmath>

namespace scrollwork {
namespace proof {
namespace {

/// What each stage may spend, in thousands of steps.
constexpr int searchSteps = 14'000;
constexpr int guidedSearchSteps = 5'000;
constexpr int envelopeSteps = 60'000;
constexpr int fineEnvelopeSteps = 10'000;
constexpr int fineSearchSteps = 8'000;
constexpr int missedItemSteps = 500;
constexpr int playbackSteps = 15'000;
constexpr int bounceSearchSteps = 3'000;
constexpr int trapSteps = 2'000;

/// Searches for a route, computes the envelope as an upper bound, and refines both where they disagree.
class Prover {
public:
    Prover(const Project& project, const ProofRequest& request, Progress& progress)
        : m_request(request), m_progress(progress), m_task(project, request.level, request.to), m_stage(m_task.stage()),
          m_exits(exitsOf(m_task.cache(), progress)),
          m_goals(request.to ? std::vector{CellRect::at(*request.to)} : m_exits) {}

    Proof run() {
        if (m_goals.empty() && !m_request.onReach)
            return {.reason = UndecidedReason::NoExit};
        explore();
        if (m_request.onReach)
            m_request.onReach(reach());
        const bool unresolved = !m_search.arrived() && !m_goals.empty();
        if (unresolved && m_exhausted)
            refineEnvelope();
        if (unresolved && envelope().result != Envelope::Result::Unreachable)
            refineSearch(fineSearchSteps, StateQuantizer::finest);
        else if (m_exhausted && !missed().empty())
            refineSearch(missedItemSteps, 1);

        Proof proof{.reach = reach()};
        decide(proof);
        proof.assumedStart = assumedStart();
        if (m_exhausted)
            proof.missed = confirmed(missed());
        if (m_exhausted && proof.verdict == Verdict::Route && !m_request.to) {
            StepBudget budget = makeBudget(trapSteps);
            proof.traps = trapsIn(m_task, m_search, solver(), budget);
        }
        return proof;
    }

private:
    StepBudget makeBudget(int thousands) const { return {std::int64_t(thousands) * 10 * m_request.effort, m_progress}; }
    Reach reach() const { return {m_search.touched(), m_search.floors()}; }

    const EnvelopeSolver& solver() {
        if (!m_solver)
            m_solver.emplace(m_task, m_progress);
        return *m_solver;
    }
    const Envelope& envelope() {
        if (StepBudget budget = makeBudget(envelopeSteps); !m_envelope)
            m_envelope = solver().fromStart(budget, Precision::Coarse);
        return *m_envelope;
    }

    /// A coarse envelope jumps a few pixels too far, which often crosses a gap that is one tile too wide.
    void refineEnvelope() {
        using enum Envelope::Result;
        const Envelope::Result coarse = envelope().result;
        StepBudget budget = makeBudget(fineEnvelopeSteps);
        if (coarse == ByQuirks && solver().fromStart(budget, Precision::Fine).result == Unreachable)
            m_envelope->result = Unreachable;
        if (m_stage.rules.set == RuleSet::Platformer && (coarse == MaybeReachable || coarse == ByEnemies))
            if (Envelope fine = solver().fromStart(budget, Precision::Fine); fine.complete)
                m_envelope = std::move(fine);
    }

    /// In pixels, in a straight line.
    int distanceToGoal(const Snapshot& snapshot) const {
        constexpr std::size_t mostGoals = 16;
        const PixelPos middle = game::bodyOf(snapshot.player, m_stage).centre();
        double least = 1 << 24;
        for (std::size_t goal = 0; goal < std::min(mostGoals, m_goals.size()) && snapshot.level == m_stage.key;
             ++goal) {
            const PixelPos gap = pixelsOf(m_goals[goal], m_stage.tileSize).centre() - middle;
            least = std::min(least, std::hypot(gap.x, gap.y));
        }
        return int(least);
    }
    Search::Heuristic towardsGoal() const {
        return [this](const Snapshot& snapshot, std::uint64_t) { return distanceToGoal(snapshot); };
    }

    void explore() {
        StepBudget budget = makeBudget(searchSteps);
        m_exhausted = m_search.run(budget);
        if (m_exhausted || m_search.arrived() || m_goals.empty())
            return;
        StepBudget guidedBudget = makeBudget(guidedSearchSteps);
        m_search.setHeuristic(towardsGoal());
        m_exhausted = m_search.run(guidedBudget);
    }

    std::vector<Missed> missed() const {
        std::vector<Missed> missed;
        for (const CellRect exit : m_exits)
            if (!m_search.touched().meets(exit) || (!m_request.to && !m_search.arrived()))
                missed.push_back({exit, true});
        for (const CellPos cell :
             collectablesOutside(m_task.cache(), m_search.touched(), Proof::mostMissed, m_progress))
            missed.push_back({CellRect::at(cell)});
        missed.resize(std::min(int(missed.size()), Proof::mostMissed));
        return missed;
    }

    std::vector<Missed> confirmed(std::vector<Missed> missed) {
        for (Missed& one : missed)
            one.proved = envelope().complete && !(one.isExit && envelope().result == Envelope::Result::ByQuirks) &&
                         (!envelope().touched.meets(one.cells) ||
                          (one.isExit && !m_request.to && envelope().result == Envelope::Result::Unreachable));
        return missed;
    }

    /// Searches more finely around places that are in the envelope but that the search only came near.
    void refineSearch(int thousands, int finest) {
        const bool seeksRoute = finest == StateQuantizer::finest;
        if (!m_exhausted || (seeksRoute && envelope().result == Envelope::Result::ByQuirks) ||
            (seeksRoute && envelope().result == Envelope::Result::ByEnemies))
            return;
        StepBudget budget = makeBudget(thousands);
        for (int fineness = 1; fineness <= finest && !(seeksRoute && m_search.arrived());) {
            if (!refineQuantizer(fineness, seeksRoute)) {
                ++fineness;
                continue;
            }
            m_search.reopen();
            if (!m_search.run(budget)) {
                m_cutShort = true;
                return;
            }
            fineness = 1;
        }
    }

    /// True when any area became finer.
    bool refineQuantizer(int fineness, bool seeksRoute) {
        const int leap = m_stage.topDown() ? 2 : m_stage.classic() ? 14 : ceilDiv(m_stage.rules.jumpLength, 10) + 4;
        bool finer = false;
        const auto around = [&](CellRect cells) {
            m_progress.report(0, 1);
            if (m_search.touched().meets(cells.grown(2)))
                finer = m_quantizer.refine(cells.grown(leap), fineness) || finer;
        };
        if (!seeksRoute) {
            for (const Missed& one : confirmed(missed()))
                if (!one.proved)
                    around(one.cells);
            return finer;
        }
        const game::CollisionMap collision = m_task.cache().mostSolid();
        envelope().floors.forEach([&](CellPos cell) {
            if (m_task.cache().canStandOn(cell) && !m_search.floors().contains(cell) &&
                !(game::has(collision.at(cell), Behaviour::Ladder) && m_search.touched().contains(cell)))
                around(CellRect::at(cell));
        });
        for (const CellRect goal : m_goals)
            around(goal);
        for (const game::PlacedObject& door : m_stage.doors)
            if (!m_search.touched().meets(m_stage.cellsUnder(door.bounds)))
                around(m_stage.cellsUnder(door.bounds));
        return finer;
    }

    void decide(Proof& proof) {
        if (m_goals.empty()) {
            proof.reason = UndecidedReason::NoExit;
            return;
        }
        const bool found = m_search.arrived();
        StepBudget budget = makeBudget(found ? playbackSteps : bounceSearchSteps);
        std::optional<Playback> playback;
        if (found || envelope().result == Envelope::Result::ByEnemies)
            playback = verifyRoute(m_task, m_search, m_quantizer, towardsGoal(), budget);
        if (playback) {
            proof.verdict = Verdict::Route;
            proof.replay = std::move(playback->replay);
            proof.trail = std::move(playback->trail);
            proof.tightJumps = tightJumps();
            return;
        }
        if (!found)
            proof.nearest = nearest();
        proof.reason = found ? (m_stage.enemies.empty() ? UndecidedReason::Blocks : UndecidedReason::Enemies)
                             : reasonWithoutRoute();
        if (proof.reason == UndecidedReason::None)
            proof.verdict = Verdict::NoRoute;
    }

    UndecidedReason reasonWithoutRoute() {
        switch (envelope().result) {
        case Envelope::Result::Unreachable: return UndecidedReason::None;
        case Envelope::Result::ByEnemies: return UndecidedReason::Bounce;
        case Envelope::Result::ByQuirks: return UndecidedReason::Quirks;
        case Envelope::Result::Unpredictable: return UndecidedReason::Blocks;
        case Envelope::Result::TooLarge: return UndecidedReason::Budget;
        case Envelope::Result::MaybeReachable: break;
        }
        return m_exhausted && !m_cutShort ? UndecidedReason::Narrow : UndecidedReason::Budget;
    }

    std::vector<PixelPos> tightJumps() const {
        std::vector<PixelPos> jumps;
        const std::vector<Search::Node> route = m_search.route();
        for (std::size_t index = 1; index < route.size(); ++index)
            if (const Snapshot& from = route[index - 1].snapshot; route[index].tight && from.level == m_stage.key)
                jumps.push_back(game::feetOf(game::bodyOf(from.player, m_stage)));
        return jumps;
    }

    std::optional<CellPos> assumedStart() const {
        const auto& objects = m_task.world().project().levels[m_request.level].objects;
        if (m_stage.classic() || std::ranges::find(objects, ObjectKind::Start, &Object::kind) != objects.end())
            return {};
        return m_stage.cellAt(m_stage.map->start().feet - PixelPos{0, 1});
    }

    CellPos nearest() const {
        const auto node = std::ranges::min_element(
            m_search.nodes(), {}, [this](const Search::Node& each) { return distanceToGoal(each.snapshot); });
        const PixelPos middle = game::bodyOf(node->snapshot.player, m_stage).centre();
        return m_stage.cellAt(m_stage.bounds().nearest(middle));
    }

    const ProofRequest& m_request;
    Progress& m_progress;
    Task m_task;
    const game::Stage& m_stage;
    std::vector<CellRect> m_exits;
    std::vector<CellRect> m_goals;
    StateQuantizer m_quantizer{m_stage};
    PlayerSimulator m_simulator{m_task};
    Search m_search{m_task, m_simulator, m_quantizer};
    bool m_exhausted = false; ///< The coarse search ran to completion.
    bool m_cutShort = false;  ///< A finer search ran out of budget.
    std::optional<EnvelopeSolver> m_solver;
    std::optional<Envelope> m_envelope;
};

} // namespace
} // namespace proof

Proof prove(const Project& project, const ProofRequest& request, Progress& progress) {
    return proof::Prover(project, request, progress).run();
}

} // namespace scrollwork
