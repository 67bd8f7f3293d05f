#include "widgets/canvas/canvas.h"

#include "core/model/layer_looks.h"
#include "widgets/theme/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace scrollwork {

Canvas::Canvas(Document& document, Brush& brush, Selection& selection)
    : m_document(document), m_brush(brush), m_selection(selection), m_shown(document.project()) {
    setAccessibleName(tr("Level canvas"));
    setOverscroll(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    showLevel();

    m_edgeScroll.setInterval(16);
    connect(&m_edgeScroll, &QTimer::timeout, this, &Canvas::scrollTowardsPointer);
    // Deferred, so that an edit that emits many signals updates the ghost once, after the document has finished
    // changing.
    m_ghostRefresh.setSingleShot(true);
    connect(&m_ghostRefresh, &QTimer::timeout, this, &Canvas::refreshGhost);
    const auto refreshSoon = [this] { m_ghostRefresh.start(0); };

    connect(&document, &Document::changed, this, [this, refreshSoon] {
        show(m_document.project());
        followLayerOffset();
        refreshSoon();
    });
    // Update on `replaced` too, since its later listeners may use the canvas.
    for (const auto signal : {&Document::replaced, &Document::levelOpened})
        connect(&document, signal, this, [this] {
            cancelDrag();
            showLevel();
        });
    connect(&document, &Document::layerSelected, this, [this, refreshSoon] {
        followLayerOffset();
        if (m_dimmed)
            viewport()->update();
        refreshSoon();
    });
    connect(&document, &Document::draftDropped, this, &Canvas::cancelDrag);
    connect(&brush, &Brush::stampChanged, this, refreshSoon);
    connect(&brush, &Brush::optionsChanged, this, refreshSoon);
    connect(&brush, &Brush::optionsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&selection, &Selection::changed, this,
            [this](CellRect area) { repaintAt(pixelsOf(area.grown(1), view().tileSize).moved(m_layerOffset)); });
    connect(this, &ZoomArea::viewChanged, this, [this, refreshSoon] {
        if (!m_position)
            emit pointOfInterestChanged(visiblePixels().centre());
        else if (!m_dragging)
            refreshSoon();
    });
}

void Canvas::addMarks(Overlay* marks) {
    m_marks.push_back(marks);
    watch(marks);
}

void Canvas::setTool(Overlay* tool) {
    cancelDrag();
    if (m_tool) {
        m_tool->hover(std::nullopt);
        m_tool->setCurrent(false);
        m_tool->disconnect(this);
    }
    m_tool = tool;
    watch(tool);
    tool->setCurrent(true);
    viewport()->update();
    refreshGhost();
}

void Canvas::watch(Overlay* overlay) {
    connect(overlay, &Overlay::changedAt, this,
            [this, overlay](PixelRect area) { repaintAt(area.moved(offsetFor(overlay))); });
    connect(overlay, &Overlay::changedEverywhere, this, [this] { viewport()->update(); });
}

std::vector<Overlay*> Canvas::overlays() const {
    std::vector<Overlay*> all(m_marks.rbegin(), m_marks.rend());
    if (m_tool)
        all.push_back(m_tool);
    return all;
}

void Canvas::setGridShown(bool shown) {
    m_gridShown = shown;
    viewport()->update();
}

void Canvas::setOtherLayersDimmed(bool dimmed) {
    m_dimmed = dimmed;
    viewport()->update();
}

void Canvas::showLevel() {
    m_shown = m_document.project();
    m_shownLevel = m_document.levelId();
    followLayerOffset();
    setContent(pixelsOf(m_document.level().bounds(), m_shown.tileSize).size(), m_shown.tileSize);
}

void Canvas::followLayerOffset() {
    const PixelPos offset = layerLooks(m_document.level())[m_document.layerIndex()].offset.rounded();
    if (std::exchange(m_layerOffset, offset) != offset)
        viewport()->update();
}

Viewport Canvas::viewMovedBy(PixelPos offset) const {
    Viewport moved = view();
    moved.scroll -= QPoint(view().firstDotOf(offset.x), view().firstDotOf(offset.y));
    return moved;
}

void Canvas::show(const Project& project) {
    const Changes changes = diff(m_shown, project);
    m_shown = project;
    if (changes.redrawsAllOf(m_shownLevel) || (changes.attributes && m_brush.attributesVisible()))
        setContent(pixelsOf(m_shown.levels[m_shownLevel].bounds(), m_shown.tileSize).size(), m_shown.tileSize);
    const LevelChanges* level = changes.in(m_shownLevel);
    // Objects may have pictures.
    if (changes.types || (level && level->markup))
        viewport()->update();
    else if (level)
        for (const PixelRect area : pixelsAffectedBy(m_shown, m_shown.levels[m_shownLevel], level->cells))
            repaintAt(area);
}

void Canvas::repaintAt(PixelRect area) {
    constexpr int outlineRoom = 4;
    if (!area.empty())
        viewport()->update(
            view().toWidget(area).toAlignedRect().adjusted(-outlineRoom, -outlineRoom, outlineRoom, outlineRoom));
}

void Canvas::paintEvent(QPaintEvent* event) {
    const Level& level = m_shown.levels[m_shownLevel];
    const QRectF sheet = view().toWidget(level.bounds());
    const LevelDrawOptions options{.undimmedLayer = m_dimmed ? std::optional(m_document.layerIndex()) : std::nullopt,
                                   .attributes = m_brush.attributesVisible(),
                                   .selection = m_selection.region() ? &*m_selection.region() : nullptr,
                                   .selectionOffset = m_layerOffset};

    QPainter painter(viewport());
    for (const QRect& margin : event->region() - sheet.toRect().adjusted(1, 1, -1, -1))
        painter.fillRect(margin, themeColours().canvasBackground);
    // Paint a few rectangles separately, so that distant changes do not repaint everything between them.
    constexpr int maxRectangles = 8;
    for (const QRect& area : event->region().rectCount() <= maxRectangles ? event->region() : QRegion(event->rect()))
        m_painter.paint(painter, area, view(), m_shown, level, options);
    if (m_gridShown)
        paintGrid(painter, event->rect());

    std::vector<Overlay*> bottomFirst = overlays();
    std::ranges::reverse(bottomFirst);
    for (Overlay* overlay : bottomFirst) {
        painter.save();
        const Viewport seen = viewMovedBy(offsetFor(overlay));
        overlay->paint(painter, seen, seen.pixelsIn(event->rect()));
        painter.restore();
    }
}

void Canvas::paintGrid(QPainter& painter, const QRect& area) const {
    constexpr double smallestRuledCell = 6;
    const Viewport seen = viewMovedBy(m_layerOffset);
    if (seen.cellSide() < smallestRuledCell)
        return;
    const CellRect cells = seen.cellsIn(area).grown(1).intersected(m_shown.levels[m_shownLevel].bounds());
    const QRectF span = seen.toWidget(cells);
    const double dot = 1 / seen.dotsPerUnit;
    // Mid grey shows on light and dark art alike.
    const QColor lineColour(110, 115, 130, 110);
    for (int x = cells.x; x < cells.right(); ++x)
        painter.fillRect(QRectF(seen.toWidget(CellRect::at({x, 0})).left(), span.top(), dot, span.height()),
                         lineColour);
    for (int y = cells.y; y < cells.bottom(); ++y)
        painter.fillRect(QRectF(span.left(), seen.toWidget(CellRect::at({0, y})).top(), span.width(), dot), lineColour);
}

} // namespace scrollwork
