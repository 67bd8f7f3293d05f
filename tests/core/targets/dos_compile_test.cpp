#include "core/play/level_sprites.h"
#include "core/storage/open.h"
#include "core/targets/target.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"
#include "tests/support/plain_drawing.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

#include <random>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// The game that an export gives, opened again.
Project compiled(const Project& project) {
    const Build built = build(project, ExportTarget::Dos);
    EXPECT_FALSE(built.report.hasErrors()) << messagesOf(built.report.problems);
    return openFile(ScratchFolder(treeOf(built.files)) / "GAME.DAT").project;
}

Rgb atSixBits(Rgb colour) {
    return {std::uint8_t(colour.red / 4), std::uint8_t(colour.green / 4), std::uint8_t(colour.blue / 4)};
}

std::vector<Rgb> pictureAtSixBits(const Project& project, const Level& level, CellRect cells) {
    const Colours colours = shownColours(project, level);
    const Image image = drawLevel(project, level, pixelsOf(cells, 16));
    std::vector<Rgb> picture;
    for (const std::uint8_t index : image.pixels())
        picture.push_back(atSixBits(colours[index]));
    return picture;
}

void expectSameLevels(const Project& project, const Project& game) {
    ASSERT_EQ(game.levels.size(), project.levels.size());
    for (int index = 0; index < project.levels.size(); ++index) {
        const Level& level = project.levels[index];
        const Layer& background = game.levels[index].layers[0];
        EXPECT_TRUE(pictureAtSixBits(game, game.levels[index], level.bounds()) ==
                    pictureAtSixBits(project, level, level.bounds()));
        forEachPoint(level.bounds(), [&](CellPos cell) {
            int expected = 0;
            for (const Layer& layer : level.layers)
                if (!layer.parallax.any())
                    expected |= project.libraries[layer.library].attributesOf(layer.cells.at(cell));
            ASSERT_EQ(game.libraries[background.library].attributesOf(background.cells.at(cell)), expected & 255);
        });
    }
}

Project randomProject(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return int(random() % limit); };
    Project project = projectOf({"."});
    project.target = Target(below(3));
    for (Rgb& colour : project.palettes.edit(0).colours)
        colour = {std::uint8_t(below(256)), std::uint8_t(below(2) * 255), std::uint8_t(below(256))};
    Library& library = project.libraries.edit(0);
    library.transparent = below(3);
    library.tiles.resize(below(2) ? 20 : 300);
    const int indices = below(4) ? 60 : 256;
    for (Tile& tile : library.tiles) {
        tile = {Image({16, 16}, *library.transparent), Attributes(random())};
        for (int patch = 0; patch < 9; ++patch)
            tile.pixels.edit().fill({below(16), below(16), 6, 3}, below(indices));
    }
    Library other = library;
    other.transparent = below(2) ? std::nullopt : std::optional<std::uint8_t>(below(indices));
    std::ranges::shuffle(other.tiles, random);
    Palette night = project.palettes[0];
    std::ranges::shuffle(night.colours, random);
    add(project, night);
    add(project, other);
    Level level = project.levels[0];
    project.levels = {};
    for (int count = 1 + below(3); count > 0; --count) {
        const CellSize size{1 + below(24), 1 + below(16)};
        level.palette = project.palettes[below(2)].id;
        level.backdrop = below(indices);
        level.layers.assign(1 + below(4), level.layers[0]);
        for (Layer& layer : level.layers) {
            layer = {"", Grid(size), project.libraries[below(2)].id, Depth(below(3)), {below(5) ? 100 : 50}};
            for (int cells = below(layer.depth == Depth::Front ? 40 : 400); cells > 0; --cells)
                layer.cells.set({below(size.width), below(size.height)},
                                Cell(below(library.tileCount()), {!below(4), !below(4), !below(4)}));
        }
        add(project, level);
    }
    return project;
}

Problem onlyError(const Project& project) {
    const Build built = build(project, ExportTarget::Dos);
    EXPECT_THAT(built.files, IsEmpty());
    EXPECT_EQ(built.report.problems, check(project, Target::Dos).problems);
    EXPECT_EQ(std::ranges::count(built.report.problems, Severity::Error, &Problem::severity), 1);
    return built.report.problems.at(0);
}

/// One row of `count` different tiles, each in its own colour.
Project rowOfTiles(int count, int layer) {
    Project project = projectOf({std::string(count / 2 + 1, '.'), std::string(count / 2 + 1, '.')});
    project.libraries.edit(0).transparent.reset();
    project.libraries.edit(0).tiles.clear();
    for (int tile = 0; tile < count; ++tile) {
        project.libraries.edit(0).tiles.push_back({Image({16, 16}, tile)});
        project.palettes.edit(0).colours[tile] = {std::uint8_t(tile * 4), std::uint8_t(tile / 64 * 4), 100};
        project.levels.edit(0).layers[layer].cells.set({tile / 2, tile % 2}, Cell(tile));
    }
    return project;
}

TEST(DosCompile, RandomProjectsKeepTheirPictureAndCollisionOrNameABrokenBudget) {
    int exported = 0;
    for (unsigned seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        const Project project = randomProject(seed);
        const Report report = check(project, Target::Dos);
        EXPECT_EQ(report.hasErrors(),
                  std::ranges::any_of(report.budgets, [](const Budget& budget) { return budget.used > budget.limit; }));
        if (!report.hasErrors()) {
            expectSameLevels(project, compiled(project));
            ++exported;
        }
    }
    EXPECT_GT(exported, 15);
    EXPECT_LT(exported, 30);
}

TEST(DosCompile, TheSampleKeepsItsPictureAndCollision) {
    const Project sample = openSample(Sample::Lantern);
    expectSameLevels(sample, compiled(sample));
}

TEST(DosCompile, TheCastleOpensAgainAsTiledDrawsIt) {
    const std::filesystem::path castle = corpusFolder() / "tmx/castle-level01";
    if (!std::filesystem::exists(castle))
        GTEST_SKIP() << noCorpus;
    const Project game = compiled(openFile(castle / "metatilemaps/level_01.tmx").project);
    const Picture expected = openPicture(castle / "expected-tiles.png");
    const Image drawn = drawLevel(game, game.levels[0], expected.image.bounds());
    const Colours colours = shownColours(game, game.levels[0]);
    Colours wanted = expected.colours;
    if (expected.transparent)
        wanted[*expected.transparent] = {};
    EXPECT_TRUE(
        std::ranges::equal(drawn.pixels(), expected.image.pixels(), [&](std::uint8_t ours, std::uint8_t theirs) {
            return atSixBits(colours[ours]) == atSixBits(wanted[theirs]);
        }));
}

TEST(DosCompile, LevelsShareASheetAndPlainTilesKeepTheirNumbers) {
    Project project = projectOf({"5z"});
    Level second = project.levels[0];
    second.layers[0].cells = gridOf({"7."});
    add(project, second);
    const Project game = compiled(project);
    EXPECT_EQ(game.libraries.size(), 2);
    EXPECT_EQ(game.levels[0].layers[0].cells.at({1, 0}), Cell(35));
    EXPECT_EQ(game.levels[1].layers[0].cells.at({0, 0}), Cell(7));
}

TEST(DosCompile, ASmallLevelIsFilledUpWithAFloorAndAWall) {
    const Project game = compiled(projectOf({"12"}));
    const Layer& layer = game.levels[0].layers[0];
    EXPECT_EQ(layer.cells.size(), (CellSize{22, 15}));
    EXPECT_EQ(game.libraries[layer.library].attributesOf(layer.cells.at({0, 1})), solidTop);
    EXPECT_EQ(game.libraries[layer.library].attributesOf(layer.cells.at({2, 0})), solidLeft | solidRight);
}

TEST(DosCompile, EachBudgetMayBeFullButNotOver) {
    EXPECT_FALSE(check(rowOfTiles(28, 1), Target::Dos).hasErrors());
    const Problem tiles = onlyError(rowOfTiles(29, 1));
    EXPECT_THAT(tiles.message, HasSubstr("29 foreground tiles"));
    EXPECT_TRUE(tiles.place.cell && tiles.place.layer == 1);

    EXPECT_FALSE(check(rowOfTiles(224, 0), Target::Dos).hasErrors());
    EXPECT_THAT(onlyError(rowOfTiles(225, 0)).message, HasSubstr("225 colours"));

    Project many = rowOfTiles(240, 0);
    many.target = Target::Dos;
    EXPECT_THAT(onlyError(many).message, HasSubstr("241 background tiles")) << "with the floor that fills it up";
}

TEST(DosCompile, OverABudgetTheRarestTilesComeFirstWithAllTheirCells) {
    Project project = projectOf({std::string(29, '.'), std::string(29, '.'), std::string(29, '.')});
    const std::string row = "0123456789abcdefghijklmnopqrs";
    project.levels.edit(0).layers[1].cells =
        gridOf({row, "01234.6.89abcdefghijklmnopqrs", "01234.6789abcdefghijklmnopqrs"});
    const std::vector<RareTile> rarest = onlyError(project).rarest;
    EXPECT_EQ(rarest.at(0), (RareTile{1, {{5, 0}}}));
    EXPECT_EQ(rarest.at(1), (RareTile{1, {{7, 0}, {7, 2}}}));

    Project colourful = rowOfTiles(225, 0);
    Grid& cells = colourful.levels.edit(0).layers[0].cells;
    cells = cells.copied({0, 0, 113, 4});
    cells.overwrite({0, 2}, cells.copied({0, 0, 113, 2}));
    cells.set({50, 2}, Cell(0));
    colourful.levels.edit(0).layers.pop_back();
    EXPECT_THAT(onlyError(colourful).rarest, ElementsAre(RareTile{0, {{50, 0}}}));
}

TEST(DosCompile, ThereIsAMeterForEachLimit) {
    std::vector<std::string> names;
    for (const Budget& budget : check(projectOf({"1"}), Target::Dos).budgets)
        names.push_back(budget.name);
    EXPECT_THAT(
        names, testing::IsSupersetOf({"Levels", "Columns", "Rows", "Colours", "Background tiles", "Foreground tiles"}));
}

TEST(DosCompile, TheOtherLimitsAreErrorsToo) {
    EXPECT_THAT(onlyError(projectOf({"1"}, 20)).message, HasSubstr("20 pixels"));
    EXPECT_EQ(onlyError(projectOf({std::string(241, '1')})).place.cell, (CellPos{240, 0}));
    Project project = projectOf({"1"});
    while (project.levels.size() < 7)
        add(project, project.levels[0]);
    EXPECT_EQ(onlyError(project).place.level, project.levels[6].id);
}

TEST(DosCompile, FramesAreCastByRoleWithStandInsForTheRest) {
    Project project = projectOf({"1"});
    project.target = Target::Dos;
    const SpriteListId list = add(project, SpriteList{.frames = {{Image({8, 8}, 3), Role::Run},
                                                                 {Image({8, 8}, 4), Role::Run},
                                                                 {Image({9, 9}, 5), Role::Stand}}});
    const SpriteSetId set = add(project, SpriteSet{.lists = {list}});
    project.levels.edit(0).sprites = set;

    const Project game = compiled(project);
    const std::vector<SpriteFrame> frames = spriteFrames(game, game.levels[0]);
    ASSERT_EQ(frames.size(), 37);
    std::vector<int> firstPixels(11);
    for (int frame = 0; frame < 11; ++frame)
        firstPixels[frame] = frames[frame].pixels->at({});
    EXPECT_THAT(firstPixels, ElementsAre(5, 5, 5, 3, 3, 3, 4, 4, 4, 5, 5));
    EXPECT_EQ(frames[0].box.width, 9);
    EXPECT_EQ(frames[0].origin, (PixelPos{187, 77}));
    EXPECT_THAT(std::ranges::max(frames[31].pixels->pixels()), testing::AllOf(testing::Gt(0), testing::Lt(32)));
    EXPECT_EQ(game.dosOrigin->carried.at(0).name, "SLIDE.SPR");

    project.spriteLists.edit(0).frames[2].pixels = Image({64, 64}, 1);
    EXPECT_THAT(onlyError(project).message, HasSubstr("64 x 64"));
}

TEST(DosCompile, AMissingRoleIsPlayedByTheFramesThatThePreviewShows) {
    Project project = projectOf({"1"});
    project.target = Target::Dos;
    const SpriteListId list = add(project, SpriteList{.frames = {{Image({8, 8}, 3), Role::Run},
                                                                 {Image({8, 8}, 4), Role::KickRight},
                                                                 {Image({8, 8}, 5), Role::Walker}}});
    project.levels.edit(0).sprites = add(project, SpriteSet{.lists = {list}});

    const Project game = compiled(project);
    const LevelSprites previewed(project, project.levels[0]);
    const LevelSprites exported(game, game.levels[0]);
    for (const Role role : {Role::Stand, Role::KickLeft, Role::Hopper})
        EXPECT_EQ(*exported.picture(role), *previewed.picture(role)) << int(role);
}

TEST(DosCompile, WhatIsLeftOutIsOneWarning) {
    const Report report = check(openSample(Sample::Lantern), Target::Dos);
    EXPECT_FALSE(report.hasErrors());
    EXPECT_LE(report.problems.size(), 2) << messagesOf(report.problems);
    for (const char* loss : {"cannot carry the platformer rules", "objects", "parallax", "tile animations"})
        EXPECT_THAT(report.problems.back().message, HasSubstr(loss));
}

TEST(DosCompile, OnlyTilesThatLevelsUseCountAsLeftOut) {
    Project project = projectOf(TextGrid(15, std::string(22, '1')));
    project.rules.set = RuleSet::Classic;
    project.levels.edit(0).layers[1].parallax = {50, 50};
    project.libraries.edit(0).tiles[2].animation = {{3}};
    project.libraries.edit(0).tiles[2].attributes = attributeBit(9);
    EXPECT_EQ(messagesOf(check(project, Target::Dos).problems), "");
    project.levels.edit(0).layers[0].cells.set({}, Cell(2));
    EXPECT_THAT(messagesOf(check(project, Target::Dos).problems),
                HasSubstr("cannot carry 1 tile animation and attribute bits 8 to 15 of 1 tile."));
}

TEST(DosCompile, AccentedLettersKeepTheirPlaceInFileNames) {
    Project project = projectOf({"1"});
    project.levels.edit(0).name = "Höhle";
    EXPECT_TRUE(treeOf(build(project, ExportTarget::Dos).files).contains("HOHLE.LEV"));
}

} // namespace
} // namespace scrollwork::test
