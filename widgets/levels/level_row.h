#pragma once

#include "widgets/document/document.h"
#include "widgets/painter/level_painter.h"

#include <QStyledItemDelegate>
#include <QTimer>

namespace scrollwork {

/// Draws a level in the list: a thumbnail, its number and name, its size, and a badge.
class LevelRow : public QStyledItemDelegate {
    Q_OBJECT

public:
    struct Badge {
        QIcon icon;
        QString toolTip;
    };

    LevelRow(Document& document, QAbstractItemView& list);

    void setBadge(LevelId level, const Badge& badge);
    void clearBadges() { m_badges.clear(); }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    const QImage& thumbnail(const Level& level, double dotsPerUnit) const;

    Document& m_document;
    QAbstractItemView& m_list;
    std::map<LevelId, Badge> m_badges;
    Project m_thumbnailProject;
    QTimer m_refresh;
    mutable LevelPainter m_painter;
    mutable std::map<LevelId, QImage> m_thumbnails; ///< Made only for rows that are seen.
};

} // namespace scrollwork
