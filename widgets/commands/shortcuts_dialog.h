#pragma once

#include "widgets/actions/actions.h"

#include <QDialog>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace scrollwork {

/// Lists every command's keys and the mouse gestures, and lets the user rebind the keys.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(Actions& actions, QWidget* parent);

private:
    void addGestures();
    void addCommands();
    void applyFilter(const QString& typed);
    void showKeys();
    void resetAll();
    void rebind(const QList<QKeySequence>& keys);
    QAction* currentAction() const;

    Actions& m_actions;
    QTreeWidget* m_table;

    QLabel* m_outcome;
    QMap<QTreeWidgetItem*, QAction*> m_rows;
};

} // namespace scrollwork
