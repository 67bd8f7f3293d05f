#pragma once

#include "core/base/cell.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace scrollwork {

/// Palette indices by rows, top row first, with no padding.
class Image {
public:
    Image() = default;
    explicit Image(PixelSize size, std::uint8_t index = 0)
        : m_size(size), m_pixels(std::size_t(size.width) * size.height, index) {}

    PixelSize size() const { return m_size; }
    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    PixelRect bounds() const { return PixelRect::at({}, m_size); }

    const std::uint8_t* row(int y) const { return m_pixels.data() + std::size_t(y) * m_size.width; }
    std::uint8_t* row(int y) { return m_pixels.data() + std::size_t(y) * m_size.width; }
    std::uint8_t at(PixelPos pos) const { return row(pos.y)[pos.x]; }
    void set(PixelPos pos, std::uint8_t index) { row(pos.y)[pos.x] = index; }
    std::span<const std::uint8_t> pixels() const { return m_pixels; }
    std::span<std::uint8_t> pixels() { return m_pixels; }

    /// These three clip to the images. `copied` fills pixels beyond the edges with `outside`.
    void fill(PixelRect area, std::uint8_t index);
    void overwrite(PixelPos corner, const Image& source, PixelRect from);
    Image copied(PixelRect area, std::uint8_t outside = 0) const;

    Image turned(Flips flips) const;
    /// Nearest neighbour, so that no new index appears.
    Image scaled(PixelSize size) const;

    bool operator==(const Image&) const = default;

private:
    PixelSize m_size;
    std::vector<std::uint8_t> m_pixels;
};

} // namespace scrollwork
