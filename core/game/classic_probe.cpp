#include "core/game/classic_probe.h"

namespace scrollwork::game {

bool ClassicProbe::solid(CellPos cell, Traits side) const {
    const bool inside = CellRect::at({}, m_stage.size).contains(cell);
    return inside && (m_stage.map->traitsAt(cell, 0) & side);
}

bool ClassicProbe::blockedAt(PixelPos at, Side side) const {
    // The original's division rounds towards zero, which lets a head poke most of a tile above the level.
    const auto tiles = [this](int pixel) { return signOf(pixel) * m_stage.inTiles(magnitude(pixel)); };
    const int head = at.y - m_shape.size.height;
    switch (side) {
    case Side::Down: {
        const int row = tiles(at.y + 1);
        return row >= m_stage.size.height || tiles(at.x) < 0 || solid({tiles(at.x) + 1, row}, solidTop) ||
               solid({tiles(at.x + m_shape.boundWidth) - 1, row}, solidTop);
    }
    case Side::Up: {
        const int row = tiles(head - 1);
        return row < 0 || solid({tiles(at.x), row}, solidBottom) ||
               solid({tiles(at.x + m_shape.size.width), row}, solidBottom);
    }
    case Side::Left: {
        const int column = tiles(at.x - 1);
        return column <= 0 || solid({column, tiles(at.y)}, solidRight) || solid({column, tiles(head)}, solidLeft);
    }
    case Side::Right: break;
    }
    const int column = tiles(at.x + m_shape.boundWidth);
    return column >= m_stage.size.width - 1 || solid({column, tiles(at.y)}, solidLeft) ||
           solid({column, tiles(head)}, solidRight);
}

int ClassicProbe::sweep(Side side, int most) const {
    int free = 0;
    for (PixelPos at = m_at + towards<PixelPos>(side); free < most && !blockedAt(at, side); ++free)
        at = at + towards<PixelPos>(side);
    return free;
}

PixelPos ClassicProbe::backedOff(Side front) const {
    const int distance = front == Side::Left ? classic::backOffFacingLeft : classic::backOffFacingRight;
    PixelPos at = m_at + towards<PixelPos>(front, -distance);
    while (at != m_at && !blockedAt(at, front))
        at = at + towards<PixelPos>(front);
    return at;
}

int frameOffset(const Player& player) {
    switch (player.classic.role) {
    case Role::FallGun: return player.facesLeft ? -10 : 0;
    case Role::DrawGun: return player.facesLeft ? -1 : 2;
    case Role::Fire: return player.facesLeft ? -20 : 2;
    case Role::Recoil: return player.facesLeft ? -15 : 2;
    default: return 0;
    }
}

} // namespace scrollwork::game
