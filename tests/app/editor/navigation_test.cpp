#include "tests/support/qt/small_level.h"

#include <QSpinBox>

namespace scrollwork::test {
namespace {

class Navigation : public SmallLevelTest {
protected:
    Navigation() : SmallLevelTest(TextGrid(100, std::string(200, '.'))) {}

    void scroll(QPoint pixels, QPoint angle, Qt::ScrollPhase phase, Qt::KeyboardModifiers modifiers = {}) {
        QWheelEvent event(middle, canvas.viewport()->mapToGlobal(middle), pixels, angle, {}, modifiers, phase, false);
        QApplication::sendEvent(canvas.viewport(), &event);
    }

    void showDock(const QString& id) {
        auto* dock = window.findChild<QDockWidget*>(id);
        Docks::reveal(dock);
        ASSERT_TRUE(waitUntil([dock] {
            const auto* panel = dock->widget()->findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly);
            return panel && !panel->visibleRegion().isEmpty() && panel->size() == dock->widget()->size();
        }));
    }

    const QPointF middle{200, 150};
};

TEST_F(Navigation, TwoFingersScrollByPixelsAndAWheelWithCtrlZooms) {
    const QPoint before = canvas.view().scroll;
    scroll({-7, -3}, {-14, -6}, Qt::ScrollUpdate);
    EXPECT_EQ(canvas.view().scroll, before + QPoint(7, 3));

    scroll({}, {0, 120}, Qt::NoScrollPhase, Qt::ControlModifier);
    EXPECT_EQ(canvas.magnification(), 2);
}

TEST_F(Navigation, APinchZoomsAboutTheFingers) {
    canvas.centreOn({1600, 800});
    const CellPos under = canvas.view().cellAt(middle);
    QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, middle, middle,
                              middle, 0.5, {});
    QApplication::sendEvent(canvas.viewport(), &pinch);
    EXPECT_EQ(canvas.magnification(), 1.5);
    EXPECT_EQ(canvas.view().cellAt(middle), under);
}

TEST_F(Navigation, AClickInTheMapCentresTheCanvasThere) {
    showDock("map");
    QTest::mouseClick(&control("Map of the level"), Qt::LeftButton);
    EXPECT_TRUE(PixelRect::at({1600, 800}).grown(40).contains(canvas.visiblePixels().centre()));
}

TEST_F(Navigation, GoToCellTakesTypingAtOnce) {
    inDialog("view.goTo", [](QDialog& dialog) {
        ASSERT_TRUE(waitUntil([&] { return dialog.isActiveWindow(); }));
        for (const Qt::Key key : {Qt::Key_9, Qt::Key_0, Qt::Key_Tab, Qt::Key_5, Qt::Key_5, Qt::Key_Return})
            QTest::keyClick(dialog.windowHandle(), key);
    });
    EXPECT_EQ(cellAt(canvas.visiblePixels().centre(), 16), (CellPos{90, 55}));
}

TEST_F(Navigation, TerrainPiecesAreAssignedByClickingSlots) {
    showDock("terrains");
    chooseTiles(1, 1);
    clickOn("New Terrain");
    QWidget& board = control("Terrain pieces");
    QTest::mouseClick(&board, Qt::LeftButton, {}, {8, 8});
    chooseTiles(2, 2);
    QTest::mouseClick(&board, Qt::LeftButton, Qt::ShiftModifier, {8, 8});

    constexpr Neighbours topLeftCorner = 4 | 8 | 16;
    EXPECT_EQ(document.library().terrains.at(0).pieces,
              (std::vector<TerrainPiece>{{topLeftCorner, 1}, {topLeftCorner, 2}}));
}

TEST_F(Navigation, WeightsAreSetForTheChosenTiles) {
    chooseTiles(1, 2);
    inDialog("brush.weights", [](QDialog& dialog) {
        dialog.findChildren<QSpinBox*>().back()->setValue(25);
        dialog.accept();
    });
    EXPECT_EQ(document.library().tiles[1].weight, defaultTileWeight);
    EXPECT_EQ(document.library().tiles[2].weight, 25);
}

} // namespace
} // namespace scrollwork::test
