#pragma once

#include <algorithm>

namespace scrollwork {

/// Division and remainder that round towards minus infinity, for positions left of or above a level.
constexpr int floorDiv(int value, int divisor) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}
constexpr int ceilDiv(int value, int divisor) {
    return floorDiv(value + divisor - 1, divisor);
}
constexpr int floorMod(int value, int divisor) {
    return value - floorDiv(value, divisor) * divisor;
}

/// `Unit` keeps cells, pixels and blocks apart at compile time. y grows downwards.
template <class Unit>
struct Point {
    int x = 0;
    int y = 0;

    constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
    constexpr bool operator==(const Point&) const = default;
};

template <class Unit>
struct Size {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    constexpr bool operator==(const Size&) const = default;
};

/// Covers x <= column < right() and y <= row < bottom().
template <class Unit>
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static constexpr Rect at(Point<Unit> corner, Size<Unit> size = {1, 1}) {
        return {corner.x, corner.y, size.width, size.height};
    }
    static constexpr Rect fromEdges(int left, int top, int right, int bottom) {
        return {left, top, right - left, bottom - top};
    }
    /// The smallest rectangle that holds both points.
    static constexpr Rect spanning(Point<Unit> a, Point<Unit> b) { return at(a).united(at(b)); }

    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Point<Unit> corner() const { return {x, y}; }
    constexpr Point<Unit> centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Size<Unit> size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }

    constexpr bool contains(Point<Unit> point) const {
        return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
    }
    constexpr bool intersects(Rect other) const { return !intersected(other).empty(); }
    constexpr Rect moved(Point<Unit> by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect grown(int by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }

    constexpr Rect intersected(Rect other) const {
        const Rect shared = fromEdges(std::max(x, other.x), std::max(y, other.y), std::min(right(), other.right()),
                                      std::min(bottom(), other.bottom()));
        return shared.empty() ? Rect{} : shared;
    }
    constexpr Rect united(Rect other) const {
        if (empty() || other.empty())
            return empty() ? other : *this;
        return fromEdges(std::min(x, other.x), std::min(y, other.y), std::max(right(), other.right()),
                         std::max(bottom(), other.bottom()));
    }
    /// The point inside that is nearest to `point`. The rectangle must not be empty.
    constexpr Point<Unit> nearest(Point<Unit> point) const {
        return {std::clamp(point.x, x, right() - 1), std::clamp(point.y, y, bottom() - 1)};
    }
    constexpr bool operator==(const Rect&) const = default;
};

template <class Unit, class Visit>
constexpr void forEachPoint(Rect<Unit> area, Visit visit) {
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); ++x)
            visit(Point<Unit>{x, y});
}

using CellPos = Point<struct CellUnit>;
using CellSize = Size<CellUnit>;
using CellRect = Rect<CellUnit>;

using PixelPos = Point<struct PixelUnit>;
using PixelSize = Size<PixelUnit>;
using PixelRect = Rect<PixelUnit>;

constexpr CellPos cellAt(PixelPos pixel, int tileSize) {
    return {floorDiv(pixel.x, tileSize), floorDiv(pixel.y, tileSize)};
}

constexpr PixelPos cornerOf(CellPos cell, int tileSize) {
    return {cell.x * tileSize, cell.y * tileSize};
}

constexpr PixelRect pixelsOf(CellRect cells, int tileSize) {
    return {cells.x * tileSize, cells.y * tileSize, cells.width * tileSize, cells.height * tileSize};
}

/// Every cell that `pixels` touches.
constexpr CellRect cellsUnder(PixelRect pixels, int tileSize) {
    if (pixels.empty())
        return {};
    return CellRect::fromEdges(floorDiv(pixels.x, tileSize), floorDiv(pixels.y, tileSize),
                               ceilDiv(pixels.right(), tileSize), ceilDiv(pixels.bottom(), tileSize));
}

/// A page is the screen rounded up to whole tiles, plus two tiles each way.
constexpr CellSize pageSize(PixelSize screen, int tileSize) {
    return {ceilDiv(screen.width, tileSize) + 2, ceilDiv(screen.height, tileSize) + 2};
}

/// A layer's speed in percent of the camera's.
struct Parallax {
    int across = 100;
    int down = 100;

    constexpr bool any() const { return *this != Parallax{}; }
    /// The layer's pixel at the screen's top-left, when the level's is `camera`.
    constexpr PixelPos view(PixelPos camera) const {
        return {floorDiv(camera.x * across, 100), floorDiv(camera.y * down, 100)};
    }
    constexpr bool operator==(const Parallax&) const = default;
};

} // namespace scrollwork
