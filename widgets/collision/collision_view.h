#pragma once

#include "core/levels/shape_handles.h"
#include "widgets/document/brush.h"
#include "widgets/painter/viewport.h"

#include <QWidget>

namespace scrollwork {

/// The brush's first tile, enlarged, with its collision shapes to pick, move and reshape by whole pixels.
class CollisionView : public QWidget {
    Q_OBJECT

public:
    CollisionView(Document& document, Brush& brush);

    Box tileBox() const;
    /// Where a place on the tile is shown.
    QPointF widgetPlaceOf(Vertex place) const { return view().toWidget(place); }

    // Each is one undo step.
    void add(const Shape& shape);
    void mirrorPicked();
    void removePicked();
    void copyToChosenTiles();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        Shape original;
        std::optional<Handle> handle; ///< None while the whole shape moves.
        Vertex from;
    };

    QImage picture() const;
    const std::vector<Shape>& shapes() const;
    const Shape* picked() const { return m_picked < shapes().size() ? &shapes()[m_picked] : nullptr; }
    Viewport view() const;
    Vertex placeOf(QPointF position) const;
    double reach() const;
    Document::Edit changing(const std::function<void(std::vector<Shape>&)>& change) const;

    Document& m_document;
    Brush& m_brush;
    std::size_t m_picked = 0;
    std::optional<Drag> m_drag;
};

} // namespace scrollwork
