#pragma once

#include <QListWidget>

namespace scrollwork {

/// A list whose rows the user chooses, renames in place and drags into order. It only reports these; its owner makes
/// the edit and sets the names again.
class NameList : public QListWidget {
    Q_OBJECT

public:
    explicit NameList(const QString& accessibleName);

    void setNames(const QStringList& names, int current);
    void renameCurrent();

signals:
    void chosen(int row);
    void renamed(int row, const QString& name);
    void moved(int from, int to);

protected:
    void dropEvent(QDropEvent* event) override;

private:
    bool m_setting = false;
    QStringList m_names;
};

} // namespace scrollwork
