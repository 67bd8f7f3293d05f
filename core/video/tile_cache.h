#pragma once

#include "core/model/library.h"
#include "core/video/surface.h"

#include <bit>

namespace scrollwork {

/// A library's tiles as the compositor lays them down: flipped, tinted, premultiplied and scaled. Each is made when it
/// is first asked for.
class TileCache {
public:
    struct Style {
        Pixel tint = opaqueWhite;
        int tileSize = 0;
        int side = 0;           ///< Of a cell as it is drawn. At 1, every tile is a single pixel in its own cell.
        bool fitsCells = false; ///< Each tile is centred in its cell, and shrunk if need be.

        auto operator<=>(const Style&) const = default;
    };
    enum class Cover : std::uint8_t { Unknown, Nothing, Part, All };
    struct Picture {
        const Pixel* pixels = nullptr;
        Pixel first = 0; ///< A copy of pixels[0], which avoids a cache miss for one-pixel pictures.
        Cover cover = Cover::Unknown;
        PixelRect bounds; ///< From its cell's top-left.
    };

    /// The library must outlive this.
    TileCache(const Library& library, const ColourTable& colours, Style style);

    const Library& library() const { return m_library; }
    std::size_t bytes() const { return m_bytes; }

    const Picture& operator[](Cell cell) {
        // With the flips in the low bits, a small library needs only a small table.
        const std::size_t key = std::rotl(cell.bits(), 3);
        if (key >= m_pictures.size() || m_pictures[key].cover == Cover::Unknown)
            make(cell, key);
        return m_pictures[key];
    }

private:
    PixelRect scaledBounds(Cell cell) const;
    void make(Cell cell, std::size_t key);

    const Library& m_library;
    ColourTable m_colours;
    Style m_style;
    std::vector<Picture> m_pictures;
    std::vector<std::vector<Pixel>> m_pixels;
    std::size_t m_bytes = 0;
};

} // namespace scrollwork
