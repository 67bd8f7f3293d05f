#include "core/proof/proof.h"
#include "core/proof/task.h"

namespace scrollwork {
namespace {

bool tilesActAlike(const Library& before, const Library& after) {
    const auto alike = [](const Tile& a, const Tile& b) {
        return a.attributes == b.attributes && a.leaves == b.leaves && a.pixels->size() == b.pixels->size();
    };
    return &before == &after || (before.offset == after.offset && std::ranges::equal(before.tiles, after.tiles, alike));
}

bool layersActAlike(const Project& before, const Layer& a, const Project& after, const Layer& b) {
    const bool collides = a.collides(before.rules.set);
    if (collides != b.collides(after.rules.set) || a.style.offset != b.style.offset || a.parent != b.parent)
        return false;
    const auto extrasAlike = [&](const LibraryCells& x, const LibraryCells& y) {
        return x.cells == y.cells && tilesActAlike(before.libraries[x.library], after.libraries[y.library]);
    };
    return !collides || (a.depth == b.depth && a.cells == b.cells &&
                         tilesActAlike(before.libraries[a.library], after.libraries[b.library]) &&
                         std::ranges::equal(a.extraCells, b.extraCells, extrasAlike));
}

bool levelsActAlike(const Project& before, const Project& after, LevelId id) {
    const Level* a = before.levels.find(id);
    const Level* b = after.levels.find(id);
    return a && b && a->size() == b->size() && a->objects == b->objects && a->rooms == b->rooms &&
           a->events == b->events &&
           std::ranges::equal(a->layers, b->layers,
                              [&](const Layer& x, const Layer& y) { return layersActAlike(before, x, after, y); }) &&
           std::ranges::equal(spriteFrames(before, *a), spriteFrames(after, *b),
                              [](const SpriteFrame& x, const SpriteFrame& y) {
                                  return x.role == y.role && x.box == y.box && x.pixels->size() == y.pixels->size();
                              });
}

} // namespace

bool playsAlike(const Project& before, const Project& after, LevelId level) {
    if (before.rules != after.rules || before.tileSize != after.tileSize || before.screen != after.screen ||
        before.target != after.target || before.levels.size() != after.levels.size() ||
        !std::ranges::equal(*before.attributes, *after.attributes, {}, &AttributeMeaning::behaviour,
                            &AttributeMeaning::behaviour) ||
        !levelsActAlike(before, after, level))
        return false;
    // A route may pass through other levels, if it can leave this one by a warp and come back by another.
    return !after.levels[level].warpsElsewhere() ||
           (proof::warpsInto(before, level).empty() && proof::warpsInto(after, level).empty()) ||
           std::ranges::all_of(after.levels,
                               [&](const Level& other) { return levelsActAlike(before, after, other.id); });
}

} // namespace scrollwork
