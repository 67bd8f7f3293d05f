#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scrollwork {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;
/// Receives a long file in parts.
using ByteSink = std::function<void(ByteView)>;

constexpr std::size_t mebibyte = 1 << 20;
/// DOS programs may end a file with this.
constexpr std::uint8_t controlZ = 0x1a;

/// A file in memory. Decoders put `name` in their errors.
struct NamedBuffer {
    std::string name;
    Bytes bytes;

    bool operator==(const NamedBuffer&) const = default;
};

inline std::string_view asText(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline void append(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

inline void append(Bytes& bytes, std::string_view text) {
    append(bytes, ByteView(reinterpret_cast<const std::uint8_t*>(text.data()), text.size()));
}

/// Words are 16 bits, signed and little-endian.
inline int wordAt(ByteView bytes, std::size_t offset) {
    return std::int16_t(bytes[offset] | bytes[offset + 1] << 8);
}

inline void appendWords(Bytes& bytes, std::initializer_list<int> words) {
    for (const int word : words) {
        bytes.push_back(std::uint8_t(word));
        bytes.push_back(std::uint8_t(word >> 8));
    }
}

} // namespace scrollwork
