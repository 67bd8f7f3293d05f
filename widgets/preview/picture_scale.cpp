#include "widgets/preview/picture_scale.h"

#include "widgets/painter/pictures.h"

#include <cstring>

namespace scrollwork {

QSize shownSize(PixelSize screen, QSize room, bool fourByThree) {
    room = room.expandedTo({1, 1});
    const QSize once(screen.width, fourByThree ? screen.width * 3 / 4 : screen.height);
    const int times = std::min(room.width() / once.width(), room.height() / once.height());
    if (times > 0)
        return once * times;
    const int parts = std::max(ceilDiv(once.width(), room.width()), ceilDiv(once.height(), room.height()));
    return {ceilDiv(once.width(), parts), ceilDiv(once.height(), parts)};
}

void enlarge(const Image& surface, PixelRect from, const Colours& colours, QImage& target) {
    std::array<QRgb, paletteSize> table{};
    std::ranges::transform(colours, table.begin(), rgbOf);
    std::vector<int> columns(target.width());
    for (int x = 0; x < target.width(); ++x)
        columns[x] = from.x + x * from.width / target.width();

    int lastRow = -1;
    for (int y = 0; y < target.height(); ++y) {
        const int row = from.y + y * from.height / target.height();
        auto* line = reinterpret_cast<QRgb*>(target.scanLine(y));
        if (std::exchange(lastRow, row) == row)
            std::memcpy(line, target.constScanLine(y - 1), target.bytesPerLine());
        else if (surface.isTrueColour())
            std::ranges::transform(columns, line, [read = surface.colourRow(row)](int x) { return read[x]; });
        else
            std::ranges::transform(columns, line, [&table, read = surface.row(row)](int x) { return table[read[x]]; });
    }
}

} // namespace scrollwork
