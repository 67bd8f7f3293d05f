#include "widgets/markup/room_tool.h"

#include "widgets/markup/mark_drawing.h"
#include "widgets/markup/room_marks.h"

#include <QPainter>

namespace scrollwork {

RoomTool::RoomTool(MarkupSelection& selection) : Overlay(&selection), m_selection(selection) {}

void RoomTool::setCurrent(bool current) {
    m_hovered = {};
    m_selection.setToolActive(MarkupSelection::Tool::Rooms, current);
}

void RoomTool::coverLevel() {
    const Rect<BlockUnit> all = m_selection.lattice().blocksUnder(m_selection.levelPixels());
    m_selection.document().editLevel(tr("Cover Level with Blocks"),
                                     [&](Level& level) { addBlocks(level, all, [](BlockPos) { return true; }); });
}

void RoomTool::removeAll() {
    m_selection.document().editLevel(tr("Remove All Blocks"),
                                     [](Level& level) { removeBlocks(level, [](BlockPos) { return true; }); });
}

std::optional<RoomEdge> RoomTool::innerEdgeAt(const Pointer& pointer) const {
    const Rooms& rooms = m_selection.document().level().rooms;
    const BlockLattice lattice = m_selection.lattice();
    const BlockPos block = lattice.blockAt(pointer.pixel);
    if (m_erasing || !findBlock(rooms, block))
        return std::nullopt;
    // Limit the hit distance, so that most of a block counts as its inside at any zoom.
    const int reach = std::min(int(1.5 * pointer.hitRadius) + 1, lattice.pixelsOf(block).height / 4);
    for (const Side side : everySide)
        if (const RoomEdge edge{block, side};
            lattice.pixelsOf(edge).grown(reach).contains(pointer.pixel) && findBlock(rooms, edge.fromOtherSide().block))
            return edge;
    return std::nullopt;
}

void RoomTool::hover(const std::optional<Pointer>& pointer) {
    const BlockLattice lattice = m_selection.lattice();
    PixelRect hovered;
    if (pointer && m_selection.levelPixels().contains(pointer->pixel)) {
        const std::optional<RoomEdge> edge = innerEdgeAt(*pointer);
        hovered = edge ? lattice.pixelsOf(*edge) : lattice.pixelsOf(lattice.blockAt(pointer->pixel));
    }
    if (hovered != m_hovered) {
        emit changedAt(std::exchange(m_hovered, hovered).grown(1));
        emit changedAt(hovered.grown(1));
    }
}

std::optional<Qt::CursorShape> RoomTool::cursorAt(const Pointer& pointer) const {
    return innerEdgeAt(pointer) ? Qt::PointingHandCursor : Qt::CrossCursor;
}

bool RoomTool::press(const Pointer& pointer) {
    if (const std::optional<RoomEdge> edge = innerEdgeAt(pointer); edge && pointer.button == Qt::LeftButton) {
        m_selection.setLocked(*edge, std::ranges::count(m_selection.edges().locked, *edge) == 0);
        m_selection.pick(edge->block);
        return false;
    }
    const BlockPos block = m_selection.lattice().blockAt(pointer.pixel);
    if (!m_selection.levelPixels().contains(pointer.pixel) && !findBlock(m_selection.document().level().rooms, block)) {
        m_selection.pick(std::nullopt);
        return false;
    }
    m_stroke = {m_erasing || pointer.button == Qt::RightButton, bool(pointer.modifiers & Qt::ShiftModifier), {block}};
    hover(std::nullopt);
    drag(pointer);
    m_selection.pick(block);
    return true;
}

void RoomTool::drag(const Pointer& pointer) {
    std::vector<BlockPos>& path = m_stroke.path;
    const Rect<BlockUnit> places = m_selection.lattice().blocksUnder(m_selection.levelPixels());
    const BlockPos goal =
        places.united(Rect<BlockUnit>::at(path.front())).nearest(m_selection.lattice().blockAt(pointer.pixel));
    if (goal == path.back() && m_selection.document().hasDraft())
        return;
    // One axis at a time, so that a quick or slanting stroke still gives blocks that the camera can pass between.
    while (path.back() != goal) {
        const BlockPos left = goal - path.back();
        path.push_back(path.back() + (std::abs(left.x) >= std::abs(left.y) ? BlockPos{std::clamp(left.x, -1, 1), 0}
                                                                           : BlockPos{0, std::clamp(left.y, -1, 1)}));
    }
    const auto box = Rect<BlockUnit>::spanning(path.front(), goal);
    const auto covers = [&](BlockPos at) {
        return m_stroke.rectangle ? box.contains(at) : std::ranges::count(path, at) > 0;
    };
    Rect<BlockUnit> reached;
    for (const BlockPos at : path)
        reached = reached.united(Rect<BlockUnit>::at(at));
    m_selection.draft([&](Level& level) {
        if (m_stroke.erases)
            removeBlocks(level, covers);
        else
            addBlocks(level, reached.intersected(places), covers);
    });
}

void RoomTool::release(const Pointer&) {
    m_selection.document().commitDraft(m_stroke.erases ? tr("Erase Blocks") : tr("Paint Blocks"));
}

void RoomTool::cancel() {
    m_selection.document().dropDraft();
}

void RoomTool::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    const BlockLattice lattice = m_selection.lattice();
    const PixelRect level = m_selection.levelPixels();
    const Rect<BlockUnit> places = lattice.blocksUnder(level);
    const QRectF frame = view.toWidget(level);
    painter.setPen(faded(roomColour, 110));
    for (int step = 1; step < std::max(places.width, places.height); ++step) {
        const QPointF corner = view.toWidget(lattice.pixelsOf(places.corner() + BlockPos{step, step}).corner());
        if (step < places.width)
            painter.drawLine(QLineF(corner.x(), frame.top(), corner.x(), frame.bottom()));
        if (step < places.height)
            painter.drawLine(QLineF(frame.left(), corner.y(), frame.right(), corner.y()));
    }

    if (const HalfScreen* block = m_selection.block())
        drawOutlinedBox(painter, view.toWidget(lattice.pixelsOf(block->at)).adjusted(5, 5, -5, -5), Qt::white, 1);
    const QRectF hovered = view.toWidget(m_hovered);
    if (!m_hovered.empty())
        painter.fillRect(hovered, faded(roomColour, 50));
    else if (m_hovered != PixelRect{})
        painter.fillRect(hovered.adjusted(-3, -3, 3, 3), faded(lockColour, 190));
}

} // namespace scrollwork
