#include "core/paint/stripes.h"

#include <future>
#include <thread>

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
    // Threads take stripes as they become free, so one busy core does not delay the rest.
    std::atomic<int> next = area.y;
    const auto takeStripes = [&] {
        for (int top = 0; (top = next.fetch_add(stripeHeight)) < area.bottom();)
            work(ChunkRect{area.x, top, area.width, stripeHeight}.intersected(area));
    };
    std::vector<std::future<void>> others;
    for (int count = std::min(int(std::thread::hardware_concurrency()), area.height / stripeHeight); count > 1; --count)
        others.push_back(std::async(std::launch::async, takeStripes));
    takeStripes();
    for (std::future<void>& other : others)
        other.get();
}

void editInStripes(Grid& grid, ChunkRect area, const std::function<void(ChunkRect)>& work) {
    if (isLarge(area))
        grid.prepareForThreads();
    inStripes(area, work);
}

} // namespace scrollwork
