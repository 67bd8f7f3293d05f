#include "tests/support/qt/editor_driver.h"
#include "tests/support/text_grid.h"
#include "widgets/painter/pictures.h"

#include <QScreen>
#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

// CTest runs these again with QT_SCALE_FACTOR set.

TEST(ScreenScale, AFlatFillHasNoSeamsWhileItIsPanned) {
    const Project flat = projectOf(TextGrid(200, std::string(200, '1')));
    EditorDriver driver(flat);
    Selection selection(driver.document);
    Canvas unmarked(driver.document, driver.brush, selection);
    unmarked.resize(300, 300);
    unmarked.setVisible(true);
    ASSERT_EQ(unmarked.devicePixelRatioF(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
    for (const double magnification : {1.0, 1.5}) {
        unmarked.setMagnification(magnification);
        unmarked.centreOn({2000, 2000});
        for (const QPoint step : {QPoint(1, 2), QPoint(-7, 3)}) {
            unmarked.panBy(step);
            const QImage shown = unmarked.viewport()->grab({40, 40, 200, 200}).toImage();
            int wrong = 0;
            forEachPoint(PixelRect{0, 0, shown.width(), shown.height()}, [&](PixelPos dot) {
                wrong += shown.pixel(dot.x, dot.y) != rgbOf(flat.palettes[0].colours[2]);
            });
            EXPECT_EQ(wrong, 0);
        }
    }
}

TEST(ScreenScale, AClickOnAnyCornerDotOfACellPaintsThatCell) {
    Project project = projectOf(TextGrid(20, std::string(40, '.')));
    const CellPos cell{19, 7};
    project.levels.edit(0).layers[0].cells.set(cell, Cell(5));
    const QRgb colour = rgbOf(project.palettes[0].colours[6]);
    EditorDriver driver(project);
    driver.actions["tool.eraser"]->trigger();
    // Each margin makes the canvas begin another fraction of the way into a dot.
    for (const int margin : {0, 1, 2, 3}) {
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(driver.canvas.viewport(), &leave);
        driver.window.setContentsMargins(margin, margin, 0, 0);
        QApplication::processEvents();
        const QImage shown = driver.window.screen()->grabWindow(driver.window.winId()).toImage();
        const double scale = driver.window.devicePixelRatioF();
        const QPoint middle = (driver.canvas.viewport()->mapTo(
                                   &driver.window, driver.canvas.view().toWidget(CellRect::at(cell)).center()) *
                               scale)
                                  .toPoint();
        ASSERT_EQ(shown.pixel(middle), colour);
        const auto edge = [&](QPoint step) {
            QPoint dot = middle;
            while (shown.pixel(dot + step) == colour)
                dot += step;
            return dot;
        };
        for (const int x : {edge({-1, 0}).x(), edge({1, 0}).x()})
            for (const int y : {edge({0, -1}).y(), edge({0, 1}).y()}) {
                const QPointF place = QPointF(x, y) / scale;
                for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
                    QMouseEvent event(type, place, driver.window.mapToGlobal(place), Qt::LeftButton,
                                      type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {});
                    QApplication::sendEvent(driver.window.windowHandle(), &event);
                }
                EXPECT_TRUE(driver.document.layer().cells.at(cell).empty()) << margin << ": " << x << ", " << y;
                driver.document.undo();
            }
    }
}

} // namespace
} // namespace scrollwork::test
