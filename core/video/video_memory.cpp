#include "core/video/video_memory.h"

#include "core/video/draw.h"

#include <cstring>

namespace scrollwork {
namespace {

constexpr int sideColumns = 2;

/// Allocates the tile store's cells. The first library takes the wide part on the left; the others take the two columns
/// beside it and then whole rows below.
class StoreLayout {
public:
    StoreLayout(CellSize page, int firstCount)
        : m_columns(page.width), m_wide(page.width - sideColumns), m_firstCount(firstCount),
          m_rows(std::max(page.height, ceilDiv(firstCount, m_wide))) {}

    CellPos placeOf(int slot) const {
        if (slot < m_firstCount)
            return {slot % m_wide, slot / m_wide};
        slot -= m_firstCount;
        if (slot < m_rows * sideColumns)
            return {m_wide + slot % sideColumns, slot / sideColumns};
        slot -= m_rows * sideColumns;
        return {slot % m_columns, m_rows + slot / m_columns};
    }
    int rowsFor(int slots) const { return slots > 0 ? std::max(m_rows, placeOf(slots - 1).y + 1) : m_rows; }

private:
    int m_columns;
    int m_wide;
    int m_firstCount;
    int m_rows;
};

} // namespace

VideoMemory::VideoMemory(const Project& project, const Level& level) : m_tileSize(project.tileSize) {
    std::vector<const Library*> libraries;
    int slots = 0;
    for (const int index : level.drawingOrder()) {
        if (level.layers[index].depth == Depth::Unseen)
            break;
        const Library* library = project.libraries.find(level.layers[index].library);
        m_libraryOfLayer[index] = int(std::ranges::find(libraries, library) - libraries.begin());
        if (m_libraryOfLayer[index] == int(libraries.size())) {
            libraries.push_back(library);
            slots += library->tileCount();
        }
    }

    const CellSize page = pageSize(project.screen, m_tileSize);
    const StoreLayout layout(page, libraries.empty() ? 0 : libraries.front()->tileCount());
    m_page = pixelsOf(CellRect::at({}, page), m_tileSize).size();
    // The 256 KiB of a VGA card leave the store a tenth more room than a page has.
    const int storeHeight = std::max(m_page.height * 11 / 10, layout.rowsFor(slots) * m_tileSize);
    m_surface = Image({m_page.width, 2 * m_page.height + storeHeight});

    int slot = 0;
    for (const Library* library : libraries) {
        std::vector<StoredTile>& stored = m_libraries.emplace_back();
        for (const Tile& tile : library->tiles) {
            const PixelPos corner = store().corner() + cornerOf(layout.placeOf(slot++), m_tileSize);
            const auto pixels = tile.pixels->pixels();
            const bool seeThrough =
                library->transparent && std::memchr(pixels.data(), *library->transparent, pixels.size());
            m_surface.overwrite(corner, *tile.pixels, {0, 0, m_tileSize, m_tileSize});
            stored.push_back({corner, seeThrough ? library->transparent : std::nullopt});
        }
    }
}

void VideoMemory::blit(const StoredTile& tile, Flips flips, PixelPos corner) {
    drawPart(m_surface, m_surface.bounds(), corner, m_surface, PixelRect::at(tile.corner, {m_tileSize, m_tileSize}),
             flips, tile.transparent);
}

void VideoMemory::copyPage(int from, PixelPos shift) {
    // A page is one run of bytes. What wraps round its sides lands on cells that the scroll has exposed anyway.
    const int offset = shift.y * m_page.width + shift.x;
    std::memcpy(m_surface.row(page(1 - from).y) + std::max(0, -offset),
                m_surface.row(page(from).y) + std::max(0, offset), m_page.area() - std::abs(offset));
}

} // namespace scrollwork
