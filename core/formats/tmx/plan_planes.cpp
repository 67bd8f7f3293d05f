#include "core/formats/project/spellings.h"
#include "core/formats/tmx/planes.h"
#include "core/text/words.h"

#include <cmath>

namespace scrollwork::tmx {
namespace {

int percentOf(double factor) {
    return int(std::lround(std::clamp(factor, -100., 100.) * 100));
}

std::int64_t filledCells(const Plane& plane) {
    std::int64_t count = 0;
    for (const TileLayer* source : plane.sources)
        count += source->filled;
    return count;
}

/// Merges the two adjacent layers for which that loses least. Hidden layers merge only with each other.
void mergeCheapestPair(std::vector<Plane>& planes, Notes& notes) {
    std::optional<std::tuple<bool, bool, std::int64_t, int, int>> best;
    std::array<int, 2> latest{-1, -1};
    for (int upper = 0; upper < int(planes.size()); ++upper) {
        const Layer& top = planes[upper].layer;
        const int lower = std::exchange(latest[top.depth == Depth::Unseen], upper);
        if (lower < 0)
            continue;
        const Layer& bottom = planes[lower].layer;
        const std::tuple cost{top.parallax != bottom.parallax, top.depth != bottom.depth,
                              filledCells(planes[lower]) + filledCells(planes[upper]), lower, upper};
        best = std::min(best.value_or(cost), cost);
    }
    const auto [losesParallax, losesDepth, cells, lower, upper] = *best;
    Plane& kept = planes[lower];
    kept.sources.insert(kept.sources.end(), planes[upper].sources.begin(), planes[upper].sources.end());
    for (const TileLayer* source : kept.sources)
        notes.add(Words::tr("a level has at most %1 layers, so some are merged with their neighbours").with(maxLayers),
                  source->name);
    if (losesParallax)
        notes.add(QT_TRANSLATE_NOOP("Words", "merged layers lose their own parallax"), planes[upper].layer.name);
    planes.erase(planes.begin() + upper);
}

} // namespace

std::vector<Plane> planPlanes(Map& map, int most, Notes& notes) {
    if (map.layers.empty())
        map.layers.push_back({.name = "Background"});
    const bool isOurs = map.properties.contains(key::signature);
    std::vector<Plane> planes;
    bool anySeen = false;
    bool inFront = false;
    for (TileLayer& source : map.layers) {
        Look& look = source.look;
        look.visible &= look.tint.alpha > 0;
        if (!look.visible)
            look.tint.alpha = 255;
        Properties properties = source.properties;
        Plane plane{.layer = {.name = source.name,
                              .parallax = {percentOf(look.parallax.x), percentOf(look.parallax.y)},
                              .locked = look.locked},
                    .sources = {&source},
                    .order = int(planes.size())};
        // Once a layer is in front of the sprites, those above it must be too, or the picture would change.
        const bool saysFront =
            isOurs ? takeChoice(properties, key::depth, codec::depthNames, Depth::Behind) == Depth::Front
                   : anySeen && isOneOf(source.name, "foreground front fg above overhead over top roof roofs");
        inFront |= look.visible && saysFront;
        anySeen |= look.visible;
        plane.layer.depth = !look.visible ? Depth::Unseen : inFront ? Depth::Front : Depth::Behind;
        plane.layer.hidden = isOurs ? takeFlag(properties, key::hidden) : !look.visible;
        if (isOurs) {
            plane.order = takeNumber(properties, key::order, plane.order, 0, maxLayers);
            properties.erase(key::tileset);
        } else if (!look.visible) {
            notes.add(QT_TRANSLATE_NOOP(
                          "Words", "hidden layers are unseen: they collide, but play and pictures do not draw them"),
                      source.name);
        }
        for (const auto& property : properties)
            notes.add(propertiesLeftOut, property.first);
        planes.push_back(std::move(plane));
    }
    while (int(planes.size()) > most)
        mergeCheapestPair(planes, notes);
    return planes;
}

} // namespace scrollwork::tmx
