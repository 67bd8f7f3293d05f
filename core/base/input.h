#pragma once

#include <cstdint>

namespace scrollwork {

enum class Key : std::uint8_t { Left, Right, Up, Down, Jump, Shoot, Kick };

constexpr int keyCount = int(Key::Kick) + 1;

/// The keys that are held during one frame.
struct Input {
    std::uint8_t bits = 0;

    template <class... Keys>
    static constexpr Input of(Keys... keys) {
        return {std::uint8_t((0 | ... | (1 << int(keys))))};
    }

    constexpr bool holds(Key key) const { return bits >> int(key) & 1; }
    constexpr Input with(Key key) const { return {std::uint8_t(bits | of(key).bits)}; }
    constexpr Input without(Input other) const { return {std::uint8_t(bits & ~other.bits)}; }

    /// -1, 0 or 1. Opposite arrows cancel out.
    constexpr int across() const { return holds(Key::Right) - holds(Key::Left); }
    constexpr int down() const { return holds(Key::Down) - holds(Key::Up); }

    constexpr bool operator==(const Input&) const = default;
};

} // namespace scrollwork
