#include "core/levels/reshape.h"
#include "core/storage/open.h"
#include "tests/support/playground.h"
#include "tests/support/qt/designer.h"
#include "tests/support/text_grid.h"
#include "widgets/preview/playtest.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

TEST(Pitfall, AnUndoInAnotherLevelLeavesThatOneAloneAndShowsWhatItUndid) {
    Project first = projectOf({"..", ".."});
    const LevelId other = add(first, projectOf({"12", "34"}).levels[0]);
    Designer designer(first);
    designer.click({8, 8});
    ASSERT_EQ(designer.undoSteps(), 1);
    designer.document.openLevel(other);
    designer.tap(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(designer.document.project() == first);
    EXPECT_EQ(designer.document.levelId(), first.levels[0].id);
}

TEST(Pitfall, BreakingBlocksInPlayChangesNeitherTheLevelNorItsHistoryNorTheUnsavedMark) {
    const Project first = playground({"....B...", "....B...", ".S..B...", "########"});
    Designer designer(first);
    designer.tap(Qt::Key_F5);
    QTest::keyPress(QApplication::focusWidget(), Qt::Key_X);
    for (int frame = 0; frame < 30; ++frame)
        designer.tap(Qt::Key_F7);
    QTest::keyRelease(QApplication::focusWidget(), Qt::Key_X);
    ASSERT_GT(designer.document.findChild<Playtest*>()->session()->status().blocksUsed, 0);
    designer.tap(Qt::Key_Escape);
    EXPECT_TRUE(designer.document.project() == first);
    EXPECT_FALSE(designer.window.isWindowModified());

    designer.click({120, 8});
    EXPECT_EQ(designer.undoSteps(), 1);
    designer.tap(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(designer.document.project() == first);
    ASSERT_FALSE(designer.window.isWindowModified());
    EXPECT_TRUE(designer.window.close());
}

TEST(Pitfall, ShrinkingAndGrowingKeepThingsAlignedAndAreUndoneAlsoDuringPlay) {
    for (const bool playing : {false, true}) {
        Project first = projectOf({"......", "......", "111112"});
        first.levels.edit(0).objects = {{ObjectKind::Start, {16, 16, 16, 16}}, {ObjectKind::Exit, {80, 16, 16, 16}}};
        first.levels.edit(0).layers[1].cells = gridOf({"......", "..3..4", "......"});
        Designer designer(first);
        if (playing)
            designer.actions["play.start"]->trigger();
        for (const CellRect frame : {CellRect{0, 0, 3, 3}, CellRect{-2, -1, 5, 4}}) {
            designer.document.edit("Resize",
                                   [&](Project& project) { reframeLevel(project, first.levels[0].id, frame); });
            QTest::qWait(50);
        }
        const Level& level = designer.document.level();
        EXPECT_THAT(textOf(level.layers[0].cells), testing::ElementsAre(".....", ".....", ".....", "..111"));
        EXPECT_THAT(textOf(level.layers[1].cells), testing::ElementsAre(".....", ".....", "....3", "....."));
        EXPECT_EQ(designer.document.findChild<Playtest*>()->isTicking(), playing);
        EXPECT_EQ(level.objects, (std::vector<Object>{{ObjectKind::Start, {48, 32, 16, 16}}}));
        designer.tap(Qt::Key_Z, Qt::ControlModifier);
        designer.tap(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_TRUE(designer.document.project() == first);
    }
}

TEST(Pitfall, FillingTheLargestLevelIsOneStepWithOrWithoutArt) {
    for (const bool hasArt : {true, false}) {
        Project first = projectOf({"."});
        for (Layer& layer : first.levels.edit(0).layers)
            layer.cells = Grid({maxLevelSide, maxLevelSide});
        if (!hasArt)
            first.libraries.edit(0).tiles.clear();
        Designer designer(first);
        designer.actions["tool.bucket"]->trigger();
        designer.click({320, 120});
        EXPECT_EQ(designer.document.layer().cells.at({4095, 4095}).empty(), designer.undoSteps() == 0);
        EXPECT_TRUE(designer.undoSteps() == 1 || !hasArt);
        designer.document.undo();
        EXPECT_TRUE(designer.document.project() == first);
    }
}

class TimerCount : public QObject {
public:
    TimerCount() { qApp->installEventFilter(this); }

    int ticksIn(int milliseconds) {
        m_ticks = 0;
        QTest::qWait(milliseconds);
        return m_ticks;
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        m_ticks += event->type() == QEvent::Timer;
        return false;
    }

private:
    int m_ticks = 0;
};

TEST(Pitfall, AMinimisedWindowOnAnAnimatedLevelComesToRest) {
    Project animated = projectOf({"11", "11"});
    animated.libraries.edit(0).tiles[1].animation = {{1, 20}, {2, 20}};
    Designer designer(animated);
    designer.click({8, 8});
    TimerCount timers;
    timers.ticksIn(600);
    EXPECT_LT(timers.ticksIn(500), 50) << "an open window needs at most a tick for each frame";
    designer.window.showMinimized();
    int tries = 0;
    while (tries < 20 && timers.ticksIn(600) > 0)
        ++tries;
    EXPECT_LT(tries, 20);
}

} // namespace
} // namespace scrollwork::test
