#include "core/formats/png.h"
#include "core/library/library_edits.h"
#include "core/library/library_format.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "core/storage/sheet_reload.h"
#include "tests/support/file_checks.h"
#include "tests/support/text_grid.h"
#include "tests/support/true_colour_art.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

struct TrueColourLibrary : testing::Test {
    const Library& library() const { return project.libraries[id]; }
    void repaintSheet(const Picture& picture) const {
        // A test is quicker than the file system's clock.
        const auto later = std::filesystem::last_write_time(sheetFile) + std::chrono::seconds(2);
        writeTree(sheetFile.parent_path(), treeOf({{"noise.png", encodePng(picture)}}));
        std::filesystem::last_write_time(sheetFile, later);
    }

    ScratchFolder folder;
    std::filesystem::path file = folder / "A.scrollwork";
    std::filesystem::path sheetFile = folder / "A.art/noise.png";
    Project project = projectOf({"01"}, 8);
    PaletteId palette = project.palettes[0].id;
    Image noise = colourNoise({64, 32});
    LibraryId id = importSheet(project, {"Noise", noise}, {.palette = palette, .fit = ColourFit::TrueColour}).library;
};

TEST_F(TrueColourLibrary, IsImportedSavedAndOpenedExactly) {
    EXPECT_TRUE(project.palettes == projectOf({"01"}, 8).palettes);
    saveProject(project, file);
    EXPECT_TRUE(openPicture(sheetFile, TrueColours::Keep).image == noise);
    EXPECT_TRUE(openFile(file).project == project);
}

TEST_F(TrueColourLibrary, FollowsItsSheetAndKeepsTheEditorsChanges) {
    DiskSnapshot snapshot = saveProject(project, file);
    project.libraries.edit(id).tiles[1].pixels.edit().set({}, 0x01020304);
    Image wider = noise.copied({0, 0, 72, 32});
    wider.set({64, 0}, 0x80ff0000);
    repaintSheet({wider});
    EXPECT_THAT(reloadSheets(snapshot, project, ReloadScope::Changes).failures, testing::IsEmpty());
    wider.set({8, 0}, 0x01020304);
    EXPECT_TRUE(sheetOf(library(), 8) == wider);
}

TEST_F(TrueColourLibrary, TakesASheetThatAnOptimiserHasIndexed) {
    saveProject(project, file);
    repaintSheet({Image({64, 32}, 1), {Rgb(), Rgb{1, 2, 3}}});
    EXPECT_EQ(openFile(file).project.libraries[id].tiles[3].pixels->pixel({}), 0xff010203);
}

TEST_F(TrueColourLibrary, AMissingSheetGetsPlaceholdersOfItsFormat) {
    saveProject(project, file);
    std::filesystem::remove(sheetFile);
    EXPECT_TRUE(openFile(file).project.libraries[id].tiles[3].pixels->isTrueColour());
}

TEST_F(TrueColourLibrary, ACollectionKeepsEachPicturesSize) {
    const std::vector<Sheet> pictures{{"a", colourNoise({40, 3})}, {"b", Image({5, 70}, 2)}};
    EXPECT_EQ(addPictures(project, id, palette, pictures), 32);
    project.libraries.edit(id).offset = {-3, 4};
    saveProject(project, file);
    EXPECT_TRUE(openFile(file).project == project);
    EXPECT_TRUE(*library().tiles[32].pixels == pictures[0].image);

    repaintSheet({noise});
    EXPECT_THAT(messagesOf(openFile(file).notes), testing::HasSubstr("tile 32 reaches outside the sheet"));
}

TEST_F(TrueColourLibrary, MergesOnlyTrueDuplicates) {
    std::vector<Tile>& tiles = project.libraries.edit(id).tiles;
    tiles[5].pixels = tiles[0].pixels->turned(turnedLeft);
    EXPECT_EQ(tilesRemovedBy(mergingDuplicates(library(), 8, false), project, id), 0);
    EXPECT_EQ(tilesRemovedBy(mergingDuplicates(library(), 8, true), project, id), 1);
}

TEST_F(TrueColourLibrary, ConvertsBothWays) {
    const Library before = project.libraries[0];
    makeTrueColour(project, before.id, palette);
    EXPECT_EQ(project.libraries[0].tiles[1].pixels->pixel({}), 0xff0248fd);
    EXPECT_TRUE(makeIndexed(project, before.id, palette));
    EXPECT_TRUE(project.libraries[0] == before);
    EXPECT_FALSE(makeIndexed(project, id, palette));
}

TEST_F(TrueColourLibrary, APictureThatNoPaletteHoldsIsRippedExactly) {
    Image picture = colourNoise({32, 16}).copied({0, 0, 64, 16});
    picture.overwrite({32, 0}, picture.turned(mirrored), {48, 0, 16, 16});
    writeTree(folder.path(), treeOf({{"level.png", encodePng({picture})}}));
    const Project ripped = openFile(folder / "level.png").project;
    const Grid& cells = ripped.levels[0].layers[0].cells;
    EXPECT_EQ(textOf(cells), TextGrid{"010."});
    EXPECT_EQ(cells.at({2, 0}), Cell(0, mirrored));
    EXPECT_TRUE(*ripped.libraries[0].tiles[1].pixels == picture.copied({16, 0, 16, 16}));
}

} // namespace
} // namespace scrollwork::test
