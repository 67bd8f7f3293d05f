#include "core/edit/reshape.h"
#include "core/storage/open.h"
#include "tests/support/qt/designer.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

TEST(Pitfall, ShrinkingAndGrowingKeepThingsAlignedAndAreUndoneAlsoDuringPlay) {
    for (const bool playing : {false, true}) {
        Project first = projectOf({"......", "......", "111112"});
        first.levels.edit(0).objects = {{ObjectKind::Start, {16, 16, 16, 16}}, {ObjectKind::Exit, {80, 16, 16, 16}}};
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
    designer.window.showMinimized();
    TimerCount timers;
    int tries = 0;
    while (tries < 20 && timers.ticksIn(600) > 0)
        ++tries;
    EXPECT_LT(tries, 20);
}

} // namespace
} // namespace scrollwork::test
