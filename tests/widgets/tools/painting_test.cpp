#include "tests/support/qt/small_level.h"

#include <QCheckBox>

namespace scrollwork::test {
namespace {

using Painting = SmallLevelTest;

TEST_F(Painting, AFastStrokeIsOneUndoStep) {
    chooseTiles(3, 3);
    drag(at(0, 1), at(7, 1));
    EXPECT_EQ(cells()[1], "33333333");
    EXPECT_TRUE(window.isWindowModified());

    tap(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(cells()[1], "........");
    EXPECT_FALSE(window.isWindowModified());
    tap(Qt::Key_Y, Qt::ControlModifier);
    EXPECT_EQ(cells()[1], "33333333");
}

TEST_F(Painting, TheGhostShowsOnTheCanvasButIsNotInTheProject) {
    chooseTiles(1, 8);
    moveTo(at(3, 2));
    EXPECT_EQ(shownAt(at(2, 1)), colourOfTile(1));
    EXPECT_EQ(shownAt(at(3, 2)), colourOfTile(8));
    EXPECT_EQ(cells()[2], "........");

    click(at(3, 2));
    EXPECT_EQ(cells(), (TextGrid{"........", "..12....", "..78....", "........"}));
}

TEST_F(Painting, EscapeOrAnUndoInMidStrokeDropsIt) {
    for (const auto& [key, modifiers] : {std::pair{Qt::Key_Escape, Qt::NoModifier}, {Qt::Key_Z, Qt::ControlModifier}}) {
        click(at(0, 0));
        press(at(0, 1));
        moveTo(at(3, 1));
        EXPECT_EQ(cells()[1], "0000....");
        tap(key, modifiers);
        release(at(5, 1));
        EXPECT_EQ(cells()[1], "........");
    }
}

TEST_F(Painting, RightDragCapturesABlockAndXFlipsIt) {
    loadLevel({"12......"});
    drag(at(0, 0), at(1, 0), Qt::RightButton);
    click(at(4, 0));
    tap(Qt::Key_X);
    click(at(7, 0));
    EXPECT_EQ(cells(), TextGrid{"12.12.21"});
}

TEST_F(Painting, TwoShiftClicksDrawALine) {
    drag(at(1, 0), at(1, 0), Qt::LeftButton, Qt::ShiftModifier);
    // A move from QTest carries no modifiers, so this click goes without one.
    const QPoint end = canvas.view().toWidget(at(4, 3)).toPoint();
    QTest::mouseClick(canvas.viewport(), Qt::LeftButton, Qt::ShiftModifier, end);
    EXPECT_EQ(cells(), (TextGrid{".0......", "..0.....", "...0....", "....0..."}));
}

TEST_F(Painting, TheBucketTheEraserAndARectangleEachMakeOneStep) {
    tap(Qt::Key_F);
    click(at(0, 0));
    tap(Qt::Key_E);
    drag(at(1, 1), at(6, 2), Qt::RightButton);
    chooseTiles(5, 5);
    tap(Qt::Key_P);
    drag(at(2, 2), at(3, 3));
    EXPECT_EQ(cells(), (TextGrid{"00000000", "0......0", "0.55...0", "00550000"}));
    EXPECT_EQ(undoSteps(), 3);
}

TEST_F(Painting, ALockedOrHiddenLayerSaysWhyItIsNotPainted) {
    tap(Qt::Key_L, Qt::ControlModifier);
    click(at(0, 0));
    EXPECT_TRUE(message().contains("locked"));
    tap(Qt::Key_L, Qt::ControlModifier);
    tap(Qt::Key_H, Qt::ControlModifier);
    click(at(0, 0));
    EXPECT_TRUE(message().contains("hidden"));
    EXPECT_EQ(cells()[0], "........");
}

TEST_F(Painting, OtherLayersCanBeHiddenOrDimmed) {
    loadLevel({"7......."});
    tap(Qt::Key_PageUp, Qt::ControlModifier);
    EXPECT_EQ(shownAt(at(0, 0)), colourOfTile(7));
    tap(Qt::Key_H);
    const QRgb dimmed = shownAt(at(0, 0));
    tap(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_NE(dimmed, colourOfTile(7));
    EXPECT_NE(dimmed, shownAt(at(0, 0)));
}

TEST_F(Painting, AThreeByThreeBlockPaintsAsTerrain) {
    chooseTiles(0, 14);
    tap(Qt::Key_T);
    drag(at(1, 1), at(4, 1));
    drag(at(1, 2), at(4, 2));
    EXPECT_EQ(cells(), (TextGrid{"........", ".0112...", ".cdde...", "........"}));
}

TEST_F(Painting, ADigitRecallsAStampThatIsKeptInTheProject) {
    chooseTiles(1, 2);
    tap(Qt::Key_4, Qt::ControlModifier);
    chooseTiles(9, 9);
    tap(Qt::Key_4);
    click(at(1, 0));
    EXPECT_EQ(cells()[0], "12......");
    EXPECT_EQ(document.committed().stamps->at(0).key, 4);
}

TEST_F(Painting, ReplaceReachesEveryLevelOnlyWhenAsked) {
    loadLevel({"1212"});
    actions["level.duplicate"]->trigger();
    chooseTiles(9, 9);
    tap(Qt::Key_F, Qt::ShiftModifier);
    click(at(0, 0));
    clickOn("Replace in Every Level");
    click(at(1, 0));
    EXPECT_EQ(cells(), TextGrid{"9999"});
    EXPECT_EQ(textOf(document.project().levels[0].layers[0].cells), TextGrid{"1919"});
}

TEST_F(Painting, ATickSetsABitForAllChosenTilesAndUndoTakesOnlyTheLastEdit) {
    chooseTiles(1, 2);
    auto& top = control<QCheckBox>("Solid top");
    QTest::mouseClick(&top, Qt::LeftButton, {}, {6, top.height() / 2});
    click(at(1, 0));
    tap(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(cells()[0], "........");
    EXPECT_EQ(document.library().tiles[1].attributes, solidTop);
    EXPECT_EQ(document.library().tiles[2].attributes, solidTop);

    chooseTiles(2, 3);
    EXPECT_EQ(top.checkState(), Qt::PartiallyChecked);
}

TEST_F(Painting, AttributesArePaintedOverTheLevelAndTheLibraryAndShowAsAnOverlay) {
    loadLevel({"12.3"});
    tap(Qt::Key_A);
    drag(at(0, 0), at(2, 0));
    chooseTiles(2, 2, Qt::RightButton);
    chooseTiles(4, 5);
    for (const auto& [tile, solid] : {std::pair{1, true}, {2, false}, {3, false}, {4, true}, {5, true}})
        EXPECT_EQ(document.library().tiles[tile].attributes, solid ? solidSides : 0) << tile;
    EXPECT_EQ(undoSteps(), 3);
    EXPECT_NE(shownAt(at(0, 0)), colourOfTile(1));
    EXPECT_EQ(shownAt(at(3, 0)), colourOfTile(3));
}

} // namespace
} // namespace scrollwork::test
