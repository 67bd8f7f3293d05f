#include "core/targets/difference_picture.h"

#include "core/formats/png.h"
#include "core/merge/counterparts.h"
#include "core/video/compositor.h"

namespace scrollwork {
namespace {

constexpr int marginCells = 4;
constexpr int gapPixels = 8;
constexpr Rgb removedInk{255, 72, 72};
constexpr Rgb addedInk{72, 255, 120};

/// A grid that is non-empty wherever any layer differs.
Grid changedCellMask(LevelVersion before, LevelVersion after) {
    Grid mask(before.level.bounds().united(after.level.bounds()).size());
    const auto mark = [&](CellPos cell) { mask.set(cell, Cell(0)); };
    const Counterparts layers = layerCounterparts(before.level.layers, after.level.layers);
    for (int index = 0; index < after.level.layerCount(); ++index)
        forEachChangedCell(layers[index] < 0 ? Layer() : before.level.layers[layers[index]], after.level.layers[index],
                           mark);
    for (const int gone : unmatchedPositions(layers, before.level.layers.size()))
        forEachChangedCell(before.level.layers[gone], Layer(), mark);
    return mask;
}

class DifferenceHalf {
public:
    DifferenceHalf(LevelVersion shown, const Level& other, Grid mask, Rgb ink)
        : m_shown(shown), m_colours(shownColours(shown.project, shown.level)), m_mask(std::move(mask)), m_ink(ink) {
        m_compositor.prepare(shown.project, shown.level, pixelsOf(m_mask.bounds(), tileSize()));
        const Counterparts objects = objectCounterparts(other.objects, shown.level.objects);
        for (std::size_t index = 0; index < objects.size(); ++index)
            if (const Object& object = shown.level.objects[index];
                objects[index] < 0 || !sameButForId(object, other.objects[objects[index]]))
                forEachPoint(cellsUnder(object.extent(), tileSize()).intersected(m_mask.bounds()),
                             [&](CellPos cell) { m_mask.set(cell, Cell(0)); });
    }

    int tileSize() const { return m_shown.project.tileSize; }
    CellRect changedPart() const {
        CellRect part;
        forEachChangedCell(Grid(), m_mask, [&](CellPos cell) { part = part.united(CellRect::at(cell)); });
        return part;
    }

    void appendRow(Bytes& rgba, CellRect cells, int y) const {
        const PixelRect area = pixelsOf(cells, tileSize());
        Surface row;
        row.reset({area.x, area.y + y, area.width, 1}, colourOf(m_colours[m_shown.level.backdrop.value_or(0)]));
        m_compositor.draw(row);
        for (int x = 0; x < area.width; ++x) {
            const PixelPos pixel = area.corner() + PixelPos{x, y};
            const auto changed = [&](PixelPos by) { return !m_mask.at(cellAt(pixel + by, tileSize())).empty(); };
            Rgb colour = channelsOf(row.pixels()[x]);
            if (!changed({}))
                colour = {std::uint8_t(colour.red / 2), std::uint8_t(colour.green / 2), std::uint8_t(colour.blue / 2)};
            else if (!changed({-1, 0}) || !changed({1, 0}) || !changed({0, -1}) || !changed({0, 1}))
                colour = m_ink;
            rgba.insert(rgba.end(), {colour.red, colour.green, colour.blue, 255});
        }
    }

private:
    LevelVersion m_shown;
    Colours m_colours;
    Grid m_mask;
    Rgb m_ink;
    Compositor m_compositor;
};

} // namespace

void renderDifferencePng(LevelVersion before, LevelVersion after, const ByteSink& sink) {
    const Grid mask = changedCellMask(before, after);
    const DifferenceHalf left(before, after.level, mask, removedInk);
    const DifferenceHalf right(after, before.level, mask, addedInk);
    const CellRect changed = left.changedPart().united(right.changedPart());
    const CellRect cells = changed.empty() ? mask.bounds() : changed.grown(marginCells).intersected(mask.bounds());
    const PixelSize size{cells.width * (left.tileSize() + right.tileSize()) + gapPixels,
                         cells.height * std::max(left.tileSize(), right.tileSize())};
    Bytes rgba;
    const auto rowAt = [&](int y) {
        rgba.clear();
        left.appendRow(rgba, cells, y);
        rgba.insert(rgba.end(), 4 * gapPixels, 255);
        right.appendRow(rgba, cells, y);
        return rgba.data();
    };
    streamPng({size}, rowAt, sink);
}

} // namespace scrollwork
