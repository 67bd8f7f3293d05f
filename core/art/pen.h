#pragma once

#include "core/model/image.h"

#include <optional>
#include <vector>

namespace scrollwork {

enum class PixelTool { Pencil, Eraser, Line, Rectangle, Ellipse, Fill, Replace, Pick, Select, Shift, Box };

constexpr int maxPenSize = 16;

/// The settings of a pixel tool.
struct Pen {
    PixelTool tool = PixelTool::Pencil;
    Pixel colour = 0;
    int brushSize = 1;
    bool filled = false;
    bool symmetric = false;             ///< Draws the mirror image too, left to right.
    bool pixelPerfect = false;          ///< Removes the doubled corner pixels of a 1-pixel freehand line.
    bool wraps = false;                 ///< What leaves one edge comes in at the other.
    std::optional<PixelRect> selection; ///< Nothing outside it changes.
};

/// The square that the brush covers with the pointer at `pixel`.
constexpr PixelRect dabAt(PixelPos pixel, int brushSize) {
    return {pixel.x - (brushSize - 1) / 2, pixel.y - (brushSize - 1) / 2, brushSize, brushSize};
}

/// Moves what is in `area` so that what leaves one edge comes in at the other.
Image shiftedWithin(Image picture, PixelRect area, PixelPos by);

/// One drag over a picture, which must not be empty. Pick, Select and Box draw nothing.
class PixelStroke {
public:
    PixelStroke(Image picture, const Pen& pen, PixelPos start);

    /// `regular` makes a shape a square, a circle, or a line at a multiple of 45 degrees.
    void moveTo(PixelPos pixel, bool regular = false);
    Image picture() const;

private:
    PixelRect limits() const { return m_pen.selection.value_or(m_base.bounds()).intersected(m_base.bounds()); }
    PixelPos inPicture(PixelPos pixel) const;
    void plot(Image& picture, PixelRect area) const;
    void drawShape(Image& picture) const;
    void fill(Image& picture) const;

    Image m_base;
    Pen m_pen;
    std::vector<PixelPos> m_path;
    bool m_regular = false;
};

} // namespace scrollwork
