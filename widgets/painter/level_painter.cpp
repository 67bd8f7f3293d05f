#include "widgets/painter/level_painter.h"

#include "widgets/painter/attribute_marks.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>
#include <cstring>

namespace scrollwork {
namespace {

using Cover = SquarePictureCache::Cover;

constexpr std::uint8_t dimmedOpacity = 70;
constexpr int smallestDetailedCell = 5;

/// Along one axis, the cells that a run of dots shows. Zoomed far out, most cells are skipped.
struct Samples {
    std::vector<int> cells;
    std::vector<int> firstDots;                 ///< For each of `cells`, and one more for the end.
    std::vector<int> inStrip;                   ///< For each dot, its pixel among the cells' pictures laid end to end.
    mutable std::vector<const Cell*> chunkRows; ///< Scratch space, one entry for each chunk.
    std::vector<int> inMark;                    ///< For each dot, its pixel in its cell's mark.

    Samples(const Viewport& view, int firstDot, int dots, int cellCount, int tileSide, int markSide) {
        for (int dot = 0; dot < dots; ++dot) {
            const int pixel = std::clamp(view.pixelAtDot(firstDot + dot), 0, cellCount * view.tileSize - 1);
            const int cell = pixel / view.tileSize;
            if (cells.empty() || cells.back() != cell) {
                cells.push_back(cell);
                firstDots.push_back(dot);
            }
            inStrip.push_back((int(cells.size()) - 1) * tileSide + pixel % view.tileSize * tileSide / view.tileSize);
            const int start = view.firstDotOf(cell * view.tileSize);
            const int last = view.firstDotOf((cell + 1) * view.tileSize) - start - 1;
            inMark.push_back(last > 0 ? std::clamp((firstDot + dot - start) * (markSide - 1) / last, 0, markSide - 1)
                                      : 0);
        }
        firstDots.push_back(dots);
        chunkRows.resize(ceilDiv(cellCount, chunkSide));
    }

    int count() const { return int(cells.size()); }
};

/// Calls visit(sample, cell) for each sampled cell of a row that is not empty.
template <class Visit>
void forEachSample(const Grid& grid, int y, const Samples& columns, Visit visit) {
    // Zoomed far out, each chunk row is a cache miss. Finding many rows before reading any lets the misses overlap.
    constexpr int batch = 256;
    const Chunk* empty = &*Grid::emptyChunk();
    std::vector<const Cell*>& rows = columns.chunkRows;
    bool blank = true;
    for (int chunkX = columns.cells.front() / chunkSide; chunkX <= columns.cells.back() / chunkSide; ++chunkX) {
        const Chunk* chunk = &*grid.chunk({chunkX, y / chunkSide});
        rows[chunkX] = chunk->row(y % chunkSide);
        blank = blank && chunk == empty;
    }
    std::array<Cell, batch> cells;
    for (int first = 0; first < columns.count() && !blank; first += batch) {
        const int count = std::min(batch, columns.count() - first);
        for (int index = 0; index < count; ++index) {
            const auto x = unsigned(columns.cells[first + index]);
            cells[index] = rows[x / chunkSide][x % chunkSide];
        }
        for (int index = 0; index < count; ++index)
            if (!cells[index].empty())
                visit(first + index, cells[index]);
    }
}

void drawLayerRow(std::vector<QRgb>& strip, const Grid& grid, int y, const Samples& columns,
                  SquarePictureCache& tiles) {
    const int side = tiles.side();
    const int stride = columns.count() * side;
    QRgb* const pixels = strip.data();
    if (side == 1)
        return forEachSample(grid, y, columns, [&](int sample, Cell cell) {
            pixels[sample] = blended(pixels[sample], tiles[cell.bits()].first);
        });
    forEachSample(grid, y, columns, [&](int sample, Cell cell) {
        const SquarePictureCache::Picture& tile = tiles[cell.bits()];
        const QRgb* from = tile.pixels;
        QRgb* to = pixels + sample * side;
        for (int row = 0; row < side && tile.cover != Cover::Nothing; ++row, from += side, to += stride) {
            if (tile.cover == Cover::All && side >= 8)
                std::memcpy(to, from, side * sizeof(QRgb));
            else
                for (int x = 0; x < side; ++x)
                    to[x] = blended(to[x], from[x]);
        }
    });
}

void drawBackdropRow(std::vector<QRgb>& strip, const Level& level, const Colours& colours, int y,
                     const Samples& columns, int side) {
    const QRgb plain = level.backdrop ? rgbOf(colours[*level.backdrop]) : themeColours().emptyCell.rgb();
    const int stride = columns.count() * side;
    std::fill_n(strip.begin(), stride, plain);
    if (!level.backdrop && side >= smallestDetailedCell)
        for (int sample = 0; sample < columns.count(); ++sample)
            if ((columns.cells[sample] + y) % 2)
                std::fill_n(&strip[sample * side], side, themeColours().emptyCell2.rgb());
    for (int row = 1; row < side; ++row)
        std::copy_n(strip.begin(), stride, &strip[row * stride]);
}

/// `keys` has one for each sampled column; 0 is no mark.
void drawMarkRow(QImage& target, const Samples& columns, const Samples& rows, int row,
                 const std::vector<std::uint16_t>& keys, SquarePictureCache& marks) {
    for (int y = rows.firstDots[row]; y < rows.firstDots[row + 1]; ++y) {
        auto* line = reinterpret_cast<QRgb*>(target.scanLine(y));
        for (int sample = 0; sample < columns.count(); ++sample) {
            if (!keys[sample])
                continue;
            const QRgb* from = marks[keys[sample]].pixels + rows.inMark[y] * marks.side();
            for (int x = columns.firstDots[sample]; x < columns.firstDots[sample + 1]; ++x)
                line[x] = blended(line[x], from[columns.inMark[x]]);
        }
    }
}

// A selection mark's key is `selected` plus the solid bit of each side that lies on the selection's outline.
constexpr std::uint16_t selected = 16;

void findSelectionKeys(std::vector<std::uint16_t>& keys, const Region& selection, int y, const Samples& columns,
                       bool outlined) {
    std::ranges::fill(keys, 0);
    for (int sample = 0; sample < columns.count();) {
        const int first = columns.cells[sample];
        const Region::Bits inside = selection.bitsFrom({first, y});
        const auto outside = [&](int across, int down) {
            return outlined && inside ? ~selection.bitsFrom({first + across, y + down}) : 0;
        };
        const std::array sides{outside(0, -1), outside(0, 1), outside(-1, 0), outside(1, 0)};
        for (; sample < columns.count() && columns.cells[sample] < first + Region::bitsPerWord; ++sample) {
            const int bit = columns.cells[sample] - first;
            keys[sample] = (inside >> bit & 1) * selected;
            for (int side = 0; side < 4 && outlined && keys[sample]; ++side)
                keys[sample] |= (sides[side] >> bit & 1) << side;
        }
    }
}

void paintSelectionMark(QPainter& painter, const QRectF& cell, std::uint16_t key) {
    painter.fillRect(cell, faded(markColour::selection, cell.width() < smallestDetailedCell ? 150 : 80));
    paintSides(painter, cell, key, 2, markColour::shadow);
    paintSides(painter, cell, key, 1, markColour::outline);
}

} // namespace

void LevelPainter::forgetStalePictures(const Project& project, const Colours& colours, int tileSide, int markSide) {
    constexpr std::size_t mostBytes = 16 << 20;
    const bool restyled = tileSide != m_tileSide || colours != m_colours;
    std::erase_if(m_tiles, [&](const auto& entry) {
        const LibraryId id = entry.first.first;
        return restyled || entry.second.bytes() > mostBytes || project.libraries.find(id) != m_libraries.find(id);
    });
    m_libraries = project.libraries;
    m_colours = colours;
    m_tileSide = tileSide;
    if (!m_attributeMarks || m_attributeMarks->side() != markSide || m_attributeMarks->bytes() > mostBytes) {
        m_attributeMarks = SquarePictureCache::painted(markSide, paintAttributeMarks);
        m_selectionMarks = SquarePictureCache::painted(markSide, paintSelectionMark);
    }
}

SquarePictureCache& LevelPainter::tilePictures(LibraryId library, bool dimmed) {
    const std::pair key{library, dimmed};
    if (!m_tiles.contains(key))
        m_tiles.emplace(key, SquarePictureCache::ofTiles(m_libraries[library], m_colours, m_tileSide,
                                                         dimmed ? dimmedOpacity : 255));
    return m_tiles.at(key);
}

void LevelPainter::draw(QImage& target, QPoint firstDot, const Viewport& view, const Project& project,
                        const Level& level, const LevelDrawOptions& options) {
    const double cellDots = view.tileSize * view.zoom;
    const int markSide = cellDots < 2 ? 1 : int(std::ceil(cellDots));
    const int side = std::min(markSide, view.tileSize);
    forgetStalePictures(project, shownColours(project, level), side, markSide);
    const Samples columns(view, firstDot.x(), target.width(), level.size().width, side, markSide);
    const Samples rows(view, firstDot.y(), target.height(), level.size().height, side, markSide);

    std::vector<std::pair<const Layer*, SquarePictureCache*>> layers;
    for (const int index : level.drawingOrder())
        if (const Layer& layer = level.layers[index]; !level.isHidden(index))
            layers.emplace_back(&layer, &tilePictures(layer.library, options.undimmedLayer.value_or(index) != index));

    // Each row of cells is put together at the size of its tile pictures, then stretched to the dots.
    std::vector<QRgb> strip(std::size_t(columns.count()) * side * side);
    std::vector<std::uint16_t> keys(columns.count());
    for (int row = 0; row < rows.count(); ++row) {
        const int cellY = rows.cells[row];
        drawBackdropRow(strip, level, m_colours, cellY, columns, side);
        for (const auto& [layer, tiles] : layers)
            drawLayerRow(strip, layer->cells, cellY, columns, *tiles);

        for (int y = rows.firstDots[row]; y < rows.firstDots[row + 1]; ++y) {
            auto* line = reinterpret_cast<QRgb*>(target.scanLine(y));
            const QRgb* from = &strip[std::size_t(rows.inStrip[y] - row * side) * columns.count() * side];
            if (y > rows.firstDots[row] && rows.inStrip[y] == rows.inStrip[y - 1])
                std::memcpy(line, target.constScanLine(y - 1), target.width() * sizeof(QRgb));
            else
                std::ranges::transform(columns.inStrip, line, [from](int pixel) { return from[pixel]; });
        }

        if (options.attributes) {
            std::ranges::fill(keys, 0);
            for (const auto& shown : layers) {
                const Library& library = m_libraries[shown.first->library];
                if (!shown.first->parallax.any())
                    forEachSample(shown.first->cells, cellY, columns,
                                  [&](int sample, Cell cell) { keys[sample] |= library.attributesOf(cell); });
            }
            drawMarkRow(target, columns, rows, row, keys, *m_attributeMarks);
        }
        if (options.selection) {
            findSelectionKeys(keys, *options.selection, cellY, columns, markSide >= smallestDetailedCell);
            drawMarkRow(target, columns, rows, row, keys, *m_selectionMarks);
        }
    }
}

void LevelPainter::paint(QPainter& painter, const QRectF& area, const Viewport& view, const Project& project,
                         const Level& level, const LevelDrawOptions& options) {
    const QRect dots = view.dotsIn(area) & view.dotsOf(pixelsOf(level.bounds(), view.tileSize));
    if (dots.isEmpty())
        return;
    // In bands, which stay in the processor's cache between being drawn and being copied to the window.
    constexpr int bandDots = 192;
    QImage band(dots.width(), std::min(bandDots, dots.height()), QImage::Format_RGB32);
    painter.save();
    painter.scale(1 / view.dotsPerUnit, 1 / view.dotsPerUnit);
    for (int top = dots.top(); top <= dots.bottom(); top += bandDots) {
        QImage part(band.bits(), dots.width(), std::min(bandDots, dots.bottom() + 1 - top), QImage::Format_RGB32);
        draw(part, QPoint(dots.left(), top) + view.scroll, view, project, level, options);
        painter.drawImage(QPoint(dots.left(), top), part);
    }
    painter.restore();
}

QImage LevelPainter::picture(const Project& project, const Level& level, CellRect part, QSize dots) {
    const PixelRect pixels = pixelsOf(part, project.tileSize);
    const double fitting = std::min(double(dots.width()) / pixels.width, double(dots.height()) / pixels.height);
    const Viewport view{.zoom = fitting > 1 ? std::floor(fitting) : fitting, .tileSize = project.tileSize};
    const QRect area = view.dotsOf(pixels);
    QImage result(area.size().expandedTo({1, 1}), QImage::Format_RGB32);
    draw(result, area.topLeft(), view, project, level, {});
    return result;
}

Level singleLayerLevel(const Grid& cells, LibraryId library, const Level& like) {
    return {.palette = like.palette, .layers = {{.cells = cells, .library = library}}};
}

} // namespace scrollwork
