#include "core/play/block_budget.h"
#include "core/play/jump_arc.h"
#include "tests/support/playground.h"

#include <gmock/gmock.h>

#include <cstring>

namespace scrollwork::test {
namespace {

using testing::IsEmpty;

const TextGrid busyRows = {"..............................", "....o..B.B....o.....====......",
                           "...===......h.......o.o....H..", "^.S...C..w....K..J...B..w..H.^",
                           "##############################"};

class AnyRules : public testing::TestWithParam<RuleSet> {
protected:
    Project project = playground(GetParam() == RuleSet::Classic ? plain({70, 15}, 13, '=') : busyRows, GetParam());
    std::mt19937 random{7};
};

TEST_P(AnyRules, RewindAndReplayEqualStraightPlay) {
    const std::vector<Input> inputs = randomInputs(random, 900);
    Game straight(project);
    std::vector<game::State> states{straight.state()};
    for (const Input input : inputs)
        states.push_back(straight.play(std::vector{input}).state());

    Game winding(project);
    while (winding.frame() < 900) {
        const int from = winding.frame();
        winding.play(randomInputs(random, 50));
        const int back = std::max(0, from - int(random() % 60));
        winding.seek(back);
        ASSERT_EQ(std::memcmp(&winding.state(), &states[back], sizeof(game::State)), 0) << back;
        winding.play(std::vector(inputs.begin() + back, inputs.begin() + std::min(900, back + 120)));
    }
    EXPECT_EQ(winding.stateHash(), straight.stateHash());
    EXPECT_TRUE(winding.scene() == straight.scene());
    EXPECT_EQ(winding.trail(winding.level()), straight.trail(straight.level()));
    EXPECT_EQ(winding.replay(), inputs);
    EXPECT_TRUE(winding.replayIsExact());
}

TEST_P(AnyRules, GivingItTheSameProjectAgainChangesNothing) {
    Game straight(project);
    Game fed(project);
    for (const Input input : randomInputs(random, 300)) {
        straight.step(input);
        fed.step(input);
        fed.setProject(project);
    }
    EXPECT_EQ(fed.stateHash(), straight.stateHash());
}

TEST_P(AnyRules, AChangeOfSizeRulesOrLevelsDuringPlayLeavesHimInSight) {
    Game game(project);
    for (int edit = 0; edit < 60; ++edit) {
        game.play(randomInputs(random, 20));
        if (edit % 7 == 0) {
            const LevelId old = project.levels[0].id;
            addLevel(project, plain({30, 20}, 19));
            project.levels.remove(old);
        } else {
            const CellSize size{int(6 + random() % 60), int(6 + random() % 30)};
            paint(project.levels.edit(0), plain(size, size.height - 1), 16);
            project.rules.set = RuleSet(random() % 3);
        }
        game.setProject(project);
        if (edit % 5 == 0)
            game.seek(int(random() % game.frame()));
        ASSERT_EQ(game.scene().level, project.levels[0].id);
        if (project.rules.set != RuleSet::Classic) {
            ASSERT_THAT(game.scene().sprites, testing::Not(IsEmpty())) << edit;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Session, AnyRules, testing::Values(RuleSet::Classic, RuleSet::Platformer, RuleSet::TopDown),
                         [](const auto& set) { return std::to_string(set.index); });

TEST(Session, ThePastStaysAsItWasPlayedAndPlayGoesOnInTheEditedLevel) {
    Project project = playground({"S.........", "####....##"});
    Game game(project);
    const std::uint64_t falling = game.play("50 right").stateHash();
    ASSERT_EQ(game.play("40 right").status().deaths, 1);

    for (int column = 4; column < 8; ++column)
        setCell(project, {column, 1}, '=');
    game.setProject(project);
    game.seek(50);
    EXPECT_EQ(game.stateHash(), falling);
    EXPECT_EQ(game.lastFrame(), 90);
    EXPECT_FALSE(game.replayIsExact());

    game.seek(20);
    EXPECT_EQ(game.play("60 right").playerBody().right(), 160);
    EXPECT_EQ(game.status().deaths, 0);
    EXPECT_EQ(game.lastFrame(), 80);
    EXPECT_TRUE(game.replayIsExact());
}

TEST(Session, KeepsTenMinutesToGoBackToAndAllInputs) {
    Game game(playground(plain({70, 15}, 13, '='), RuleSet::Classic));
    const std::uint64_t early = game.play("100 right").stateHash();
    game.play("14400 none");
    game.seek(0);
    EXPECT_EQ(game.frame(), 100);
    EXPECT_EQ(game.stateHash(), early);
    game.seek(99999);
    EXPECT_EQ(game.replay().size(), 14500U);
}

TEST(Session, AWallPaintedOverThePlayerMovesHimAside) {
    Project project = playground({".....", "..S..", "#####"});
    Game game(project);
    setCell(project, {2, 1}, '#');
    game.setProject(project);
    EXPECT_FALSE(game.playerBody().intersects({32, 16, 16, 32}));
}

TEST(Session, NewEnemiesAndNumbersActAtOnce) {
    Project project = playground(plain({10, 10}, 9));
    Game game(project);
    project.rules.jumpHeight = 20;
    project.levels.edit(0).objects.append({ObjectKind::Walker, {128, 128, 16, 16}});
    game.setProject(project);
    EXPECT_EQ(game.peak("40 jump"), 144 - 32);
    EXPECT_EQ(game.scene().sprites.size(), 2U);
}

TEST(Session, AStartPixelIsWhereDeathsAndRestartsReturnTo) {
    Game game(playground({"S......^", "########"}), PixelPos{70, 16});
    EXPECT_EQ(game.play("30 right, 40 none").feet(), (PixelPos{70, 16}));
    game.movePlayer({20, 16});
    EXPECT_EQ(game.feet(), (PixelPos{20, 16}));
    game.restart();
    EXPECT_EQ(game.feet(), (PixelPos{70, 16}));
    EXPECT_EQ(game.status().deaths, 0);
    EXPECT_EQ(game.lastFrame(), 0);
}

TEST(Trail, BreaksAtADeathAndMarksIt) {
    Game game(playground({"S..^", "####"}));
    const Trail trail = game.play("70 right").trail(game.level());
    ASSERT_EQ(trail.lines.size(), 2U);
    EXPECT_EQ(trail.lines[1].front(), trail.lines[0].front());
    EXPECT_THAT(trail.deaths, testing::ElementsAre(trail.lines[0].back()));
    game.seek(5);
    EXPECT_THAT(game.trail(game.level()).deaths, IsEmpty());
}

TEST(JumpArc, IsThePathOfARealRunningJump) {
    const Project project = playground(plain({30, 10}, 9));
    Game game(project);
    const PixelPos start = game.play("30 right").feet();
    const std::vector<PixelPos> arc = jumpArc(project, game.level(), start - PixelPos{0, 9}, Heading::Right);
    ASSERT_EQ(arc.front(), start);
    for (const PixelPos point : std::span(arc).subspan(1)) {
        EXPECT_EQ(game.play("1 right+jump").feet().y, point.y);
        EXPECT_NEAR(game.feet().x, point.x, 1);
    }
    EXPECT_EQ(arc.back().y, start.y);
}

TEST(JumpArc, IsLopsidedUnderTheClassicRulesAndAbsentFromAboveOrInAWall) {
    Project project = playground(plain({70, 20}, 19, '='), RuleSet::Classic);
    const LevelId level = project.levels[0].id;
    const auto apex = [&](Heading heading) {
        return std::ranges::min(jumpArc(project, level, {500, 300}, heading), {}, &PixelPos::y);
    };
    EXPECT_EQ(apex(Heading::Left), (PixelPos{500 - 14 * 12, 305 - 105}));
    EXPECT_EQ(apex(Heading::Right), (PixelPos{500 + 14 * 6, 305 - 105}));
    setCell(project, {5, 5}, '#');
    EXPECT_THAT(jumpArc(project, level, {88, 88}, Heading::Left), IsEmpty());
    project.rules.set = RuleSet::TopDown;
    EXPECT_THAT(jumpArc(project, level, {500, 300}, Heading::Left), IsEmpty());
}

TEST(BlockBudget, CountsEveryEntryThatPlayCouldMakeAndWarnsPastTheCapacity) {
    Project project = playground({"SoBC#", "#####"});
    addLevel(project, {"o"});
    project.rules.blockCapacity = 5;
    EXPECT_THAT(checkPlay(project).budgets, testing::ElementsAre(Budget{"Destructible blocks", 5, 5}));
    EXPECT_THAT(checkPlay(project).problems, IsEmpty());
    project.rules.blockCapacity = 4;
    EXPECT_THAT(checkPlay(project).problems.at(0).message, testing::HasSubstr("5 blocks"));
}

} // namespace
} // namespace scrollwork::test
