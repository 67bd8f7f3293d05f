#include "widgets/markup/object_tool.h"

#include "widgets/markup/mark_drawing.h"
#include "widgets/painter/object_looks.h"
#include "widgets/painter/shape_marks.h"

#include <QKeyEvent>
#include <QPainter>

namespace scrollwork {

ObjectTool::ObjectTool(MarkupSelection& selection, const ObjectMarks& marks, const Brush& brush)
    : Overlay(&selection), m_selection(selection), m_marks(marks), m_placer(selection, brush) {
    connect(&selection.document(), &Document::levelOpened, this, [this] { m_placer.cancel(); });
}

void ObjectTool::setPlacing(std::optional<Placing> placing) {
    m_placer.setPlacing(placing);
    hover(std::nullopt);
    emit placingChanged();
}

void ObjectTool::setCurrent(bool current) {
    m_ghost.reset();
    m_placer.cancel();
    m_selection.setToolActive(MarkupSelection::Tool::Objects, current);
}

void ObjectTool::editPicked(const QString& label, const std::function<void(Level&, const ObjectGroup&)>& change) {
    if (const ObjectGroup group = m_selection.objectIndices(); !group.empty() && m_gesture == Gesture::None)
        m_selection.document().editLevel(label, [&](Level& level) { change(level, group); });
}

void ObjectTool::duplicatePicked() {
    const Project project = m_selection.document().committed();
    std::optional<ObjectGroup> copies;
    editPicked(m_selection.object() ? tr("Duplicate Object") : tr("Duplicate Objects"),
               [&](Level& level, const ObjectGroup& group) {
                   copies = duplicateObjects(level, group, project.types, project.tileSize);
               });
    if (copies && copies->empty())
        emit m_selection.document().notice(tr("The level already has as many of these as it may."));
    else if (copies)
        m_selection.pickObjects(*copies);
}

void ObjectTool::deletePicked(const QString& label) {
    editPicked(!label.isEmpty()       ? label
               : m_selection.object() ? tr("Delete Object")
                                      : tr("Delete Objects"),
               removeObjects);
}

void ObjectTool::turnPicked(Flips flips) {
    editPicked(flips.diagonal ? tr("Rotate Objects") : tr("Flip Objects"),
               [=](Level& level, const ObjectGroup& group) { turnObjects(level, group, flips); });
}

void ObjectTool::restackPicked(bool toFront) {
    editPicked(toFront ? tr("Bring to Front") : tr("Send to Back"),
               [=](Level& level, const ObjectGroup& group) { restackObjects(level, group, toFront); });
}

void ObjectTool::toggle(int index) {
    ObjectGroup group = m_selection.objectIndices();
    if (std::erase(group, index) == 0)
        group.push_back(index);
    m_selection.pickObjects(std::move(group));
}

std::optional<Handle> ObjectTool::handleUnder(const Pointer& pointer) const {
    const Object* object = m_selection.object();
    if (!object || m_placer.isDrawing())
        return std::nullopt;
    // While placing there is no handle for turning, since the cell above the last object may take the next.
    return handleAt(object->geometry(), pointer.place(), pointer.hitRadius, canRotate(*object) && !placing());
}

std::optional<int> ObjectTool::targetAt(const Pointer& pointer) const {
    const Level& level = m_selection.document().level();
    const std::optional<int> index = m_placer.isDrawing() ? std::nullopt : m_selection.objectUnder(pointer);
    if (!index || !placing() || pointer.button == Qt::RightButton)
        return index;
    // Things can be placed inside a trigger or a marker, which may be as large as a room.
    const Object& under = level.objects[*index];
    const bool isAlike = typeIdOf(under) == placing()->type && under.shape == placing()->shape.value_or(under.shape) &&
                         (placing()->shape != ShapeKind::Tile || under.tile == m_placer.tile());
    return !isAlike && (under.kind == ObjectKind::Trigger || under.kind == ObjectKind::Marker) ? std::nullopt : index;
}

void ObjectTool::hover(const std::optional<Pointer>& pointer) {
    const bool places = pointer && placing() && !handleUnder(*pointer) && !targetAt(*pointer);
    const std::optional<Object> before = std::exchange(m_ghost, places ? m_placer.ghostAt(*pointer) : std::nullopt);
    if (before != m_ghost)
        for (const std::optional<Object>& ghost : {before, m_ghost})
            if (ghost)
                emit changedAt(m_marks.extentOf(*ghost).grown(pointer ? int(pointer->hitRadius) + 1 : maxTileSize));
}

std::optional<Qt::CursorShape> ObjectTool::cursorAt(const Pointer& pointer) const {
    if (const std::optional<Handle> handle = handleUnder(pointer))
        return cursorFor(*handle, m_selection.object()->geometry());
    return targetAt(pointer) ? Qt::SizeAllCursor : placing() ? Qt::CrossCursor : Qt::ArrowCursor;
}

void ObjectTool::pressRight(const Pointer& pointer) {
    const std::optional<Handle> handle = handleUnder(pointer);
    const std::optional<int> target = targetAt(pointer);
    if (m_placer.isDrawing()) {
        m_placer.finishDrawing();
    } else if (handle && handle->kind == Handle::Kind::Point) {
        m_selection.editObjects(tr("Remove Point"), [&](Object& object) {
            object.setGeometry(withoutPoint(object.geometry(), handle->index));
        });
    } else if (target) {
        const Object& object = m_selection.document().level().objects[*target];
        const ObjectType& type = m_selection.document().project().types.of(object);
        setPlacing(Placing{type.id, object.shape == type.shape ? std::nullopt : std::optional(object.shape)});
    } else {
        setPlacing(std::nullopt);
    }
}

bool ObjectTool::press(const Pointer& pointer) {
    m_start = pointer;
    const std::optional<int> target = targetAt(pointer);
    const bool adding = pointer.modifiers & Qt::ShiftModifier;
    if (pointer.button == Qt::RightButton) {
        pressRight(pointer);
    } else if (const std::optional<Handle> handle = handleUnder(pointer)) {
        m_gesture = Gesture::Reshaping;
        m_handle = *handle;
        m_original = m_selection.object()->geometry();
        m_pressed = *m_selection.objectIndex();
    } else if (target && adding) {
        toggle(*target);
    } else if (target) {
        m_gesture = Gesture::Moving;
        m_pressed = *target;
        if (!std::ranges::binary_search(m_selection.objectIndices(), *target))
            m_selection.pick(*target);
    } else if (m_placer.ghostAt(pointer)) {
        m_gesture = m_placer.press(pointer) ? Gesture::Placing : Gesture::None;
    } else {
        m_gesture = Gesture::Banding;
        m_kept = adding ? m_selection.objectIndices() : ObjectGroup();
        drag(pointer);
    }
    hover(m_placer.isDrawing() ? std::optional(pointer) : std::nullopt);
    return m_gesture != Gesture::None;
}

void ObjectTool::drag(const Pointer& pointer) {
    const int tileSize = m_selection.document().project().tileSize;
    const int step = pointer.modifiers & Qt::ControlModifier ? 1 : tileSize;
    m_latest = pointer.pixel;
    if (m_gesture == Gesture::Placing) {
        m_placer.drag(pointer);
    } else if (m_gesture == Gesture::Moving) {
        m_selection.draft([&](Level& level) {
            moveObjects(level, m_selection.objectIndices(), pointer.pixel - m_start.pixel, step, tileSize);
        });
    } else if (m_gesture == Gesture::Reshaping) {
        const Shape shape = dragged(m_original, m_handle, m_start.place(), pointer.place(), step);
        m_selection.draft([&](Level& level) {
            if (shape != m_original)
                level.objects.edit()[m_pressed].setGeometry(shape);
        });
    } else {
        // A mere click must not pick a rotated or hollow shape by the box around it.
        ObjectGroup group =
            pointer.pixel == m_start.pixel
                ? ObjectGroup()
                : objectsTouching(m_selection.document().level(), PixelRect::spanning(m_start.pixel, pointer.pixel));
        group.insert(group.end(), m_kept.begin(), m_kept.end());
        m_selection.pickObjects(std::move(group));
    }
}

void ObjectTool::release(const Pointer& pointer) {
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    Document& document = m_selection.document();
    if (gesture == Gesture::Banding)
        return emit changedEverywhere();
    if (gesture == Gesture::Placing)
        return m_placer.release();
    if (!m_selection.object()) {
        document.commitDraft(tr("Move Objects"));
        if (pointer.pixel == m_start.pixel)
            m_selection.pick(m_pressed);
        return;
    }
    //: Undo steps. %1 is a type of object, such as Exit.
    const QString label = gesture == Gesture::Moving              ? tr("Move %1")
                          : m_handle.kind == Handle::Kind::Resize ? tr("Resize %1")
                          : m_handle.kind == Handle::Kind::Rotate ? tr("Rotate %1")
                                                                  : tr("Reshape %1");
    document.commitDraft(label.arg(nameOf(document.project().types.of(*m_selection.object()))));
}

void ObjectTool::cancel() {
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Banding)
        m_selection.pickObjects(m_kept);
    m_selection.document().dropDraft();
}

bool ObjectTool::wantsKey(const QKeyEvent& event) const {
    const int key = event.key();
    if (m_gesture != Gesture::None)
        return false;
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return event.matches(QKeySequence::SelectAll);
    const bool picked = !m_selection.objectIndices().empty();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return m_placer.isDrawing();
    if (key == Qt::Key_Escape)
        return picked || placing();
    return picked && (key == Qt::Key_Delete || key == Qt::Key_Backspace || arrowStep(event) != CellPos{});
}

void ObjectTool::keyPressed(const QKeyEvent& event) {
    const int tileSize = m_selection.document().project().tileSize;
    if (event.key() == Qt::Key_Escape) {
        setPlacing(m_placer.isDrawing() ? placing() : std::nullopt);
        m_selection.pick(std::nullopt);
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        m_placer.finishDrawing();
    } else if (event.matches(QKeySequence::SelectAll)) {
        m_selection.pickObjects(objectsTouching(m_selection.document().level(), m_selection.levelPixels()));
    } else if (const CellPos way = arrowStep(event); way != CellPos{}) {
        const int step = event.modifiers() & Qt::ShiftModifier ? tileSize : 1;
        editPicked(tr("Nudge Object"), [&](Level& level, const ObjectGroup& group) {
            moveObjects(level, group, {way.x * step, way.y * step}, 1, tileSize);
        });
    } else {
        deletePicked();
    }
}

void ObjectTool::paintPicked(QPainter& painter, const Viewport& view) const {
    const ObjectList& objects = m_selection.document().level().objects;
    const ObjectGroup& group = m_selection.objectIndices();
    if (std::ssize(group) <= mostDetailedObjects / 4) {
        for (const int index : group)
            paintShape(painter, view, objects[index].geometry(), markColour::outline, group.size() > 1 ? 50 : 0);
        return;
    }
    const PixelRect inSight = view.pixelsIn(QRectF(painter.window()));
    std::vector<PixelRect> boxes;
    for (const int index : group)
        if (const PixelRect extent = objects[index].extent(); extent.intersects(inSight))
            boxes.push_back(extent);
    paintPlainBoxes(painter, view, boxes, markColour::outline);
}

void ObjectTool::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    const Document& document = m_selection.document();
    if (m_ghost) {
        painter.setOpacity(m_placer.isDrawing() ? 1 : 0.6);
        if (const std::optional<ObjectTile>& tile = pictureOf(*m_ghost, document.project().types))
            painter.drawImage(view.toWidget(m_ghost->bounds), pictureOf(document.project(), document.level(), *tile));
        m_marks.paintObject(painter, view, *m_ghost);
        painter.setOpacity(1);
    }
    if (m_gesture == Gesture::Banding)
        drawOutlinedBox(painter, view.toWidget(PixelRect::spanning(m_start.pixel, m_latest)), Qt::white, 1,
                        Qt::DashLine);
    paintPicked(painter, view);
    if (const Object* object = m_selection.object())
        paintHandles(painter, view,
                     handlesOf(object->geometry(), handleUnits * view.dotsPerUnit / view.zoom,
                               canRotate(*object) && !placing()));
}

} // namespace scrollwork
