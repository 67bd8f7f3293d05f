#include "tests/widgets/art/art_window.h"
#include "widgets/library/sheet_view.h"

#include <QClipboard>
#include <QDockWidget>
#include <QMenu>
#include <QSpinBox>

namespace scrollwork::test {
namespace {

struct TileEditing : ArtWindow {
    TileEditing() {
        open("art.tiles");
        pickColour(50);
        pickColour(60, Qt::RightButton);
    }
    bool isTicking() { return window.findChild<AnimationPreview*>()->findChild<QTimer*>()->isActive(); }
};

TEST_F(ArtWindow, NoEditorIsBuiltUntilATileIsDoubleClicked) {
    EXPECT_EQ(window.findChild<ArtPanel*>(), nullptr);
    const auto& sheet = *window.findChild<SheetView*>();
    QTest::mouseDClick(
        window.windowHandle(), Qt::LeftButton, {},
        sheet.viewport()->mapTo(&window, sheet.view().toWidget(CellRect::at({2, 0})).center().toPoint()));
    draw({3, 3}, {3, 3}, Qt::RightButton);
    EXPECT_EQ(pixelOfTile(2, {3, 3}), 0);
    EXPECT_LE(window.minimumSizeHint().width(), 1366);
    EXPECT_LE(window.minimumSizeHint().height(), 740);
}

TEST_F(TileEditing, AStrokeShowsAtOnceAndIsOneUndoStep) {
    pressAt(onPicture({1, 1}));
    slideTo(onPicture({5, 1}));
    EXPECT_EQ(pixelOfTile(0, {3, 1}), 50);
    EXPECT_EQ(undoSteps(), 0);
    releaseAt(onPicture({5, 5}));
    draw({9, 9}, {9, 9}, Qt::RightButton);
    EXPECT_EQ(pixelOfTile(0, {9, 9}), 60);
    EXPECT_EQ(undoSteps(), 2);

    tap(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(pixelOfTile(0, {9, 9}), 1);
    EXPECT_EQ(pixelOfTile(0, {5, 4}), 50);
}

TEST_F(TileEditing, EscapeTakesAStrokeBack) {
    const Project before = document.project();
    pressAt(onPicture({1, 1}));
    tap(Qt::Key_Escape);
    releaseAt(onPicture({5, 5}));
    EXPECT_TRUE(document.project() == before);
}

TEST_F(TileEditing, ItsKeysApplyOnlyWhileItHasTheFocus) {
    tap(Qt::Key_E);
    EXPECT_FALSE(actions["tool.eraser"]->isChecked());
    draw({0, 0}, {0, 0});
    EXPECT_EQ(pixelOfTile(0, {0, 0}), 0);

    canvas.setFocus();
    tap(Qt::Key_F);
    EXPECT_TRUE(actions["tool.bucket"]->isChecked());
    EXPECT_EQ(pixelCanvas().options().tool, PixelTool::Eraser);
}

TEST_F(TileEditing, ABlockOfTilesIsOnePicture) {
    brush.setStamp(gridOf({"23"}));
    tap(Qt::Key_L);
    draw({14, 2}, {17, 2});
    EXPECT_EQ(pixelOfTile(2, {15, 2}), 50);
    EXPECT_EQ(pixelOfTile(3, {0, 2}), 50);

    tap(Qt::Key_Z);
    EXPECT_EQ(undoSteps(), 1) << "an oblong block cannot turn";
    tap(Qt::Key_X);
    EXPECT_EQ(pixelOfTile(2, {0, 0}), 4);
}

TEST_F(TileEditing, ASelectionMovesAndTheArrowsWrapWithoutOne) {
    draw({0, 0}, {0, 0});
    tap(Qt::Key_Left);
    EXPECT_EQ(pixelOfTile(0, {15, 0}), 50);

    tap(Qt::Key_R);
    draw({14, 0}, {15, 1});
    draw({14, 0}, {4, 4});
    tap(Qt::Key_Down);
    EXPECT_EQ(pixelOfTile(0, {5, 5}), 50);
    EXPECT_EQ(pixelOfTile(0, {5, 4}), 1);
    EXPECT_EQ(pixelOfTile(0, {15, 0}), 0);
}

TEST_F(TileEditing, CtrlClickPicksAndAColourCanBeReplacedInTheWholeLibrary) {
    brush.setStamp(gridOf({"4"}));
    draw({1, 1}, {1, 1}, Qt::RightButton, Qt::ControlModifier);
    brush.setStamp(gridOf({"0"}));
    choose("Replace the Right Colour");
    EXPECT_EQ(pixelOfTile(4, {8, 8}), 50);
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(TileEditing, PastingKeepsIndicesAndMatchesOtherProgramsColours) {
    document.edit("Twin",
                  [](Project& project) { project.palettes.edit(0).colours[50] = project.palettes[0].colours[7]; });
    draw({2, 2}, {2, 2});
    tap(Qt::Key_C, Qt::ControlModifier);
    brush.setStamp(gridOf({"5"}));
    tap(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(*library().tiles[5].pixels, *library().tiles[0].pixels);

    QImage foreign(1, 1, QImage::Format_RGB32);
    foreign.fill(qRgb(3, 109, 252));
    QGuiApplication::clipboard()->setImage(foreign);
    tap(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(pixelOfTile(5, {0, 0}), 3);
}

TEST_F(TileEditing, ANewFrameIsACopyToDrawOnAndCanBeTimedMovedAndDeleted) {
    tap(Qt::Key_N);
    draw({1, 1}, {1, 1});
    EXPECT_EQ(pixelOfTile(36, {1, 1}), 50);
    EXPECT_EQ(pixelOfTile(0, {1, 1}), 1);

    QTest::keyClick(&control("Frame duration"), Qt::Key_Up);
    dragBetween(onFrame(1), onFrame(0) + QPoint(1, 0));
    EXPECT_EQ(library().tiles[0].animation, (std::vector<AnimationFrame>{{36, 110}, {0, 100}}));
    clickOn("Delete Frame");
    EXPECT_TRUE(library().tiles[0].animation.empty());
}

TEST_F(TileEditing, TheLoopRunsOnlyWhileItCanBeSeen) {
    EXPECT_FALSE(isTicking());
    tap(Qt::Key_N);
    EXPECT_TRUE(isTicking());
    open("art.palette");
    EXPECT_FALSE(isTicking());
    open("art.tiles");
    EXPECT_TRUE(isTicking());
    window.findChild<QDockWidget*>("tileEditor")->close();
    EXPECT_FALSE(isTicking());
}

TEST_F(TileEditing, WhatATileLeavesIsChosenFromTheLibrary) {
    whenAsked<QMenu>([](QMenu& popup) {
        auto& tiles = *popup.findChild<ThumbnailList*>();
        QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {}, tiles.visualRect(tiles.model()->index(7, 0)).center());
    });
    clickOn("Choose What It Leaves");
    EXPECT_EQ(library().tiles[0].leaves, 7);
    clickOn("Leave Nothing");
    EXPECT_EQ(library().tiles[0].leaves, std::nullopt);
}

TEST_F(ArtWindow, ThePencilOnTheLevelChangesTheSharedTileOrACopy) {
    open("tool.pencil");
    canvas.centreOn({32, 8});
    drag({14, 3}, {17, 3}, Qt::RightButton);
    EXPECT_EQ(pixelOfTile(0, {15, 3}), 0);
    EXPECT_EQ(pixelOfTile(1, {0, 3}), 0);

    QTest::keyClick(&control("What the pencil changes"), Qt::Key_Down);
    drag({33, 5}, {34, 5}, Qt::RightButton);
    drag({33, 8}, {36, 8}, Qt::RightButton);
    EXPECT_EQ(library().tileCount(), 37);
    EXPECT_EQ(document.layer().cells.at({2, 0}), Cell(36));
    EXPECT_EQ(pixelOfTile(0, {1, 5}), 1);
    EXPECT_EQ(undoSteps(), 3);
}

TEST_F(ArtWindow, ThePencilLeavesALockedLayerAlone) {
    document.editLevel("Lock", [](Level& level) { level.layers[0].locked = true; });
    open("tool.pencil");
    canvas.centreOn({32, 8});
    drag({4, 3}, {7, 3});
    EXPECT_EQ(undoSteps(), 1);
}

} // namespace
} // namespace scrollwork::test
