#pragma once

#include "tests/support/playground.h"

namespace scrollwork::test {

inline Image noise(std::mt19937& random, PixelSize size, int least = 0, int most = 200) {
    Image image(size);
    for (std::uint8_t& index : image.pixels())
        index = std::uint8_t(between(random, least, most));
    return image;
}

/// A playground for the console, in which no two tiles or frames are alike and none is symmetrical.
inline Project noisyPlayground(const TextGrid& rows, RuleSet set = RuleSet::Platformer, int tileSize = 16) {
    std::mt19937 random(6);
    Project project = playground(rows, set, tileSize);
    project.target = Target::Gba;
    project.screen = gbaScreen;
    for (Tile& tile : project.libraries.edit(0).tiles)
        tile.pixels = noise(random, {tileSize, tileSize}, 0, 20);
    for (SpriteFrame& frame : project.spriteLists.edit(0).frames)
        frame.pixels = noise(random, frame.pixels->size(), 0, 5);
    return project;
}

/// The first of the playground's tiles that do nothing.
constexpr int firstScenery = std::size(playTiles);

/// Fills one in `rarity` of the layer's empty cells with scenery, turned every way.
inline void scatter(std::mt19937& random, Layer& layer, int rarity, int kinds = 4) {
    forEachPoint(layer.cells.bounds(), [&](CellPos at) {
        const unsigned dice = random();
        if (dice % rarity == 0 && layer.cells.at(at).empty())
            layer.cells.set(at, Cell(firstScenery + int(dice >> 8) % kinds,
                                     {bool(dice >> 20 & 1), bool(dice >> 21 & 1), bool(dice >> 22 & 1)}));
    });
}

inline Layer& addLayer(Project& project, Depth depth, Parallax parallax = {}) {
    std::vector<Layer>& layers = project.levels.edit(0).layers;
    return layers.emplace_back(Layer{"More", Grid(layers[0].cells.size()), layers[0].library, depth, parallax});
}

} // namespace scrollwork::test
