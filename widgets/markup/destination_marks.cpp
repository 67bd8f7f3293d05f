#include "widgets/markup/destination_marks.h"

#include "widgets/markup/mark_drawing.h"
#include "widgets/markup/room_marks.h"
#include "widgets/painter/object_looks.h"

#include <QPainter>

#include <cmath>

namespace scrollwork {

DestinationMarks::DestinationMarks(MarkupSelection& selection) : Overlay(&selection), m_selection(selection) {
    findDestinations();
    connect(&selection, &MarkupSelection::changed, this, [this] {
        findDestinations();
        emit changedEverywhere();
    });
}

void DestinationMarks::findDestinations() {
    const Level& level = m_selection.document().level();
    m_destinations.clear();
    m_unlocks.clear();
    for (const Level& owner : m_selection.document().project().levels) {
        for (int index = 0; index < int(owner.objects.size()); ++index) {
            const Object& warp = owner.objects[index];
            if (warp.kind == ObjectKind::Warp && (warp.toLevel ? warp.toLevel : owner.id) == level.id)
                m_destinations.push_back({warp.to,
                                          owner.id == level.id ? std::optional(warp.bounds.centre()) : std::nullopt,
                                          owner.id, index});
        }
    }

    const std::optional<EventCause> cause = m_selection.cause();
    if (!cause)
        return;
    const BlockLattice lattice = m_selection.lattice();
    const PixelPos from = centreOf(level, *cause, lattice);
    for (int index = 0; index < int(level.events.size()); ++index) {
        const EventAction& action = level.events[index];
        if (action.event != eventOf(level, *cause))
            continue;
        if (action.kind == EventAction::Kind::Pan)
            m_destinations.push_back({action.to, from, level.id, index, true});
        else
            m_unlocks.emplace_back(from, lattice.pixelsOf(RoomEdge{action.block, action.side}).centre());
    }
}

void DestinationMarks::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    const Project& project = m_selection.document().project();
    const bool editing = m_selection.tool() == MarkupSelection::Tool::Objects;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [from, to] : m_unlocks)
        drawOutlinedLine(painter, {view.toWidget(from), view.toWidget(to)}, lockColour, 1.5, Qt::DotLine);
    for (const Destination& destination : m_destinations) {
        const QColor colour =
            colourOf(project.types[builtInTypeId(destination.pan ? ObjectKind::Trigger : ObjectKind::Warp)]);
        const QPointF centre = view.toWidget(destination.at);
        if (destination.from && (destination.pan || editing))
            drawOutlinedLine(painter, {view.toWidget(*destination.from), centre}, colour, 1.5, Qt::DotLine);
        if (destination.pan) {
            const PixelPos corner = destination.at - PixelRect::at({}, project.screen).centre();
            drawOutlinedBox(painter, view.toWidget(PixelRect::at(corner, project.screen)), colour, 1, Qt::DashLine);
            drawTag(painter, centre - QPointF(0, 9), tr("Pan here"), colour);
        } else if (!destination.from && editing) {
            drawTag(painter, centre - QPointF(0, 9),
                    tr("From %1").arg(QString::fromStdString(project.levels[destination.owner].name)), colour);
        }
        painter.setPen(QPen(colour, 2));
        painter.setBrush(QColor(0, 0, 0, 140));
        painter.drawEllipse(centre, 6, 6);
    }
}

const DestinationMarks::Destination* DestinationMarks::destinationAt(const Pointer& pointer) const {
    if (m_selection.tool() == MarkupSelection::Tool::None)
        return nullptr;
    const auto found = std::ranges::find_if(m_destinations, [&](const Destination& destination) {
        return std::hypot(destination.at.x - pointer.pixel.x, destination.at.y - pointer.pixel.y) <=
               1.5 * pointer.hitRadius + 1;
    });
    return found == m_destinations.end() ? nullptr : &*found;
}

std::optional<Qt::CursorShape> DestinationMarks::cursorAt(const Pointer& pointer) const {
    return destinationAt(pointer) ? std::optional(Qt::SizeAllCursor) : std::nullopt;
}

bool DestinationMarks::press(const Pointer& pointer) {
    const Destination* destination = destinationAt(pointer);
    if (!destination || pointer.button != Qt::LeftButton)
        return false;
    m_dragged = *destination;
    m_pressedAt = pointer.pixel;
    return true;
}

void DestinationMarks::drag(const Pointer& pointer) {
    Project project = m_selection.document().committed();
    const int step = pointer.modifiers & Qt::ControlModifier ? 1 : project.tileSize;
    // A destination is a position of the feet, so it may lie on the level's bottom edge.
    PixelRect limits = m_selection.levelPixels();
    ++limits.height;
    const PixelPos to =
        draggedBounds(PixelRect::at(m_dragged.at), {}, pointer.pixel - m_pressedAt, step, limits).corner();
    Level& owner = project.levels.edit(m_dragged.owner);
    (m_dragged.pan ? owner.events[m_dragged.index].to : owner.objects.edit()[m_dragged.index].to) = to;
    m_selection.document().setDraft(std::move(project));
}

void DestinationMarks::release(const Pointer&) {
    m_selection.document().commitDraft(m_dragged.pan ? tr("Move Pan") : tr("Move Warp Destination"));
}

void DestinationMarks::cancel() {
    m_selection.document().dropDraft();
}

} // namespace scrollwork
