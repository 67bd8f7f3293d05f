#include "core/levels/reshape.h"
#include "core/storage/open.h"
#include "tests/support/playground.h"
#include "tests/support/qt/editor_driver.h"
#include "tests/support/text_grid.h"
#include "widgets/preview/playtest.h"

#include <QAbstractEventDispatcher>
#include <QPointer>
#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

TEST(Pitfall, AnUndoInAnotherLevelLeavesThatOneAloneAndShowsWhatItUndid) {
    Project first = projectOf({"..", ".."});
    const LevelId other = add(first, projectOf({"12", "34"}).levels[0]);
    EditorDriver driver(first);
    driver.click({8, 8});
    ASSERT_EQ(driver.undoSteps(), 1);
    driver.document.openLevel(other);
    driver.tap(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(driver.document.project() == first);
    EXPECT_EQ(driver.document.levelId(), first.levels[0].id);
}

TEST(Pitfall, BreakingBlocksInPlayChangesNeitherTheLevelNorItsHistoryNorTheUnsavedMark) {
    const Project first = playground({"....B...", "....B...", ".S..B...", "########"});
    EditorDriver driver(first);
    driver.tap(Qt::Key_F5);
    QTest::keyPress(QApplication::focusWidget(), Qt::Key_X);
    for (int frame = 0; frame < 30; ++frame)
        driver.tap(Qt::Key_F7);
    QTest::keyRelease(QApplication::focusWidget(), Qt::Key_X);
    ASSERT_GT(driver.document.findChild<Playtest*>()->session()->status().blocksUsed, 0);
    driver.tap(Qt::Key_Escape);
    EXPECT_TRUE(driver.document.project() == first);
    EXPECT_FALSE(driver.window.isWindowModified());

    driver.click({120, 8});
    EXPECT_EQ(driver.undoSteps(), 1);
    driver.tap(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(driver.document.project() == first);
    ASSERT_FALSE(driver.window.isWindowModified());
    EXPECT_TRUE(driver.window.close());
}

TEST(Pitfall, ShrinkingAndGrowingKeepThingsAlignedAndAreUndoneAlsoDuringPlay) {
    for (const bool playing : {false, true}) {
        Project first = projectOf({"......", "......", "111112"});
        first.levels.edit(0).objects = {{ObjectKind::Start, {16, 16, 16, 16}}, {ObjectKind::Exit, {80, 16, 16, 16}}};
        first.levels.edit(0).layers[1].cells = gridOf({"......", "..3..4", "......"});
        EditorDriver driver(first);
        if (playing)
            driver.actions["play.start"]->trigger();
        for (const CellRect frame : {CellRect{0, 0, 3, 3}, CellRect{-2, -1, 5, 4}}) {
            driver.document.edit("Resize", [&](Project& project) { reframeLevel(project, first.levels[0].id, frame); });
            const Playtest& playtest = *driver.document.findChild<Playtest*>();
            const int before = playing ? playtest.session()->frame() : 0;
            ASSERT_TRUE(waitUntil([&] { return !playing || playtest.session()->frame() != before; }));
        }
        const Level& level = driver.document.level();
        EXPECT_THAT(textOf(level.layers[0].cells), testing::ElementsAre(".....", ".....", ".....", "..111"));
        EXPECT_THAT(textOf(level.layers[1].cells), testing::ElementsAre(".....", ".....", "....3", "....."));
        EXPECT_EQ(driver.document.findChild<Playtest*>()->isTicking(), playing);
        ASSERT_EQ(level.objects.size(), 1U);
        EXPECT_TRUE(sameButForId(level.objects[0], {ObjectKind::Start, {48, 32, 16, 16}}));
        driver.tap(Qt::Key_Z, Qt::ControlModifier);
        driver.tap(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_TRUE(driver.document.project() == first);
    }
}

TEST(Pitfall, FillingTheLargestLevelIsOneStepWithOrWithoutArt) {
    for (const bool hasArt : {true, false}) {
        Project first = projectOf({"."});
        for (Layer& layer : first.levels.edit(0).layers)
            layer.cells = Grid({maxLevelSide, maxLevelSide});
        if (!hasArt)
            first.libraries.edit(0).tiles.clear();
        EditorDriver driver(first);
        driver.actions["tool.bucket"]->trigger();
        driver.click({320, 120});
        EXPECT_EQ(driver.document.layer().cells.at({4095, 4095}).empty(), driver.undoSteps() == 0);
        EXPECT_TRUE(driver.undoSteps() == 1 || !hasArt);
        driver.document.undo();
        EXPECT_TRUE(driver.document.project() == first);
    }
}

/// Knows each object whose timer has fired.
class TimerWatch : public QObject {
public:
    TimerWatch() { qApp->installEventFilter(this); }

    bool anyIsRunning() const {
        return std::ranges::any_of(m_owners, [](const QPointer<QObject>& owner) {
            return owner && !QAbstractEventDispatcher::instance()->registeredTimers(owner).isEmpty();
        });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Timer && !m_owners.contains(watched))
            m_owners << watched;
        return false;
    }

private:
    QList<QPointer<QObject>> m_owners;
};

TEST(Pitfall, AMinimisedWindowStopsAllOfItsTimersEvenDuringPlay) {
    Project animated = projectOf({"11", "11"});
    animated.libraries.edit(0).tiles[1].animation = {{1, 20}, {2, 20}};
    const TimerWatch timers;
    EditorDriver driver(animated);
    driver.click({8, 8});
    driver.actions["play.start"]->trigger();
    ASSERT_TRUE(waitUntil([&] { return driver.document.findChild<Playtest*>()->session()->frame() > 2; }));
    EXPECT_TRUE(timers.anyIsRunning());
    driver.window.showMinimized();
    EXPECT_TRUE(waitUntil([&] { return !timers.anyIsRunning(); }));
}

} // namespace
} // namespace scrollwork::test
