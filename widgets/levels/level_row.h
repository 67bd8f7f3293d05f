#pragma once

#include "widgets/common/document.h"
#include "widgets/common/level_painter.h"

#include <QStyledItemDelegate>
#include <QTimer>

namespace scrollwork {

/// Draws a level in the list: a thumbnail, its number and name, and its size.
class LevelRow : public QStyledItemDelegate {
    Q_OBJECT

public:
    LevelRow(Document& document, QAbstractItemView& list);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    const QImage& thumbnail(const Level& level, double dotsPerUnit) const;

    Document& m_document;
    Project m_pictured;
    QTimer m_refresh;
    mutable LevelPainter m_painter;
    mutable std::map<LevelId, QImage> m_thumbnails; ///< Made only for rows that are seen.
};

} // namespace scrollwork
