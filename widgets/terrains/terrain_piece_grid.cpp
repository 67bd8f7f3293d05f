#include "widgets/terrains/terrain_piece_grid.h"

#include "core/paint/terrain.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"
#include "widgets/view/overlay.h"

#include <QMouseEvent>
#include <QPainter>

namespace scrollwork {
namespace {

constexpr int gridMargin = 4;

void paintShape(QPainter& painter, const QRectF& slot, Neighbours piece) {
    const double rim = slot.width() / 4;
    const double starts[] = {0, rim, slot.width() - rim};
    const double lengths[] = {rim, slot.width() - 2 * rim, rim};
    const auto fill = [&](CellPos step) {
        painter.fillRect(QRectF(starts[step.x + 1], starts[step.y + 1], lengths[step.x + 1], lengths[step.y + 1])
                             .translated(slot.topLeft()),
                         themeColours().line);
    };
    fill({});
    for (int bit = 0; bit < 8; ++bit)
        if (piece >> bit & 1)
            fill(neighbourSteps[bit]);
}

} // namespace

TerrainPieceGrid::TerrainPieceGrid(Document& document, Brush& brush) : m_document(document), m_brush(brush) {
    setAccessibleName(tr("Terrain pieces"));
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(200, 100);
}

void TerrainPieceGrid::setTerrain(int terrain, TerrainLayout layout) {
    m_terrain = terrain;
    m_layout = layout;
    update();
}

const Terrain* TerrainPieceGrid::terrain() const {
    const std::vector<Terrain>& terrains = m_document.library().terrains;
    return m_terrain >= 0 && m_terrain < std::ssize(terrains) ? &terrains[m_terrain] : nullptr;
}

int TerrainPieceGrid::slotSide() const {
    const CellSize cells = sizeOf(m_layout);
    const int room =
        std::min({(width() - 2 * gridMargin) / cells.width, (height() - 2 * gridMargin) / cells.height, 98});
    // Prefer a whole-number zoom plus a gap of 2, unless that wastes over a quarter of the room.
    const int tileSize = m_document.project().tileSize;
    const int whole = (room - 2) / tileSize * tileSize + 2;
    return 4 * whole >= 3 * room ? whole : room;
}

QRect TerrainPieceGrid::areaOf(CellRect cells) const {
    const int side = slotSide();
    return {gridMargin + cells.x * side, gridMargin + cells.y * side, cells.width * side - 2, cells.height * side - 2};
}

void TerrainPieceGrid::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (!terrain()) {
        painter.setPen(themeColours().secondaryText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("This layer's library has no terrain yet. Add one with +."));
        return;
    }
    const Library& library = m_document.library();
    const Colours colours = m_document.colours();
    const CellRect allSlots = CellRect::at({}, sizeOf(m_layout));
    forEachPoint(allSlots, [&](CellPos slot) {
        const std::optional<Neighbours> piece = pieceAt(m_layout, slot);
        if (!piece)
            return;
        const QRect area = areaOf(CellRect::at(slot));
        const std::vector<int> tiles = tilesOfPiece(*terrain(), *piece);
        painter.fillRect(area, themeColours().field);
        if (const Tile* tile = tiles.empty() ? nullptr : library.tileOf(Cell(tiles.front())))
            painter.drawImage(area, toQImage(*tile->pixels, colours, library.transparent));
        else
            paintShape(painter, area, *piece);
        if (tiles.size() > 1) {
            const QString count = QString("×%1").arg(tiles.size());
            painter.fillRect(painter.boundingRect(area, Qt::AlignRight | Qt::AlignBottom, count), markColour::shadow);
            painter.setPen(markColour::outline);
            painter.drawText(area, Qt::AlignRight | Qt::AlignBottom, count);
        }
    });
    if (m_slot && allSlots.contains(*m_slot))
        paintOutline(painter, areaOf(CellRect::at(*m_slot, m_brush.stamp().size()).intersected(allSlots)),
                     markColour::outline);
}

void TerrainPieceGrid::apply(bool clears, bool addsVariants) {
    const std::optional<Neighbours> piece = m_slot ? pieceAt(m_layout, *m_slot) : std::nullopt;
    if (!terrain() || !piece)
        return;
    Terrain changed = *terrain();
    if (clears) {
        setTilesOfPiece(changed, *piece, {});
    } else if (addsVariants) {
        std::vector<int> tiles = tilesOfPiece(changed, *piece);
        std::ranges::copy(m_brush.tiles(), std::back_inserter(tiles));
        setTilesOfPiece(changed, *piece, tiles);
    } else {
        stampOntoLayout(changed, m_layout, *m_slot, m_brush.stamp());
    }
    m_document.editLibrary(tr("Change terrain"), [&](Library& library) { library.terrains[m_terrain] = changed; });
}

void TerrainPieceGrid::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    apply(event->button() == Qt::RightButton, event->modifiers() & Qt::ShiftModifier);
}

void TerrainPieceGrid::mouseMoveEvent(QMouseEvent* event) {
    m_slot = cellAt({event->pos().x() - gridMargin, event->pos().y() - gridMargin}, slotSide());
    update();
}

void TerrainPieceGrid::keyPressEvent(QKeyEvent* event) {
    if (const CellPos step = arrowStep(*event); step != CellPos{})
        m_slot = CellRect::at({}, sizeOf(m_layout)).nearest(m_slot ? *m_slot + step : CellPos{});
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Backspace)
        apply(event->key() == Qt::Key_Backspace, event->modifiers() & Qt::ShiftModifier);
    else
        QWidget::keyPressEvent(event);
    update();
}

void TerrainPieceGrid::focusInEvent(QFocusEvent*) {
    m_slot = m_slot.value_or(CellPos{});
    update();
}

void TerrainPieceGrid::leaveEvent(QEvent*) {
    m_slot.reset();
    update();
}

} // namespace scrollwork
