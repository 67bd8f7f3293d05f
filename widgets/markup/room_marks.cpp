#include "widgets/markup/room_marks.h"

#include "widgets/markup/mark_drawing.h"

#include <QPainter>

namespace scrollwork {
namespace {

QLineF lineOf(RoomEdge edge, const BlockLattice& lattice, const Viewport& view) {
    const QRectF ends = view.toWidget(lattice.pixelsOf(edge));
    return {ends.topLeft(), ends.bottomRight()};
}

} // namespace

RoomMarks::RoomMarks(MarkupSelection& selection) : Overlay(&selection), m_selection(selection) {
    connect(&selection, &MarkupSelection::changed, this, &Overlay::changedEverywhere);
}

void RoomMarks::shadeOutside(QPainter& painter, const Viewport& view, PixelRect exposed) const {
    const PixelRect area = exposed.grown(1).intersected(m_selection.levelPixels());
    if (area.empty())
        return;
    const BlockLattice lattice = m_selection.lattice();
    const QColor shade(8, 10, 16, m_selection.tool() == MarkupSelection::Tool::Rooms ? 160 : 90);
    const std::vector<BlockPos> missing =
        missingBlocks(m_selection.document().level().rooms, lattice.blocksUnder(area));
    PixelRect run;
    for (auto at = missing.begin(); at != missing.end(); ++at) {
        run = run.united(lattice.pixelsOf(*at));
        if (at + 1 == missing.end() || at[1] != *at + BlockPos{1, 0})
            painter.fillRect(view.toWidget(std::exchange(run, {}).intersected(area)), shade);
    }
}

void RoomMarks::paint(QPainter& painter, const Viewport& view, PixelRect exposed) const {
    const Level& level = m_selection.document().level();
    if (level.rooms.blocks.empty())
        return;
    shadeOutside(painter, view, exposed);

    const BlockLattice lattice = m_selection.lattice();
    const PixelRect near = grownForTags(exposed, view);
    const bool toolActive = m_selection.tool() == MarkupSelection::Tool::Rooms;
    const auto isNear = [&](RoomEdge edge) { return lattice.pixelsOf(edge).grown(1).intersects(near); };
    const auto drawEdges = [&](const std::vector<RoomEdge>& edges, QColor colour, double width, Qt::PenStyle style) {
        for (const RoomEdge edge : edges)
            if (isNear(edge))
                drawOutlinedLine(painter, lineOf(edge, lattice, view), colour, width, style);
    };
    constexpr double smallestRuledBlock = 12;
    if (toolActive && view.toWidget(lattice.pixelsOf(BlockPos{})).height() >= smallestRuledBlock)
        drawEdges(m_selection.edges().open, roomColour, 1, Qt::DashLine);
    drawEdges(m_selection.edges().outer, roomColour, toolActive ? 3 : 1, Qt::SolidLine);
    drawEdges(m_selection.edges().locked, lockColour, toolActive ? 3 : 2, Qt::DashDotLine);

    if (m_selection.tool() == MarkupSelection::Tool::None)
        return;
    int number = 0;
    for (const RoomEdge edge : m_selection.edges().locked)
        if (++number; isNear(edge))
            drawTag(painter, lineOf(edge, lattice, view).center() + QPointF(0, 8), tr("Lock %1").arg(number),
                    lockColour);
    for (const HalfScreen& block : level.rooms.blocks)
        if (const PixelRect pixels = lattice.pixelsOf(block.at); block.event != 0 && pixels.intersects(near))
            drawTag(painter, view.toWidget(pixels.centre()) + QPointF(0, 8), tr("Push: event %1").arg(block.event),
                    roomColour);
}

} // namespace scrollwork
