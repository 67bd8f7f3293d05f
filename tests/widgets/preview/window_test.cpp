#include "tests/support/qt/editor_driver.h"
#include "tests/widgets/preview/wide_level.h"
#include "widgets/preview/arc_marks.h"
#include "widgets/preview/pane.h"
#include "widgets/preview/screen_outline.h"
#include "widgets/preview/trail_marks.h"

#include <QComboBox>
#include <QSlider>
#include <gtest/gtest.h>

namespace scrollwork {
namespace {

struct Playing : testing::Test, test::EditorDriver {
    Playing() : EditorDriver(test::wideLevel()) {}

    Playtest& playtest = *document.findChild<Playtest*>();

    PixelPos feet() const { return game::feetOf(playtest.session()->playerBody()); }
    int shownAt(PixelPos pixel) const {
        return playtest.renderer().frame().at(pixel - playtest.scene().camera.view(16));
    }
    void place(CellPos cell, char letter) {
        document.edit("Place", [&](Project& project) { test::setCell(project, cell, letter); });
    }
    void runRight(int frames) {
        tap(Qt::Key_F5);
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Right);
        while (frames-- > 0)
            tap(Qt::Key_F7);
        QTest::keyRelease(QApplication::focusWidget(), Qt::Key_Right);
    }
    PreviewPane* poppedOut() const { return qobject_cast<PreviewPane*>(QApplication::activeWindow()); }
};

TEST_F(Playing, F5TakesTheKeyboardAndEscapeGivesItBack) {
    tap(Qt::Key_F5);
    EXPECT_TRUE(control("Game screen").hasFocus());
    EXPECT_TRUE(playtest.isTicking());
    tap(Qt::Key_Escape);
    EXPECT_TRUE(canvas.hasFocus());
    EXPECT_FALSE(playtest.isTicking());
}

TEST_F(Playing, TheCanvasFollowsTheRunningPlayerUnlessItHasTheKeyboard) {
    const auto playerIsSeen = [this] { return canvas.visiblePixels().intersects(playtest.session()->playerBody()); };
    canvas.setMagnification(8);
    tap(Qt::Key_F5);
    playtest.movePlayer({600, 100});
    EXPECT_TRUE(playerIsSeen());

    canvas.setFocus();
    playtest.movePlayer({100, 100});
    EXPECT_FALSE(playerIsSeen());
}

TEST_F(Playing, ShiftF5BeginsAtThePointer) {
    moveTo({500, 100});
    tap(Qt::Key_F5, Qt::ShiftModifier);
    EXPECT_NEAR(feet().x, 500, 1);
    EXPECT_NEAR(feet().y, 100, 1);
}

TEST_F(Playing, ThePreviewFollowsThePointerAndIsOutlined) {
    moveTo({600, 100});
    const PixelRect outline = document.findChild<ScreenOutline*>()->outline();
    EXPECT_TRUE(outline.contains({600, 100}));
    EXPECT_EQ(outline, PixelRect::at(playtest.scene().camera.view(16), {320, 200}));
}

TEST_F(Playing, AStrokeShowsInTheRunningGameBeforeItEndsAndGoesWhenCancelled) {
    tap(Qt::Key_F5);
    const int empty = shownAt({200, 100});
    press({200, 100});
    const int frame = playtest.session()->frame();
    ASSERT_TRUE(test::waitUntil([&] { return playtest.session()->frame() > frame; }));
    EXPECT_NE(shownAt({200, 100}), empty);
    tap(Qt::Key_Escape);
    release({200, 100});
    EXPECT_TRUE(test::waitUntil([&] { return shownAt({200, 100}) == empty; }));
    EXPECT_TRUE(playtest.isTicking());
}

TEST_F(Playing, CollectingLeavesTheProjectAndItsHistoryAlone) {
    place({4, 12}, 'o');
    document.setSaved(document.project());
    runRight(30);
    ASSERT_EQ(playtest.session()->status().collected, 1);
    tap(Qt::Key_Escape);
    EXPECT_FALSE(document.isModified());
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Playing, ThePlayerCanBeDraggedWithoutPainting) {
    runRight(1);
    const PixelPos before = feet();
    const PixelPos body = playtest.session()->playerBody().centre();
    drag(body, body + PixelPos{300, -64});
    EXPECT_EQ(feet(), (before + PixelPos{300, -64}));
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Playing, TheTrailAndItsDeathStayAfterTheRun) {
    place({5, 12}, '^');
    runRight(40);
    tap(Qt::Key_Escape);
    const Trail& trail = document.findChild<TrailMarks*>()->trail();
    ASSERT_EQ(trail.deaths.size(), 1U);
    EXPECT_NEAR(trail.deaths[0].x, 80, 16);
    EXPECT_EQ(trail.lines.at(0).front(), (PixelPos{40, 208}));
}

TEST_F(Playing, ASliderActsOnTheGameAndTheArcWhileDraggedAndIsOneUndoStep) {
    moveTo({300, 200});
    tap(Qt::Key_J);
    const auto peak = [&] {
        return std::ranges::min(document.findChild<JumpArcMarks*>()->arcs()[1], {}, &PixelPos::y).y;
    };
    ASSERT_NEAR(208 - peak(), 56, 2);
    tap(Qt::Key_F5);
    actions["play.rules"]->trigger();

    auto& slider = control<QSlider>("Jump height");
    const auto placeOf = [&](int value) {
        return QPoint(slider.width() * value / slider.maximum(), slider.height() / 2);
    };
    QTest::mousePress(&slider, Qt::LeftButton, {}, placeOf(35));
    QTest::mouseMove(&slider, placeOf(50));
    QTest::mouseMove(&slider, placeOf(70));
    EXPECT_GT(playtest.session()->project().rules.jumpHeight, 60);
    EXPECT_GT(208 - peak(), 96);
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, placeOf(70));
    EXPECT_EQ(undoSteps(), 1);
    EXPECT_TRUE(control("Game screen").hasFocus());
}

TEST_F(Playing, AnotherRuleSetBringsItsUsualCameraUnlessTheUserChoseOne) {
    actions["play.rules"]->trigger();
    QTest::keyClick(&control<QComboBox>("Rules"), Qt::Key_Down);
    EXPECT_EQ(document.project().rules.camera, CameraStyle::Centred);
    QTest::keyClick(&control<QComboBox>("Camera"), Qt::Key_Down);
    QTest::keyClick(&control<QComboBox>("Rules"), Qt::Key_Up);
    EXPECT_EQ(document.project().rules, (Rules{.set = RuleSet::Platformer, .camera = CameraStyle::FlipScreen}));
}

TEST_F(Playing, GoesOnWhenItsLevelIsDeletedAndEndsWithTheProject) {
    tap(Qt::Key_F5);
    document.edit("Swap", [](Project& project) {
        test::addLevel(project, {"S.", "##"});
        project.levels.remove(project.levels[0].id);
    });
    tap(Qt::Key_F7);
    EXPECT_EQ(playtest.scene().level, document.levelId());
    document.replace(test::playground({"S"}, RuleSet::TopDown, 20));
    EXPECT_EQ(playtest.session(), nullptr);
}

TEST_F(Playing, WaitsWhileItsDockIsClosedAndF5BringsThatBack) {
    tap(Qt::Key_F5);
    actions["dock.preview"]->trigger();
    EXPECT_FALSE(playtest.isTicking());
    tap(Qt::Key_F5);
    EXPECT_TRUE(playtest.isTicking());
}

TEST_F(Playing, FullScreenHasThePlayKeysAndEscapeLeavesItWithTheGameRunning) {
    tap(Qt::Key_F11, Qt::ShiftModifier);
    ASSERT_TRUE(test::waitUntil([&] { return poppedOut() != nullptr; }));
    const PreviewPane& pane = *poppedOut();
    EXPECT_TRUE(pane.isFullScreen());
    tap(Qt::Key_F8);
    EXPECT_TRUE(actions["play.slow"]->isChecked());
    tap(Qt::Key_Escape);
    EXPECT_FALSE(pane.isVisible());
    EXPECT_TRUE(playtest.isTicking());
}

} // namespace
} // namespace scrollwork
