#include "core/game/game.h"
#include "core/proof/envelope.h"
#include "tests/core/proof/proving.h"

namespace scrollwork::test {
namespace {

#ifdef NDEBUG
constexpr unsigned seededLevels = 500;
#else
constexpr unsigned seededLevels = 20;
#endif

/// Keys as a person holds them. Half of the runs do without kicks and shots, and so get farther.
std::vector<Input> longPlay(unsigned seed, bool armed) {
    std::mt19937 random(seed);
    std::vector<Input> inputs = randomInputs(random, 5000);
    for (Input& keys : inputs)
        keys = armed ? keys : keys.without(Input::of(Key::Kick, Key::Shoot));
    return inputs;
}

/// Plays until the level is left, and tells whether it was.
template <class Watch>
bool finishes(const ProjectWorld& world, const std::vector<Input>& inputs, Watch watch) {
    const auto state = std::make_unique<game::State>();
    const game::Stage& stage = world.level(world.project().levels[0].id).stage();
    game::begin(*state, stage);
    for (auto keys = inputs.begin(); keys != inputs.end() && !state->finished; ++keys) {
        game::step(*state, world, *keys);
        watch(stage.cellsUnder(game::bodyOf(state->player, stage)));
    }
    return state->finished;
}

/// A random search over exact states, with no merging. It picks by cell, so as to get far from the start.
bool unprunedSearchExits(const game::Stage& stage, unsigned seed) {
    constexpr int tries = 1500;
    constexpr int framesOfEach = 8;
    const game::CollisionMap collision(stage);
    std::mt19937 random(seed);
    std::map<std::pair<int, int>, std::vector<game::Player>> byCell{{{}, {game::playerAtStart(collision)}}};
    for (int done = 0; done < tries; ++done) {
        const std::vector<game::Player>& players = std::next(byCell.begin(), int(random() % byCell.size()))->second;
        game::Player player = players[random() % players.size()];
        const Input keys{std::uint8_t(random() % (1 << keyCount))};
        for (int frame = 0; frame < framesOfEach; ++frame) {
            const game::Transition transition =
                game::stepPlayer(player, collision, keys, game::ticksIn(0, stage.physics)).transition;
            if (transition == game::Transition::Exit)
                return true;
            if (transition != game::Transition::None)
                break;
            const CellPos cell = stage.cellAt(game::pixelOf(player.foot));
            byCell[{cell.x, cell.y}].push_back(player);
        }
    }
    return false;
}

class Seeded : public testing::TestWithParam<RuleSet> {};

TEST_P(Seeded, EveryRouteReplaysAndNothingContradictsANoRoute) {
    std::map<std::string_view, unsigned> counts;
    for (unsigned seed = 0; seed < seededLevels; ++seed) {
        SCOPED_TRACE(seed);
        const Project project = scatteredLevel(seed, GetParam());
        const Proof proof = proved(project, {}, 1);
        ++counts[proof.verdict == Verdict::Undecided ? nameOf(proof.reason) : nameOf(proof.verdict)];
        if (proof.verdict != Verdict::NoRoute)
            continue;
        const ProjectWorld world(project);
        EXPECT_FALSE(unprunedSearchExits(world.level(project.levels[0].id).stage(), seed));
        for (const bool armed : {false, true})
            EXPECT_FALSE(finishes(world, longPlay(seed, armed), [](CellRect) {}));
    }
    RecordProperty("verdicts", testing::PrintToString(counts));
    EXPECT_GT(counts["route"], 0U);
    EXPECT_GT(counts["no-route"] + counts["quirks"], 0U);
    EXPECT_GE(counts["route"] + counts["no-route"] + counts["quirks"], seededLevels * 3 / 4)
        << testing::PrintToString(counts);
}

/// Far stricter than the verdicts: every cell that any play touches would contradict a `no-route` to that cell.
TEST_P(Seeded, NoPlayLeavesTheEnvelope) {
    std::map<proof::Precision, unsigned> complete;
    for (unsigned seed = 0; seed < seededLevels / 3; ++seed)
        for (const proof::Precision precision : {proof::Precision::Coarse, proof::Precision::Fine}) {
            if (precision == proof::Precision::Fine && GetParam() == RuleSet::TopDown)
                continue;
            const bool tricks = precision == proof::Precision::Fine && GetParam() == RuleSet::Classic;
            const Project project = scatteredLevel(seed, GetParam());
            const LevelId level = project.levels[0].id;
            // An envelope of tricks stops at its goal, so it is given one that it cannot reach.
            const proof::Task task(project, level, tricks ? std::optional(CellPos{0, -100}) : std::nullopt);
            proof::StepBudget budget(precision == proof::Precision::Fine ? 1'000'000 : 300'000, Progress::ignored());
            const proof::Envelope envelope =
                proof::EnvelopeSolver(task, Progress::ignored()).fromStart(budget, precision);
            if (!envelope.complete)
                continue;
            ++complete[precision];
            std::optional<CellPos> outside;
            const auto check = [&](CellPos cell) { outside = envelope.touched.contains(cell) ? outside : cell; };
            finishes(task.world(), longPlay(seed, tricks || GetParam() != RuleSet::Classic),
                     [&](CellRect body) { forEachPoint(body.intersected(envelope.touched.bounds()), check); });
            prove(project, {.level = level, .effort = 1}).reach.touched.forEach(check);
            EXPECT_EQ(outside, std::nullopt) << "seed " << seed;
        }
    EXPECT_GT(complete[proof::Precision::Coarse], 0U);
    EXPECT_TRUE(complete[proof::Precision::Fine] > 0 || GetParam() == RuleSet::TopDown);
    RecordProperty("snug", int(complete[proof::Precision::Fine]));
}

std::string nameOfRules(const testing::TestParamInfo<RuleSet>& each) {
    constexpr std::array names{"Classic", "Platformer", "TopDown"};
    return names.at(int(each.param));
}

INSTANTIATE_TEST_SUITE_P(RuleSets, Seeded, testing::Values(RuleSet::Classic, RuleSet::Platformer, RuleSet::TopDown),
                         nameOfRules);

} // namespace
} // namespace scrollwork::test
