#include "core/proof/proof.h"

#include "core/proof/findings.h"
#include "core/proof/lone_pawn.h"
#include "core/proof/performance.h"

#include <cmath>

namespace scrollwork {
namespace proof {
namespace {

/// What each stage may spend, in thousands of steps.
constexpr int exploringSteps = 14'000;
constexpr int hurryingSteps = 5'000;
constexpr int surveyingSteps = 60'000;
constexpr int tighteningSteps = 10'000;
constexpr int refiningSteps = 8'000;
constexpr int gleaningSteps = 500;
constexpr int performingSteps = 15'000;
constexpr int bouncingSteps = 3'000;
constexpr int trappingSteps = 2'000;

/// Searches for a route, computes the envelope as an upper bound, and refines both where they disagree.
class Prover {
public:
    Prover(const Project& project, const ProofRequest& request, Progress& progress)
        : m_request(request), m_progress(progress), m_quest(project, request.level, request.to),
          m_stage(m_quest.stage()), m_exits(exitsOf(m_quest.home(), progress)),
          m_goals(request.to ? std::vector{CellRect::at(*request.to)} : m_exits) {}

    Proof run() {
        if (m_goals.empty() && !m_request.onReach)
            return {.doubt = Doubt::NoExit};
        explore();
        if (m_request.onReach)
            m_request.onReach(reach());
        const bool inDoubt = !m_search.arrived() && !m_goals.empty();
        if (inDoubt && m_exhausted)
            tightenEnvelope();
        if (inDoubt && envelope().finding != Envelope::Finding::Closed)
            lookCloser(refiningSteps, Grain::finest);
        else if (m_exhausted && !missed().empty())
            lookCloser(gleaningSteps, 1);

        Proof proof{.reach = reach()};
        decide(proof);
        proof.assumedStart = assumedStart();
        if (m_exhausted)
            proof.missed = confirmed(missed());
        if (m_exhausted && proof.verdict == Verdict::Route && !m_request.to) {
            Allowance trapping = allowance(trappingSteps);
            proof.traps = trapsIn(m_quest, m_search, surveyor(), trapping);
        }
        return proof;
    }

private:
    Allowance allowance(int thousands) const { return {std::int64_t(thousands) * 10 * m_request.effort, m_progress}; }
    Reach reach() const { return {m_search.touched(), m_search.floors()}; }

    const Surveyor& surveyor() {
        if (!m_surveyor)
            m_surveyor.emplace(m_quest, m_progress);
        return *m_surveyor;
    }
    const Envelope& envelope() {
        if (Allowance surveying = allowance(surveyingSteps); !m_envelope)
            m_envelope = surveyor().fromStart(surveying, Fit::Loose);
        return *m_envelope;
    }

    /// A coarse envelope jumps a few pixels too far, which often crosses a gap that is one tile too wide.
    void tightenEnvelope() {
        using enum Envelope::Finding;
        const Envelope::Finding loose = envelope().finding;
        Allowance tightening = allowance(tighteningSteps);
        if (loose == ByQuirks && surveyor().fromStart(tightening, Fit::Snug).finding == Closed)
            m_envelope->finding = Closed;
        if (m_stage.rules.set == RuleSet::Platformer && (loose == Open || loose == ByEnemies))
            if (Envelope snug = surveyor().fromStart(tightening, Fit::Snug); snug.complete)
                m_envelope = std::move(snug);
    }

    /// In pixels, in a straight line.
    int distanceToGoal(const Pose& pose) const {
        constexpr std::size_t mostGoals = 16;
        const PixelPos middle = game::bodyOf(pose.player, m_stage).centre();
        double least = 1 << 24;
        for (std::size_t goal = 0; goal < std::min(mostGoals, m_goals.size()) && pose.level == m_stage.key; ++goal) {
            const PixelPos gap = pixelsOf(m_goals[goal], m_stage.tileSize).centre() - middle;
            least = std::min(least, std::hypot(gap.x, gap.y));
        }
        return int(least);
    }
    Search::Guide towardsGoal() const {
        return [this](const Pose& pose, std::uint64_t) { return distanceToGoal(pose); };
    }

    void explore() {
        Allowance exploring = allowance(exploringSteps);
        m_exhausted = m_search.run(exploring);
        if (m_exhausted || m_search.arrived() || m_goals.empty())
            return;
        Allowance hurrying = allowance(hurryingSteps);
        m_search.follow(towardsGoal());
        m_exhausted = m_search.run(hurrying);
    }

    std::vector<Missed> missed() const {
        std::vector<Missed> missed;
        for (const CellRect exit : m_exits)
            if (!m_search.touched().meets(exit) || (!m_request.to && !m_search.arrived()))
                missed.push_back({exit, true});
        for (const CellPos cell :
             collectablesOutside(m_quest.home(), m_search.touched(), Proof::mostMissed, m_progress))
            missed.push_back({CellRect::at(cell)});
        missed.resize(std::min(int(missed.size()), Proof::mostMissed));
        return missed;
    }

    std::vector<Missed> confirmed(std::vector<Missed> missed) {
        for (Missed& one : missed)
            one.proved = envelope().complete && !(one.isExit && envelope().finding == Envelope::Finding::ByQuirks) &&
                         (!envelope().touched.meets(one.cells) ||
                          (one.isExit && !m_request.to && envelope().finding == Envelope::Finding::Closed));
        return missed;
    }

    /// Searches more finely around places that are in the envelope but that the search only came near.
    void lookCloser(int thousands, int finest) {
        const bool seeksRoute = finest == Grain::finest;
        if (!m_exhausted || (seeksRoute && envelope().finding == Envelope::Finding::ByQuirks) ||
            (seeksRoute && envelope().finding == Envelope::Finding::ByEnemies))
            return;
        Allowance refining = allowance(thousands);
        for (int fineness = 1; fineness <= finest && !(seeksRoute && m_search.arrived());) {
            if (!focus(fineness, seeksRoute)) {
                ++fineness;
                continue;
            }
            m_search.reopen();
            if (!m_search.run(refining)) {
                m_cutShort = true;
                return;
            }
            fineness = 1;
        }
    }

    /// True when any area became finer.
    bool focus(int fineness, bool seeksRoute) {
        const int leap = m_stage.topDown() ? 2 : m_stage.classic() ? 14 : ceilDiv(m_stage.rules.jumpLength, 10) + 4;
        bool finer = false;
        const auto around = [&](CellRect cells) {
            m_progress.report(0, 1);
            if (m_search.touched().meets(cells.grown(2)))
                finer = m_grain.refine(cells.grown(leap), fineness) || finer;
        };
        if (!seeksRoute) {
            for (const Missed& one : confirmed(missed()))
                if (!one.proved)
                    around(one.cells);
            return finer;
        }
        const game::Ground ground = m_quest.home().firm();
        envelope().floors.forEach([&](CellPos cell) {
            if (m_quest.home().bears(cell) && !m_search.floors().contains(cell) &&
                !(game::has(ground.at(cell), Behaviour::Ladder) && m_search.touched().contains(cell)))
                around(CellRect::at(cell));
        });
        for (const CellRect goal : m_goals)
            around(goal);
        for (const game::Fixture& door : m_stage.doors)
            if (!m_search.touched().meets(m_stage.cellsUnder(door.bounds)))
                around(m_stage.cellsUnder(door.bounds));
        return finer;
    }

    void decide(Proof& proof) {
        if (m_goals.empty()) {
            proof.doubt = Doubt::NoExit;
            return;
        }
        const bool found = m_search.arrived();
        Allowance performing = allowance(found ? performingSteps : bouncingSteps);
        std::optional<Performance> performance;
        if (found || envelope().finding == Envelope::Finding::ByEnemies)
            performance = perform(m_quest, m_search, m_grain, towardsGoal(), performing);
        if (performance) {
            proof.verdict = Verdict::Route;
            proof.replay = std::move(performance->replay);
            proof.trail = std::move(performance->trail);
            proof.tightJumps = tightJumps();
            return;
        }
        if (!found)
            proof.nearest = nearest();
        proof.doubt = found ? (m_stage.enemies.empty() ? Doubt::Blocks : Doubt::Enemies) : doubtWithoutRoute();
        if (proof.doubt == Doubt::None)
            proof.verdict = Verdict::NoRoute;
    }

    Doubt doubtWithoutRoute() {
        switch (envelope().finding) {
        case Envelope::Finding::Closed: return Doubt::None;
        case Envelope::Finding::ByEnemies: return Doubt::Bounce;
        case Envelope::Finding::ByQuirks: return Doubt::Quirks;
        case Envelope::Finding::Unruly: return Doubt::Blocks;
        case Envelope::Finding::TooLarge: return Doubt::Budget;
        case Envelope::Finding::Open: break;
        }
        return m_exhausted && !m_cutShort ? Doubt::Narrow : Doubt::Budget;
    }

    std::vector<PixelPos> tightJumps() const {
        std::vector<PixelPos> jumps;
        const std::vector<Search::Node> route = m_search.route();
        for (std::size_t index = 1; index < route.size(); ++index)
            if (const Pose& from = route[index - 1].pose; route[index].daring && from.level == m_stage.key)
                jumps.push_back(game::feetOf(game::bodyOf(from.player, m_stage)));
        return jumps;
    }

    std::optional<CellPos> assumedStart() const {
        const auto& objects = m_quest.world().project().levels[m_request.level].objects;
        if (m_stage.classic() || std::ranges::find(objects, ObjectKind::Start, &Object::kind) != objects.end())
            return {};
        return m_stage.cellAt(m_stage.map->start().feet - PixelPos{0, 1});
    }

    CellPos nearest() const {
        const auto node = std::ranges::min_element(
            m_search.nodes(), {}, [this](const Search::Node& each) { return distanceToGoal(each.pose); });
        const PixelPos middle = game::bodyOf(node->pose.player, m_stage).centre();
        return m_stage.cellAt(m_stage.bounds().nearest(middle));
    }

    const ProofRequest& m_request;
    Progress& m_progress;
    Quest m_quest;
    const game::Stage& m_stage;
    std::vector<CellRect> m_exits;
    std::vector<CellRect> m_goals;
    Grain m_grain{m_stage};
    LonePawn m_pawn{m_quest};
    Search m_search{m_quest, m_pawn, m_grain};
    bool m_exhausted = false; ///< The coarse search ran to completion.
    bool m_cutShort = false;  ///< A finer search ran out of budget.
    std::optional<Surveyor> m_surveyor;
    std::optional<Envelope> m_envelope;
};

} // namespace
} // namespace proof

Proof prove(const Project& project, const ProofRequest& request, Progress& progress) {
    return proof::Prover(project, request, progress).run();
}

} // namespace scrollwork
