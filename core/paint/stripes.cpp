#include "core/paint/stripes.h"

#include "core/model/parallel_for.h"

namespace scrollwork {
namespace {

constexpr int stripeHeight = 8;

bool isLarge(ChunkRect area) {
    return area.height > stripeHeight && area.size().area() > 2048;
}

} // namespace

void inStripes(ChunkRect area, const std::function<void(ChunkRect)>& work) {
    if (!isLarge(area))
        return work(area);
    parallelFor(ceilDiv(area.height, stripeHeight), [&](int stripe) {
        work(ChunkRect{area.x, area.y + stripe * stripeHeight, area.width, stripeHeight}.intersected(area));
    });
}

void editInStripes(Grid& grid, ChunkRect area, const std::function<void(ChunkRect)>& work) {
    if (isLarge(area))
        grid.prepareForThreads();
    inStripes(area, work);
}

} // namespace scrollwork
