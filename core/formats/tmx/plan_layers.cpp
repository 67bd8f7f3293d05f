#include "core/formats/project/spellings.h"
#include "core/formats/tmx/layer_plans.h"

#include <cmath>

namespace scrollwork::tmx {
namespace {

int percentOf(double factor) {
    return int(std::lround(std::clamp(factor, -100., 100.) * 100));
}

std::int64_t filledCells(const LayerPlan& plan) {
    std::int64_t count = 0;
    for (const TileLayer* source : plan.sources)
        count += source->filled;
    return count;
}

/// Merges the two adjacent layers for which that loses least. Hidden layers merge only with each other.
void mergeCheapestPair(std::vector<LayerPlan>& plans, Notes& notes) {
    std::optional<std::tuple<bool, bool, std::int64_t, int, int>> best;
    std::array<int, 2> latest{-1, -1};
    for (int upper = 0; upper < int(plans.size()); ++upper) {
        const Layer& top = plans[upper].layer;
        const int lower = std::exchange(latest[top.depth == Depth::Unseen], upper);
        if (lower < 0)
            continue;
        const Layer& bottom = plans[lower].layer;
        const std::tuple cost{top.parallax != bottom.parallax, top.depth != bottom.depth,
                              filledCells(plans[lower]) + filledCells(plans[upper]), lower, upper};
        best = std::min(best.value_or(cost), cost);
    }
    const auto [losesParallax, losesDepth, cells, lower, upper] = *best;
    LayerPlan& kept = plans[lower];
    kept.sources.insert(kept.sources.end(), plans[upper].sources.begin(), plans[upper].sources.end());
    for (const TileLayer* source : kept.sources)
        notes.add(Words::tr("a level has at most %1 layers, so some are merged with their neighbours")
                      .with(mostImportedLayers),
                  source->name);
    if (losesParallax)
        notes.add(QT_TRANSLATE_NOOP("Words", "merged layers lose their own parallax"), plans[upper].layer.name);
    plans.erase(plans.begin() + upper);
}

} // namespace

std::vector<LayerPlan> planMapLayers(Map& map, int most, Notes& notes) {
    if (map.layers.empty())
        map.layers.push_back({.name = "Background"});
    std::vector<LayerPlan> plans;
    bool anySeen = false;
    bool inFront = false;
    for (TileLayer& source : map.layers) {
        LayerStyle& style = source.style;
        style.visible &= style.tint.alpha > 0;
        if (!style.visible)
            style.tint.alpha = 255;
        Properties properties = source.properties;
        LayerPlan plan{.layer = {.name = source.name,
                                 .parallax = {percentOf(style.parallax.x), percentOf(style.parallax.y)},
                                 .locked = style.locked},
                       .sources = {&source},
                       .order = int(plans.size())};
        // Once a layer is in front of the sprites, those above it must be too, or the picture would change.
        const bool saysFront =
            map.isOurs ? takeChoice(properties, key::depth, codec::depthNames, Depth::Behind) == Depth::Front
                       : anySeen && isOneOf(source.name, "foreground front fg above overhead over top roof roofs");
        inFront |= style.visible && saysFront;
        anySeen |= style.visible;
        plan.layer.depth = !style.visible ? Depth::Unseen : inFront ? Depth::Front : Depth::Behind;
        plan.layer.hidden = map.isOurs ? takeFlag(properties, key::hidden) : !style.visible;
        if (map.isOurs) {
            plan.order = takeNumber(properties, key::order, plan.order, 0, maxLayers);
            properties.erase(key::tileset);
        } else if (!style.visible) {
            notes
                .add(QT_TRANSLATE_NOOP(
                         "Words", "hidden layers are unseen: they collide, but play and pictures do not draw them"),
                     source.name)
                .isResolved = [](const Project& now) {
                return std::ranges::none_of(now.levels, [](const Level& level) {
                    return std::ranges::count(level.layers, Depth::Unseen, &Layer::depth) > 0;
                });
            };
        }
        for (const auto& property : properties)
            notes.add(propertiesLeftOut, property.first);
        plans.push_back(std::move(plan));
    }
    while (int(plans.size()) > most)
        mergeCheapestPair(plans, notes);
    return plans;
}

} // namespace scrollwork::tmx
