#include "tests/support/qt/editor_driver.h"
#include "tests/support/text_grid.h"
#include "widgets/painter/pictures.h"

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

TEST(ScreenScale, AClickJustInsideAnyCornerOfACellPaintsThatCell) {
    EditorDriver driver(projectOf(TextGrid(20, std::string(40, '.'))));
    driver.canvas.panBy({3, 5});
    const CellPos cell{19, 7};
    const QRectF area = driver.canvas.view().toWidget(CellRect::at(cell));
    const auto inside = [](double edge) { return int(std::ceil(edge)); };
    for (const int x : {inside(area.left()), inside(area.right()) - 1})
        for (const int y : {inside(area.top()), inside(area.bottom()) - 1}) {
            QTest::mouseClick(driver.canvas.viewport(), Qt::LeftButton, {}, {x, y});
            EXPECT_FALSE(driver.document.layer().cells.at(cell).empty()) << x << ", " << y;
            driver.document.undo();
        }
}

} // namespace
} // namespace scrollwork::test
