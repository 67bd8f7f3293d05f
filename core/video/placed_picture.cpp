#include "core/video/placed_picture.h"

#include <cmath>

namespace scrollwork {
namespace {

/// Places in the picture are in 65536ths of a pixel.
constexpr int placeBits = 16;
constexpr double placeUnit = 1 << placeBits;

/// One of the picture's axes, as a row of the surface crosses it.
struct PictureAxis {
    double start; ///< At the centre of the row's first pixel.
    double step;
    int length;
    bool repeats;

    /// Narrows the row's pixels to those that lie on the picture.
    void clip(int& first, int& end) const {
        if (repeats)
            return;
        if (step == 0) {
            end = start > 0 && start <= length ? end : first;
            return;
        }
        const double low = (step > 0 ? -start : length - start) / step;
        const double high = (step > 0 ? length - start : -start) / step;
        first = int(std::clamp<double>(std::floor(low) + 1, first, end));
        end = int(std::clamp<double>(std::floor(high) + 1, first, end));
    }

    /// A centre that falls between two of the picture's pixels takes the earlier one.
    std::int64_t placeAt(int x) const { return std::int64_t(std::floor((start + x * step) * placeUnit - 0.5)); }

    int pixelAt(std::int64_t place) const {
        const std::int64_t pixel = place >> placeBits;
        return int(repeats ? (pixel % length + length) % length : std::clamp<std::int64_t>(pixel, 0, length - 1));
    }
};

} // namespace

void PlacedPicture::draw(Surface& surface) const {
    const PixelRect area = extent.intersected(surface.area());
    // Anything thinner would overflow the sums, and could hardly show.
    if (area.empty() || std::min(box.width, box.height) < 1.0 / 64)
        return;
    const PixelSize shown = flips.turn(image->bounds(), image->bounds()).size();
    const Vertex scale{shown.width / box.width, shown.height / box.height};
    const Vertex along = Vertex{1, 0}.rotated(-rotation);
    const Vertex below = Vertex{0, 1}.rotated(-rotation);

    std::vector<Pixel> row(area.width);
    for (int y = area.y; y < area.bottom(); ++y) {
        const Vertex local = along * (area.x + 0.5 - box.x) + below * (y + 0.5 - box.y);
        const PictureAxis across{local.x * scale.x, along.x * scale.x, shown.width, repeatsAcross};
        const PictureAxis down{local.y * scale.y, along.y * scale.y, shown.height, repeatsDown};
        int first = 0;
        int end = area.width;
        across.clip(first, end);
        down.clip(first, end);
        if (first == end)
            continue;

        std::int64_t placeX = across.placeAt(first);
        std::int64_t placeY = down.placeAt(first);
        const auto stepX = std::int64_t(across.step * placeUnit);
        const auto stepY = std::int64_t(down.step * placeUnit);
        for (int x = first; x < end; ++x, placeX += stepX, placeY += stepY) {
            const Pixel pixel =
                image->pixel(flips.source(PixelPos{across.pixelAt(placeX), down.pixelAt(placeY)}, shown));
            row[x] = premultiplied(image->isTrueColour() ? pixel : (*colours)[pixel], tint);
        }
        blendRow(surface.at({area.x + first, y}), &row[first], end - first);
    }
}

} // namespace scrollwork
