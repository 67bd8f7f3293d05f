#pragma once

#include "core/model/project.h"
#include "widgets/painter/viewport.h"

#include <QObject>

#include <optional>

class QColor;
class QKeyEvent;
class QPainter;

namespace scrollwork {

/// How near the pointer must be to a handle, in the canvas's coordinates.
constexpr double handleUnits = 6;

struct Pointer {
    PixelPos pixel; ///< In the level, or outside it.
    CellPos cell;
    Qt::MouseButton button = Qt::NoButton; ///< The one that began the drag.
    Qt::KeyboardModifiers modifiers;
    double hitRadius = 4; ///< How many level pixels away a handle still counts as under the pointer.

    /// The middle of its pixel.
    Vertex place() const { return Vertex::at(pixel) + Vertex{0.5, 0.5}; }
};

/// Something that the canvas draws over the level and offers the pointer to: a tool, or marks such as the player.
/// Presses go to the marks first, the last added first, and then to the current tool.
class Overlay : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Draws in the canvas's coordinates. `exposed` is the part of the level that needs it.
    virtual void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const = 0;

    /// Follows the pointer while no button is down; empty once it leaves the canvas.
    virtual void hover(const std::optional<Pointer>&) {}
    /// The project as a click would leave it. The canvas shows the current tool's ghost instead of the real project.
    virtual std::optional<Project> ghost(const Pointer&) const { return std::nullopt; }
    /// The cursor to show, or nothing if this overlay would not handle a press there.
    virtual std::optional<Qt::CursorShape> cursorAt(const Pointer&) const { return std::nullopt; }

    /// Return true to start a drag, which then ends in exactly one release() or cancel().
    virtual bool press(const Pointer&) { return false; }
    virtual void drag(const Pointer&) {}
    virtual void release(const Pointer&) {}
    virtual void cancel() {}

    /// Offered to the current tool ahead of the window's shortcuts, while the canvas has the focus.
    virtual bool wantsKey(const QKeyEvent&) const { return false; }
    virtual void keyPressed(const QKeyEvent&) {}

    /// If so, its pointer and its view are moved by the current layer's offset.
    virtual bool worksInLayer() const { return false; }

    /// Called when it becomes, or stops being, the current tool.
    virtual void setCurrent(bool) {}

signals:
    /// The canvas repaints `area` with a margin of a few dots for outlines.
    void changedAt(scrollwork::PixelRect area);
    void changedEverywhere();
};

/// One step in the direction of an arrow key; none for any other key.
CellPos arrowStep(const QKeyEvent& event);

/// A frame that shows on any art: `colour` with a dark line around it.
void paintOutline(QPainter& painter, const QRectF& area, const QColor& colour);

/// A line of text on a dark plate, kept inside the painter's widget.
void paintCaption(QPainter& painter, QPointF topLeft, const QString& text);

} // namespace scrollwork
