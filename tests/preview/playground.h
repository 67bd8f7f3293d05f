#pragma once

#include "tests/support/text_grid.h"

namespace scrollwork::test {

/// A level three screens wide, with a floor of tile 0 whose top is at y = 208 and a start on it at x = 40.
/// Tile 1 is a hazard and tile 2 a collectable.
inline Project playground() {
    TextGrid rows(13, std::string(60, '.'));
    rows.emplace_back(60, '0');
    Project project = projectOf(rows);
    project.attributes.edit()[4].behaviour = Behaviour::Hazard;
    project.attributes.edit()[5].behaviour = Behaviour::Collectable;
    std::vector<Tile>& tiles = project.libraries.edit(0).tiles;
    tiles[0].attributes = solidSides;
    tiles[1].attributes = attributeBit(4);
    tiles[2].attributes = attributeBit(5);
    for (int index = 0; index < paletteSize; ++index)
        project.palettes.edit(0).colours[index] = {std::uint8_t(index), std::uint8_t(index * 5),
                                                   std::uint8_t(index * 11)};
    project.levels.edit(0).objects = {{.kind = ObjectKind::Start, .bounds = {32, 176, 16, 32}}};
    return project;
}

} // namespace scrollwork::test
