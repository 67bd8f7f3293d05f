#include "app/window/workbench.h"

#include <QLayout>

namespace scrollwork {

QWidget* Workbench::actionStrip(const QStringList& ids) const {
    QList<QAction*> chosen;
    for (const QString& id : ids)
        chosen << actions[id];
    return toolStrip(chosen);
}

LazyPanel* Workbench::addLazyDock(const QString& id, const QString& title, std::function<QWidget*()> make,
                                  DockPlace place) const {
    auto* panel = new LazyPanel(std::move(make));
    QObject::connect(addDock(id, title, panel, place), &QDockWidget::visibilityChanged, panel,
                     [panel](bool seen) { panel->setCovered(!seen); });
    return panel;
}

void Workbench::openEditor(LazyPanel& editor) const {
    constexpr int crampedHeight = 260;
    QDockWidget* dock = Docks::holding(&editor);
    const bool cramped = !dock->isVisible() || dock->height() < crampedHeight;
    const PixelRect seen = canvas.visiblePixels();
    Docks::reveal(dock);
    editor.setCovered(false);
    editor.panel();
    if (cramped && !dock->isFloating())
        window.resizeDocks({dock}, {std::clamp(window.height() * 13 / 25, 320, 540)}, Qt::Vertical);
    window.layout()->activate();
    if (canvas.visiblePixels() != seen)
        canvas.centreOn(seen.centre());
    Docks::focus(*dock);
}

} // namespace scrollwork
