#pragma once

#include "core/model/project.h"

#include <vector>

namespace scrollwork {

/// One indexed surface with two pages at its top and, under them, the store of tiles that a level is drawn from.
/// With 16-pixel tiles, a 320 x 200 screen and the DOS game's libraries it is laid out as in 1994, 352 x 744.
class VideoMemory {
public:
    struct StoredTile {
        PixelPos corner;
        std::optional<std::uint8_t> transparent; ///< None when the tile hides all that is behind it.
    };

    VideoMemory() = default;
    /// Stores the libraries of the level's visible layers.
    VideoMemory(const Project& project, const Level& level);

    const Image& surface() const { return m_surface; }
    Image& surface() { return m_surface; }
    /// `index` is 0 or 1.
    PixelRect page(int index) const { return PixelRect::at({0, index * m_page.height}, m_page); }
    PixelRect store() const { return PixelRect::fromEdges(0, 2 * m_page.height, m_page.width, m_surface.height()); }

    /// Null for an empty cell and for a number past the library's end.
    const StoredTile* tileOf(int layer, Cell cell) const {
        const std::vector<StoredTile>& tiles = m_libraries[m_libraryOfLayer[layer]];
        return unsigned(cell.tile()) < tiles.size() ? &tiles[cell.tile()] : nullptr;
    }
    void blit(const StoredTile& tile, Flips flips, PixelPos corner);

    /// Copies one page over the other, so that what was at `shift` in it is now at its top-left.
    void copyPage(int from, PixelPos shift);

private:
    int m_tileSize = 0;
    PixelSize m_page;
    Image m_surface;
    std::vector<std::vector<StoredTile>> m_libraries;
    std::array<int, maxLayers> m_libraryOfLayer{};
};

} // namespace scrollwork
