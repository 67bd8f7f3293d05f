#pragma once

#include "core/base/geometry.h"

#include <cstdint>

namespace scrollwork {

/// How a cell flips its tile. As in Tiled, the diagonal flip comes first.
struct Flips {
    bool horizontal = false;
    bool vertical = false;
    bool diagonal = false;

    constexpr bool any() const { return horizontal || vertical || diagonal; }

    /// These flips followed by `next`, combined.
    constexpr Flips then(Flips next) const {
        return {(next.diagonal ? vertical : horizontal) != next.horizontal,
                (next.diagonal ? horizontal : vertical) != next.vertical, diagonal != next.diagonal};
    }

    /// Maps `shown`, a point of the flipped picture whose size is `shownSize`, back to the original.
    template <class Unit>
    constexpr Point<Unit> source(Point<Unit> shown, Size<Unit> shownSize) const {
        const int x = horizontal ? shownSize.width - 1 - shown.x : shown.x;
        const int y = vertical ? shownSize.height - 1 - shown.y : shown.y;
        return diagonal ? Point<Unit>{y, x} : Point<Unit>{x, y};
    }

    /// Where `part` ends up when `whole` is flipped and keeps its top-left corner.
    template <class Unit>
    constexpr Rect<Unit> turn(Rect<Unit> part, Rect<Unit> whole) const {
        Rect<Unit> inside = part.moved(Point<Unit>{} - whole.corner());
        if (diagonal)
            inside = {inside.y, inside.x, inside.height, inside.width};
        if (horizontal)
            inside.x = (diagonal ? whole.height : whole.width) - inside.right();
        if (vertical)
            inside.y = (diagonal ? whole.width : whole.height) - inside.bottom();
        return inside.moved(whole.corner());
    }

    constexpr bool operator==(const Flips&) const = default;
};

constexpr Flips allFlips[] = {{false, false, false}, {true, false, false}, {false, true, false}, {true, true, false},
                              {false, false, true},  {true, false, true},  {false, true, true},  {true, true, true}};

constexpr Flips mirrored{.horizontal = true};
constexpr Flips upsideDown{.vertical = true};
constexpr Flips turnedRight{.horizontal = true, .diagonal = true};
constexpr Flips turnedLeft{.vertical = true, .diagonal = true};

/// The most tiles in one library: 13 bits, less the value that means empty.
constexpr int maxTiles = 8191;

/// Empty, or a tile number with flips, in 16 bits.
class Cell {
public:
    constexpr Cell() = default;
    constexpr explicit Cell(int tile, Flips flips = {})
        : m_bits(std::uint16_t((tile + 1) | flips.horizontal << 13 | flips.vertical << 14 | flips.diagonal << 15)) {}

    constexpr bool empty() const { return m_bits == 0; }
    /// -1 for an empty cell.
    constexpr int tile() const { return (m_bits & maxTiles) - 1; }
    constexpr Flips flips() const { return {bool(m_bits >> 13 & 1), bool(m_bits >> 14 & 1), bool(m_bits >> 15)}; }
    constexpr Cell turned(Flips by) const { return empty() ? *this : Cell(tile(), flips().then(by)); }
    /// Distinct for each distinct cell, and 0 when empty: a key for tables.
    constexpr std::uint16_t bits() const { return m_bits; }

    constexpr bool operator==(const Cell&) const = default;

private:
    std::uint16_t m_bits = 0;
};

} // namespace scrollwork
