#include "core/levels/clipboard_content.h"
#include "core/levels/layers.h"
#include "core/levels/levels.h"
#include "core/levels/new_project.h"
#include "tests/support/plain_drawing.h"
#include "tests/support/text_grid.h"

#include <gtest/gtest.h>

namespace scrollwork {
namespace {

using namespace test;

ClipboardContent wholeOf(const Project& project, std::vector<int> layers) {
    return copyToClipboardContent(project,
                                  {project.levels[0].id, std::move(layers), Region(project.levels[0].bounds()), true});
}

Paste pasteInto(Project& project, const ClipboardContent& content) {
    Paste paste = preparePaste(project, project.levels[0].id, 0, content);
    placePaste(project, project.levels[0].id, paste, {});
    return paste;
}

std::vector<Rgb> lookOf(const Project& project) {
    const Level& level = project.levels[0];
    const Colours colours = shownColours(project, level);
    const Image picture = drawLevel(project, level, pixelsOf(level.bounds(), project.tileSize));
    std::vector<Rgb> look;
    for (const std::uint8_t index : picture.pixels())
        look.push_back(colours[index]);
    return look;
}

/// Two tiles and a palette that have nothing in common with projectOf's.
Project unrelatedProject(const TextGrid& rows) {
    Project project = projectOf(rows);
    project.palettes.edit(0).colours.fill({9, 9, 9});
    project.libraries.edit(0).tiles.assign(2, {.pixels = Image({16, 16}, 200)});
    return project;
}

TEST(Paste, WithinAProjectAddsNothing) {
    Project project = projectOf({"12", "34"});
    const Project before = project;
    pasteInto(project, wholeOf(project, {0}));
    EXPECT_EQ(project, before);
}

TEST(Paste, BringsMissingArtWithItsColoursAttributesAndAnimation) {
    Project source = projectOf({"57"});
    source.libraries.edit(0).tiles[5].attributes = solidSides;
    source.libraries.edit(0).tiles[5].animation = {{5, 100}, {9, 50}};
    Project project = unrelatedProject({"00"});

    pasteInto(project, wholeOf(source, {0}));
    EXPECT_EQ(lookOf(project), lookOf(source));
    const Library& library = project.libraries[0];
    ASSERT_EQ(library.tileCount(), 5);
    EXPECT_EQ(library.tiles[2].attributes, solidSides);
    EXPECT_EQ(library.tiles[2].animation, (std::vector<AnimationFrame>{{2, 100}, {4, 50}}));
    EXPECT_EQ(project.palettes[0].colours[200], (Rgb{9, 9, 9})) << "a colour in use must not change";

    pasteInto(project, wholeOf(source, {0}));
    EXPECT_EQ(project.libraries[0].tileCount(), 5) << "the second paste finds the art there";
}

TEST(Paste, GivesItsNewColoursToEveryPaletteThatShowsTheLibrary) {
    Project project = unrelatedProject({"0"});
    const LevelId night = duplicateLevel(project, project.levels[0].id);
    const PaletteId dark = add(project, project.palettes[0]);
    project.levels.edit(night).palette = dark;
    pasteInto(project, wholeOf(projectOf({"5"}), {0}));
    EXPECT_NE(project.palettes[0].colours, unrelatedProject({"0"}).palettes[0].colours);
    EXPECT_EQ(project.palettes[dark].colours, project.palettes[0].colours);
}

TEST(Paste, SaysHowManyTilesAFullLibraryCouldNotTake) {
    Project project = unrelatedProject({"00"});
    project.libraries.edit(0).tiles.resize(maxTiles - 1, project.libraries[0].tiles[0]);
    EXPECT_EQ(pasteInto(project, wholeOf(projectOf({"57"}), {0})).lostTiles, 1);
}

TEST(Paste, OfSeveralLayersFindsOrMakesTheirLikesAndBringsObjects) {
    Project source = projectOf({"1."});
    Level& level = source.levels.edit(0);
    addLayer(level, 0);
    level.layers[1].cells.set({1, 0}, Cell(2));
    level.layers[2].cells.set({0, 0}, Cell(3));
    level.objects = {{.kind = ObjectKind::Hopper, .bounds = {16, 0, 16, 16}}};
    Project project = projectOf({".."});

    pasteInto(project, wholeOf(source, {0, 1, 2}));
    for (Project* each : {&project, &source})
        for (Layer& layer : each->levels.edit(0).layers)
            layer.id = {};
    EXPECT_EQ(project.levels[0].layers, source.levels[0].layers);
    EXPECT_EQ(project.levels[0].objects, source.levels[0].objects.identified());
}

TEST(Block, MovesItsObjectsAndCopiesAllButTheStart) {
    Project project = projectOf({"1..."});
    project.levels.edit(0).objects = {{.kind = ObjectKind::Start, .bounds = {0, 0, 16, 16}},
                                      {.kind = ObjectKind::Walker, .bounds = {0, 0, 16, 16}}};
    const LevelId level = project.levels[0].id;
    moveBlock(project, {level, {0}, Region({0, 0, 1, 1}), true}, {1, 0});
    copyBlock(project, {level, {0}, Region({1, 0, 1, 1}), true}, {2, 0});

    EXPECT_EQ(textOf(project.levels[0].layers[0].cells), TextGrid{".1.1"});
    const ObjectList& objects = project.levels[0].objects;
    ASSERT_EQ(objects.size(), 3U);
    EXPECT_EQ(objects[0].bounds.x, 16);
    EXPECT_TRUE(sameButForId(objects[2], {.kind = ObjectKind::Walker, .bounds = {48, 0, 16, 16}}));
    EXPECT_NE(objects[2].id, objects[1].id);
}

TEST(Block, TurnsAboutItsCentre) {
    Project project = projectOf({"...", "123", "..."});
    const Region after = turnBlock(project, {project.levels[0].id, {0}, Region({0, 1, 3, 1})}, turnedRight);
    EXPECT_EQ(textOf(project.levels[0].layers[0].cells), (TextGrid{".1.", ".2.", ".3."}));
    EXPECT_EQ(after.bounds(), (CellRect{1, 0, 1, 3}));
}

TEST(NewProject, FromASheetKeepsItsIndicesUnlessTheDosGameWouldRecolourThem) {
    const Project sample = projectOf({"."});
    Sheet sheet{.name = "Mine", .image = Image({32, 16}, 5)};
    sheet.image.fill({16, 0, 16, 16}, 77);
    sheet.colours[5] = {200, 100, 48};
    sheet.colours[77] = {4, 8, 12};

    EXPECT_EQ(sheetOf(projectFromSheet(sheet, sample, Target::Free, 16).libraries[0], 16), sheet.image);
    const Project dos = projectFromSheet(sheet, sample, Target::Dos, 16);
    const Image moved = sheetOf(dos.libraries[0], 16);
    EXPECT_EQ(moved.at({16, 0}), 77);
    EXPECT_GE(moved.at({0, 0}), fixedDosColourCount);
    EXPECT_EQ(dos.palettes[0].colours[moved.at({0, 0})], sheet.colours[5]);
}

TEST(Paste, MirroredEnemiesFaceTheOtherWay) {
    const Paste paste{.objects = {{ObjectKind::Walker, {0, 0, 16, 16}}}, .size = {2, 1}};
    EXPECT_TRUE(turned(paste, mirrored, 16).objects[0].facesLeft);
}

} // namespace
} // namespace scrollwork
