#pragma once

#include "tests/support/qt/editor_driver.h"
#include "tests/support/text_grid.h"
#include "widgets/painter/pictures.h"

#include <QDialog>
#include <QLabel>
#include <gtest/gtest.h>

namespace scrollwork::test {

/// A fixture with a small level open and the brush tool chosen. at() turns cell positions into pixels.
class SmallLevelTest : public testing::Test, public EditorDriver {
protected:
    explicit SmallLevelTest(const TextGrid& rows = TextGrid(4, "........")) : EditorDriver(projectOf(rows)) {
        tap(Qt::Key_B);
    }

    static PixelPos at(int x, int y) { return {16 * x + 8, 16 * y + 8}; }
    TextGrid cells(int layer = 0) const { return textOf(document.level().layers[layer].cells); }
    void loadLevel(const TextGrid& rows) { document.replace(projectOf(rows)); }
    QString message() const { return window.findChild<QLabel*>("message")->text(); }

    /// Drags over the Tiles panel, whose sheet is six tiles wide.
    void chooseTiles(int first, int last, Qt::MouseButton button = Qt::LeftButton,
                     Qt::KeyboardModifiers modifiers = {}) {
        auto& sheet = control<SheetView>("Tile library");
        const auto placeOf = [&](int tile) {
            return sheet.viewport()->mapTo(
                &window, sheet.view().toWidget(CellRect::at({tile % 6, tile / 6})).center().toPoint());
        };
        QTest::mousePress(window.windowHandle(), button, modifiers, placeOf(first));
        QTest::mouseMove(window.windowHandle(), placeOf(last));
        QTest::mouseRelease(window.windowHandle(), button, modifiers, placeOf(last));
        canvas.setFocus();
    }

    /// The colour on the screen at a level's pixel.
    QRgb shownAt(PixelPos pixel) const {
        QApplication::processEvents();
        return canvas.viewport()->grab().toImage().pixel(canvas.view().toWidget(pixel).toPoint());
    }
    QRgb colourOfTile(int tile) const { return rgbOf(document.project().palettes[0].colours[tile + 1]); }

    /// Triggers a command that opens a dialog, and passes the dialog to `use`.
    void inDialog(const QString& command, const std::function<void(QDialog&)>& use) {
        QTimer::singleShot(0, [&] {
            QWidget* top = QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                                             : QApplication::activeModalWidget();
            use(*qobject_cast<QDialog*>(top));
        });
        actions[command]->trigger();
        window.activateWindow();
        ASSERT_TRUE(waitUntil([&] { return window.isActiveWindow(); }));
    }
};

} // namespace scrollwork::test
