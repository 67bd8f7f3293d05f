#pragma once

#include "widgets/common/actions.h"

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
    /// Opens the dock that holds `widget` and brings it to the front.
    static void reveal(QWidget* widget);

    /// Once all have been added: lists them in the View menu and puts them where they were last time.
    void restore();
    void save();

private:
    void layOutAfresh();
    void setHidden(bool hidden);

    QMainWindow& m_window;
    Actions& m_actions;
    std::multimap<DockPlace, QDockWidget*> m_docks;
    QByteArray m_layoutBeforeHiding;
};

} // namespace scrollwork
