#pragma once

#include <cstdint>

namespace scrollwork::game {

/// Unlike std::bitset, it has the same bytes on every machine.
template <int Count>
class Bits {
public:
    bool has(int index) const { return m_words[index >> 5] >> (index & 31) & 1; }
    void set(int index) { m_words[index >> 5] |= 1U << (index & 31); }
    void clear(int index) { m_words[index >> 5] &= ~(1U << (index & 31)); }

    bool operator==(const Bits&) const = default;

private:
    std::uint32_t m_words[(Count + 31) / 32] = {};
};

} // namespace scrollwork::game
