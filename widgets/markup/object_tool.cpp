#include "widgets/markup/object_tool.h"

#include "widgets/markup/kinds.h"
#include "widgets/markup/mark_drawing.h"

#include <QKeyEvent>
#include <QPainter>

namespace scrollwork {
namespace {

constexpr Grip cornerGrips[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

PixelPos handleOf(PixelRect bounds, Grip grip) {
    return {grip.across < 0 ? bounds.x : bounds.right(), grip.down < 0 ? bounds.y : bounds.bottom()};
}

} // namespace

ObjectTool::ObjectTool(MarkupSelection& selection, const ObjectMarks& marks)
    : Overlay(&selection), m_selection(selection), m_marks(marks) {}

void ObjectTool::setKind(std::optional<ObjectKind> kind) {
    m_kind = kind;
    hover(std::nullopt);
    emit kindChanged();
}

void ObjectTool::setCurrent(bool current) {
    m_ghost.reset();
    m_selection.setToolActive(MarkupSelection::Tool::Objects, current);
}

void ObjectTool::duplicatePicked() {
    const ObjectGroup group = m_selection.objectIndices();
    if (group.empty() || m_drag)
        return;
    Document& document = m_selection.document();
    ObjectGroup copies;
    document.editLevel(group.size() == 1 ? tr("Duplicate Object") : tr("Duplicate Objects"), [&](Level& level) {
        copies = duplicateObjects(level, group, document.project().types, document.project().tileSize);
    });
    if (copies.empty())
        emit document.notice(tr("A level has only one start."));
    else
        m_selection.pickObjects(copies);
}

void ObjectTool::deletePicked() {
    if (const ObjectGroup group = m_selection.objectIndices(); !group.empty() && !m_drag) {
        m_selection.pick(std::nullopt);
        m_selection.document().editLevel(group.size() == 1 ? tr("Delete Object") : tr("Delete Objects"),
                                         [&](Level& level) { removeObjects(level, group); });
    }
}

void ObjectTool::toggle(int index) {
    ObjectGroup group = m_selection.objectIndices();
    if (std::erase(group, index) == 0)
        group.push_back(index);
    m_selection.pickObjects(std::move(group));
}

void ObjectTool::stretchBand(PixelPos to) {
    m_band->to = to;
    ObjectGroup group = objectsTouching(m_selection.document().level(), PixelRect::spanning(m_band->from, to));
    group.insert(group.end(), m_band->kept.begin(), m_band->kept.end());
    m_selection.pickObjects(std::move(group));
}

std::optional<Grip> ObjectTool::handleAt(const Pointer& pointer) const {
    const Object* object = m_selection.object();
    if (!object)
        return std::nullopt;
    // The middle of even a tiny object stays free for moving it.
    const double inside = std::min(object->bounds.width, object->bounds.height) / 4.0;
    const double reach =
        object->bounds.contains(pointer.pixel) ? std::min(pointer.hitRadius, inside) : pointer.hitRadius + 1;
    for (const Grip grip : cornerGrips)
        if (const PixelPos off = pointer.pixel - handleOf(object->bounds, grip);
            std::max(std::abs(off.x), std::abs(off.y)) <= reach)
            return grip;
    return std::nullopt;
}

std::optional<int> ObjectTool::targetAt(const Pointer& pointer) const {
    const Level& level = m_selection.document().level();
    const std::optional<int> index = objectAt(level, Vertex::at(pointer.pixel) + Vertex{0.5, 0.5});
    if (!index || !m_kind || pointer.button == Qt::RightButton)
        return index;
    // Things can be placed inside a trigger or a marker, which may be as large as a room.
    const ObjectKind under = level.objects[*index].kind;
    const bool seeThrough = under != *m_kind && (under == ObjectKind::Trigger || under == ObjectKind::Marker);
    return seeThrough ? std::nullopt : index;
}

std::optional<Object> ObjectTool::ghostAt(const Pointer& pointer) const {
    if (!m_kind || !m_selection.levelPixels().contains(pointer.pixel) || handleAt(pointer) || targetAt(pointer))
        return std::nullopt;
    return objectStandingIn(pointer.cell, builtInType(*m_kind), m_selection.document().project().tileSize);
}

void ObjectTool::hover(const std::optional<Pointer>& pointer) {
    const std::optional<Object> before = std::exchange(m_ghost, pointer ? ghostAt(*pointer) : std::nullopt);
    if (before != m_ghost)
        for (const std::optional<Object>& ghost : {before, m_ghost})
            if (ghost)
                emit changedAt(m_marks.extentOf(*ghost));
}

std::optional<Qt::CursorShape> ObjectTool::cursorAt(const Pointer& pointer) const {
    if (const std::optional<Grip> grip = handleAt(pointer))
        return grip->across == grip->down ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    return targetAt(pointer) ? Qt::SizeAllCursor : m_kind ? Qt::CrossCursor : Qt::ArrowCursor;
}

bool ObjectTool::press(const Pointer& pointer) {
    const ObjectList& objects = m_selection.document().level().objects;
    const std::optional<int> target = targetAt(pointer);
    if (pointer.button == Qt::RightButton) {
        setKind(target ? std::optional(objects[*target].kind) : std::nullopt);
        return false;
    }
    const bool adding = pointer.modifiers & Qt::ShiftModifier;
    if (target && adding) {
        toggle(*target);
    } else if (const std::optional<Grip> grip = handleAt(pointer)) {
        m_drag = {*m_selection.object(), m_selection.objectIndex(), *grip, pointer};
    } else if (target) {
        m_drag = {objects[*target], target, {}, pointer};
        if (std::ranges::count(m_selection.objectIndices(), *target) == 0)
            m_selection.pick(*target);
    } else if (const std::optional<Object> ghost = ghostAt(pointer)) {
        m_drag = {*ghost, std::nullopt, {}, pointer};
        drag(pointer);
    } else {
        m_band = {pointer.pixel, pointer.pixel, adding ? m_selection.objectIndices() : ObjectGroup()};
        stretchBand(pointer.pixel);
    }
    hover(std::nullopt);
    return m_drag || m_band;
}

void ObjectTool::drag(const Pointer& pointer) {
    if (m_band)
        return stretchBand(pointer.pixel);
    const int tileSize = m_selection.document().project().tileSize;
    const int step = pointer.modifiers & Qt::ControlModifier ? 1 : tileSize;
    if (const ObjectGroup group = m_selection.objectIndices(); m_drag->index && group.size() > 1)
        return m_selection.draft(
            [&](Level& level) { moveObjects(level, group, pointer.pixel - m_drag->start.pixel, step, tileSize); });

    const PixelRect limits = m_selection.levelPixels();
    Object object = m_drag->original;
    if (!m_drag->index && object.kind == ObjectKind::Trigger && pointer.cell != m_drag->start.cell)
        object.bounds = pixelsOf(CellRect::spanning(m_drag->start.cell, pointer.cell), tileSize).intersected(limits);
    else
        object.bounds = draggedBounds(object.bounds, m_drag->grip, pointer.pixel - m_drag->start.pixel, step, limits);

    std::optional<int> index = m_drag->index;
    m_selection.draft([&](Level& level) {
        if (index)
            level.objects.edit()[*index].bounds = object.bounds;
        else
            index = placeObject(level, object, m_selection.document().project().types);
    });
    if (index != m_selection.objectIndex())
        m_selection.pick(*index);
}

void ObjectTool::release(const Pointer& pointer) {
    if (std::exchange(m_band, std::nullopt))
        return emit changedEverywhere();
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    if (m_selection.objectIndices().size() > 1) {
        m_selection.document().commitDraft(tr("Move Objects"));
        if (pointer.pixel == drag.start.pixel)
            m_selection.pick(*drag.index);
        return;
    }
    //: Undo steps. %1 is a kind of object, such as Exit.
    const QString label = !drag.index ? tr("Place %1") : drag.grip == Grip{} ? tr("Move %1") : tr("Resize %1");
    m_selection.document().commitDraft(label.arg(kindInfo(drag.original.kind).name));
}

void ObjectTool::cancel() {
    if (const std::optional<RubberBand> band = std::exchange(m_band, std::nullopt))
        m_selection.pickObjects(band->kept);
    if (const std::optional<Drag> dropped = std::exchange(m_drag, std::nullopt); dropped && !dropped->index)
        m_selection.pick(std::nullopt);
    m_selection.document().dropDraft();
}

bool ObjectTool::wantsKey(const QKeyEvent& event) const {
    const int key = event.key();
    if (m_drag || m_band)
        return false;
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return event.matches(QKeySequence::SelectAll);
    const bool picked = !m_selection.objectIndices().empty();
    if (key == Qt::Key_Escape)
        return picked || m_kind;
    return picked && (key == Qt::Key_Delete || key == Qt::Key_Backspace || arrowStep(event) != CellPos{});
}

void ObjectTool::keyPressed(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        setKind(std::nullopt);
        m_selection.pick(std::nullopt);
    } else if (event.matches(QKeySequence::SelectAll)) {
        m_selection.pickObjects(objectsTouching(m_selection.document().level(), m_selection.levelPixels()));
    } else if (const CellPos way = arrowStep(event); way != CellPos{}) {
        const int tileSize = m_selection.document().project().tileSize;
        const int step = event.modifiers() & Qt::ShiftModifier ? tileSize : 1;
        m_selection.document().editLevel(tr("Nudge Object"), [&](Level& level) {
            moveObjects(level, m_selection.objectIndices(), {way.x * step, way.y * step}, 1, tileSize);
        });
    } else {
        deletePicked();
    }
}

void ObjectTool::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    if (m_ghost) {
        painter.setOpacity(0.6);
        m_marks.paintObject(painter, view, *m_ghost);
        painter.setOpacity(1);
    }
    if (m_band)
        drawOutlinedBox(painter, view.toWidget(PixelRect::spanning(m_band->from, m_band->to)), Qt::white, 1,
                        Qt::DashLine);
    const Object* object = m_selection.object();
    for (const int index : m_selection.objectIndices())
        drawOutlinedBox(painter, view.toWidget(m_selection.document().level().objects[index].bounds), Qt::white,
                        object ? 1 : 3);
    if (!object)
        return;
    painter.setPen(Qt::black);
    painter.setBrush(Qt::white);
    for (const Grip grip : cornerGrips)
        painter.drawRect(QRectF(view.toWidget(handleOf(object->bounds, grip)) - QPointF(3, 3), QSizeF(6, 6)));
}

} // namespace scrollwork
