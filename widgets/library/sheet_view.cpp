#include "widgets/library/sheet_view.h"

#include "core/library/library_edits.h"
#include "core/library/tile_attributes.h"
#include "core/paint/shapes.h"
#include "core/paint/stamps.h"
#include "widgets/library/renumber_job.h"
#include "widgets/painter/attribute_marks.h"
#include "widgets/theme/theme.h"
#include "widgets/view/overlay.h"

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

void SheetView::setArranging(bool on) {
    m_arranging = on;
    viewport()->setCursor(on ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void SheetView::showLibrary() {
    m_move.reset();
    if (m_drag == Drag::Moving)
        m_drag = Drag::None;
    const Library& library = m_document.library();
    const int tileSize = m_document.project().tileSize;
    const bool resized = m_sheet.size().width != library.columns;
    m_sheet = stampFromSheet(library, Region(CellRect::at({}, library.sheetSize())));
    setContent(pixelsOf(m_sheet.bounds(), tileSize).size(), tileSize);
    if (std::exchange(m_library, library.id) != library.id || (resized && view().zoom == m_fittedZoom))
        fit();
    followBrush();
}

void SheetView::fit() {
    constexpr double largestCellSide = 48;
    constexpr double smallestCellSide = 12;
    const double unitsPerCell =
        std::clamp(double(viewport()->width()) / std::max(1, m_sheet.size().width), smallestCellSide, largestCellSide);
    const double zoom = unitsPerCell * view().dotsPerUnit / view().tileSize;
    zoomTo(zoom > 1 ? std::floor(zoom) : zoom, QPointF());
    m_fittedZoom = view().zoom;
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
        painter.setPen(themeColours().secondaryText);
        painter.drawText(viewport()->rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This layer has no tiles yet. Import some with the button above."));
        return;
    }
    const bool choosing = !m_brush.options().paintsAttributes;
    m_painter.paint(painter, event->rect(), view(), m_document.project(),
                    singleLayerLevel(m_sheet, m_document.library().id, m_document.level()),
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
    if (m_arranging && left && !(event->modifiers() & Qt::ShiftModifier)) {
        if (!m_chosen.contains(place)) {
            m_from = place;
            m_brush.setStamp(Grid({1, 1}, m_sheet.at(place)));
        }
        m_drag = Drag::Moving;
        return;
    }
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
    if (m_drag == Drag::Moving)
        return moveTilesTo(view().cellAt(event->position()), event->modifiers() & Qt::ControlModifier);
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

void SheetView::moveTilesTo(CellPos place, bool pushing) {
    const Library& library = m_document.library();
    const std::vector<int> tiles = m_brush.tiles();
    place = CellRect{0, 0, library.columns, library.sheetSize().height + 1}.nearest(place);
    const int target = library.tileAt(place);
    std::optional<Renumbering> move = pushing ? shiftingTiles(library, tiles, target + (target > tiles.back() ? 1 : 0))
                                              : swappingTiles(library, tiles, place - m_last);
    if (!move)
        return;
    // Only the sheet shows the move, since no level will look any different.
    m_move = std::move(move);
    const int count = int(m_move->sources.size());
    m_sheet = Grid({library.columns, ceilDiv(count, library.columns)});
    for (int tile = 0; tile < count; ++tile)
        m_sheet.set(library.placeOf(tile), Cell(m_move->sources[tile]));
    m_chosen = Region::within(m_sheet.bounds());
    for (const int tile : tiles)
        m_chosen.add(CellRect::at(library.placeOf(m_move->destinations[tile].tile())));
    viewport()->update();
}

void SheetView::dropTiles() {
    const std::optional<Renumbering> move = std::exchange(m_move, {});
    if (move)
        renumberLibrary(m_document, m_brush, window(), tr("Move tiles"), planOf(move));
    else
        m_brush.setStamp(Grid({1, 1}, m_sheet.at(m_last)));
    showLibrary();
    m_from = move ? m_chosen.bounds().corner() : m_last;
}

void SheetView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons())
        return;
    if (m_drag == Drag::Moving)
        return dropTiles();
    if (const Drag drag = std::exchange(m_drag, Drag::None); drag == Drag::Setting || drag == Drag::Clearing)
        m_document.commitDraft(drag == Drag::Setting ? tr("Set attributes") : tr("Clear attributes"));
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const CellPos step = arrowStep(*event);
    if (m_drag == Drag::Moving)
        return event->key() == Qt::Key_Escape ? showLibrary() : event->ignore();
    if (event->key() == Qt::Key_Escape && m_drag != Drag::None)
        return m_document.dropDraft();
    if (step == CellPos{} || m_sheet.bounds().empty())
        return ZoomArea::keyPressEvent(event);
    if (m_arranging && event->modifiers() & Qt::ControlModifier && !m_chosen.empty()) {
        m_last = m_chosen.bounds().corner();
        if (m_sheet.bounds().contains(m_last + step))
            moveTilesTo(m_last + step, false);
        if (m_move)
            dropTiles();
        return;
    }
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

bool SheetView::event(QEvent* event) {
    // Block shortcuts during a drag, so that Escape cancels it and no command edits the sheet meanwhile.
    if (event->type() == QEvent::ShortcutOverride && m_drag != Drag::None) {
        event->accept();
        return true;
    }
    return ZoomArea::event(event);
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
