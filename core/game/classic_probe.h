#pragma once

#include "core/game/player.h"

namespace scrollwork::game {

/// The 1994 game's figures for kicks and running shots, in pixels.
namespace classic {
constexpr int backOffFacingLeft = 36;
constexpr int backOffFacingRight = 24;
constexpr int kickStride = 3;
constexpr int kickLift = 3;
constexpr int shotStride = 8;
constexpr int glideDrop = 5;
} // namespace classic

/// Tests a sprite frame, placed by its bottom-left pixel, against the tiles: two probes a side, as in the 1994 game.
class ClassicProbe {
public:
    ClassicProbe(const Stage& stage, PixelPos at, const Shape& shape) : m_stage(stage), m_at(at), m_shape(shape) {}

    bool blocked(Side side) const { return blockedAt(m_at, side); }
    /// How far the frame can move, up to `most` pixels, before that side is blocked.
    int sweep(Side side, int most) const;
    /// The position after jumping back from `front`, then returning pixel by pixel until blocked.
    PixelPos backedOff(Side front) const;

    /// The bounding box for collisions between actors. It includes both edges, so it is one pixel larger.
    PixelRect bounds() const {
        return {m_at.x, m_at.y - m_shape.size.height, m_shape.size.width + 1, m_shape.size.height + 1};
    }

private:
    bool blockedAt(PixelPos at, Side side) const;
    bool solid(CellPos cell, Traits side) const;

    const Stage& m_stage;
    PixelPos m_at;
    const Shape& m_shape;
};

/// How far to the right of the player's x his frame is drawn.
int frameOffset(const Player& player);

} // namespace scrollwork::game
