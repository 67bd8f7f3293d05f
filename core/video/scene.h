#pragma once

#include "core/base/camera.h"
#include "core/model/level.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace scrollwork {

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
    Camera camera;
    std::vector<SceneSprite> sprites;     ///< In the level's pixels, from back to front, behind the front layers.
    std::vector<SceneSprite> panel;       ///< In the screen's pixels, over everything.
    std::vector<DestroyedCell> destroyed; ///< In this level, oldest first. Of two for one cell the later counts.
    std::int64_t milliseconds = 0;        ///< The clock of tile animations.

    bool operator==(const Scene&) const = default;
};

} // namespace scrollwork
