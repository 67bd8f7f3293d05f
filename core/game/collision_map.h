#pragma once

#include "core/game/destroyed_blocks.h"

namespace scrollwork::game {

/// Collision queries on a stage, for the platformer and top-down rules. The level's sides are walls, and in top-down so
/// are its top and bottom. In side view the bottom is open, and walls that reach the top continue upwards.
class CollisionMap {
public:
    /// Without `destroyed`, every block is intact.
    explicit CollisionMap(const Stage& stage, const DestroyedBlocks* destroyed = nullptr)
        : m_stage(stage), m_destroyed(destroyed) {}

    const Stage& stage() const { return m_stage; }

    Traits at(CellPos cell) const;
    Traits at(FinePos point) const { return at(m_stage.cellAt(pixelOf(point))); }
    /// The combined traits of all cells that the area touches.
    Traits under(FineRect area) const;
    Traits traitsIn(CellRect cells) const {
        Traits traits = 0;
        forEachPoint(cells, [&](CellPos cell) { traits |= at(cell); });
        return traits;
    }

    /// How much of `distance` a body can go before it meets a solid side. The top of a ladder is a floor, except to
    /// a body that is `climbing`.
    int sweep(FineRect body, Axis axis, int distance, bool climbing = false) const;
    bool supports(FineRect body) const { return sweep(body, Axis::Down, 1) == 0; }

    /// The sideways shift, at most `reach`, that takes a body past the corner that blocks it along `axis` in
    /// `direction`; 0 if there is none.
    int cornerShift(FineRect body, Axis axis, int direction, int reach) const;

    /// Whether the body overlaps no wall.
    bool fits(FineRect body) const;
    /// Moves `feet` to a place close by where a body of that size fits. False when there is none.
    bool findFreeSpot(PixelPos& feet, PixelSize size) const;

private:
    int damageOf(CellPos cell) const;
    CellRect cellsUnder(FineRect area) const;
    bool stops(CellPos cell, Traits side, bool climbing) const;

    const Stage& m_stage;
    const DestroyedBlocks* m_destroyed;
};

} // namespace scrollwork::game
