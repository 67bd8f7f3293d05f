#include "widgets/levels/level_row.h"

#include "widgets/theme/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace scrollwork {
namespace {

constexpr QSize thumbnailSize(60, 36);
constexpr int rowPadding = 4;
constexpr int badgeSide = 16;
constexpr int refreshMilliseconds = 120;

/// The largest part of the level around its start that has the thumbnail's shape. A whole long level would be too thin.
CellRect thumbnailArea(const Level& level, int tileSize) {
    const CellSize size = level.size();
    const QSize shape = thumbnailSize.scaled(size.width, size.height, Qt::KeepAspectRatio).expandedTo({1, 1});
    const auto start = std::ranges::find(level.objects, ObjectKind::Start, &Object::kind);
    const CellPos centre = start == level.objects.end() ? CellPos{} : cellAt(start->bounds.centre(), tileSize);
    return {std::clamp(centre.x - shape.width() / 2, 0, size.width - shape.width()),
            std::clamp(centre.y - shape.height() / 2, 0, size.height - shape.height()), shape.width(), shape.height()};
}

QRect textArea(const QRect& row) {
    return row.adjusted(thumbnailSize.width() + 3 * rowPadding + 2, rowPadding, -rowPadding, -rowPadding);
}

} // namespace

LevelRow::LevelRow(Document& document, QAbstractItemView& list)
    : QStyledItemDelegate(&list), m_document(document), m_list(list), m_thumbnailProject(document.project()) {
    // Delayed, so that thumbnails never slow down the frame that shows the edit.
    m_refresh.setSingleShot(true);
    connect(&document, &Document::historyChanged, this, [this] { m_refresh.start(refreshMilliseconds); });
    connect(&document, &Document::replaced, this, [this] { m_thumbnails.clear(); });
    connect(&m_refresh, &QTimer::timeout, this, [this] {
        const Changes changes = diff(m_thumbnailProject, m_document.project());
        m_thumbnailProject = m_document.project();
        std::erase_if(m_thumbnails, [&](const auto& entry) {
            return changes.in(entry.first) || changes.redrawsAllOf(entry.first) ||
                   !m_thumbnailProject.levels.contains(entry.first);
        });
        m_list.viewport()->update();
    });
}

void LevelRow::setBadge(LevelId level, const Badge& badge) {
    m_badges[level] = badge;
    m_list.viewport()->update();
}

bool LevelRow::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                         const QModelIndex& index) {
    const auto badge = index.isValid() ? m_badges.find(m_document.project().levels[index.row()].id) : m_badges.end();
    if (event->type() != QEvent::ToolTip || badge == m_badges.end())
        return false;
    QToolTip::showText(event->globalPos(), badge->second.toolTip, view->viewport(), option.rect);
    return true;
}

QSize LevelRow::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {thumbnailSize.width(), std::max(thumbnailSize.height(), 2 * option.fontMetrics.height()) + 2 * rowPadding};
}

const QImage& LevelRow::thumbnail(const Level& level, double dotsPerUnit) const {
    QImage& image = m_thumbnails[level.id];
    if (image.isNull()) {
        const Project& project = m_document.project();
        Level whole = level;
        for (Layer& layer : whole.layers)
            layer.hidden = layer.depth == Depth::Unseen;
        image = m_painter.picture(project, whole, thumbnailArea(level, project.tileSize), thumbnailSize * dotsPerUnit);
    }
    return image;
}

void LevelRow::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (index.row() >= m_document.project().levels.size())
        return;
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, option.palette.highlight());
    const QRect text = textArea(option.rect);
    painter->setPen(themeColours().text);
    painter->drawText(text, Qt::AlignTop | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, text.width()));
    painter->setPen(themeColours().secondaryText);
    const Level& level = m_document.project().levels[index.row()];
    const QPoint corner(option.rect.left() + rowPadding + 2, option.rect.center().y() + 1 - thumbnailSize.height() / 2);
    painter->drawImage(QRect(corner, thumbnailSize), thumbnail(level, painter->device()->devicePixelRatio()));
    painter->drawText(text, Qt::AlignBottom,
                      tr("%1 · %2 × %3").arg(index.row() + 1).arg(level.size().width).arg(level.size().height));
    if (const auto badge = m_badges.find(level.id); badge != m_badges.end())
        badge->second.icon.paint(painter, text.right() + 1 - badgeSide, text.bottom() + 1 - badgeSide, badgeSide,
                                 badgeSide);
}

void LevelRow::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const {
    const QRect text = textArea(option.rect);
    editor->setGeometry(text.left() - 3, text.top() - 2, text.width() + 3, option.fontMetrics.height() + 5);
}

} // namespace scrollwork
