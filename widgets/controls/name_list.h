#pragma once

#include <QListWidget>

namespace scrollwork {

/// Rows to choose, rename in place and drag to reorder. It only emits signals; its owner edits and calls setNames().
class NameList : public QListWidget {
    Q_OBJECT

public:
    explicit NameList(const QString& accessibleName);

    void setNames(const QStringList& names, int current);
    void setRowIcon(int row, const QIcon& icon);
    void renameCurrent();

signals:
    void chosen(int row);
    void renamed(int row, const QString& name);
    void moved(int from, int to);

protected:
    void dropEvent(QDropEvent* event) override;
    /// Ctrl with Up or Down moves the current row.
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool m_setting = false;
    QStringList m_names;
};

template <class Items>
QStringList namesOf(const Items& items) {
    QStringList names;
    for (const auto& item : items)
        names << QString::fromStdString(item.name);
    return names;
}

/// Moves one element of a vector, so that afterwards it is at `to`.
template <class T>
void moveElement(std::vector<T>& elements, int from, int to) {
    const T element = elements.at(from);
    elements.erase(elements.begin() + from);
    elements.insert(elements.begin() + to, element);
}

} // namespace scrollwork
