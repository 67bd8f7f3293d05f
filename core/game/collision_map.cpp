#include "core/game/collision_map.h"

#include "core/game/damage_index.h"

namespace scrollwork::game {

Traits CollisionMap::at(CellPos cell) const {
    if (unsigned(cell.x) >= unsigned(m_stage.size.width))
        return solidSides;
    if (unsigned(cell.y) >= unsigned(m_stage.size.height)) {
        if (m_stage.topDown())
            return solidSides;
        return cell.y < 0 ? at(CellPos{cell.x, 0}) & (solidLeft | solidRight) : 0;
    }
    const Traits whole = m_stage.map->traitsAt(cell, 0);
    const int damage = (whole & destructible) && m_destroyed ? damageOf(cell) : 0;
    return damage == 0 ? whole : m_stage.map->traitsAt(cell, damage);
}

int CollisionMap::damageOf(CellPos cell) const {
    if (!m_stage.damageIndex)
        return m_destroyed->damage(cell);
    m_stage.damageIndex->update(*m_destroyed, m_stage.key);
    return m_stage.damageIndex->damage(cell);
}

CellRect CollisionMap::cellsUnder(FineRect area) const {
    const CellPos first = m_stage.cellAt(pixelOf(area.corner()));
    const CellPos last = m_stage.cellAt(pixelOf({area.right() - 1, area.bottom() - 1}));
    return CellRect::fromEdges(first.x, first.y, last.x + 1, last.y + 1);
}

Traits CollisionMap::under(FineRect area) const {
    return traitsIn(cellsUnder(area));
}

bool CollisionMap::stops(CellPos cell, Traits side, bool climbing) const {
    const Traits traits = at(cell);
    if (!has(traits, Behaviour::Ladder) || isWall(traits))
        return traits & side;
    if (climbing)
        return false;
    return (traits & side) || (side == solidTop && !has(at(cell - CellPos{0, 1}), Behaviour::Ladder));
}

int CollisionMap::sweep(FineRect body, Axis axis, int distance, bool climbing) const {
    if (distance == 0)
        return 0;
    const bool forwards = distance > 0;
    const int tile = m_stage.tileSize * finePixel;
    const int edge = along(axis, body.corner()) + (forwards ? along(axis, body.size()) : 0);
    int line = m_stage.inTiles((forwards ? edge - 1 : edge) >> fineShift) + signOf(distance);
    int gap = forwards ? line * tile - edge : edge - (line + 1) * tile;
    if (gap >= magnitude(distance))
        return distance;

    const Traits side =
        axis == Axis::Across ? (forwards ? solidLeft : solidRight) : (forwards ? solidTop : solidBottom);
    const int start = along(otherAxis(axis), body.corner());
    const int first = m_stage.inTiles(start >> fineShift);
    const int last = m_stage.inTiles((start + along(otherAxis(axis), body.size()) - 1) >> fineShift);
    for (; gap < magnitude(distance); gap += tile, line += signOf(distance))
        for (int aside = first; aside <= last; ++aside)
            if (stops(onAxis<CellPos>(axis, line, aside), side, climbing))
                return forwards ? gap : -gap;
    return distance;
}

int CollisionMap::cornerShift(FineRect body, Axis axis, int direction, int reach) const {
    const Axis aside = otherAxis(axis);
    const int tile = m_stage.tileSize * finePixel;
    const int start = along(aside, body.corner());
    const int end = start + along(aside, body.size());
    const int toNextLine = (m_stage.inTiles(start >> fineShift) + 1) * tile - start;
    const int toLastLine = m_stage.inTiles((end - 1) >> fineShift) * tile - end;
    for (const int shift : {toNextLine, toLastLine})
        if (magnitude(shift) <= reach && sweep(body, aside, shift) == shift &&
            sweep(body.moved(onAxis<FinePos>(aside, shift)), axis, direction) != 0)
            return shift;
    return 0;
}

bool CollisionMap::fits(FineRect body) const {
    bool free = true;
    forEachPoint(cellsUnder(body), [&](CellPos cell) { free = free && !isWall(at(cell)); });
    return free;
}

bool CollisionMap::findFreeSpot(PixelPos& feet, PixelSize size) const {
    constexpr int farthestRing = 24;
    const int tile = m_stage.tileSize;
    const auto fitsAt = [&](PixelPos place) { return fits(bodyAt(footAt(place, size), size)); };
    const PixelPos wanted = m_stage.bounds().nearest(feet - PixelPos{0, 1}) + PixelPos{0, 1};
    if (fitsAt(wanted)) {
        feet = wanted;
        return true;
    }

    const CellPos home = m_stage.cellAt(wanted - PixelPos{0, 1});
    for (int ring = 1; ring <= farthestRing; ++ring) {
        int least = INT32_MAX;
        const CellRect square = CellRect::at(home).grown(ring);
        forEachPoint(square.intersected(CellRect::at({}, m_stage.size)), [&](CellPos cell) {
            if (ring > 1 && square.grown(-1).contains(cell))
                return;
            const PixelRect area = pixelsOf(CellRect::at(cell), tile);
            for (const int x : {wanted.x, area.centre().x, area.x + size.width / 2}) {
                const PixelPos place{x, area.bottom()};
                const int distance = magnitude(place.x - wanted.x) + magnitude(place.y - wanted.y);
                if (distance < least && fitsAt(place)) {
                    least = distance;
                    feet = place;
                }
            }
        });
        if (least != INT32_MAX)
            return true;
    }
    return false;
}

} // namespace scrollwork::game
