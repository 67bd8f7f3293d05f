#pragma once

#include <cstdint>
#include <span>
#include <type_traits>

namespace scrollwork {

/// FNV-1a. Unlike std::hash it is the same with every compiler, so that its values can be kept in files.
class Fingerprint {
public:
    template <class T>
    Fingerprint& add(const T& value) {
        static_assert(std::has_unique_object_representations_v<T>);
        for (const std::byte byte : std::as_bytes(std::span(&value, 1)))
            m_value = (m_value ^ std::uint64_t(byte)) * 0x100000001b3;
        return *this;
    }

    std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0xcbf29ce484222325;
};

} // namespace scrollwork
