#pragma once

#include "core/library/renumbering.h"
#include "widgets/document/brush.h"
#include "widgets/painter/level_painter.h"
#include "widgets/view/zoom_area.h"

namespace scrollwork {

/// The current layer's tiles. Dragging chooses the brush or, while the attribute tool is active, paints attributes.
class SheetView : public ZoomArea {
    Q_OBJECT

public:
    SheetView(Document& document, Brush& brush);

    /// While on, dragging moves tiles instead.
    void setArranging(bool on);

signals:
    void tileDoubleClicked(int tile);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Drag { None, Choosing, Unchoosing, Setting, Clearing, Moving };

    void showLibrary();
    /// Fits the width only.
    void fit() override;
    void followBrush();
    void dragTo(CellPos place);
    void moveTilesTo(CellPos place, bool pushing);
    void dropTiles();
    Cell tileAt(QPointF position) const;

    Document& m_document;
    Brush& m_brush;
    LevelPainter m_painter;
    Grid m_sheet;
    LibraryId m_library;
    Region m_chosen;
    Region m_kept; ///< What a drag with Ctrl adds to.
    CellPos m_from;
    CellPos m_last;
    Drag m_drag = Drag::None;
    bool m_arranging = false;
    std::optional<Renumbering> m_move; ///< The move that releasing the button would apply.
};

} // namespace scrollwork
