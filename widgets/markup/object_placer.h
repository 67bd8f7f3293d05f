#pragma once

#include "widgets/document/brush.h"
#include "widgets/markup/object_marks.h"

namespace scrollwork {

/// What a click on open ground places.
struct Placing {
    TypeId type;
    std::optional<ShapeKind> shape; ///< In place of the type's own.

    bool operator==(const Placing&) const = default;
};

/// The part of the object tool that makes new objects. A click places one and a drag sizes it. A polygon or polyline
/// takes a click for each point.
class ObjectPlacer {
public:
    ObjectPlacer(MarkupSelection& selection, const Brush& brush) : m_selection(selection), m_brush(brush) {}

    /// None if the project no longer has the type.
    std::optional<Placing> placing() const;
    void setPlacing(std::optional<Placing> placing);

    /// The picture that a new object would have of its own.
    std::optional<ObjectTile> tile() const;
    /// What a click would place, or the outline that is being drawn.
    std::optional<Object> ghostAt(const Pointer& pointer) const;
    bool isDrawing() const { return !m_points.empty(); }

    /// True if a drag follows.
    bool press(const Pointer& pointer);
    void drag(const Pointer& pointer);
    void release();
    /// Places the outline that is being drawn, if it has enough points.
    void finishDrawing();
    void cancel() { m_points.clear(); }

private:
    const ObjectType& type() const { return m_selection.document().project().types[m_placing->type]; }
    ShapeKind shape() const { return m_placing->shape.value_or(type().shape); }
    int stepOf(const Pointer& pointer) const;
    Object objectIn(CellPos cell) const;
    Object objectThrough(const std::vector<Vertex>& points) const;
    void draft(const Object& object);

    MarkupSelection& m_selection;
    const Brush& m_brush;
    std::optional<Placing> m_placing;
    Pointer m_start;
    std::vector<Vertex> m_points;
};

} // namespace scrollwork
