#pragma once

#include "core/base/rooms.h"

#include <cstdint>

namespace scrollwork::game {

/// Things move in 256ths of a pixel.
constexpr int fineShift = 8;
constexpr int finePixel = 1 << fineShift;

using FinePos = Point<struct FineUnit>;
using FineRect = Rect<FineUnit>;

constexpr FinePos fineOf(PixelPos pixel) {
    return {pixel.x * finePixel, pixel.y * finePixel};
}
constexpr PixelPos pixelOf(FinePos fine) {
    return {fine.x >> fineShift, fine.y >> fineShift};
}
constexpr PixelRect pixelsOf(FineRect fine) {
    return PixelRect::at(pixelOf(fine.corner()), {fine.width >> fineShift, fine.height >> fineShift});
}

/// A body whose left and bottom edges meet at `foot`.
constexpr FineRect bodyAt(FinePos foot, PixelSize size) {
    return {foot.x, foot.y - size.height * finePixel, size.width * finePixel, size.height * finePixel};
}

/// The middle of the bottom edge, the anchor for placing things. Its y is the floor's top row.
constexpr PixelPos feetOf(PixelRect body) {
    return {body.centre().x, body.bottom()};
}
constexpr FinePos footAt(PixelPos feet, PixelSize size) {
    return fineOf({feet.x - size.width / 2, feet.y});
}

enum class Axis : std::uint8_t { Across, Down };

constexpr Axis otherAxis(Axis axis) {
    return axis == Axis::Across ? Axis::Down : Axis::Across;
}
template <class Unit>
constexpr int along(Axis axis, Point<Unit> point) {
    return axis == Axis::Across ? point.x : point.y;
}
template <class Unit>
constexpr int along(Axis axis, Size<Unit> size) {
    return axis == Axis::Across ? size.width : size.height;
}
/// The point that is `distance` along the axis and `aside` along the other.
template <class Position>
constexpr Position onAxis(Axis axis, int distance, int aside = 0) {
    return axis == Axis::Across ? Position{distance, aside} : Position{aside, distance};
}

constexpr Side sideOf(Axis axis, int direction) {
    if (axis == Axis::Across)
        return direction < 0 ? Side::Left : Side::Right;
    return direction < 0 ? Side::Up : Side::Down;
}
constexpr Side opposite(Side side) {
    return Side(int(side) ^ 1);
}
template <class Position>
constexpr Position towards(Side side, int distance = 1) {
    return onAxis<Position>(side <= Side::Right ? Axis::Across : Axis::Down,
                            side == Side::Left || side == Side::Up ? -distance : distance);
}

constexpr int signOf(int value) {
    return (value > 0) - (value < 0);
}
constexpr int magnitude(int value) {
    return value < 0 ? -value : value;
}
constexpr int approach(int value, int target, int by) {
    return value + std::clamp(target - value, -by, by);
}

/// Divides pixel positions by a size without a divide instruction, which the GBA lacks. Rounds down.
class Divisor {
public:
    constexpr Divisor() : Divisor(2) {}
    constexpr explicit Divisor(int size) : m_reciprocal(UINT32_MAX / std::uint32_t(size) + 1) {}

    constexpr int operator()(int pixel) const { return pixel < 0 ? ~quotient(~pixel) : quotient(pixel); }

private:
    constexpr int quotient(int pixel) const { return int(std::uint64_t(std::uint32_t(pixel)) * m_reciprocal >> 32); }

    std::uint32_t m_reciprocal;
};

} // namespace scrollwork::game
