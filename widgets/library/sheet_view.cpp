#include "widgets/library/sheet_view.h"

#include "core/edit/shapes.h"
#include "core/edit/stamps.h"
#include "core/edit/tile_attributes.h"
#include "widgets/common/attribute_marks.h"
#include "widgets/common/overlay.h"
#include "widgets/common/theme.h"

#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace scrollwork {

SheetView::SheetView(Document& document, Brush& brush) : m_document(document), m_brush(brush) {
    setAccessibleName(tr("Tile library"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumHeight(48);
    connect(&document, &Document::replaced, this, [this] { m_library = {}; });
    connect(&document, &Document::layerSelected, this, &SheetView::showLibrary);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.redrawsAllOf(m_document.levelId()) || changes.attributes)
            showLibrary();
    });
    connect(&document, &Document::draftDropped, this, [this] { m_drag = Drag::None; });
    connect(&brush, &Brush::stampChanged, this, &SheetView::followBrush);
    connect(&brush, &Brush::stampChosen, this, [this] {
        if (m_drag == Drag::None && !m_chosen.empty())
            reveal(pixelsOf(CellRect::at(m_chosen.bounds().corner()), view().tileSize));
    });
    connect(&brush, &Brush::optionsChanged, viewport(), qOverload<>(&QWidget::update));
    showLibrary();
}

void SheetView::showLibrary() {
    const Library& library = m_document.library();
    const int tileSize = m_document.project().tileSize;
    m_sheet = stampFromSheet(library, Region(CellRect::at({}, library.sheetSize())));
    setContent(pixelsOf(m_sheet.bounds(), tileSize).size(), tileSize);
    if (std::exchange(m_library, library.id) != library.id)
        fitWidth();
    followBrush();
}

void SheetView::fitWidth() {
    constexpr double largestCellSide = 48;
    constexpr double smallestCellSide = 12;
    const double unitsPerCell =
        std::clamp(double(viewport()->width()) / std::max(1, m_sheet.size().width), smallestCellSide, largestCellSide);
    const double zoom = unitsPerCell * view().dotsPerUnit / view().tileSize;
    zoomTo(zoom > 1 ? std::floor(zoom) : zoom, QPointF());
    m_fittedZoom = view().zoom;
}

void SheetView::resizeEvent(QResizeEvent* event) {
    ZoomArea::resizeEvent(event);
    if (view().zoom == m_fittedZoom)
        fitWidth();
}

void SheetView::followBrush() {
    m_chosen = Region::within(m_sheet.bounds());
    for (const int tile : m_brush.tiles())
        m_chosen.add(CellRect::at(m_document.library().placeOf(tile)));
    viewport()->update();
}

void SheetView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), themeColours().field);
    if (m_document.library().tiles.empty()) {
        painter.setPen(themeColours().quietText);
        painter.drawText(viewport()->rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This layer has no tiles yet. Add a tile sheet with the button above."));
        return;
    }
    const bool choosing = !m_brush.options().paintsAttributes;
    m_painter.paint(painter, event->rect(), view(), m_document.project(),
                    levelShowing(m_sheet, m_document.library().id, m_document.level()),
                    {.attributes = m_brush.attributesVisible(), .selection = choosing ? &m_chosen : nullptr});
    if (const CellRect bounds = m_chosen.bounds();
        choosing && !bounds.empty() && m_chosen.count() == bounds.size().area())
        paintOutline(painter, view().toWidget(bounds), markColour::selection);
}

Cell SheetView::tileAt(QPointF position) const {
    return m_sheet.at(view().cellAt(position));
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    const CellPos place = view().cellAt(event->position());
    const bool left = event->button() == Qt::LeftButton;
    if (m_drag != Drag::None || m_sheet.at(place).empty())
        return;
    m_last = place;
    if (m_brush.options().paintsAttributes) {
        m_drag = left ? Drag::Setting : Drag::Clearing;
    } else if (left || !m_chosen.contains(place)) {
        const bool adding = event->modifiers() & Qt::ControlModifier;
        m_kept = adding ? m_chosen : Region();
        m_drag = adding && m_chosen.contains(place) ? Drag::Unchoosing : Drag::Choosing;
        if (!(event->modifiers() & Qt::ShiftModifier))
            m_from = place;
    }
    dragTo(place);
    // The context menu will take the release.
    if (!left && m_drag != Drag::Clearing)
        m_drag = Drag::None;
}

void SheetView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Cell cell = tileAt(event->position());
    if (event->button() == Qt::LeftButton && !event->modifiers() && !m_brush.options().paintsAttributes &&
        !cell.empty())
        emit tileDoubleClicked(cell.tile());
    else
        mousePressEvent(event);
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag == Drag::None)
        return;
    const CellPos place = m_sheet.bounds().nearest(view().cellAt(event->position()));
    if (place != m_last)
        dragTo(place);
}

void SheetView::dragTo(CellPos place) {
    const CellPos previous = std::exchange(m_last, place);
    if (m_drag == Drag::Choosing || m_drag == Drag::Unchoosing) {
        const Region block(CellRect::spanning(m_from, place));
        m_brush.setStamp(stampFromSheet(m_document.library(),
                                        m_drag == Drag::Choosing ? m_kept.united(block) : m_kept.without(block)));
    } else if (m_drag != Drag::None) {
        Project project = m_document.project();
        for (const CellPos step : lineBetween(previous, place))
            setAttributesOfCell(project.libraries.edit(m_library), m_sheet.at(step), m_brush.options().attributeBits,
                                m_drag == Drag::Setting);
        m_document.setDraft(std::move(project));
    }
}

void SheetView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons())
        return;
    if (const Drag drag = std::exchange(m_drag, Drag::None); drag == Drag::Setting || drag == Drag::Clearing)
        m_document.commitDraft(drag == Drag::Setting ? tr("Set attributes") : tr("Clear attributes"));
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const CellPos step{(event->key() == Qt::Key_Right) - (event->key() == Qt::Key_Left),
                       (event->key() == Qt::Key_Down) - (event->key() == Qt::Key_Up)};
    if (event->key() == Qt::Key_Escape && m_drag != Drag::None)
        return m_document.dropDraft();
    if (step == CellPos{} || m_sheet.bounds().empty())
        return ZoomArea::keyPressEvent(event);
    if (!m_chosen.contains(m_last))
        m_from = m_last = m_chosen.bounds().corner();
    m_last = m_sheet.bounds().nearest(m_last + step);
    if (!(event->modifiers() & Qt::ShiftModifier))
        m_from = m_last;
    m_brush.setStamp(stampFromSheet(m_document.library(), Region(CellRect::spanning(m_from, m_last))));
}

void SheetView::contextMenuEvent(QContextMenuEvent* event) {
    if (!m_brush.options().paintsAttributes)
        QMenu::exec(actions(), event->globalPos(), nullptr, this);
}

bool SheetView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return ZoomArea::viewportEvent(event);
    const auto& help = static_cast<QHelpEvent&>(*event);
    const Cell cell = tileAt(help.pos());
    const QString attributes = describeAttributes(m_document.project(), m_document.library().attributesOf(cell));
    QToolTip::showText(help.globalPos(),
                       cell.empty() ? QString()
                                    : tr("<b>Tile %1</b> %2").arg(cell.tile()).arg(attributes.toHtmlEscaped()),
                       viewport(), view().toWidget(CellRect::at(view().cellAt(help.pos()))).toRect());
    return true;
}

} // namespace scrollwork
