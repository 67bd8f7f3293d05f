#include "widgets/controls/name_list.h"

#include "widgets/view/overlay.h"

#include <QDropEvent>
#include <QScopedValueRollback>

namespace scrollwork {

NameList::NameList(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setDragDropMode(InternalMove);
    setEditTriggers(DoubleClicked);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setMinimumHeight(40);

    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_setting && row >= 0)
            emit chosen(row);
    });
    connect(this, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        if (m_setting)
            return;
        const QString name = item->text().trimmed();
        const int index = row(item);
        setNames(m_names, currentRow());
        if (!name.isEmpty())
            emit renamed(index, name);
    });
}

void NameList::setNames(const QStringList& names, int current) {
    const QScopedValueRollback setting(m_setting, true);
    m_names = names;
    while (count() > names.size())
        delete takeItem(count() - 1);
    while (count() < names.size()) {
        auto* added = new QListWidgetItem(this);
        added->setFlags(added->flags() | Qt::ItemIsEditable);
    }
    for (int index = 0; index < count(); ++index)
        item(index)->setText(m_names[index]);
    setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
    viewport()->update();
}

void NameList::setRowIcon(int row, const QIcon& icon) {
    const QScopedValueRollback setting(m_setting, true);
    item(row)->setIcon(icon);
}

void NameList::renameCurrent() {
    setFocus();
    editItem(currentItem());
}

void NameList::keyPressEvent(QKeyEvent* event) {
    const int from = currentRow();
    const int to = from + arrowStep(*event).y;
    if (to == from || !(event->modifiers() & Qt::ControlModifier) || dragDropMode() != InternalMove)
        return QListWidget::keyPressEvent(event);
    if (from >= 0 && to >= 0 && to < count()) {
        emit moved(from, to);
        setCurrentRow(to);
    }
}

void NameList::dropEvent(QDropEvent* event) {
    const QPoint position = event->position().toPoint();
    const QModelIndex under = indexAt(position);
    const int gap = under.isValid() ? under.row() + (position.y() > visualRect(under).center().y()) : count();
    const int from = currentRow();
    // Ignored, so that the view does not move or remove the row as well.
    event->setDropAction(Qt::IgnoreAction);
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    if (const int to = gap > from ? gap - 1 : gap; event->source() == this && to != from)
        emit moved(from, to);
}

} // namespace scrollwork
