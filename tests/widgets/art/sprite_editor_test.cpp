#include "core/art/sprite_edits.h"
#include "tests/support/scratch_folder.h"
#include "tests/widgets/art/art_window.h"
#include "widgets/controls/form_dialog.h"

#include <QSpinBox>

#include <random>

namespace scrollwork::test {
namespace {

/// Starts with one blank frame, 16 x 32, in a project that had no sprites.
struct SpriteEditing : ArtWindow {
    SpriteEditing() {
        open("art.sprites");
        clickOn("New Blank Frame");
        pickColour(50);
    }
    std::vector<SpriteFrame> frames() const { return spriteFrames(document.project(), document.level()); }
};

TEST_F(SpriteEditing, FramesAreDrawnDuplicatedGivenRolesAndReordered) {
    draw({3, 4}, {3, 4});
    tap(Qt::Key_N);
    draw({5, 5}, {5, 5});
    QTest::keyClick(&control("This frame's role"), Qt::Key_Down);
    dragBetween(onFrame(1), onFrame(0));

    ASSERT_EQ(frames().size(), 2U);
    EXPECT_EQ(frames()[0].role, Role::Idle);
    EXPECT_EQ(drawnPart(*frames()[0].pixels), (PixelRect{3, 4, 3, 2}));
    EXPECT_EQ(drawnPart(*frames()[1].pixels), (PixelRect{3, 4, 1, 1}));
}

TEST_F(SpriteEditing, ARoleContinuesOverTheFramesThatHaveNone) {
    tap(Qt::Key_N);
    QTest::keyClick(&control("This frame's role"), Qt::Key_Up);
    ASSERT_EQ(frames()[1].role, Role::None);
    choose("Continue Each Role");
    EXPECT_EQ(frames()[1].role, Role::Stand);
}

TEST_F(SpriteEditing, TheBoxIsDraggedOutAndNudged) {
    tap(Qt::Key_C);
    draw({2, 10}, {9, 31});
    tap(Qt::Key_Right);
    tap(Qt::Key_Down);
    EXPECT_EQ(frames()[0].box, (PixelRect{3, 0, 8, 22}));
}

TEST_F(SpriteEditing, AFrameGrowsAroundItsFeetAndTurnsWhole) {
    draw({8, 31}, {8, 31});
    whenAsked([](QDialog& dialog) {
        dialog.findChild<QSpinBox*>()->setValue(20);
        dialog.accept();
    });
    choose("Frame Size");
    EXPECT_EQ(drawnPart(*frames()[0].pixels), (PixelRect{10, 31, 1, 1}));
    clickOn("Rotate Pixels Right");
    EXPECT_EQ(frames()[0].pixels->size(), (PixelSize{32, 20}));
}

TEST_F(SpriteEditing, TheOnionSkinShowsTheFrameBefore) {
    draw({3, 4}, {3, 4});
    tap(Qt::Key_N, Qt::ShiftModifier);
    slideTo(onSwatch(0));
    const QPoint place = onPicture({3, 4});
    const QRgb plain = window.grab().toImage().pixel(place);
    tap(Qt::Key_O);
    EXPECT_NE(window.grab().toImage().pixel(place), plain);
}

TEST_F(SpriteEditing, AnExportedSheetComesBackOverItsFrames) {
    const ScratchFolder folder;
    draw({3, 4}, {9, 4});
    tap(Qt::Key_N);
    const Project exported = document.project();
    answerWithFile(folder / "hero");
    choose("Export Sheet");

    clickOn("Flip Pixels Vertically");
    answerWithFile(folder / "hero.png");
    whenAsked<FormDialog>([](QDialog& dialog) { dialog.accept(); });
    choose("Import Sheet");
    EXPECT_TRUE(document.project() == exported);
}

TEST_F(SpriteEditing, ListsAndSetsAreDeletedAndComeBackByUndo) {
    choose("Duplicate List");
    EXPECT_EQ(frames().size(), 1U) << "a copy must not play along with its original";
    choose("In This Level's Set");
    EXPECT_EQ(frames().size(), 2U);
    choose("Duplicate Set");
    choose("Delete List");
    choose("Delete List");
    EXPECT_TRUE(document.project().spriteSets[0].lists.empty());
    choose("Delete Set");
    EXPECT_FALSE(document.level().sprites);

    document.goToStep(1);
    draw({1, 1}, {1, 1});
    EXPECT_EQ(frames()[0].pixels->at({1, 1}), 50);
}

TEST_F(ArtWindow, NoRunOfKeysAndDragsLeavesAnEditorThatUndoCannotEmpty) {
    const Project start = document.project();
    const Qt::Key keys[] = {Qt::Key_B,      Qt::Key_E,    Qt::Key_P,      Qt::Key_F,     Qt::Key_R, Qt::Key_W,
                            Qt::Key_C,      Qt::Key_Z,    Qt::Key_X,      Qt::Key_N,     Qt::Key_T, Qt::Key_O,
                            Qt::Key_Period, Qt::Key_Left, Qt::Key_Delete, Qt::Key_Escape};
    std::mt19937 random(1994);
    const auto anyPlace = [&] {
        const QWidget& picture = pixelCanvas();
        return picture.mapTo(&window, QPoint(int(random() % picture.width()), int(random() % picture.height())));
    };
    for (const char* editor : {"art.tiles", "art.sprites"}) {
        open(editor);
        tap(Qt::Key_N);
        for (int turn = 0; turn < 24; ++turn) {
            const QPoint from = anyPlace();
            pressAt(from);
            slideTo(anyPlace());
            if (turn % 8 == 7)
                document.undo();
            pixelCanvas().setFocus();
            if (random() % 2)
                releaseAt(from);
            tap(keys[random() % std::size(keys)]);
            releaseAt(from);
        }
    }
    EXPECT_GT(undoSteps(), 2);
    EXPECT_FALSE(document.hasDraft());
    document.goToStep(0);
    EXPECT_TRUE(document.project() == start);
}

} // namespace
} // namespace scrollwork::test
