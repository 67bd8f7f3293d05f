#include "widgets/markup/object_placer.h"

#include "core/levels/shape_handles.h"
#include "widgets/markup/object_tool.h"
#include "widgets/painter/object_looks.h"

namespace scrollwork {
namespace {

/// The current layer if it holds objects, or else the frontmost that does and can be changed.
LayerId layerForNewObjects(const Document& document) {
    const Level& level = document.level();
    if (document.layer().kind == LayerKind::Objects)
        return document.layer().id;
    for (int index = level.layerCount() - 1; index >= 0; --index)
        if (level.layers[index].kind == LayerKind::Objects && !level.isHidden(index) && !level.isLocked(index))
            return level.layers[index].id;
    return {};
}

} // namespace

std::optional<Placing> ObjectPlacer::placing() const {
    return m_placing && m_selection.document().project().types.find(m_placing->type) ? m_placing : std::nullopt;
}

void ObjectPlacer::setPlacing(std::optional<Placing> placing) {
    m_placing = placing;
    m_points.clear();
}

int ObjectPlacer::stepOf(const Pointer& pointer) const {
    return pointer.modifiers & Qt::ControlModifier ? 1 : m_selection.document().project().tileSize;
}

std::optional<ObjectTile> ObjectPlacer::tile() const {
    return shape() == ShapeKind::Tile ? m_brush.firstTile() : std::nullopt;
}

Object ObjectPlacer::objectIn(CellPos cell) const {
    constexpr int textCells = 4;
    const Document& document = m_selection.document();
    const int tileSize = document.project().tileSize;
    ObjectType model = type();
    model.shape = shape();
    const std::optional<ObjectTile> picture = tile();
    if (picture) {
        const QSize size = pictureOf(document.project(), document.level(), *picture).size();
        model.size = {size.width(), size.height()};
    }
    if (model.shape == ShapeKind::Text && model.size == PixelSize())
        model.size = {textCells * std::max(tileSize, defaultTextSize),
                      ceilDiv(3 * defaultTextSize / 2, tileSize) * tileSize};
    Object object = objectStandingIn(cell, model, tileSize);
    object.tile = picture;
    object.layer = layerForNewObjects(document);
    return object;
}

Object ObjectPlacer::objectThrough(const std::vector<Vertex>& points) const {
    Object object = objectIn({});
    Shape outline{.kind = shape(), .points = points};
    outline.fitBoxToPoints();
    object.setGeometry(std::move(outline));
    return object;
}

std::optional<Object> ObjectPlacer::ghostAt(const Pointer& pointer) const {
    if (!placing() || (!isDrawing() && !m_selection.levelPixels().contains(pointer.pixel)))
        return std::nullopt;
    if (!hasPoints(shape()))
        return objectIn(pointer.cell);
    std::vector<Vertex> points = m_points;
    points.push_back(snappedPoint(pointer.place(), stepOf(pointer)));
    Object ghost = objectThrough(points);
    ghost.shape = points.size() == 1 ? ShapeKind::Point : ghost.shape;
    return ghost;
}

bool ObjectPlacer::press(const Pointer& pointer) {
    Document& document = m_selection.document();
    if (!document.level().isEditable(objectIn({}))) {
        emit document.notice(
            ObjectTool::tr("The layer “%1” is locked or hidden.").arg(QString::fromStdString(document.layer().name)));
    } else if (isAtLimit(document.level(), type())) {
        emit document.notice(ObjectTool::tr("A level may have only %1 of “%2”.").arg(type().limit).arg(nameOf(type())));
    } else if (!hasPoints(shape())) {
        m_start = pointer;
        drag(pointer);
        return true;
    } else {
        const Vertex point = snappedPoint(pointer.place(), stepOf(pointer));
        const bool closes = m_points.size() > 2 && shape() == ShapeKind::Polygon && point == m_points.front();
        if (closes || (isDrawing() && point == m_points.back()))
            finishDrawing();
        else
            m_points.push_back(point);
    }
    return false;
}

void ObjectPlacer::drag(const Pointer& pointer) {
    const PixelRect limits = m_selection.levelPixels();
    Object object = objectIn(m_start.cell);
    const bool isArea = (object.kind == ObjectKind::Trigger || object.kind == ObjectKind::Marker) &&
                        object.shape != ShapeKind::Point && !object.tile && !type().picture &&
                        type().size == PixelSize();
    if (isArea && pointer.cell != m_start.cell) {
        const int tileSize = m_selection.document().project().tileSize;
        object.bounds = pixelsOf(CellRect::spanning(m_start.cell, pointer.cell), tileSize).intersected(limits);
    } else {
        object.bounds = draggedBounds(object.bounds, {}, pointer.pixel - m_start.pixel, stepOf(pointer), limits);
    }
    draft(object);
}

void ObjectPlacer::draft(const Object& object) {
    int index = 0;
    m_selection.draft(
        [&](Level& level) { index = placeObject(level, object, m_selection.document().committed().types); });
    m_selection.pick(index);
}

void ObjectPlacer::release() {
    //: An undo step. %1 is a type of object, such as Exit.
    m_selection.document().commitDraft(
        ObjectTool::tr("Place %1").arg(m_placing->shape ? nameOf(shape()) : nameOf(type())));
    if (shape() == ShapeKind::Text)
        emit m_selection.textPlaced();
}

void ObjectPlacer::finishDrawing() {
    const std::vector<Vertex> points = std::exchange(m_points, {});
    if (!placing() || points.size() < (shape() == ShapeKind::Polygon ? 3U : 2U))
        return;
    draft(objectThrough(points));
    release();
}

} // namespace scrollwork
