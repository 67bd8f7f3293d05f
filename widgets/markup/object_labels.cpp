#include "widgets/markup/object_labels.h"

#include "widgets/markup/mark_drawing.h"
#include "widgets/painter/object_looks.h"

#include <QPainter>

namespace scrollwork {
namespace {

QString labelOf(const Object& object, const ObjectType& type) {
    const QString typeName = object.typeName.empty() ? nameOf(type) : QString::fromStdString(object.typeName);
    const QString name = QString::fromStdString(object.name);
    const QString text = name.isEmpty() ? typeName
                         : object.type  ? ObjectLabels::tr("%1 (%2)").arg(name, typeName)
                                        : name;
    return object.kind == ObjectKind::Trigger && object.event != 0
               ? ObjectLabels::tr("%1: event %2").arg(text, QString::number(object.event))
               : text;
}

} // namespace

ObjectLabels::ObjectLabels(MarkupSelection& selection, const ObjectMarks& marks)
    : Overlay(&selection), m_selection(selection), m_marks(marks) {}

void ObjectLabels::setShown(bool shown) {
    m_shown = shown;
    emit changedEverywhere();
}

void ObjectLabels::hover(const std::optional<Pointer>& pointer) {
    const std::optional<int> index = pointer && m_shown ? m_selection.objectUnder(*pointer) : std::nullopt;
    const ObjectId hovered = index ? m_selection.identified()[*index].id : ObjectId();
    if (std::exchange(m_hovered, hovered) == hovered)
        return;
    if (m_selection.objectIndices().size() > 1)
        return emit changedEverywhere();
    // The hit radius tells the zoom. A label may take the place of the picked object's, so that is covered too.
    constexpr double radiiPerLabel = 3 * maxTagExtent / handleUnits;
    emit changedAt(m_hoveredArea);
    m_hoveredArea =
        index ? m_marks.extentOf(m_selection.identified()[*index]).grown(int(radiiPerLabel * pointer->hitRadius) + 1)
              : PixelRect();
    emit changedAt(m_hoveredArea);
}

void ObjectLabels::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    constexpr int mostTried = 150;
    constexpr double clearance = 4;
    if (!m_shown)
        return;
    const ObjectList& objects = m_selection.identified();
    const QRectF window(painter.window());
    const PixelRect inSight = view.pixelsIn(window);
    std::vector<QRectF> taken;
    int tried = 0;
    const auto label = [&](const Object& object, double raised) {
        const PixelRect extent = m_marks.extentOf(object);
        if (!extent.intersects(inSight) || ++tried > mostTried)
            return;
        const ObjectType& type = m_selection.document().project().types.of(object);
        const QString text = labelOf(object, type);
        const QRectF seen = view.toWidget(extent) & window;
        const QPointF foot(seen.center().x(), std::max(seen.top() - clearance - raised, 4 * clearance));
        const QRectF area = tagArea(painter, foot, text);
        if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(area); }))
            return;
        taken.push_back(area.adjusted(-1, -1, 1, 1));
        drawTag(painter, foot, text, colourOf(type));
    };
    // One picked object has its handle for turning above it.
    constexpr double handleRoom = 24;
    const auto raiseOf = [&](int index) {
        return index == m_selection.objectIndex() && canRotate(objects[index]) ? handleRoom : 0;
    };
    if (const int hovered = objects.indexOf(m_hovered); hovered >= 0)
        label(objects[hovered], raiseOf(hovered));
    for (const int index : m_selection.objectIndices())
        if (tried < mostTried)
            label(objects[index], raiseOf(index));
}

} // namespace scrollwork
