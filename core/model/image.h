#pragma once

#include "core/base/cell.h"

#include <span>
#include <vector>

namespace scrollwork {

/// A palette index or, in true colour, 0xAARRGGBB with straight alpha.
using Pixel = std::uint32_t;

constexpr int alphaOf(Pixel colour) {
    return int(colour >> 24);
}

enum class PixelFormat : std::uint8_t { Indexed, TrueColour };

/// Pixels by rows, top row first, with no padding.
class Image {
public:
    Image() = default;
    explicit Image(PixelSize size, std::uint8_t index = 0) : Image(size, PixelFormat::Indexed, index) {}
    Image(PixelSize size, PixelFormat format, Pixel value = 0);

    PixelSize size() const { return m_size; }
    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    PixelRect bounds() const { return PixelRect::at({}, m_size); }
    PixelFormat format() const { return m_format; }
    bool isTrueColour() const { return m_format == PixelFormat::TrueColour; }
    std::size_t bytes() const { return m_indices.size() + m_colours.size() * sizeof(Pixel); }

    /// For an indexed image. A true-colour one has no indices, so code that renumbers them leaves it alone.
    const std::uint8_t* row(int y) const { return m_indices.data() + std::size_t(y) * m_size.width; }
    std::uint8_t* row(int y) { return m_indices.data() + std::size_t(y) * m_size.width; }
    std::uint8_t at(PixelPos pos) const { return row(pos.y)[pos.x]; }
    std::span<const std::uint8_t> pixels() const { return m_indices; }
    std::span<std::uint8_t> pixels() { return m_indices; }

    /// For a true-colour image.
    const Pixel* colourRow(int y) const { return m_colours.data() + std::size_t(y) * m_size.width; }
    Pixel* colourRow(int y) { return m_colours.data() + std::size_t(y) * m_size.width; }
    std::span<const Pixel> colours() const { return m_colours; }
    std::span<Pixel> colours() { return m_colours; }

    Pixel pixel(PixelPos pos) const { return isTrueColour() ? colourRow(pos.y)[pos.x] : at(pos); }
    void set(PixelPos pos, Pixel value) {
        if (isTrueColour())
            colourRow(pos.y)[pos.x] = value;
        else
            row(pos.y)[pos.x] = std::uint8_t(value);
    }

    /// These three clip to the images, which must be of one format. `copied` fills pixels beyond the edges with
    /// `outside`.
    void fill(PixelRect area, Pixel value);
    void overwrite(PixelPos corner, const Image& source, PixelRect from);
    Image copied(PixelRect area, Pixel outside = 0) const;

    Image turned(Flips flips) const;
    /// Nearest neighbour, so that no new colour appears.
    Image scaled(PixelSize size) const;
    bool contains(Pixel value) const;
    void replace(Pixel from, Pixel to);

    bool operator==(const Image&) const = default;

private:
    PixelSize m_size;
    PixelFormat m_format = PixelFormat::Indexed;
    std::vector<std::uint8_t> m_indices;
    std::vector<Pixel> m_colours;
};

} // namespace scrollwork
