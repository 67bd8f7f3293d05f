#include "core/formats/png.h"
#include "core/storage/open.h"
#include "tests/core/library/looks.h"
#include "tests/support/file_checks.h"
#include "tests/support/plain_drawing.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::HasSubstr;

struct Importing : testing::Test {
    /// The imported tiles, laid out as on their sheet.
    Image import(const Sheet& sheet, ImportPlace place, ColourFit fit = ColourFit::FreeEntries) {
        imported = importSheet(project, sheet, {place, project.libraries[0].id, project.palettes[0].id, fit});
        Image image(sheet.image.size(), library().transparent.value_or(0));
        drawGrid(image, {}, imported.tiles, library(), project.tileSize);
        return image;
    }
    const Library& library() const { return project.libraries[imported.library]; }
    const Colours& colours() const { return project.palettes[0].colours; }

    Project project = projectOf({"07z"}, 8);
    const std::vector<Rgb> level = lookOf(project);
    ImportedTiles imported;
};

TEST_F(Importing, NewColoursGoToFreeEntriesAndOldArtKeepsItsLook) {
    const Sheet sheet = noise({24, 16}, 100);
    for (const ImportPlace place : {ImportPlace::NewLibrary, ImportPlace::AfterTheTiles}) {
        const Image image = import(sheet, place);
        EXPECT_TRUE(coloursOf(image, colours()) == coloursOf(sheet.image, sheet.colours));
        EXPECT_TRUE(lookOf(project) == level);
    }
    EXPECT_EQ(imported.approximateColours, 0);
    EXPECT_EQ(imported.tiles.at({2, 1}), Cell(44));
}

TEST_F(Importing, TooFewFreeEntriesAreSpreadOverAllTheColours) {
    project.libraries.edit(0).tiles[1].pixels = noise({64, 64}, 240).image;
    std::ranges::fill(project.palettes.edit(0).colours, Rgb{255, 0, 0});
    Sheet greys = noise({64, 64}, 256);
    for (int index = 0; index < paletteSize; ++index)
        greys.colours[index] = {std::uint8_t(index), std::uint8_t(index), std::uint8_t(index)};
    const Image image = import(greys, ImportPlace::NewLibrary);
    forEachPoint(image.bounds(),
                 [&](PixelPos at) { ASSERT_NEAR(colours()[image.at(at)].green, greys.image.at(at), 16); });
}

TEST_F(Importing, MatchingLeavesThePaletteAlone) {
    const Colours before = colours();
    const Sheet sheet = noise({8, 8}, 100);
    EXPECT_EQ(import(sheet, ImportPlace::NewLibrary, ColourFit::Nearest).at({}),
              nearestIndex(before, sheet.colours[sheet.image.at({})]));
    EXPECT_EQ(colours(), before);
    EXPECT_EQ(imported.approximateColours, indicesIn(sheet.image).count());
}

TEST_F(Importing, ASheetThatBringsItsPaletteKeepsEveryIndex) {
    for (const std::uint8_t transparent : {0, 255}) {
        Sheet sheet = noise({64, 64}, 256);
        sheet.colours[9] = sheet.colours[200] = {};
        sheet.transparent = transparent;
        EXPECT_TRUE(import(sheet, ImportPlace::NewLibrary, ColourFit::OwnPalette) == sheet.image);
        EXPECT_EQ(colours(), sheet.colours);
        EXPECT_EQ(library().transparent, transparent);
    }
}

TEST_F(Importing, NewArtKeepsAttributesAndCellsEvenWhenItIsWider) {
    project.libraries.edit(0).tiles[7].attributes = solidTop;
    const Sheet sheet = noise({64, 16}, 20);
    import(sheet, ImportPlace::OverTheArt);
    const Grid& cells = project.levels[0].layers[0].cells;
    EXPECT_EQ(library().attributesOf(cells.at({1, 0})), solidTop);
    EXPECT_TRUE(lookOf(project, project.levels[0], {8, 0, 8, 8}) ==
                coloursOf(sheet.image.copied({8, 8, 8, 8}), sheet.colours));
    EXPECT_TRUE(*library().tileOf(cells.at({2, 0}))->pixels == Image({8, 8}, 36));
}

TEST_F(Importing, MarginAndSpacingAreCutAwayAndTheKeyIsTransparent) {
    Sheet sheet = noise({21, 12}, 1);
    sheet.image.fill({2, 2, 8, 8}, 5);
    sheet.image.fill({11, 2, 8, 8}, 6);
    project.libraries.edit(0).transparent.reset();
    const Image image = import(packed(keyed(sheet, 6), {8, 2, 1}), ImportPlace::AfterTheTiles);
    ASSERT_EQ(image.size(), (PixelSize{16, 8}));
    EXPECT_EQ(indicesIn(image).count(), 2);
    EXPECT_EQ(colours()[image.at({7, 7})], sheet.colours[5]);
    EXPECT_EQ(image.at({8, 0}), library().transparent);
    EXPECT_TRUE(lookOf(project) == level);
}

TEST_F(Importing, TooManyTilesAreRefused) {
    EXPECT_THROW(import({"Huge", Image({8 * 128, 8 * 64})}, ImportPlace::NewLibrary), std::length_error);
}

TEST(BmpAndGif, WhatNetpbmWritesHasItsColours) {
    for (const int indices : {2, 16, 256}) {
        const Sheet sheet = noise({37, 21}, indices);
        const ScratchFolder folder(treeOf({{"a.png", encodePng({sheet.image, sheet.colours})}}));
        for (const char* writer :
             {"ppmtobmp", "ppmtobmp -os2", "ppmtobmp -bpp 24", "pamtogif", "pamtogif -interlace"}) {
            const NamedBuffer file = bufferOf("a", folder.run(std::string("pngtopnm a.png | ") + writer).output);
            const Picture picture = decodePicture(file);
            EXPECT_TRUE(coloursOf(picture.image, picture.colours) == coloursOf(sheet.image, sheet.colours)) << writer;
            EXPECT_THAT(failureOf([&] {
                            decodePicture({"a", Bytes(file.bytes.begin(), file.bytes.end() - 9)});
                        }),
                        HasSubstr("ends too soon"));
        }
    }
}

TEST(BmpAndGif, AGifKeepsTwoBlacksApartAndItsTransparentIndex) {
    // Four pixels with the indices 3, 2, 1, 0; 1 and 3 are black, and 2 is transparent.
    const Picture picture =
        decodePicture({"a.gif", {'G', 'I', 'F', '8', '9', 'a', 4, 0, 1,   0,    0x81, 0,    0,    9,    9, 9,  0,
                                 0,   0,   7,   7,   7,   0,   0, 0, '!', 0xf9, 4,    1,    0,    0,    2, 0,  ',',
                                 0,   0,   0,   0,   4,   0,   1, 0, 0,   2,    3,    0x9c, 0x18, 0x14, 0, ';'}});
    EXPECT_THAT(Bytes(picture.image.pixels().begin(), picture.image.pixels().end()), testing::ElementsAre(3, 2, 1, 0));
    EXPECT_EQ(picture.transparent, 2);
    EXPECT_EQ(picture.colours[2], (Rgb{7, 7, 7}));
}

} // namespace
} // namespace scrollwork::test
