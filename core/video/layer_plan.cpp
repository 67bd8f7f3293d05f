#include "core/video/layer_plan.h"

#include "core/gba/hardware.h"

namespace scrollwork {
namespace {

/// Each such cell may need a tile of its own once the layers are merged. A large level is only sampled.
int cellsFilledInBoth(const Grid& back, const Grid& front) {
    constexpr int mostChunksAcross = 16;
    const ChunkRect chunks = chunksUnder(back.bounds());
    int count = 0;
    for (int y = 0; y < chunks.height; y += ceilDiv(chunks.height, mostChunksAcross))
        for (int x = 0; x < chunks.width; x += ceilDiv(chunks.width, mostChunksAcross)) {
            const Cell* other = front.chunk({x, y})->cells.data();
            for (const Cell cell : back.chunk({x, y})->cells)
                count += int(!(other++)->empty() && !cell.empty());
        }
    return count;
}

} // namespace

std::vector<PlannedLayer> planLayers(const Level& level) {
    std::vector<PlannedLayer> plan;
    for (const int index : level.drawingOrder())
        if (const Layer& layer = level.layers[index]; layer.depth != Depth::Unseen && !layer.cells.isBlank())
            plan.push_back({{index}, layer.parallax, layer.depth == Depth::Front});

    while (plan.size() > gba::maxLayers) {
        auto best = plan.end();
        int least = INT32_MAX;
        for (auto front = plan.begin() + 1; front != plan.end(); ++front) {
            const PlannedLayer& back = front[-1];
            if (back.parallax != front->parallax || back.inFront != front->inFront ||
                back.sources.size() + front->sources.size() > maxPlannedSources)
                continue;
            int overlap = 0;
            for (const int behind : back.sources)
                for (const int before : front->sources)
                    overlap += cellsFilledInBoth(level.layers[behind].cells, level.layers[before].cells);
            if (overlap < least) {
                least = overlap;
                best = front;
            }
        }
        if (best == plan.end())
            break;
        std::ranges::copy(best->sources, std::back_inserter(best[-1].sources));
        plan.erase(best);
    }
    return plan;
}

} // namespace scrollwork
