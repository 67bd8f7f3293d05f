#pragma once

#include "core/model/level.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace scrollwork {

/// Where the screen looks, as the page-flip scroller needs to know it. The page may reach outside the level.
struct PageCamera {
    CellPos origin; ///< The cell at the page's top-left.
    PixelPos fine;  ///< The screen's top-left within the page.

    /// For cameras that have no page of their own: the screen's top-left shows the level's pixel `view`.
    static constexpr PageCamera showing(PixelPos view, int tileSize) {
        const CellPos origin = cellAt(view, tileSize) - CellPos{1, 1};
        return {origin, view - cornerOf(origin, tileSize)};
    }

    /// The level's pixel at the screen's top-left.
    constexpr PixelPos view(int tileSize) const { return cornerOf(origin, tileSize) + fine; }
    constexpr bool operator==(const PageCamera&) const = default;
};

struct SceneSprite {
    Shared<Image> picture; ///< Index 0 is transparent.
    PixelPos corner;       ///< Its top-left.
    bool mirrored = false;
    std::optional<std::uint8_t> silhouette; ///< Replaces every index but 0, as when the player flashes.

    PixelRect bounds() const { return PixelRect::at(corner, picture->size()); }
    bool operator==(const SceneSprite&) const = default;
};

/// A block that play has broken or collected.
struct DestroyedCell {
    int layer = 0;
    CellPos at;
    Cell leaves; ///< Shown in its place; may be empty.

    bool operator==(const DestroyedCell&) const = default;
};

/// All that one frame shows, apart from the project.
struct Scene {
    LevelId level;
    PageCamera camera;
    std::vector<SceneSprite> sprites;     ///< In the level's pixels, from back to front, behind the front layers.
    std::vector<SceneSprite> panel;       ///< In the screen's pixels, over everything.
    std::vector<DestroyedCell> destroyed; ///< In this level, oldest first. Of two for one cell the later counts.
    std::int64_t milliseconds = 0;        ///< The clock of tile animations.

    bool operator==(const Scene&) const = default;
};

} // namespace scrollwork
