#pragma once

#include <QMainWindow>

namespace scrollwork {

/// A main window whose docks suit the keyboard: Tab skips those that are behind a tab, and the tab bars have a name.
class MainWindow : public QMainWindow {
    Q_OBJECT

signals:
    /// Escape, when the focused panel had no use for it.
    void escaped();

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void childEvent(QChildEvent* event) override;
};

} // namespace scrollwork
