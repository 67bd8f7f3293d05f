#pragma once

#include "core/base/geometry.h"
#include "core/base/roles.h"

#include <span>

namespace scrollwork::game {

/// A sprite frame's dimensions.
struct Shape {
    PixelSize size;
    int boundWidth = 0; ///< The box width from its file, even if invalid: the classic probes use it.
};

/// The frames of one role: a non-empty range of SpriteTable::shapes.
struct Clip {
    int first = 0;
    int count = 1;
};

struct Hitbox {
    PixelSize size;
    PixelPos shift; ///< From the feet to the middle of the picture's bottom edge, when facing right.
};

struct SpriteTable {
    std::span<const Shape> shapes;
    Clip clips[roleCount];
    Hitbox player;
    Hitbox walker;
    Hitbox hopper;

    /// An index past the role's last frame wraps round.
    int frame(Role role, int index = 0) const {
        const Clip& clip = clips[int(role)];
        return clip.first + (index < clip.count ? index : index % clip.count);
    }
    const Shape& shape(Role role, int index = 0) const { return shapes[frame(role, index)]; }
    const Hitbox& enemy(ObjectKind kind) const { return kind == ObjectKind::Hopper ? hopper : walker; }
};

} // namespace scrollwork::game
