#include "tests/support/qt/small_level.h"
#include "widgets/art/pixels/pixel_canvas.h"

#include <QSpinBox>
#include <QToolButton>

namespace scrollwork::test {
namespace {

class Keyboard : public SmallLevelTest {
protected:
    void type(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {}) {
        for (const Qt::Key key : keys)
            tap(key, modifiers);
    }
    void cursorToCorner() {
        tap(Qt::Key_K, Qt::ControlModifier);
        type({Qt::Key_Home, Qt::Key_Home, Qt::Key_PageUp, Qt::Key_PageUp});
    }
    static QString focusedName() { return QApplication::focusWidget()->accessibleName(); }
    void openTileEditor() {
        tap(Qt::Key_1, Qt::AltModifier);
        QApplication::processEvents();
    }
    int pictureHeight() const { return control("Tile editor").findChild<PixelCanvas*>()->height(); }
};

TEST_F(Keyboard, TheCursorClicksAndDragsAndEachGestureIsOneStep) {
    chooseTiles(1, 1);
    cursorToCorner();
    type({Qt::Key_Return, Qt::Key_Down, Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down,
          Qt::Key_Space});
    EXPECT_EQ(cells(), (TextGrid{"1.......", ".111....", "...1....", "........"}));
    EXPECT_EQ(undoSteps(), 2);
}

TEST_F(Keyboard, EscapeCancelsTheCursorsDragAndThenPutsItAway) {
    cursorToCorner();
    type({Qt::Key_Space, Qt::Key_Right, Qt::Key_Escape});
    EXPECT_FALSE(document.hasDraft());
    EXPECT_TRUE(canvas.pointer());

    type({Qt::Key_Escape, Qt::Key_Return});
    EXPECT_FALSE(canvas.pointer());
    EXPECT_EQ(undoSteps(), 0);
}

TEST_F(Keyboard, TheCursorPicksATileAndSelectsAndMovesCells) {
    loadLevel({"23..", "...."});
    cursorToCorner();
    type({Qt::Key_Right, Qt::Key_Q});
    EXPECT_EQ(textOf(brush.stamp()), TextGrid{"3"});

    type({Qt::Key_R, Qt::Key_Space, Qt::Key_Left, Qt::Key_Space, Qt::Key_Space, Qt::Key_Down, Qt::Key_Space});
    EXPECT_EQ(cells(), (TextGrid{"....", "23.."}));
}

TEST_F(Keyboard, TheCanvasScrollsWithTheCursorAtAnyZoom) {
    loadLevel(TextGrid(4, std::string(4000, '.')));
    canvas.zoomToFit();
    tap(Qt::Key_K, Qt::ControlModifier);
    const CellPos first = cellAt(canvas.pointer().value(), 16);
    for (int leap = 0; leap < 20; ++leap)
        tap(Qt::Key_End);
    EXPECT_EQ(cellAt(canvas.pointer().value(), 16), (first + CellPos{160, 0}));
    EXPECT_TRUE(canvas.visiblePixels().contains(canvas.pointer().value()));
}

TEST_F(Keyboard, TheMouseTakesOverFromTheCursor) {
    chooseTiles(1, 1);
    cursorToCorner();
    click(at(2, 2));
    tap(Qt::Key_Return);
    EXPECT_EQ(cells(), (TextGrid{"........", "........", "..1.....", "........"}));
}

TEST_F(Keyboard, AColourIsChosenAndAPixelDrawn) {
    openTileEditor();
    control("Colours").setFocus();
    for (int step = 0; step < paletteSize; ++step)
        tap(Qt::Key_Left);
    type({Qt::Key_Down, Qt::Key_Right});
    cursorToCorner();
    type({Qt::Key_Right, Qt::Key_Return});
    EXPECT_EQ(document.library().tiles[brush.tiles().front()].pixels->at({1, 0}), 17);
}

TEST_F(Keyboard, CtrlF6GoesRoundThePanelsInSightAndEscapeReturnsToTheCanvas) {
    QStringList names;
    for (int step = 0; step < 6; ++step) {
        tap(Qt::Key_F6, Qt::ControlModifier);
        names << focusedName();
    }
    names.removeAt(2);
    EXPECT_EQ(names, (QStringList{"Levels", "Layers", "Game screen", "Tile library", "Level canvas"}));

    tap(Qt::Key_F6, Qt::ControlModifier | Qt::ShiftModifier);
    tap(Qt::Key_Right);
    EXPECT_EQ(brush.tiles(), std::vector{1});
    tap(Qt::Key_Escape);
    EXPECT_TRUE(canvas.hasFocus());
}

TEST_F(Keyboard, AClosedPanelIsReachedByName) {
    inDialog("view.goToPanel", [](QDialog& dialog) {
        QTest::keyClicks(dialog.focusWidget(), "pale");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
    EXPECT_EQ(focusedName(), "Palette entries");
}

TEST_F(Keyboard, APointerThatADialogUncoversDoesNotTakeTheFocusBack) {
    moveTo(at(1, 1));
    const QPointF place = canvas.view().toWidget(at(1, 1)).toPoint();
    QWidget& sheet = control("Tile library");
    sheet.setFocus();
    for (const int moved : {0, 5}) {
        const QPointF now = place + QPointF(moved, 0);
        QEnterEvent entering(now, now, canvas.viewport()->mapToGlobal(now));
        QApplication::sendEvent(canvas.viewport(), &entering);
        EXPECT_EQ(sheet.hasFocus(), moved == 0);
    }
}

TEST_F(Keyboard, GoToCellTakesTheCursorThere) {
    chooseTiles(1, 1);
    cursorToCorner();
    inDialog("view.goTo", [](QDialog& dialog) {
        const QList<QSpinBox*> numbers = dialog.findChildren<QSpinBox*>();
        numbers[0]->setValue(5);
        numbers[1]->setValue(2);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
    tap(Qt::Key_Return);
    EXPECT_EQ(cells()[2], ".....1..");
}

TEST_F(Keyboard, AnArtEditorsKeyIsReboundWithoutTouchingTheWindows) {
    const auto commands = actions.withPanelCommands();
    QAction* line = std::ranges::find(commands, "pixels.pixelLine", [](const auto& entry) {
                        return entry.second->objectName();
                    })->second;
    actions.rebind(*line, {Qt::Key_E});

    for (const Qt::Key editor : {Qt::Key_1, Qt::Key_3}) {
        tap(editor, Qt::AltModifier);
        tap(Qt::Key_E);
        EXPECT_TRUE(control<QToolButton>("Pixel Line").isChecked());
        EXPECT_TRUE(control("Pixel Line").toolTip().startsWith("Pixel Line (E)"));
    }
    EXPECT_EQ(actions["tool.eraser"]->shortcut(), QKeySequence(Qt::Key_E));
}

TEST_F(Keyboard, EveryToolStaysInSightBesideALowCanvas) {
    openTileEditor();
    for (const QAction* tool : actions.all())
        if (tool->objectName().startsWith("tool.")) {
            const QWidget& button = control(tool->iconText());
            EXPECT_EQ(button.visibleRegion().boundingRect(), button.rect());
        }
}

TEST_F(Keyboard, AnEnlargedPanelTakesTheCanvassPlaceUntilItCloses) {
    openTileEditor();
    const int usual = pictureHeight();
    tap(Qt::Key_0, Qt::AltModifier);
    EXPECT_GT(pictureHeight(), usual + 200);
    tap(Qt::Key_0, Qt::AltModifier);
    EXPECT_EQ(pictureHeight(), usual);

    tap(Qt::Key_0, Qt::AltModifier);
    window.findChild<QDockWidget*>("tileEditor")->close();
    EXPECT_GT(control("Level canvas").height(), 500);
}

} // namespace

} // namespace scrollwork::test
