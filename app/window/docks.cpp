#include "app/window/docks.h"

#include <QAction>
#include <QApplication>
#include <QLayout>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>

#include <cmath>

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
    dock->setWidget(widget);
    m_docks.emplace(place, dock);
    return dock;
}

QDockWidget* Docks::holding(QWidget* widget) {
    while (widget && !qobject_cast<QDockWidget*>(widget))
        widget = widget->parentWidget();
    return static_cast<QDockWidget*>(widget);
}

void Docks::reveal(QWidget* widget) {
    if (QDockWidget* dock = holding(widget)) {
        dock->show();
        dock->raise();
    }
}

bool Docks::isSeen(const QDockWidget& dock) {
    // Qt leaves a covered dock visible, and moves it out of the window.
    return dock.isVisible() && (dock.isFloating() || dock.geometry().right() >= 0);
}

bool Docks::focus(QDockWidget& dock) {
    const auto takesKeys = [](const QWidget* part) {
        return part->isVisible() && part->isEnabled() && part->focusPolicy() & Qt::TabFocus;
    };
    QList<QWidget*> parts = dock.widget()->findChildren<QWidget*>() << dock.widget();
    parts.removeIf(std::not_fn(takesKeys));
    if (parts.isEmpty())
        return false;

    QWidget* part =
        *std::ranges::max_element(parts, {}, [](const QWidget* each) { return each->width() * each->height(); });

    dock.activateWindow();
    part->setFocus(Qt::ShortcutFocusReason);
    return true;
}

QList<QDockWidget*> Docks::all() const {
    QList<QDockWidget*> docks;
    for (const auto& entry : m_docks)
        docks << entry.second;
    return docks;
}

void Docks::applyDefaultLayout() {
    std::map<DockPlace, QDockWidget*> fronts;
    for (const auto& [place, dock] : m_docks) {
        dock->setFloating(false);
        m_window.addDockWidget(areaOf(place), dock);
        if (!fronts.try_emplace(place, dock).second)
            m_window.tabifyDockWidget(fronts[place], dock);
        dock->setVisible(place != DockPlace::Bottom);
    }

    const QSize window = m_window.size();
    // Wide enough for a 320-pixel screen and sheet at a whole number of dots a pixel, and twice that when there is room
    // to spare.
    const double dots = m_window.devicePixelRatio();
    const double rightScale =
        window.width() >= 1800 ? std::floor(2 * dots) / dots : std::max(1.0, std::round(dots) / dots);
    const int rightWidth = int(320 * rightScale) + 16;
    const int previewHeight = int(200 * rightScale) + 92;
    const int room = window.height() - 90;
    const std::map<DockPlace, QSize> sizes{{DockPlace::LeftTop, {236, (room - 240) * 2 / 5}},
                                           {DockPlace::LeftMiddle, {236, (room - 240) * 3 / 5}},
                                           {DockPlace::LeftBottom, {236, 240}},
                                           {DockPlace::RightTop, {rightWidth, previewHeight}},
                                           {DockPlace::RightBottom, {rightWidth, room - previewHeight}},
                                           {DockPlace::Bottom, {window.width(), 190}}};
    for (const auto& [place, dock] : fronts) {
        dock->raise();
        m_window.resizeDocks({dock}, {sizes.at(place).height()}, Qt::Vertical);
        if (place != DockPlace::Bottom)
            m_window.resizeDocks({dock}, {sizes.at(place).width()}, Qt::Horizontal);
    }
}

void Docks::restore(QWidget& canvas) {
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
    canvas.addAction(hide);
    addEnlarging();
    m_actions.add({"view.resetPanels", Menu::View, tr("Reset Panels")}, [this, hide] {
        m_enlarge->setChecked(false);
        hide->setChecked(false);
        applyDefaultLayout();
    });

    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value("window/geometry").toByteArray()))
        m_window.resize(m_window.screen()->availableSize().shrunkBy({0, 28, 0, 0}).boundedTo({1920, 1200}));
    applyDefaultLayout();
    m_window.restoreState(settings.value("window/layout").toByteArray());
}

void Docks::save() {
    m_enlarge->setChecked(false);
    QSettings settings;
    settings.setValue("window/geometry", m_window.saveGeometry());
    settings.setValue("window/layout", m_layoutBeforeHiding.isEmpty() ? m_window.saveState() : m_layoutBeforeHiding);
}

void Docks::setHidden(bool hidden) {
    if (!hidden) {
        m_window.restoreState(std::exchange(m_layoutBeforeHiding, {}));
        return;
    }
    m_enlarge->setChecked(false);
    m_layoutBeforeHiding = m_window.saveState();
    for (const auto& entry : m_docks)
        entry.second->hide();
}

QDockWidget* Docks::bottomDock() const {
    for (const auto& [place, dock] : m_docks)
        if (isSeen(*dock) && !dock->isFloating() && m_window.dockWidgetArea(dock) == Qt::BottomDockWidgetArea)
            return dock;
    return nullptr;
}

void Docks::addEnlarging() {
    m_enlarge = m_actions.addToggle({"view.enlarge", Menu::View, tr("&Enlarge Bottom Panel"), "full-screen", "Alt+0"},
                                    false, [this](bool enlarged) { setEnlarged(enlarged); });
    m_enlarge->setEnabled(false);
    const auto follow = [this] {
        if (!bottomDock())
            m_enlarge->setChecked(false);
        m_enlarge->setEnabled(bottomDock() != nullptr);
    };
    // Queued, since switching tabs hides one dock before it shows the next.
    for (const auto& entry : m_docks)
        for (const auto signal : {&QDockWidget::visibilityChanged, &QDockWidget::topLevelChanged})
            connect(entry.second, signal, this, follow, Qt::QueuedConnection);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* focused) {
        if (m_enlarge->isChecked() && m_window.centralWidget()->isAncestorOf(focused))
            m_enlarge->setChecked(false);
    });
}

void Docks::setEnlarged(bool enlarged) {
    QDockWidget* dock = bottomDock();
    if (enlarged && dock) {
        m_heightBeforeEnlarging = dock->height();
        if (!focus(*dock))
            dock->setFocus();
    }
    m_window.centralWidget()->setMaximumHeight(enlarged ? 0 : QWIDGETSIZE_MAX);
    if (dock)
        m_window.resizeDocks({dock}, {enlarged ? m_window.height() : m_heightBeforeEnlarging}, Qt::Vertical);
    m_window.layout()->activate();
}

} // namespace scrollwork
