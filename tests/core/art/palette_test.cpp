#include "core/art/palette_edits.h"
#include "core/art/palette_order.h"
#include "core/art/palette_users.h"
#include "tests/core/art/text_picture.h"
#include "tests/support/plain_drawing.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <random>

namespace scrollwork::test {
namespace {

IndexSet entriesOf(std::initializer_list<int> indices) {
    IndexSet entries;
    for (const int index : indices)
        entries.set(index);
    return entries;
}

/// Indices on both sides of the DOS game's fixed entries, and so few colours that many entries are alike.
Project randomProject(std::mt19937& random) {
    const auto below = [&](int count) { return int(random() % count); };
    const auto anyIndex = [&] { return std::uint8_t(below(4) == 0 ? below(2) : 26 + below(18)); };
    const auto maybeIndex = [&] { return below(3) ? std::optional(anyIndex()) : std::nullopt; };
    const auto anyPicture = [&] {
        Image picture({4, 4});
        std::ranges::generate(picture.pixels(), anyIndex);
        return picture;
    };
    const auto anyOf = [&](const auto& catalogue) { return catalogue[below(catalogue.size())].id; };

    Project project{.target = Target(below(3)), .tileSize = 4};
    for (int count = 0; count < 3; ++count) {
        Palette palette;
        std::ranges::generate(palette.colours, [&] { return Rgb{std::uint8_t(below(3) * 100 + below(3))}; });
        add(project, palette);
    }
    for (int count = 0; count < 3; ++count) {
        add(project, Library{.palette = anyOf(project.palettes),
                             .transparent = maybeIndex(),
                             .tiles = {{anyPicture(), solidTop}, {anyPicture(), solidLeft}}});
        add(project, SpriteList{.palette = anyOf(project.palettes), .frames = {{anyPicture()}}});
        add(project, SpriteSet{.lists = {anyOf(project.spriteLists)}});
    }
    for (int count = 1 + below(3); count > 0; --count)
        add(project, Level{.palette = anyOf(project.palettes),
                           .sprites = anyOf(project.spriteSets),
                           .backdrop = maybeIndex(),
                           .layers = {{.cells = gridOf({"01.", "1.."}), .library = anyOf(project.libraries)},
                                      {.cells = gridOf({"1.0", "..."}), .library = anyOf(project.libraries)}}});
    return project;
}

using Look = std::vector<std::optional<Rgb>>;

void addLook(Look& look, const Image& picture, const Colours& colours, std::optional<std::uint8_t> transparent) {
    for (const std::uint8_t index : picture.pixels())
        look.push_back(index == transparent ? std::nullopt : std::optional(colours[index]));
}

/// Every level as the game draws it, with its sprites, and every sheet as it is saved.
Look lookOf(const Project& project) {
    Look look;
    for (const Level& level : project.levels) {
        const Colours colours = shownColours(project, level);
        addLook(look, drawLevel(project, level, pixelsOf(level.bounds(), project.tileSize), 0), colours, std::nullopt);
        for (const SpriteFrame& frame : spriteFrames(project, level))
            addLook(look, *frame.pixels, colours, 0);
    }
    const auto coloursOf = [&](PaletteId id) { return shownOn(project.target, project.palettes[id].colours); };
    for (const Library& library : project.libraries)
        addLook(look, sheetOf(library, project.tileSize).copied({0, 0, 8, 4}), coloursOf(library.palette),
                library.transparent);
    for (const SpriteList& list : project.spriteLists)
        addLook(look, *list.frames[0].pixels, coloursOf(list.palette), 0);
    return look;
}

std::vector<Attributes> collisionOf(const Project& project) {
    std::vector<Attributes> collision;
    for (const Level& level : project.levels)
        for (const Layer& layer : level.layers)
            forEachPoint(level.bounds(), [&](CellPos at) {
                collision.push_back(project.libraries[layer.library].attributesOf(layer.cells.at(at)));
            });
    return collision;
}

RC_GTEST_PROP(PaletteOrder, NoRearrangementChangesAPictureOrCollision, (std::uint32_t seed)) {
    std::mt19937 random(seed);
    Project project = randomProject(random);
    const Project start = project;
    for (int step = 0; step < 6; ++step) {
        const PaletteId palette = project.palettes[int(random() % 3)].id;
        const IndexSet entries = IndexSet(random() % 4096) << random() % 40;
        switch (random() % 4) {
        case 0:
            if (const std::optional<IndexMap> order = orderMoving(project.target, entries, int(random() % 30) - 15))
                reorderPalette(project, palette, *order);
            break;
        case 1: reorderPalette(project, palette, orderByLightness(project, palette, entries)); break;
        case 2: reorderPalette(project, palette, orderUsedFirst(project, palette)); break;
        default: mergeDuplicates(project, palette);
        }
        RC_ASSERT(bool(lookOf(project) == lookOf(start)));
    }
    RC_ASSERT(collisionOf(project) == collisionOf(start));
}

RC_GTEST_PROP(PaletteOrder, MergingUnlikeColoursLooksLikeRecolouringThemInThatPaletteAlone, (std::uint32_t seed)) {
    std::mt19937 random(seed);
    Project merged = randomProject(random);
    Project recoloured = merged;
    const IndexSet entries = IndexSet(random() % 4096) << 32;
    const auto kept = std::uint8_t(random() % 44);
    const PaletteId palette = merged.palettes[0].id;
    const Rgb colour = shownOn(merged.target, merged.palettes[0].colours)[kept];

    mergeInto(merged, palette, entries, kept);
    recolour(recoloured, palette, entries, [colour](Rgb, double) { return colour; });
    RC_ASSERT(bool(lookOf(merged) == lookOf(recoloured)));
}

TEST(PaletteOrder, MovedEntriesChangePlacesWithThoseTheyLandOn) {
    Project project = projectOf({"0"});
    const Colours before = project.palettes[0].colours;
    const PaletteId unrelated = add(project, Palette{.colours = before});
    reorderPalette(project, project.palettes[0].id, orderMoving(Target::Free, entriesOf({1, 2}), 1).value());

    EXPECT_EQ(project.palettes[0].colours[1], before[3]);
    EXPECT_EQ(project.palettes[0].colours[2], before[1]);
    EXPECT_EQ(project.libraries[0].tiles[0].pixels->at({}), 2);
    EXPECT_EQ(project.palettes[unrelated].colours, before);
}

TEST(PaletteOrder, PinnedEntriesNeitherMoveNorMakeWay) {
    EXPECT_FALSE(orderMoving(Target::Free, entriesOf({0}), 5));
    EXPECT_FALSE(orderMoving(Target::Free, entriesOf({5}), -5));
    EXPECT_FALSE(orderMoving(Target::Free, entriesOf({255}), 1));
    EXPECT_FALSE(orderMoving(Target::Dos, entriesOf({32}), -1));
    EXPECT_TRUE(orderMoving(Target::Gba, entriesOf({32}), -1));
}

TEST(PaletteOrder, MergingFreesADuplicateButNeverIntoTheTransparentIndex) {
    Project project = projectOf({"0"});
    const PaletteId palette = project.palettes[0].id;
    Colours& colours = project.palettes.edit(0).colours;
    colours[4] = colours[9] = colours[0];
    mergeDuplicates(project, palette);

    const PaletteUse use = useOf(project, palette);
    EXPECT_FALSE(use[9].any());
    EXPECT_EQ(use[4].tiles, 2);
    EXPECT_EQ(use[4].pixels, 512);
    EXPECT_TRUE(use[0].transparent);
}

TEST(PaletteEdits, ARampIsInTheTargetsDepthAndSparesFixedEntries) {
    Project project = projectOf({"0"});
    project.target = Target::Dos;
    const Colours before = project.palettes[0].colours;
    recolour(project, project.palettes[0].id, entriesOf({31, 32, 40}), [](Rgb, double along) {
        return mixed({}, {255, 100, 0}, along);
    });

    const Colours& after = project.palettes[0].colours;
    EXPECT_EQ(after[31], before[31]);
    EXPECT_EQ(after[32], (Rgb{130, 48, 0}));
    EXPECT_EQ(after[40], (Rgb{255, 101, 0}));
    EXPECT_EQ(atDepthOf(Target::Gba, Rgb{255, 100, 7}), (Rgb{255, 99, 0}));
}

TEST(PaletteUse, SeveralEntriesCountEachTileOnce) {
    Project project = projectOf({"0"});
    project.libraries.edit(0).tiles[3].pixels.edit().set({}, 9);
    const EntryUse use = useOf(project, project.palettes[0].id, entriesOf({4, 9, 200}));
    EXPECT_EQ(use.tiles, 2);
    EXPECT_EQ(use.pixels, 512);
    EXPECT_FALSE(useOf(project, project.palettes[0].id, entriesOf({200, 201})).any());
}

TEST(PaletteEdits, AShortFileLoadsWholeFromTheChosenEntryPastTheFixedOnes) {
    Project project = projectOf({"0"});
    project.target = Target::Dos;
    const PaletteId palette = project.palettes[0].id;
    const std::array colours{Rgb{1, 2, 3}, Rgb{4, 5, 6}};
    for (const auto& [chosen, first] : {std::pair{5, 32}, {100, 100}, {255, 254}}) {
        EXPECT_EQ(loadColours(project, palette, colours, chosen), first);
        EXPECT_EQ(project.palettes[0].colours[first + 1], colours[1]);
    }
    EXPECT_EQ(loadColours(project, palette, Colours{}, 100), 0);
}

TEST(PaletteEdits, LoadingKeepsTheRestAndSnappingUsesOnlyTheFilesColours) {
    Project project = projectOf({"0"});
    const Colours before = project.palettes[0].colours;
    const std::array colours{Rgb{1, 2, 3}, Rgb{250, 250, 250}};
    loadColours(project, project.palettes[0].id, colours);
    EXPECT_EQ(project.palettes[0].colours[1], colours[1]);
    EXPECT_EQ(project.palettes[0].colours[2], before[2]);

    snapToColours(project, project.palettes[0].id, colours);
    const Colours& after = project.palettes[0].colours;
    EXPECT_EQ(std::set(after.begin(), after.end()), std::set(colours.begin(), colours.end()));
}

TEST(PaletteEdits, MatchingKeepsIndicesThatFitAndNeverMakesAPixelClear) {
    Colours colours;
    colours.fill({200, 0, 0});
    colours[0] = {};
    colours[7] = {9, 9, 9};
    Sheet sheet{.image = pictureOf({"345"}), .transparent = 5};
    sheet.colours[3] = {200, 0, 0};
    EXPECT_EQ(textOf(matchedTo(sheet, colours, 0, 0)), TextGrid{"37."});
}

TEST(PaletteEdits, ADeletedPalettesUsersGetTheLikestOneAndTheLastStays) {
    Project project = projectOf({"0"});
    const PaletteId black = add(project, Palette{});
    const PaletteId twin = add(project, project.palettes[0]);
    const SpriteListId list = add(project, SpriteList{.palette = project.palettes[0].id});
    removePalette(project, project.palettes[0].id);
    EXPECT_EQ(project.levels[0].palette, twin);
    EXPECT_EQ(project.libraries[0].palette, twin);
    EXPECT_EQ(project.spriteLists[list].palette, twin);

    removePalette(project, twin);
    removePalette(project, black);
    EXPECT_EQ(project.levels[0].palette, project.palettes[0].id);
}

} // namespace
} // namespace scrollwork::test
