#include "widgets/levels/layer_row.h"

#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QAbstractItemView>
#include <QMouseEvent>
#include <QPainter>

namespace scrollwork {
namespace {

constexpr int switchWidth = 24;

QRect eyeArea(const QRect& row) {
    return {row.left() + 2, row.top(), switchWidth, row.height()};
}
QRect padlockArea(const QRect& row) {
    return eyeArea(row).translated(switchWidth, 0);
}

void paintSwitch(QPainter* painter, const QRect& area, const QString& icon, bool strong) {
    themedIcon(icon).paint(painter, QRect(area.center() - QPoint(7, 7), QSize(16, 16)), Qt::AlignCenter,
                           strong ? QIcon::Normal : QIcon::Disabled);
}

QString remarkOn(const Layer& layer) {
    if (layer.kind == LayerKind::Group)
        return {};
    if (layer.parallax.any())
        return LayerRow::tr("%1 %").arg(layer.parallax.across);
    return layer.depth == Depth::Front    ? LayerRow::tr("front")
           : layer.depth == Depth::Unseen ? LayerRow::tr("unseen")
                                          : QString();
}

} // namespace

LayerRow::LayerRow(Document& document, QAbstractItemView& list)
    : QStyledItemDelegate(&list), m_document(document), m_list(list), m_viewport(list.viewport()) {
    list.viewport()->installEventFilter(this);
}

/// A tile layer has no icon, so its area is empty unless that would put its name left of its group's.
QRect LayerRow::kindArea(const QRect& row, int layer) const {
    constexpr int indent = 12;
    constexpr int deepestIndent = 5 * indent;
    const Level& level = m_document.level();
    int left = 0;
    for (int above = layer; (above = level.layerIndexOf(level.layers[above].parent)) >= 0;)
        left = std::min(left + indent, deepestIndent);
    const bool isBare = level.layers[layer].kind == LayerKind::Tiles && left == 0;
    return {padlockArea(row).right() + 2 + left, row.top(), isBare ? 0 : 18, row.height()};
}

QRect LayerRow::nameArea(const QRect& row, int layer) const {
    return {QPoint(kindArea(row, layer).right() + 4, row.top()), row.bottomRight() - QPoint(6, 0)};
}

QSize LayerRow::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {3 * switchWidth, option.fontMetrics.height() + 10};
}

void LayerRow::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (layerAt(index) < 0)
        return;
    const Layer& layer = m_document.level().layers[layerAt(index)];
    const bool isHidden = m_document.level().isHidden(layerAt(index));
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, option.palette.highlight());
    paintSwitch(painter, eyeArea(option.rect), layer.hidden ? "eye-closed" : "eye", !isHidden);
    paintSwitch(painter, padlockArea(option.rect), layer.locked ? "lock" : "lock-open", layer.locked);

    if (layer.kind != LayerKind::Tiles)
        paintSwitch(painter, kindArea(option.rect, layerAt(index)),
                    layer.kind == LayerKind::Objects ? "objects"
                    : layer.kind == LayerKind::Image ? "tile"
                    : isFolded(layer.id)             ? "folded"
                                                     : "unfolded",
                    true);

    const QRect text = nameArea(option.rect, layerAt(index));
    const QString remark = remarkOn(layer);
    painter->setPen(themeColours().secondaryText);
    painter->drawText(text, Qt::AlignVCenter | Qt::AlignRight, remark);
    painter->setPen(isHidden ? themeColours().secondaryText : themeColours().text);
    const int room = text.width() - option.fontMetrics.horizontalAdvance(remark + ' ');
    painter->drawText(text, Qt::AlignVCenter | Qt::TextSingleLine,
                      option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, room));
}

void LayerRow::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                    const QModelIndex& index) const {
    editor->setGeometry(nameArea(option.rect, layerAt(index)).adjusted(-3, 1, 3, -1));
}

bool LayerRow::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_viewport)
        return QStyledItemDelegate::eventFilter(watched, event);
    if (event->type() == QEvent::MouseMove)
        return m_pressedSwitch;
    if (event->type() == QEvent::MouseButtonRelease)
        return std::exchange(m_pressedSwitch, false);
    if (event->type() != QEvent::MouseButtonPress && event->type() != QEvent::MouseButtonDblClick)
        return false;

    const auto& click = static_cast<QMouseEvent&>(*event);
    const QModelIndex index = m_list.indexAt(click.pos());
    const QRect row = m_list.visualRect(index);
    if (click.button() != Qt::LeftButton || !index.isValid())
        return false;
    const Layer& layer = m_document.level().layers[layerAt(index)];
    const bool folds = layer.kind == LayerKind::Group && kindArea(row, layerAt(index)).contains(click.pos());
    m_pressedSwitch = folds || (eyeArea(row) | padlockArea(row)).contains(click.pos());
    if (folds && m_folded.erase(layer.id) == 0)
        m_folded.insert(layer.id);
    if (folds)
        emit folded(layerAt(index));
    else if (m_pressedSwitch)
        emit toggled(eyeArea(row).contains(click.pos()) ? &Layer::hidden : &Layer::locked, layerAt(index));
    return m_pressedSwitch;
}

} // namespace scrollwork
