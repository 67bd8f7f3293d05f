#include "core/art/pen.h"

#include "core/paint/matching.h"
#include "core/paint/shapes.h"

namespace scrollwork {
namespace {

// Reuses the level's shape and flood-fill code, with one cell for each pixel.
constexpr int pixelsPerCell = 1;

/// Cell 0 wherever the picture has `wanted`. All clear colours count as one.
Grid cellsLike(const Image& picture, Pixel wanted) {
    const auto shown = [&](Pixel pixel) { return picture.isTrueColour() && alphaOf(pixel) == 0 ? 0 : pixel; };
    Grid grid({picture.width(), picture.height()});
    std::vector<Cell> row(picture.width());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            row[x] = shown(picture.pixel({x, y})) == shown(wanted) ? Cell(0) : Cell();
        grid.writeRow({0, y}, row);
    }
    return grid;
}

bool touchAtCorners(PixelPos a, PixelPos b) {
    return std::abs(a.x - b.x) == 1 && std::abs(a.y - b.y) == 1;
}

} // namespace

Image shiftedWithin(Image picture, PixelRect area, PixelPos by) {
    area = area.intersected(picture.bounds());
    const Image part = picture.copied(area);
    forEachPoint(part.bounds(), [&](PixelPos at) {
        const PixelPos to{floorMod(at.x + by.x, area.width), floorMod(at.y + by.y, area.height)};
        picture.set(area.corner() + to, part.pixel(at));
    });
    return picture;
}

PixelStroke::PixelStroke(Image picture, const Pen& pen, PixelPos start)
    : m_base(std::move(picture)), m_pen(pen), m_path{start} {}

void PixelStroke::moveTo(PixelPos pixel, bool regular) {
    m_regular = regular;
    const bool dropsCorners = m_pen.pixelPerfect && m_pen.brushSize == 1 && m_pen.tool == PixelTool::Pencil;
    for (const PixelPos step : lineBetween(m_path.back(), pixel)) {
        if (step == m_path.back())
            continue;
        if (dropsCorners && m_path.size() > 1 && touchAtCorners(m_path[m_path.size() - 2], step))
            m_path.pop_back();
        m_path.push_back(step);
    }
}

PixelPos PixelStroke::inPicture(PixelPos pixel) const {
    return m_pen.wraps ? PixelPos{floorMod(pixel.x, m_base.width()), floorMod(pixel.y, m_base.height())} : pixel;
}

void PixelStroke::plot(Image& picture, PixelRect area) const {
    const PixelRect inside = limits();
    forEachPoint(area, [&](PixelPos point) {
        const PixelPos pixel = inPicture(point);
        if (!inside.contains(pixel))
            return;
        picture.set(pixel, m_pen.colour);
        if (m_pen.symmetric)
            picture.set({inside.x + inside.right() - 1 - pixel.x, pixel.y}, m_pen.colour);
    });
}

void PixelStroke::drawShape(Image& picture) const {
    const ShapeDrag drag{.shape = m_pen.tool == PixelTool::Line        ? CellShape::Line
                                  : m_pen.tool == PixelTool::Rectangle ? CellShape::Rectangle
                                                                       : CellShape::Ellipse,
                         .from = cellAt(m_path.front(), pixelsPerCell),
                         .to = cellAt(m_path.back(), pixelsPerCell),
                         .filled = m_pen.filled,
                         .regular = m_regular};
    const PixelRect reach =
        m_base.bounds().grown(m_pen.wraps ? std::max(m_base.width(), m_base.height()) : m_pen.brushSize);
    regionOf(drag, cellsUnder(reach, pixelsPerCell)).forEachRun([&](CellPos start, int length) {
        PixelRect run = dabAt(cornerOf(start, pixelsPerCell), m_pen.brushSize);
        run.width += length - 1;
        plot(picture, run);
    });
}

void PixelStroke::fill(Image& picture) const {
    const PixelPos start = inPicture(m_path.front());
    if (!limits().contains(start))
        return;
    const Grid cells = cellsLike(m_base, m_base.pixel(start));
    const CellSet wanted{Cell(0)};
    const Region inside(cellsUnder(limits(), pixelsPerCell));
    const Region found = m_pen.tool == PixelTool::Fill ? floodFill(cells, cellAt(start, pixelsPerCell), wanted, &inside)
                                                       : cellsHolding(cells, wanted, inside.frame());
    found.forEachRun([&](CellPos first, int length) {
        picture.fill(PixelRect::at(cornerOf(first, pixelsPerCell), {length, 1}), m_pen.colour);
    });
}

Image PixelStroke::picture() const {
    Image picture = m_base;
    switch (m_pen.tool) {
    case PixelTool::Pencil:
    case PixelTool::Eraser:
        for (const PixelPos pixel : m_path)
            plot(picture, dabAt(pixel, m_pen.brushSize));
        break;
    case PixelTool::Line:
    case PixelTool::Rectangle:
    case PixelTool::Ellipse: drawShape(picture); break;
    case PixelTool::Fill:
    case PixelTool::Replace: fill(picture); break;
    case PixelTool::Shift: return shiftedWithin(std::move(picture), limits(), m_path.back() - m_path.front());
    default: break;
    }
    return picture;
}

} // namespace scrollwork
