#pragma once

#include "widgets/document/brush.h"
#include "widgets/document/selection.h"
#include "widgets/painter/level_painter.h"
#include "widgets/view/overlay.h"
#include "widgets/view/zoom_area.h"

#include <QTimer>

namespace scrollwork {

/// Shows the open level and passes the pointer on to overlays. It edits nothing itself.
class Canvas : public ZoomArea {
    Q_OBJECT

public:
    Canvas(Document& document, Brush& brush, Selection& selection);

    /// Adds an overlay that is always there.
    void addMarks(Overlay* marks);
    void setTool(Overlay* tool);

    /// The level pixel under the pointer, while it is over the canvas.
    std::optional<PixelPos> pointer() const;

    void setGridShown(bool shown);
    void setOtherLayersDimmed(bool dimmed);

signals:
    /// Where the user is working: the pointer or, without one, the middle of the view. The preview follows it.
    void pointOfInterestChanged(scrollwork::PixelPos pixel);
    void pointerEntered();
    void pointerMoved(std::optional<scrollwork::CellPos> cell);
    /// Escape, when there was no drag to cancel and the tool had no use for it.
    void escaped();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// Topmost first, which is the order in which they get pointer events.
    std::vector<Overlay*> overlays() const;
    void watch(Overlay* overlay);
    void show(const Project& project);
    void showLevel();
    void followLayerOffset();
    void repaintAt(PixelRect area);
    Viewport viewMovedBy(PixelPos offset) const;
    void paintGrid(QPainter& painter, const QRect& area) const;

    /// That of the current layer for an overlay that works in it, and else none.
    PixelPos offsetFor(const Overlay* overlay) const;
    Pointer pointerFor(const Overlay* overlay) const;
    void followPointer();
    void followModifiers(const QKeyEvent& event);
    void refreshGhost();
    void cancelDrag();
    void scrollTowardsPointer();

    Document& m_document;
    Brush& m_brush;
    Selection& m_selection;
    LevelPainter m_painter;
    Project m_shown; ///< The document's project, or the tool's ghost of it.
    LevelId m_shownLevel;
    PixelPos m_layerOffset;
    bool m_gridShown = false;
    bool m_dimmed = false;

    std::vector<Overlay*> m_marks;
    Overlay* m_tool = nullptr;
    Overlay* m_dragging = nullptr;
    Qt::MouseButton m_button = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
    std::optional<QPointF> m_lastSeenOnScreen;
    std::optional<QPointF> m_position;
    QTimer m_edgeScroll;
    QTimer m_ghostRefresh;
};

} // namespace scrollwork
