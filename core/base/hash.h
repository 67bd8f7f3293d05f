#pragma once

#include <cstdint>
#include <span>
#include <type_traits>

namespace scrollwork {

/// FNV-1a. Unlike std::hash it is the same with every compiler, so that its values can be kept in files.
class Hash {
public:
    template <class T>
    Hash& add(const T& value) {
        static_assert(std::has_unique_object_representations_v<T>);
        return addBytes({reinterpret_cast<const std::uint8_t*>(&value), sizeof value});
    }

    Hash& addBytes(std::span<const std::uint8_t> bytes) {
        std::uint64_t hash = m_value; // A local stays in a register, whereas `bytes` might alias the member.
        for (const std::uint8_t byte : bytes)
            hash = (hash ^ byte) * 0x100000001b3;
        m_value = hash;
        return *this;
    }

    Hash& addText(std::span<const char> text) {
        return addBytes({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
    }

    std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0xcbf29ce484222325;
};

/// Adds a whole word to a hash, for loops in which Hash is too slow. The result's high bits are the best mixed.
constexpr std::uint64_t mixHash(std::uint64_t hash, std::uint64_t word) {
    return (hash ^ hash >> 29 ^ word) * 0x9e3779b97f4a7c15 + 1;
}

} // namespace scrollwork
