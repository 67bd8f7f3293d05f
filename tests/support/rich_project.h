#pragma once

#include "tests/support/text_grid.h"

namespace scrollwork::test {

/// Two tiny levels, and no field of the project format left at its default. tests/core/storage/version-1 holds this
/// very project, so neither may change.
inline Project richProject() {
    Project project = projectOf({"12.", "3.z"}, 8);
    project.target = Target::Gba;
    project.screen = {240, 160};
    project.rules = {RuleSet::TopDown, CameraStyle::FlipScreen, 35, 11, 12, 13, 14, 15, 16, 17, 18};
    project.attributes.edit()[15] = {"\"Odd\"\n\\ 地図", Behaviour::FalseWall};
    Library& library = project.libraries.edit(0);
    library.tiles[35] = {Image({8, 8}, 255), 0xffff, {{1, 50}, {2, 70}}, 0, 0};
    library.terrains = {{"Grass", {{255, 3}}}};
    library.transparent = 255;
    add(project, Library{.name = "Empty"});
    const SpriteListId list = add(
        project, SpriteList{.name = "Hero",
                            .frames = {{Image({600, 3}, 4), Role::Warp, {-1, -2, 3, 4}, {5, 6}}, {Image({2, 9}, 5)}}});
    const SpriteSetId set = add(project, SpriteSet{.name = "Cast", .lists = {list, list}});
    project.stamps.edit().push_back({"Tree", 9, project.libraries[0].id, gridOf({"1.", ".2"})});
    project.dosOrigin =
        DosOrigin{{{"TOMMY.PCX", std::vector<std::uint8_t>{1, 2, 3}}},
                  {{DosFileKind::Map, project.levels[0].id.value, "A.LEV", {26}, {22, 15}, {{0, 2, 254}}}}};
    Level cave = project.levels[0];
    cave.name = "Cave";
    const LevelId destination = add(project, cave);

    Level& level = project.levels.edit(0);
    level.sprites = set;
    level.backdrop = 0;
    level.layers[0].cells.set({2, 0}, Cell(maxTiles - 1, {true, true, true}));
    level.layers[1] = {"Far", level.layers[0].cells, level.layers[0].library, Depth::Unseen, {50, 0}, true, true};
    level.objects = {{ObjectKind::Warp, {-1, 2, 3, 4}, "Door", true, destination, {5, 6}, 63}};
    level.rooms = {{-16, 32}, {HalfScreen{{-1, 2}, 9, 3}}};
    level.events = {EventAction{2, EventAction::Kind::Pan, {1, 1}, Side::Down, {7, 8}, 0}};
    return project;
}

} // namespace scrollwork::test
