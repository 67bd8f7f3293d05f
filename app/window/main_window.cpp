#include "app/window/main_window.h"

#include "app/window/docks.h"

#include <QKeyEvent>
#include <QTabBar>

namespace scrollwork {

bool MainWindow::focusNextPrevChild(bool next) {
    const QWidget* first = focusWidget();
    const auto outOfSight = [this] {
        const QDockWidget* dock = Docks::holding(focusWidget());
        // Qt keeps spare tab bars outside the window, too.
        return dock ? !Docks::isSeen(*dock) : focusWidget()->visibleRegion().isEmpty();
    };
    bool moved = QMainWindow::focusNextPrevChild(next);
    while (moved && focusWidget() != first && outOfSight())
        moved = QMainWindow::focusNextPrevChild(next);
    return moved;
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit escaped();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::childEvent(QChildEvent* event) {
    if (auto* tabs = event->polished() ? qobject_cast<QTabBar*>(event->child()) : nullptr)
        tabs->setAccessibleName(tr("Panels"));
    QMainWindow::childEvent(event);
}

} // namespace scrollwork
