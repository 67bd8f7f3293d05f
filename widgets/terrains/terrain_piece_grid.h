#pragma once

#include "core/paint/terrain_layouts.h"
#include "widgets/document/brush.h"

#include <QWidget>

namespace scrollwork {

/// A slot for each piece of a terrain, which the user paints with the brush. An empty slot shows the piece's shape.
class TerrainPieceGrid : public QWidget {
    Q_OBJECT

public:
    TerrainPieceGrid(Document& document, Brush& brush);

    /// `terrain` is an index into the current library's terrains; -1 shows none.
    void setTerrain(int terrain, TerrainLayout layout);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const Terrain* terrain() const;
    int slotSide() const;
    QRect areaOf(CellRect cells) const;
    void apply(bool clears, bool addsVariants);

    Document& m_document;
    Brush& m_brush;
    int m_terrain = -1;
    TerrainLayout m_layout = TerrainLayout::Edges16;
    std::optional<CellPos> m_slot;
};

} // namespace scrollwork
