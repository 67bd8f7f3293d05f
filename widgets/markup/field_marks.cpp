#include "widgets/markup/field_marks.h"

#include "core/objects/values.h"
#include "widgets/markup/mark_drawing.h"
#include "widgets/painter/object_looks.h"

#include <QPainter>

#include <unordered_map>

namespace scrollwork {
namespace {

/// Where the line from the middle of `box` towards `goal` leaves it.
QPointF edgeTowards(const QRectF& box, QPointF goal) {
    const QPointF way = goal - box.center();
    const double outside =
        std::max(std::abs(way.x()) / (box.width() / 2 + 2), std::abs(way.y()) / (box.height() / 2 + 2));
    return outside > 2 ? box.center() + way / outside : box.center();
}

void paintArrow(QPainter& painter, const QLineF& line, QColor colour, bool isThin) {
    const QPointF back = (line.p1() - line.p2()) / std::max(1.0, line.length()) * 9;
    const QPointF aside(back.y() * 0.45, -back.x() * 0.45);
    if (isThin) {
        const QLineF strokes[] = {line, {line.p2(), line.p2() + back + aside}, {line.p2(), line.p2() + back - aside}};
        painter.setPen(QPen(colour, 0));
        return painter.drawLines(strokes, 3);
    }
    drawOutlinedLine(painter, {line.p1(), line.p2() + back}, colour, 1.5);
    painter.setPen(markColour::shadow);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({line.p2(), line.p2() + back + aside, line.p2() + back - aside}));
}

} // namespace

FieldMarks::FieldMarks(MarkupSelection& selection) : Overlay(&selection), m_selection(selection) {
    connect(&selection, &MarkupSelection::changed, this, &FieldMarks::findMarks);
}

void FieldMarks::findPaths(const Object& object, const FieldType& type, const Value& value) {
    const Value::List single{value};
    const Value::List& items = value.as<Value::List>() ? *value.as<Value::List>() : single;
    const ObjectType* members = m_selection.document().project().types.find(type.members);
    if (type.isList) {
        for (const Value& item : items)
            findPaths(object, type.item(), item);
    } else if (members && value.as<Record>()) {
        for (const Field& field : members->fields)
            findPaths(object, field.type, valueOf(*value.as<Record>(), field));
    } else if (type.kind == FieldKind::Point || type.kind == FieldKind::Path) {
        std::vector<Vertex>& path = m_paths.emplace_back(1, object.geometry().centre());
        for (const Value& item : items)
            if (const std::optional<Vertex> point = pointIn(item))
                path.push_back(object.box().corner() + *point);
    }
}

void FieldMarks::findMarks() {
    m_arrows.clear();
    m_paths.clear();
    if (m_selection.tool() != MarkupSelection::Tool::Objects)
        return;
    const Project& project = m_selection.document().project();
    const Level& level = m_selection.document().level();
    std::unordered_map<int, const Object*> byId;
    for (const Object& object : level.objects) {
        const auto addArrow = [&](const Reference& to) {
            if (byId.empty())
                for (const Object& each : level.objects)
                    byId[each.id.value] = &each;
            const auto target = !to.level || to.level == level.id ? byId.find(to.object.value) : byId.end();
            const QColor colour = colourOf(project.types.of(object));
            if (target != byId.end())
                m_arrows.push_back({object.extent(), target->second->extent(), colour});
            else if (&object == m_selection.object())
                m_arrows.push_back(
                    {object.extent(), {}, colour, QString::fromStdString(valueText(project, level.id, {to}))});
        };
        if ((!object.fields.empty() || !object.properties.empty()) && !level.isHidden(level.layerIndexOf(object.layer)))
            Object::forEachValue(object, [&](const Value& value) { forEachReference(value, addArrow); });
    }
    if (const Object* object = m_selection.object()) {
        for (const Field& field : project.types.of(*object).fields)
            findPaths(*object, field.type, valueOf(object->fields, field));
        for (const Field& property : object->properties)
            findPaths(*object, property.type, property.value);
    }
}

void FieldMarks::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    // Thick, smooth lines are slow, and a crowd of them hides the level.
    constexpr int mostThickArrows = 24;
    constexpr int mostArrows = 300;
    const PixelRect inSight = view.pixelsIn(QRectF(painter.window()));
    const auto isInSight = [&](const Arrow& arrow) { return arrow.from.united(arrow.to).intersects(inSight); };
    const bool isCrowded = std::ranges::count_if(m_arrows, isInSight) > mostThickArrows;
    painter.setRenderHint(QPainter::Antialiasing, !isCrowded);
    int drawn = 0;
    int elsewhere = 0;
    for (const Arrow& arrow : m_arrows) {
        if (!isInSight(arrow) || ++drawn > mostArrows)
            continue;
        const QRectF from = view.toWidget(arrow.from);
        const QPointF below = from.center() + QPointF(0, from.height() / 2 + 20 + 16 * elsewhere);
        const QRectF to = arrow.to.empty() ? QRectF(below, QSizeF()) : view.toWidget(arrow.to);
        if (!arrow.to.empty())
            paintArrow(painter, {edgeTowards(from, to.center()), edgeTowards(to, from.center())}, arrow.colour,
                       isCrowded);
        else if (elsewhere++ == 0)
            paintArrow(painter, {QPointF(below.x(), from.bottom()), below}, arrow.colour, isCrowded);
        if (arrow.to.empty())
            drawTag(painter, below + QPointF(0, 16), arrow.elsewhere, arrow.colour);
    }
    for (const std::vector<Vertex>& path : m_paths)
        for (std::size_t index = 1; index < path.size(); ++index) {
            const QPointF at = view.toWidget(path[index]);
            drawOutlinedLine(painter, {view.toWidget(path[index - 1]), at}, markColour::highlight, 1.5, Qt::DotLine);
            painter.setPen(markColour::shadow);
            painter.setBrush(markColour::highlight);
            painter.drawEllipse(at, 3.5, 3.5);
        }
}

} // namespace scrollwork
