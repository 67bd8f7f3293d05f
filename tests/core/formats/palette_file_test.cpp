#include "core/formats/palette_file.h"
#include "core/formats/png.h"
#include "tests/support/file_checks.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::HasSubstr;

TEST(PaletteFile, BothFormatsGiveBackEveryColour) {
    Palette palette = projectOf({"."}).palettes[0];
    palette.name = "Two\n1 2 3 lines";
    EXPECT_THAT(decodePaletteFile({"a.gpl", encodeGpl(palette)}), ElementsAreArray(palette.colours));
    EXPECT_THAT(decodePaletteFile({"a.pal", encodeJascPal(palette)}), ElementsAreArray(palette.colours));
}

TEST(PaletteFile, FilesAsPeopleSaveThemReadLikeCleanOnes) {
    for (const char* text : {"GIMP Palette\nName: Day\nColumns: 0\n#\n  1   2   3\tInk: dark\n255 0 9\n",
                             "\xef\xbb\xbfgimp palette\r\n#Palette Name: Day\r\n\r\n1\t2\t3\t010203\r\n255\t0\t9\x1a",
                             "GIMP Palette\rChannels: RGBA\r1 2 3 255 Untitled\r255 0 9 0 Untitled\r",
                             "\nJASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n\r\n255 0 9 255\r\n\x1a"})
        EXPECT_THAT(decodePaletteFile(bufferOf("day.txt", text)), ElementsAre(Rgb{1, 2, 3}, Rgb{255, 0, 9})) << text;
}

TEST(PaletteFile, AFaultNamesTheFileAndTheCause) {
    std::string tooMany = "GIMP Palette\n";
    for (int line = 0; line <= paletteSize; ++line)
        tooMany += "1 2 3\n";
    const std::pair<std::string, std::string> faults[] = {
        {"GIMP Palette\n1 2 3\n1 2 256\n", "day.pal, line 3: a colour must be three numbers"},
        {"GIMP Palette\nName: Empty\n", "day.pal: it has no colours"},
        {"JASC-PAL\n0100\n3\n1 2 3\n", "promises 3 colours but has 1"},
        {"JASC-PAL\n0100\nmany\n", "line 3: this should be the number of colours"},
        {"RIFF", "day.pal: a palette must be plain text"},
        {tooMany, "more than 256 colours"}};
    for (const auto& fault : faults)
        EXPECT_THAT(failureOf([&] { decodePaletteFile(bufferOf("day.pal", fault.first)); }), HasSubstr(fault.second));
}

TEST(PaletteFile, APictureGivesItsPaletteInOrderWithoutTheBlackPadding) {
    Picture picture{Image({1, 1}, 1), {Rgb{9, 9, 9}, Rgb{}, Rgb{5, 6, 7}}};
    EXPECT_THAT(decodePaletteFile({"a.png", encodePng(picture)}), ElementsAre(Rgb{9, 9, 9}, Rgb{}, Rgb{5, 6, 7}));
}

} // namespace
} // namespace scrollwork::test
