#include "app/editor/features.h"
#include "widgets/commands/quick_pick.h"
#include "widgets/preview/game_screen.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace scrollwork {
namespace {

/// On the canvas Tab hides the panels, but whoever came by Tab must be able to leave by it.
class TabPassage : public QObject {
public:
    explicit TabPassage(Canvas& canvas) : QObject(&canvas) {
        canvas.installEventFilter(this);
        connect(&canvas, &Canvas::pointerEntered, this, [this] { m_passing = false; });
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::FocusIn) {
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            m_passing = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        }
        if (event->type() != QEvent::ShortcutOverride || !m_passing ||
            static_cast<QKeyEvent*>(event)->key() != Qt::Key_Tab)
            return false;
        event->accept();
        return true;
    }

private:
    bool m_passing = false;
};

void focusCanvas(const Workbench& bench) {
    bench.canvas.activateWindow();
    bench.canvas.setFocus();
}

/// The canvas comes after the last panel, and before the first.
void focusNeighbour(const Workbench& bench, int step) {
    const QList<QDockWidget*> docks = bench.docks.all();
    const qsizetype current = docks.indexOf(Docks::holding(QApplication::focusWidget()));
    for (qsizetype index = (current < 0 && step < 0 ? docks.size() : current) + step;
         index >= 0 && index < docks.size(); index += step)
        if (Docks::isSeen(*docks[index]) && Docks::focus(*docks[index]))
            return;
    focusCanvas(bench);
}

void goToPanel(const Workbench& bench, QDockWidget& dock) {
    Docks::reveal(&dock);
    if (auto* lazy = dynamic_cast<LazyPanel*>(dock.widget())) {
        if (bench.window.dockWidgetArea(&dock) == Qt::BottomDockWidgetArea)
            return bench.openEditor(*lazy);
        lazy->setCovered(false);
        lazy->panel();
    }
    Docks::focus(dock);
}

void pickPanel(const Workbench& bench) {
    std::vector<QuickPickItem> picks;
    for (QDockWidget* dock : bench.docks.all())
        picks.push_back({.name = dock->windowTitle(), .run = [&bench, dock] { goToPanel(bench, *dock); }});
    quickPick(&bench.window, Actions::tr("Type to find a panel"), picks);
}

/// After a click in a panel, Space and the arrows should pan as soon as the pointer is back over the level. A text
/// field or the running game keeps the keyboard.
void followPointerWithFocus(const Workbench& bench) {
    const QWidget* focused = QApplication::focusWidget();
    if (focused && focused->window() == &bench.window && !qobject_cast<const QLineEdit*>(focused) &&
        !qobject_cast<const GameScreen*>(focused))
        bench.canvas.setFocus();
}

/// A dock's title shows whether it has the keyboard.
void repaintTitles(QWidget* left, QWidget* entered) {
    for (QWidget* widget : {left, entered})
        if (QDockWidget* dock = Docks::holding(widget); dock && dock->widget())
            dock->update(0, 0, dock->width(), dock->widget()->y());
}

} // namespace

void addFocusCommands(Workbench& bench) {
    Actions& actions = bench.actions;
    actions.separate(Menu::View);
    actions.add({"view.goToPanel", Menu::View, Actions::tr("Go to Pa&nel…"), {}, "F4"}, [&bench] { pickPanel(bench); });
    actions.add({"view.nextPanel", Menu::View, Actions::tr("Ne&xt Panel"), {}, "Ctrl+F6"},
                [&bench] { focusNeighbour(bench, 1); });
    actions.add({"view.previousPanel", Menu::View, Actions::tr("Pre&vious Panel"), {}, "Ctrl+Shift+F6"},
                [&bench] { focusNeighbour(bench, -1); });

    new TabPassage(bench.canvas);
    QObject::connect(&bench.window, &MainWindow::escaped, &bench.canvas, [&bench] { focusCanvas(bench); });
    QObject::connect(&bench.canvas, &Canvas::pointerEntered, &bench.canvas,
                     [&bench] { followPointerWithFocus(bench); });
    QObject::connect(qApp, &QApplication::focusChanged, &bench.docks, repaintTitles);
}

} // namespace scrollwork
