#pragma once

#include "core/base/geometry.h"

namespace scrollwork {

/// The screen is a window into a page of whole tiles. The page may reach outside the level.
struct Camera {
    CellPos origin; ///< The cell at the page's top-left.
    PixelPos fine;  ///< The screen's top-left within the page.

    /// For cameras that have no page of their own: the screen's top-left shows the level's pixel `view`.
    static constexpr Camera showing(PixelPos view, int tileSize) {
        const CellPos origin = cellAt(view, tileSize) - CellPos{1, 1};
        return {origin, view - cornerOf(origin, tileSize)};
    }

    /// The level's pixel at the screen's top-left.
    constexpr PixelPos view(int tileSize) const { return cornerOf(origin, tileSize) + fine; }
    constexpr bool operator==(const Camera&) const = default;
};

} // namespace scrollwork
