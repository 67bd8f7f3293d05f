#include "widgets/painter/level_painter.h"

#include "core/video/cell_samples.h"
#include "widgets/painter/attribute_marks.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <climits>
#include <cmath>
#include <cstring>

namespace scrollwork {
namespace {

constexpr int smallestDetailedCell = 5;

/// Along one axis, the cells that a run of dots shows. Zoomed far out, most cells are skipped.
struct Samples {
    std::vector<int> cells;
    std::vector<int> firstDots; ///< For each of `cells`, and one more for the end.
    std::vector<int> inMark;    ///< For each dot, its pixel in its cell's mark.

    /// Dots beyond the cells from `least` to `most` count as showing those.
    Samples(const Viewport& view, int firstDot, int dots, int least, int most, int markSide) {
        for (int dot = 0; dot < dots; ++dot) {
            const int cell = std::clamp(floorDiv(view.pixelAtDot(firstDot + dot), view.tileSize), least, most);
            if (cells.empty() || cells.back() != cell) {
                cells.push_back(cell);
                firstDots.push_back(dot);
            }
            const int start = view.firstDotOf(cell * view.tileSize);
            const int last = view.firstDotOf((cell + 1) * view.tileSize) - start - 1;
            inMark.push_back(last > 0 ? std::clamp((firstDot + dot - start) * (markSide - 1) / last, 0, markSide - 1)
                                      : 0);
        }
        firstDots.push_back(dots);
    }

    int count() const { return int(cells.size()); }
};

/// The surface's pixel that a dot shows, along either axis. With a `side` of 0 they are the same.
int surfacePixelAt(const Viewport& view, int dot, int side, int cellCount) {
    if (side == 0)
        return dot;
    const int pixel = side > view.tileSize ? int((dot + 0.5) * side / (view.zoom * view.tileSize))
                                           : view.pixelAtDot(dot) * side / view.tileSize;
    return std::clamp(pixel, 0, cellCount * side - 1);
}

void drawChequers(Surface& surface, int side) {
    const Pixel colour = themeColours().emptyCell2.rgb();
    forEachPoint(cellsUnder(surface.area(), side), [&](CellPos cell) {
        const PixelRect square = pixelsOf(CellRect::at(cell), side).intersected(surface.area());
        for (int y = square.y; y < square.bottom() && (cell.x + cell.y) % 2; ++y)
            std::fill_n(surface.at({square.x, y}), square.width, colour);
    });
}

/// `keys` has one for each sampled column; 0 is no mark.
void drawMarkRow(QImage& target, const Samples& columns, const Samples& rows, int row,
                 const std::vector<std::uint16_t>& keys, MarkCache& marks) {
    for (int y = rows.firstDots[row]; y < rows.firstDots[row + 1]; ++y) {
        auto* line = reinterpret_cast<QRgb*>(target.scanLine(y));
        for (int sample = 0; sample < columns.count(); ++sample) {
            if (!keys[sample])
                continue;
            const QRgb* from = marks[keys[sample]] + rows.inMark[y] * marks.side();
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

void LevelPainter::prepare(QRect dots, const Viewport& view, const Project& project, const Level& level,
                           const LevelDrawOptions& options) {
    const double cellDots = view.tileSize * view.zoom;
    const int markSide = cellDots < 2 ? 1 : int(std::ceil(cellDots));
    const bool isSheet = !level.id;
    // A collection's pictures are shrunk to fit a sheet's cells, so every dot can show more of them.
    const int finest =
        isSheet && project.libraries[level.layers[0].library].collection ? 2 * maxTileSize : view.tileSize;
    m_side = cellDots < 1 ? 0 : std::min(markSide, finest);

    const auto pixelAt = [&](QPoint dot) {
        return PixelPos{surfacePixelAt(view, dot.x(), m_side, level.size().width),
                        surfacePixelAt(view, dot.y(), m_side, level.size().height)};
    };
    m_compositor.prepare(project, level, PixelRect::spanning(pixelAt(dots.topLeft()), pixelAt(dots.bottomRight())),
                         {.zoom = m_side == 0 ? view.zoom : double(m_side) / view.tileSize,
                          .inEditor = true,
                          .undimmedLayer = options.undimmedLayer,
                          .fitsCells = isSheet});
    m_backdrop = level.backdrop ? std::optional(colourOf(shownColours(project, level)[*level.backdrop])) : std::nullopt;

    constexpr std::size_t mostBytes = 16 << 20;
    if (!m_attributeMarks || m_attributeMarks->side() != markSide || m_attributeMarks->bytes() > mostBytes) {
        m_attributeMarks.emplace(markSide, paintAttributeMarks);
        m_selectionMarks.emplace(markSide, paintSelectionMark);
    }
    m_marked.clear();
    if (!options.attributes)
        return;
    const std::vector<LayerLook> looks = layerLooks(level);
    for (int index = 0; index < level.layerCount(); ++index) {
        const Layer& layer = level.layers[index];
        if (isSheet)
            m_marked.push_back({&project.libraries[layer.library], layer.cells});
        else if (!looks[index].hidden && layer.collides(RuleSet::Platformer))
            std::ranges::move(collisionGrids(project, layer, looks[index]), std::back_inserter(m_marked));
    }
}

void LevelPainter::drawLayers(QImage& target, QPoint firstDot, const Viewport& view, const Level& level) {
    std::vector<int> columns(target.width());
    for (int x = 0; x < target.width(); ++x)
        columns[x] = surfacePixelAt(view, firstDot.x() + x, m_side, level.size().width);
    const int left = columns.front();
    const int width = columns.back() + 1 - left;
    const bool isStretched = width != target.width() || std::ranges::adjacent_find(columns) != columns.end();
    const auto rowAt = [&](int y) { return surfacePixelAt(view, firstDot.y() + y, m_side, level.size().height); };

    // Strips of whole cells are put together on the surface, which stays in the processor's cache, and then stretched.
    const int stripHeight = m_side == 0 ? 16 : ceilDiv(16, m_side) * m_side;
    const int end = rowAt(target.height() - 1) + 1;
    int stripEnd = INT_MIN;
    for (int y = 0; y < target.height(); ++y) {
        const int row = rowAt(y);
        if (row >= stripEnd) {
            stripEnd = std::min(end, row - floorMod(row, stripHeight) + stripHeight);
            m_surface.reset({left, row, width, stripEnd - row}, m_backdrop.value_or(themeColours().emptyCell.rgb()));
            if (!m_backdrop && m_side >= smallestDetailedCell)
                drawChequers(m_surface, m_side);
            m_compositor.draw(m_surface);
        }
        auto* line = reinterpret_cast<QRgb*>(target.scanLine(y));
        const Pixel* from = m_surface.at({left, row});
        if (y > 0 && row == rowAt(y - 1))
            std::memcpy(line, target.constScanLine(y - 1), target.width() * sizeof(QRgb));
        else if (!isStretched)
            std::memcpy(line, from, width * sizeof(Pixel));
        else
            std::ranges::transform(columns, line, [=](int column) { return from[column - left]; });
    }
}

void LevelPainter::drawMarks(QImage& target, QPoint firstDot, const Viewport& view, const Level& level,
                             const LevelDrawOptions& options) {
    const int markSide = m_attributeMarks->side();
    if (options.attributes) {
        const Samples columns(view, firstDot.x(), target.width(), 0, level.size().width - 1, markSide);
        const Samples rows(view, firstDot.y(), target.height(), 0, level.size().height - 1, markSide);
        std::vector<std::uint16_t> keys(columns.count());
        for (int row = 0; row < rows.count(); ++row) {
            std::ranges::fill(keys, 0);
            for (const CollisionGrid& grid : m_marked)
                forEachSample(grid.cells, rows.cells[row], columns.cells,
                              [&](int sample, Cell cell) { keys[sample] |= grid.library->attributesOf(cell); });
            drawMarkRow(target, columns, rows, row, keys, *m_attributeMarks);
        }
    }
    if (options.selection) {
        const QPoint first =
            firstDot - QPoint(view.firstDotOf(options.selectionOffset.x), view.firstDotOf(options.selectionOffset.y));
        const Samples columns(view, first.x(), target.width(), -1, level.size().width, markSide);
        const Samples rows(view, first.y(), target.height(), -1, level.size().height, markSide);
        std::vector<std::uint16_t> keys(columns.count());
        for (int row = 0; row < rows.count(); ++row) {
            findSelectionKeys(keys, *options.selection, rows.cells[row], columns, markSide >= smallestDetailedCell);
            drawMarkRow(target, columns, rows, row, keys, *m_selectionMarks);
        }
    }
}

void LevelPainter::paint(QPainter& painter, const QRectF& area, const Viewport& view, const Project& project,
                         const Level& level, const LevelDrawOptions& options) {
    const QRect dots = view.dotsIn(area) & view.dotsOf(pixelsOf(level.bounds(), view.tileSize));
    if (dots.isEmpty())
        return;
    prepare(dots.translated(view.scroll), view, project, level, options);
    // In bands, which stay in the processor's cache between being drawn and being copied to the window.
    constexpr int bandDots = 64;
    QImage band(dots.width(), std::min(bandDots, dots.height()), QImage::Format_RGB32);
    painter.save();
    painter.scale(1 / view.dotsPerUnit, 1 / view.dotsPerUnit);
    for (int top = dots.top(); top <= dots.bottom(); top += bandDots) {
        QImage part(band.bits(), dots.width(), std::min(bandDots, dots.bottom() + 1 - top), QImage::Format_RGB32);
        const QPoint firstDot = QPoint(dots.left(), top) + view.scroll;
        drawLayers(part, firstDot, view, level);
        drawMarks(part, firstDot, view, level, options);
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
    prepare({area.topLeft(), result.size()}, view, project, level, {});
    drawLayers(result, area.topLeft(), view, level);
    return result;
}

Level singleLayerLevel(const Grid& cells, LibraryId library, const Level& like) {
    return {.palette = like.palette, .layers = {{.cells = cells, .library = library}}};
}

} // namespace scrollwork
