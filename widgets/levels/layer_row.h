#pragma once

#include "widgets/document/document.h"

#include <QStyledItemDelegate>

#include <set>

namespace scrollwork {

using LayerFlag = bool Layer::*;

/// Draws a layer in the list, indented within its group. Its eye, its padlock and a group's arrow take clicks without
/// choosing the row.
class LayerRow : public QStyledItemDelegate {
    Q_OBJECT

public:
    LayerRow(Document& document, QAbstractItemView& list);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

    bool isFolded(LayerId group) const { return m_folded.contains(group); }
    void unfold(LayerId group) { m_folded.erase(group); }

signals:
    /// The user has folded or unfolded this group.
    void folded(int layer);
    void toggled(scrollwork::LayerFlag flag, int layer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int layerAt(const QModelIndex& index) const { return m_document.level().layerCount() - 1 - index.row(); }

    QRect kindArea(const QRect& row, int layer) const;
    QRect nameArea(const QRect& row, int layer) const;

    Document& m_document;
    QAbstractItemView& m_list;
    const QWidget* m_viewport; ///< Cached, since it still gets events while the list is being destroyed.
    bool m_pressedSwitch = false;
    std::set<LayerId> m_folded;
};

} // namespace scrollwork
