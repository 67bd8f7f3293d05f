#include "tests/support/qt/small_level.h"
#include "widgets/tools/clipboard.h"

#include <QClipboard>
#include <QMimeData>
#include <QTreeWidget>

namespace scrollwork::test {
namespace {

using Selecting = SmallLevelTest;

TEST_F(Selecting, ShiftAddsCtrlSubtractsAndBothIntersect) {
    loadLevel({"11111111"});
    tap(Qt::Key_R);
    drag(at(0, 0), at(2, 0));
    drag(at(4, 0), at(7, 0), Qt::LeftButton, Qt::ShiftModifier);
    drag(at(5, 0), at(5, 0), Qt::LeftButton, Qt::ControlModifier);
    drag(at(1, 0), at(6, 0), Qt::LeftButton, Qt::ControlModifier | Qt::ShiftModifier);
    tap(Qt::Key_Delete);
    EXPECT_EQ(cells(), TextGrid{"1..1.1.1"});
}

TEST_F(Selecting, TheWandTakesAPatchAndSameTileTakesThemAll) {
    loadLevel({"11212"});
    tap(Qt::Key_W);
    click(at(0, 0));
    tap(Qt::Key_Delete);
    tap(Qt::Key_S);
    click(at(2, 0));
    tap(Qt::Key_Delete);
    EXPECT_EQ(cells(), TextGrid{"...1."});
}

TEST_F(Selecting, DraggingMovesAltCopiesAndUndoBringsTheSelectionBack) {
    loadLevel({"12......"});
    tap(Qt::Key_R);
    drag(at(0, 0), at(1, 0));
    drag(at(0, 0), at(3, 0));
    EXPECT_EQ(cells(), TextGrid{"...12..."});
    drag(at(3, 0), at(6, 0), Qt::LeftButton, Qt::AltModifier);
    EXPECT_EQ(cells(), TextGrid{"...12.12"});

    tap(Qt::Key_Z, Qt::ControlModifier);
    tap(Qt::Key_Z, Qt::ControlModifier);
    tap(Qt::Key_X);
    EXPECT_EQ(cells(), TextGrid{"21......"});
}

TEST_F(Selecting, TurningOnGivesBackTheCellsThatATurnPassedOver) {
    const TextGrid first{".4......", "123.....", ".5......"};
    loadLevel(first);
    tap(Qt::Key_R);
    drag(at(0, 1), at(2, 1));
    tap(Qt::Key_Z);
    EXPECT_EQ(cells(), (TextGrid{".1......", ".2......", ".3......"}));
    tap(Qt::Key_Z);
    EXPECT_EQ(cells(), (TextGrid{".4......", "321.....", ".5......"}));
    tap(Qt::Key_X);
    tap(Qt::Key_Y);
    EXPECT_EQ(document.layer().cells, gridOf(first));
}

TEST_F(Selecting, APasteBecomesTheBrushInAnotherLevel) {
    loadLevel({"12......"});
    tap(Qt::Key_R);
    drag(at(0, 0), at(1, 0));
    tap(Qt::Key_C, Qt::ControlModifier);
    actions["level.add"]->trigger();
    canvas.centreOn({});
    tap(Qt::Key_V, Qt::ControlModifier);
    click(at(3, 0));
    EXPECT_EQ(cells()[0].substr(0, 5), "..12.");
}

TEST_F(Selecting, AllLayersAreCutAndPastedTogether) {
    loadLevel({"1..."});
    document.editLevel("", [](Level& level) { level.layers[1].cells.set({}, Cell(2)); });
    tap(Qt::Key_R);
    tap(Qt::Key_L, Qt::ShiftModifier);
    click(at(0, 0));
    tap(Qt::Key_X, Qt::ControlModifier);
    tap(Qt::Key_V, Qt::ControlModifier);
    click(at(2, 0));
    tap(Qt::Key_Escape);
    click(at(3, 0));
    EXPECT_EQ(cells(0), TextGrid{"..1."});
    EXPECT_EQ(cells(1), TextGrid{"..2."});
}

TEST_F(Selecting, AClipSurvivesThePackingThatAnotherProgramWouldGet) {
    loadLevel({".12."});
    tap(Qt::Key_R);
    drag(at(1, 0), at(2, 0));
    tap(Qt::Key_C, Qt::ControlModifier);
    const QMimeData* own = QApplication::clipboard()->mimeData();
    auto* foreign = new QMimeData;
    const QString type = own->formats().front();
    foreign->setData(type, own->data(type));
    QApplication::clipboard()->setMimeData(foreign);

    loadLevel({"...."});
    tap(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
    EXPECT_EQ(cells(), TextGrid{".12."});

    foreign->setData(type, "junk");
    EXPECT_FALSE(clipboardContent());
}

TEST_F(Selecting, ColumnsAreInsertedAndDeletedUnderThePointer) {
    loadLevel({"1234"});
    moveTo(at(1, 0));
    tap(Qt::Key_Insert);
    moveTo(at(3, 0));
    tap(Qt::Key_Delete, Qt::ControlModifier);
    EXPECT_EQ(cells(), TextGrid{"1.24"});
}

TEST_F(Selecting, DraggingAnEdgeResizesTheLevel) {
    loadLevel({"12"});
    canvas.setMagnification(1);
    drag({-3, 8}, {-35, 8});
    EXPECT_EQ(cells(), TextGrid{"..12"});
    EXPECT_EQ(undoSteps(), 1);
}

TEST_F(Selecting, FindUsesCountsTheChosenTileAndAClickSelectsItsCells) {
    loadLevel({"1211"});
    chooseTiles(1, 1);
    tap(Qt::Key_F, Qt::ControlModifier);
    auto& table = control<QTreeWidget>("Uses");
    ASSERT_TRUE(waitUntil([&] { return table.topLevelItemCount() == 1; }));
    EXPECT_EQ(table.topLevelItem(0)->text(2), "3");

    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.topLevelItem(0)).center());
    canvas.setFocus();
    tap(Qt::Key_Delete);
    EXPECT_EQ(cells(), TextGrid{".2.."});
}

} // namespace
} // namespace scrollwork::test
