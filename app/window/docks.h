#pragma once

#include "widgets/actions/actions.h"

#include <QDockWidget>

class QMainWindow;

namespace scrollwork {

/// Docks in one place share it as tabs, the first on top. Those at the bottom start closed.
enum class DockPlace { LeftTop, LeftMiddle, LeftBottom, RightTop, RightBottom, Bottom };

/// Lays out the panels, and remembers where the user moves them.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Actions& actions);

    QDockWidget* add(const QString& id, const QString& title, QWidget* widget, DockPlace place);
    /// The dock that contains `widget`, or null.
    static QDockWidget* holding(QWidget* widget);
    /// Opens the dock that holds `widget` and brings it to the front.
    static void reveal(QWidget* widget);
    /// Whether it is open and not behind another's tab.
    static bool isSeen(const QDockWidget& dock);
    /// Focuses the largest focusable widget in the dock. Returns false if there is none.
    static bool focus(QDockWidget& dock);
    /// From the left to the right, and then those at the bottom.
    QList<QDockWidget*> all() const;

    /// Once all have been added: lists them in the View menu and puts them where they were last time.
    void restore(QWidget& canvas);
    void save();

private:
    void applyDefaultLayout();
    void setHidden(bool hidden);
    void addEnlarging();
    void setEnlarged(bool enlarged);
    /// The visible dock below the canvas, if any.
    QDockWidget* bottomDock() const;

    QMainWindow& m_window;
    Actions& m_actions;
    std::multimap<DockPlace, QDockWidget*> m_docks;
    QByteArray m_layoutBeforeHiding;
    QAction* m_enlarge = nullptr;
    int m_heightBeforeEnlarging = 0;
};

} // namespace scrollwork
