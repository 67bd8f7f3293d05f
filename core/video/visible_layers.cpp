#include "core/video/visible_layers.h"

namespace scrollwork {

VisibleLayers::VisibleLayers(const Project& project, const Level& level) : m_libraries(project.libraries) {
    for (const Layer& layer : level.layers) {
        const int index = int(m_layers.size());
        ShownLayer& shown =
            m_layers.emplace_back(ShownLayer{layer.cells, layer.cells, m_libraries.find(layer.library)});
        if (layer.depth == Depth::Unseen)
            continue;
        (layer.depth == Depth::Behind ? m_behind : m_front).push_back(index);
        for (int tile = 0; tile < shown.library->tileCount(); ++tile) {
            shown.frames.push_back({tile});
            if (!shown.library->tiles[tile].animation.empty())
                shown.animatedTiles.push_back(tile);
        }
        if (shown.animatedTiles.empty())
            shown.frames.clear();
    }
}

void VisibleLayers::setCells(const Level& level) {
    for (int index = 0; index < level.layerCount(); ++index)
        m_layers[index].intact = level.layers[index].cells;
    restore();
    destroy(m_destroyed);
}

void VisibleLayers::restore() {
    for (ShownLayer& layer : m_layers)
        layer.cells = layer.intact;
}

void VisibleLayers::destroy(std::span<const DestroyedCell> cells) {
    for (const DestroyedCell& gone : cells)
        if (unsigned(gone.layer) < m_layers.size())
            m_layers[gone.layer].cells.set(gone.at, gone.leaves);
}

void VisibleLayers::advance(const Scene& scene, CellRect watched, std::vector<CellPos>& changed) {
    const auto [firstUndone, firstNew] = std::ranges::mismatch(m_destroyed, scene.destroyed);
    const std::span<const DestroyedCell> undone(firstUndone, m_destroyed.end());
    const std::span<const DestroyedCell> added(firstNew, scene.destroyed.end());
    if (!undone.empty() || !added.empty()) {
        for (const auto cells : {undone, added})
            for (const DestroyedCell& gone : cells)
                if (watched.contains(gone.at))
                    changed.push_back(gone.at);
        if (!undone.empty())
            restore();
        destroy(undone.empty() ? added : scene.destroyed);
        m_destroyed = scene.destroyed;
    }
    for (ShownLayer& layer : m_layers)
        animate(layer, scene.milliseconds, watched, changed);
}

void VisibleLayers::animate(ShownLayer& layer, std::int64_t milliseconds, CellRect watched,
                            std::vector<CellPos>& changed) {
    bool any = false;
    for (const int tile : layer.animatedTiles) {
        const int shown = layer.library->animated(Cell(tile), milliseconds).tile();
        layer.frames[tile] = {shown, shown != layer.frames[tile].tile};
        any |= layer.frames[tile].justChanged;
    }
    if (!any)
        return;
    forEachPoint(watched, [&](CellPos pos) {
        const int tile = layer.cells.at(pos).tile();
        if (unsigned(tile) < layer.frames.size() && layer.frames[tile].justChanged)
            changed.push_back(pos);
    });
}

} // namespace scrollwork
