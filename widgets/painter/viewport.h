#pragma once

#include "core/model/shape.h"

#include <QPoint>
#include <QRect>
#include <QRectF>

namespace scrollwork {

/// Which part of a level a widget shows, and how large. It counts in the screen's real pixels (dots), so that tiles
/// have no seams at any scale factor; its answers are in the widget's own coordinates.
struct Viewport {
    double zoom = 1;        ///< Dots for each level pixel.
    QPoint scroll;          ///< The dot of the zoomed level that lies at the widget's top-left.
    double dotsPerUnit = 1; ///< The widget's device pixel ratio.
    int tileSize = 16;

    /// The first dot that shows level pixel number `pixel`, along either axis and before scrolling.
    int firstDotOf(int pixel) const;
    /// The level pixel that a dot shows, along either axis and before scrolling.
    int pixelAtDot(int dot) const;

    QPointF toWidget(PixelPos pixel) const;
    /// Takes only a Vertex, so that a braced pair still means a PixelPos.
    template <std::same_as<Vertex> Place>
    QPointF toWidget(Place place) const {
        return (QPointF(place.x, place.y) * zoom - scroll) / dotsPerUnit;
    }
    QRectF toWidget(PixelRect pixels) const;
    QRectF toWidget(CellRect cells) const { return toWidget(pixelsOf(cells, tileSize)); }
    /// These two count dots from the widget's top-left.
    QRect dotsOf(PixelRect pixels) const;
    QRect dotsIn(const QRectF& area) const;
    PixelPos pixelAt(QPointF point) const;
    CellPos cellAt(QPointF point) const { return scrollwork::cellAt(pixelAt(point), tileSize); }
    PixelRect pixelsIn(const QRectF& area) const;
    CellRect cellsIn(const QRectF& area) const { return cellsUnder(pixelsIn(area), tileSize); }

    /// The side of a cell in the widget's coordinates.
    double cellSide() const { return tileSize * zoom / dotsPerUnit; }

    bool operator==(const Viewport&) const = default;
};

} // namespace scrollwork
