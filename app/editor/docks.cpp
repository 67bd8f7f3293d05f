#include "app/editor/docks.h"

#include <QAction>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>

namespace scrollwork {
namespace {

Qt::DockWidgetArea areaOf(DockPlace place) {
    return place <= DockPlace::LeftBottom    ? Qt::LeftDockWidgetArea
           : place <= DockPlace::RightBottom ? Qt::RightDockWidgetArea
                                             : Qt::BottomDockWidgetArea;
}

} // namespace

Docks::Docks(QMainWindow& window, Actions& actions) : QObject(&window), m_window(window), m_actions(actions) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QDockWidget* Docks::add(const QString& id, const QString& title, QWidget* widget, DockPlace place) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable |
                      QDockWidget::DockWidgetFloatable);
    dock->setWidget(widget);
    m_docks.emplace(place, dock);
    return dock;
}

void Docks::reveal(QWidget* widget) {
    while (widget && !qobject_cast<QDockWidget*>(widget))
        widget = widget->parentWidget();
    if (widget) {
        widget->show();
        widget->raise();
    }
}

void Docks::layOutAfresh() {
    std::map<DockPlace, QDockWidget*> fronts;
    for (const auto& [place, dock] : m_docks) {
        dock->setFloating(false);
        m_window.addDockWidget(areaOf(place), dock);
        if (!fronts.try_emplace(place, dock).second)
            m_window.tabifyDockWidget(fronts[place], dock);
        dock->setVisible(place != DockPlace::Bottom);
    }

    const QSize window = m_window.size();
    // Wide enough for a 320-pixel screen and sheet at a whole scale, and twice that when there is room to spare.
    const int rightScale = window.width() >= 1800 ? 2 : 1;
    const int previewHeight = 200 * rightScale + 92;
    const int room = window.height() - 90;
    const std::map<DockPlace, QSize> sizes{{DockPlace::LeftTop, {236, (room - 280) * 3 / 5}},
                                           {DockPlace::LeftMiddle, {236, (room - 280) * 2 / 5}},
                                           {DockPlace::LeftBottom, {236, 280}},
                                           {DockPlace::RightTop, {320 * rightScale + 16, previewHeight}},
                                           {DockPlace::RightBottom, {320 * rightScale + 16, room - previewHeight}},
                                           {DockPlace::Bottom, {window.width(), 190}}};
    for (const auto& [place, dock] : fronts) {
        dock->raise();
        m_window.resizeDocks({dock}, {sizes.at(place).height()}, Qt::Vertical);
        if (place != DockPlace::Bottom)
            m_window.resizeDocks({dock}, {sizes.at(place).width()}, Qt::Horizontal);
    }
}

void Docks::restore() {
    m_actions.separate(Menu::View);

    for (const auto& [place, dock] : m_docks) {
        QAction* toggle =
            m_actions.adopt({"dock." + dock->objectName(), Menu::View, dock->windowTitle(), {}, {}, tr("&Panels")},
                            dock->toggleViewAction());
        connect(toggle, &QAction::triggered, dock, &QWidget::raise);
    }
    QAction* hide = m_actions.addToggle({"view.hidePanels", Menu::View, tr("Hide Panels"), {}, "Tab"}, false,
                                        [this](bool hidden) { setHidden(hidden); });
    // Anywhere but on the canvas, Tab must go on moving the focus.
    hide->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_window.removeAction(hide);
    m_window.centralWidget()->findChild<QWidget*>("canvas")->addAction(hide);
    m_actions.add({"view.resetPanels", Menu::View, tr("Reset Panels")}, [this, hide] {
        hide->setChecked(false);
        layOutAfresh();
    });

    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value("window/geometry").toByteArray()))
        m_window.resize(m_window.screen()->availableSize().shrunkBy({0, 28, 0, 0}).boundedTo({1920, 1200}));
    layOutAfresh();
    m_window.restoreState(settings.value("window/layout").toByteArray());
}

void Docks::save() {
    QSettings settings;
    settings.setValue("window/geometry", m_window.saveGeometry());
    settings.setValue("window/layout", m_layoutBeforeHiding.isEmpty() ? m_window.saveState() : m_layoutBeforeHiding);
}

void Docks::setHidden(bool hidden) {
    if (!hidden) {
        m_window.restoreState(std::exchange(m_layoutBeforeHiding, {}));
        return;
    }
    m_layoutBeforeHiding = m_window.saveState();
    for (const auto& entry : m_docks)
        entry.second->hide();
}

} // namespace scrollwork
