#include "app/editor/features.h"
#include "widgets/canvas/level_views.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/theme/theme.h"
#include "widgets/view/key_cursor.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace scrollwork {
namespace {

void goToCell(Workbench& bench, KeyCursor& cursor) {
    const bool wasOut = cursor.isActive();
    const CellRect bounds = bench.document.level().bounds();
    const CellPos now =
        bounds.nearest(cellAt(bench.canvas.visiblePixels().centre(), bench.document.project().tileSize));
    FormDialog dialog(Canvas::tr("Go to Cell"), &bench.window, Canvas::tr("Go"));
    auto* column = dialog.addRow(Canvas::tr("&Column"), numberBox(0, bounds.width - 1, now.x));
    auto* row = dialog.addRow(Canvas::tr("&Row"), numberBox(0, bounds.height - 1, now.y));
    column->selectAll();
    if (dialog.exec() != QDialog::Accepted)
        return;
    const CellRect cell = CellRect::at({column->value(), row->value()});
    const PixelPos middle = pixelsOf(cell, bench.document.project().tileSize).centre();
    bench.canvas.centreOn(middle);
    bench.highlight.showCells(cell);
    cursor.setStartPosition(middle);
    if (wasOut)
        cursor.start();
}

void copyPosition(Workbench& bench) {
    const std::optional<PixelPos> pointer = bench.canvas.pointer();
    if (!pointer)
        return emit bench.document.notice(Canvas::tr("Point at a cell first."));
    const CellPos cell = cellAt(*pointer, bench.document.project().tileSize);
    const QString text = QString("%1,%2").arg(cell.x).arg(cell.y);
    QGuiApplication::clipboard()->setText(text);
    emit bench.document.notice(Canvas::tr("Copied %1").arg(text));
}

QWidget* zoomButton(Canvas& canvas, const QList<QAction*>& commands) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(Canvas::tr("Zoom"));
    button->setToolTip(Canvas::tr("Zoom (Ctrl+wheel)"));
    button->setFixedWidth(button->fontMetrics().horizontalAdvance("4800%") + 12);
    QObject::connect(button, &QToolButton::clicked, button, [button, commands] {
        QMenu::exec(commands, button->mapToGlobal(button->rect().bottomLeft()), nullptr, button);
    });
    QObject::connect(&canvas, &Canvas::viewChanged, button, [&canvas, button] {
        const double percent = 100 * canvas.magnification();
        button->setText(QString::number(percent, 'f', percent < 10 ? 1 : 0) + '%');
    });
    return button;
}

} // namespace

void addViewCommands(Workbench& bench) {
    Actions& actions = bench.actions;
    Canvas& canvas = bench.canvas;
    new LevelViews(bench.document, canvas);

    const QList<QAction*> zooms{
        actions.add({"view.zoomIn", Menu::View, Canvas::tr("Zoom &In"), "zoom-in", "Ctrl+=; Ctrl++; +; ="},
                    [&canvas] { canvas.zoomBy(1); }),
        actions.add({"view.zoomOut", Menu::View, Canvas::tr("Zoom &Out"), "zoom-out", "Ctrl+-; -"},
                    [&canvas] { canvas.zoomBy(-1); }),
        actions.add({"view.actualSize", Menu::View, Canvas::tr("&Actual Size"), {}, "Ctrl+0"},
                    [&canvas] { canvas.setMagnification(1); }),
        actions.add({"view.fit", Menu::View, Canvas::tr("&Fit Level"), "fit", "Ctrl+/"},
                    [&canvas] { canvas.zoomToFit(); })};
    auto* cursor = new KeyCursor(canvas, KeyCursor::Stride::ByCell);
    actions.add({"view.goTo", Menu::View, Canvas::tr("Go to &Cell…"), {}, "Ctrl+Shift+G"},
                [&bench, cursor] { goToCell(bench, *cursor); });

    canvas.addMarks(cursor);
    actions.add({"view.keyCursor", Menu::View, Canvas::tr("&Keyboard Cursor"), {}, "Ctrl+K"}, [&bench, cursor] {
        cursor->start();
        emit bench.document.notice(KeyCursor::instructions());
    });
    actions.add({"view.copyPosition", Menu::View, Canvas::tr("Cop&y Position"), {}, "Alt+C"},
                [&bench] { copyPosition(bench); });
    actions.separate(Menu::View);

    QAction* grid = actions.addSetting({"view.grid", Menu::View, Canvas::tr("Show &Grid"), "grid", "Ctrl+G"}, false,
                                       [&canvas](bool on) { canvas.setGridShown(on); });
    QAction* attributes = actions.addSetting(
        {"view.attributes", Menu::View, Canvas::tr("Show A&ttributes"), "show-attributes", "Shift+A"}, false,
        [&brush = bench.brush](bool on) { brush.setOption(&BrushOptions::showsAttributes, on); });
    QAction* dim = actions.addSetting({"view.dim", Menu::View, Canvas::tr("&Dim Other Layers"), "dim", "H"}, false,
                                      [&canvas](bool on) { canvas.setOtherLayersDimmed(on); });
    actions.addSetting({"view.wheelZooms", Menu::View, Canvas::tr("Mouse &Wheel Zooms")}, false,
                       [&canvas](bool on) { canvas.setWheelZooms(on); });
    actions.addToggle({"view.lightTheme", Menu::View, Canvas::tr("&Light Theme")}, savedTheme() == Theme::Light,
                      [](bool light) { applyTheme(light ? Theme::Light : Theme::Dark); });
    actions.add({"view.fullScreen", Menu::View, Canvas::tr("Full &Screen"), {}, "F11"},
                [&window = bench.window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });

    bench.tools.addPermanent(
        widgetRow({toolStrip({grid, attributes, dim, zooms.back()}), zoomButton(canvas, zooms)}, 0));
}

} // namespace scrollwork
