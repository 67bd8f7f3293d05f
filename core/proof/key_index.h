#pragma once

#include "core/base/hash.h"

#include <vector>

namespace scrollwork::proof {

/// Hashes numbers into a key. Keys can collide, so no proof may depend on them.
template <class... Numbers>
constexpr std::uint64_t hashOf(std::uint64_t key, Numbers... numbers) {
    ((key = mixHash(key, std::uint32_t(numbers))), ...);
    return key;
}

/// An open-addressing hash map from keys to ints. A search makes millions of look-ups and never removes anything.
class KeyIndex {
public:
    static constexpr int none = -1;

    int find(std::uint64_t key) const { return m_slots[placeOf(key)].number; }

    /// The key's number, to be set by the caller if it is `none`. The reference lasts until the next call.
    int& operator[](std::uint64_t key) {
        if (2 * m_count > m_slots.size())
            grow();
        Slot& slot = m_slots[placeOf(key)];
        m_count += slot.number == none;
        slot.low = std::uint32_t(key);
        slot.high = std::uint32_t(key >> 32);
        return slot.number;
    }

private:
    /// The key is split in two to avoid padding.
    struct Slot {
        std::uint32_t low = 0;
        std::uint32_t high = 0;
        int number = none;

        std::uint64_t key() const { return std::uint64_t(high) << 32 | low; }
    };

    std::size_t placeOf(std::uint64_t key) const {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t place = mixHash(0, key ^ key >> 32) >> 36 & mask;
        while (m_slots[place].number != none && m_slots[place].key() != key)
            place = (place + 1) & mask;
        return place;
    }

    void grow() {
        std::vector<Slot> old(2 * m_slots.size());
        old.swap(m_slots);
        for (const Slot& slot : old)
            if (slot.number != none)
                m_slots[placeOf(slot.key())] = slot;
    }

    std::vector<Slot> m_slots = std::vector<Slot>(1024);
    std::size_t m_count = 0;
};

} // namespace scrollwork::proof
