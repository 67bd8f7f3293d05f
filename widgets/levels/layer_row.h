#pragma once

#include "widgets/document/document.h"

#include <QStyledItemDelegate>

namespace scrollwork {

using LayerFlag = bool Layer::*;

/// Draws a layer in the list, with an eye and a padlock that take clicks without choosing the row.
class LayerRow : public QStyledItemDelegate {
    Q_OBJECT

public:
    LayerRow(Document& document, QAbstractItemView& list);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

signals:
    void toggled(scrollwork::LayerFlag flag, int layer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int layerAt(const QModelIndex& index) const { return m_document.level().layerCount() - 1 - index.row(); }

    Document& m_document;
    QAbstractItemView& m_list;
    const QWidget* m_viewport; ///< Cached, since it still gets events while the list is being destroyed.
    bool m_pressedSwitch = false;
};

} // namespace scrollwork
