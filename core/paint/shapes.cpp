#include "core/paint/shapes.h"

namespace scrollwork {
namespace {

std::pair<CellPos, CellPos> endsOf(const ShapeDrag& drag) {
    CellPos reach = drag.to - drag.from;
    if (drag.regular) {
        const int longer = std::max(std::abs(reach.x), std::abs(reach.y));
        const auto snapped = [&](int length) {
            if (drag.shape == CellShape::Line && 2 * std::abs(length) < longer)
                return 0;
            return length < 0 ? -longer : longer;
        };
        reach = {snapped(reach.x), snapped(reach.y)};
    }
    return {drag.fromCentre ? drag.from - reach : drag.from, drag.from + reach};
}

/// How many cells of the box's row `y` lie outside the shape at each end.
int indentOf(CellShape shape, CellRect box, int y) {
    if (y < box.y || y >= box.bottom())
        return box.width;
    if (shape == CellShape::Rectangle)
        return 0;
    // The extra quarter cell rounds small ellipses as a pixel artist would, so that 3 x 3 is a cross.
    const double down = (y - box.y + 0.5 - box.height / 2.0) / (box.height / 2.0 - 0.25);
    const double half = (box.width / 2.0 - 0.25) * std::sqrt(std::max(0.0, 1 - down * down));
    const int indent = int(std::ceil(box.width / 2.0 - 0.5 - half));
    const bool widest = std::abs(2 * (y - box.y) + 1 - box.height) <= 1;
    return widest ? 0 : std::min(indent, (box.width - 1) / 2);
}

} // namespace

CellRect boxOf(const ShapeDrag& drag) {
    const auto [from, to] = endsOf(drag);
    return CellRect::spanning(from, to);
}

Region regionOf(const ShapeDrag& drag, CellRect clip) {
    const CellRect box = boxOf(drag);
    Region region = Region::within(box.intersected(clip));
    if (drag.shape == CellShape::Line) {
        const auto [from, to] = endsOf(drag);
        for (const CellPos cell : lineBetween(from, to))
            region.add(CellRect::at(cell));
        return region;
    }
    for (int y = region.frame().y; y < region.frame().bottom(); ++y) {
        const int indent = indentOf(drag.shape, box, y);
        region.add({box.x + indent, y, box.width - 2 * indent, 1});
        const int hollow = std::max({indent + 1, indentOf(drag.shape, box, y - 1), indentOf(drag.shape, box, y + 1)});
        if (!drag.filled)
            region.remove({box.x + hollow, y, box.width - 2 * hollow, 1});
    }
    return region;
}

} // namespace scrollwork
