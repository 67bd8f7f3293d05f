#include "core/formats/png.h"
#include "core/library/library_edits.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "core/storage/sheet_reload.h"
#include "tests/core/library/looks.h"
#include "tests/support/file_checks.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr Rgb newColour{1, 2, 3};

struct RepaintedSheet : testing::Test {
    static Project drawn() {
        Project project = projectOf({"17z"}, 8);
        project.libraries.edit(0).tiles[7] = {Image({8, 8}, 8), solidTop, {{35, 50}}};
        project.stamps.edit().push_back({.library = project.libraries[0].id, .cells = gridOf({"7"})});
        add(project, SpriteList{.name = "Hero", .palette = project.palettes[0].id, .frames = {{Image({4, 4}, 50)}}});
        return project;
    }

    void write(const Picture& picture, const std::string& name = "tiles.png") const {
        // A test is quicker than the file system's clock.
        const auto later = std::filesystem::last_write_time(folder / "A.art" / name) + std::chrono::seconds(2);
        writeTree(folder / "A.art", treeOf({{name, encodePng(picture)}}));
        std::filesystem::last_write_time(folder / "A.art" / name, later);
    }
    /// Reloads, and expects the same of an editor that was closed meanwhile.
    std::string reloadBothWays() {
        const Reloaded reloaded = reloadSheets(snapshot, project, ReloadScope::Changes);
        EXPECT_THAT(reloaded.failures, IsEmpty());
        EXPECT_TRUE(lookOf(openFile(file).project) == lookOf(project));
        return messagesOf(reloaded.notes);
    }
    Rgb colourAt(PixelPos pixel) const { return lookOf(project, project.levels[0], PixelRect::at(pixel))[0]; }
    const Library& library() const { return project.libraries[0]; }

    ScratchFolder folder;
    std::filesystem::path file = folder / "A.scrollwork";
    Project project = drawn();
    const Project original = project;
    DiskSnapshot snapshot = saveProject(project, file);
    Picture sheet = openPicture(folder / "A.art/tiles.png");
};

TEST_F(RepaintedSheet, OurOwnSaveIsNoChange) {
    project.libraries.edit(0).tiles[1].pixels.edit().set({}, 70);
    snapshot = saveProject(project, file, Progress::ignored(), &snapshot);
    EXPECT_THAT(reloadSheets(snapshot, project, ReloadScope::Changes).files, IsEmpty());
}

TEST_F(RepaintedSheet, WideningAndShrinkingKeepEveryTilesArt) {
    const Picture narrow = sheet;
    sheet.image = sheet.image.copied({0, 0, 56, 56});
    sheet.image.fill({48, 0, 8, 8}, 99);
    sheet.image.fill({0, 48, 8, 8}, 98);
    write(sheet);
    EXPECT_THAT(reloadBothWays(), HasSubstr("7 columns"));
    EXPECT_TRUE(sheetOf(library(), 8) == sheet.image);
    EXPECT_TRUE(lookOf(project) == lookOf(original));
    EXPECT_TRUE(library().tiles[8] == (Tile{Image({8, 8}, 8), solidTop, {{40, 50}}}));
    EXPECT_EQ(project.stamps->front().cells.at({}), Cell(8));

    project.libraries.edit(0).tiles[0].pixels.edit().set({}, 70);
    snapshot = saveProject(project, file, Progress::ignored(), &snapshot);
    EXPECT_TRUE(openFile(file).project == project);

    write(narrow);
    EXPECT_THAT(reloadBothWays(), HasSubstr("leaves 2 tiles blank"));
    EXPECT_TRUE(lookOf(project) == lookOf(original));
}

TEST_F(RepaintedSheet, AReorderedPaletteWithANewColourScramblesNothing) {
    std::ranges::reverse(sheet.colours);
    for (std::uint8_t& index : sheet.image.pixels())
        index = 255 - index;
    sheet.transparent = 255;
    sheet.colours[50] = newColour;
    sheet.image.set({8, 0}, 50);
    write(sheet);
    EXPECT_THAT(reloadBothWays(), HasSubstr("1 new colour, which"));
    EXPECT_EQ(colourAt({0, 0}), newColour);
    EXPECT_EQ(project.palettes[0].colours[50], original.palettes[0].colours[50]) << "the hero's";
    EXPECT_TRUE(
        std::equal(library().tiles.begin() + 2, library().tiles.end(), original.libraries[0].tiles.begin() + 2));
}

TEST_F(RepaintedSheet, ANewColourReachesEveryPaletteThatShowsTheLibrary) {
    Level night = project.levels[0];
    night.name = "Night";
    night.palette = add(project, Palette{.name = "Night"});
    add(project, night);
    const PaletteId apart = add(project, Palette{.name = "Apart"});
    snapshot = saveProject(project, file);
    sheet.colours[200] = newColour;
    sheet.image.set({8, 0}, 200);
    write(sheet);
    reloadBothWays();
    EXPECT_EQ(lookOf(project, 1)[0], newColour);
    EXPECT_EQ(lookOf(project, 1)[1], Rgb{}) << "its own colour for the old pixels";
    EXPECT_TRUE(lookOf(openFile(file).project, 1) == lookOf(project, 1));
    EXPECT_TRUE(project.palettes[apart].colours == Colours{});
}

TEST_F(RepaintedSheet, ATunedEntryKeepsItsIndex) {
    sheet.colours[2] = newColour;
    write(sheet);
    reloadBothWays();
    EXPECT_EQ(colourAt({0, 0}), newColour);
    EXPECT_TRUE(library() == original.libraries[0]);
}

TEST_F(RepaintedSheet, TrueColourKeepsEvenEntriesOfOneColourApart) {
    project.palettes.edit(0).colours[8] = project.palettes[0].colours[2];
    snapshot = saveProject(project, file);
    const Project before = project;
    ASSERT_EQ(folder.run("pngtopnm A.art/tiles.png >a.ppm && pnmtopng -force a.ppm >A.art/tiles.png").status, 0);
    reloadBothWays();
    EXPECT_TRUE(project == before);
}

TEST_F(RepaintedSheet, UnsavedMovesAndPixelsSurvive) {
    renumber(project, library().id, shiftingTiles(library(), std::array{35}, 0));
    project.libraries.edit(0).tiles[0].pixels.edit().set({}, 70);
    for (const std::uint8_t index : {60, 61}) {
        sheet.image.set({8, 0}, index);
        write(sheet);
        reloadSheets(snapshot, project, ReloadScope::Changes);
        EXPECT_EQ(colourAt({0, 0}), sheet.colours[index]);
        EXPECT_EQ(colourAt({8, 0}), sheet.colours[8]);
        EXPECT_EQ(colourAt({16, 0}), sheet.colours[70]);
        EXPECT_EQ(library().tileCount(), 36);
    }
}

TEST_F(RepaintedSheet, ColoursThatMovedInTheEditorAreFollowed) {
    IndexMap map = unchangedIndices();
    std::swap(map[2], map[8]);
    std::swap(project.palettes.edit(0).colours[2], project.palettes.edit(0).colours[8]);
    for (Tile& tile : project.libraries.edit(0).tiles)
        tile.pixels = remapped(*tile.pixels, map);
    sheet.image.set({8, 0}, 60);
    write(sheet);
    reloadBothWays();
    EXPECT_EQ(library().tiles[1].pixels->at({1, 1}), 8);
}

TEST_F(RepaintedSheet, ReloadingEverythingOverrulesTheEditor) {
    project.libraries.edit(0).tiles[1].pixels.edit().set({}, 70);
    reloadSheets(snapshot, project, ReloadScope::Everything);
    EXPECT_TRUE(project == original);
}

TEST_F(RepaintedSheet, AHalfWrittenOrMissingFileChangesNothing) {
    std::filesystem::resize_file(folder / "A.art/tiles.png", 100);
    std::filesystem::remove(folder / "A.art/hero.png");
    EXPECT_THAT(
        reloadSheets(snapshot, project, ReloadScope::Changes).failures,
        testing::ElementsAre(HasSubstr("tiles.png: the file ends"), HasSubstr("hero.png: the file is missing")));
    EXPECT_TRUE(project == original);
}

TEST_F(RepaintedSheet, SpriteSheetsReloadToo) {
    write({Image({4, 4}, 51), sheet.colours, 0}, "hero.png");
    reloadBothWays();
    EXPECT_EQ(project.spriteLists[0].frames[0].pixels->at({}), 51);
}

} // namespace
} // namespace scrollwork::test
