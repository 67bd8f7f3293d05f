#include "core/formats/pcx.h"
#include "core/formats/png.h"
#include "tests/support/dos_files.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <random>

namespace scrollwork::test {
namespace {

using testing::HasSubstr;

/// A binary PPM file, as netpbm writes them.
std::string ppmOf(const Picture& picture) {
    std::string ppm =
        "P6\n" + std::to_string(picture.image.width()) + ' ' + std::to_string(picture.image.height()) + "\n255\n";
    for (const std::uint8_t index : picture.image.pixels())
        ppm +=
            {char(picture.colours[index].red), char(picture.colours[index].green), char(picture.colours[index].blue)};
    return ppm;
}

Picture streaks(PixelSize size, unsigned seed) {
    std::mt19937 random(seed);
    Picture picture{Image(size)};
    std::uint8_t index = 0;
    for (std::uint8_t& pixel : picture.image.pixels())
        pixel = index = random() % (seed % 2 ? 2 : 90) ? index : std::uint8_t(random());
    for (Rgb& colour : picture.colours)
        colour = {std::uint8_t(random()), std::uint8_t(random()), std::uint8_t(random())};
    return picture;
}

Picture madeByNetpbm(const FileTree& files, const std::string& command) {
    return decodePicture(bufferOf("made", ScratchFolder(files).run(command).output));
}

TEST(Pcx, EveryCorpusFileDecodesToItsExpectedPicture) {
    if (!std::filesystem::exists(corpusFolder() / "pcx"))
        GTEST_SKIP() << noCorpus;
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(corpusFolder() / "pcx")) {
        std::filesystem::path path = entry.path();
        if (path.extension() != ".pcx")
            continue;
        SCOPED_TRACE(path);
        ++count;
        const Picture picture = decodePicture(bufferOf(path, contentsOf(path)));
        const std::string actual = ppmOf(picture);
        const std::string expected =
            ScratchFolder()
                .run("pngtopnm " + path.replace_extension(".expected.png").string() + " | pamdepth 255 | ppmtoppm")
                .output;
        ASSERT_EQ(actual.size(), expected.size());
        std::int64_t error = 0;
        int opaque = 0;
        for (int pixel = 0; pixel < picture.image.size().area(); ++pixel) {
            if (picture.image.pixels()[pixel] == picture.transparent)
                continue;
            ++opaque;
            for (std::size_t channel = 0, at = actual.size() - 3 * (picture.image.size().area() - pixel); channel < 3;
                 ++channel)
                error += std::abs(std::uint8_t(actual[at + channel]) - std::uint8_t(expected[at + channel]));
        }
        EXPECT_GT(opaque, 0);
        EXPECT_LE(error, picture.source == ColourSource::Quantised ? 5 * 3 * opaque : 0);
    }
    EXPECT_GE(count, 39);
}

TEST(Pcx, FastgraphsFilesEncodeToTheSameBytes) {
    if (!std::filesystem::exists(corpusFolder() / "fastgraph"))
        GTEST_SKIP() << noCorpus;
    for (const char* name : {"BACK.PCX", "FORE.PCX", "RUNS.PCX"}) {
        const NamedBuffer file = bufferOf(name, contentsOf(corpusFolder() / "fastgraph" / name));
        const Picture picture = decodePcx(file);
        EXPECT_TRUE(encodePcx(picture.image, picture.colours, wordAt(file.bytes, 6)) == file.bytes) << name;
    }
}

TEST(Pictures, NetpbmReadsWhatWeWrite) {
    for (const int width : {1, 17, 64, 320}) {
        const Picture picture = streaks({width, 9}, width);
        const ScratchFolder folder(
            treeOf({{"a.pcx", encodePcx(picture.image, picture.colours, 8)}, {"a.png", encodePng(picture)}}));
        EXPECT_TRUE(folder.run("pcxtoppm a.pcx").output == ppmOf(picture)) << width;
        EXPECT_TRUE(folder.run("pngtopnm a.png").output == ppmOf(picture)) << width;
    }
}

RC_GTEST_PROP(Pictures, KeepEveryIndexAndThePaletteOrder, (unsigned seed, std::uint8_t transparent)) {
    Picture picture = streaks({*rc::gen::inRange(1, 150), *rc::gen::inRange(1, 5)}, seed);
    picture.transparent = transparent;
    for (const Bytes& bytes : {encodePcx(picture.image, picture.colours), encodePng(picture)}) {
        const Picture read = decodePicture({"a", bytes});
        RC_ASSERT(read.image == picture.image);
        RC_ASSERT(read.colours == picture.colours);
    }
    RC_ASSERT(decodePng({"a", encodePng(picture)}).transparent == picture.transparent);
}

TEST(Pictures, AFileCutShortAnywhereInItsPixelsIsRefusedByName) {
    const Picture picture = streaks({20, 4}, 1);
    const Bytes pcx = encodePcx(picture.image, picture.colours);
    const Bytes png = encodePng(picture);
    for (const ByteView whole : {ByteView(pcx).first(pcx.size() - 769), ByteView(png).first(png.size() - 22)})
        for (std::size_t length = 0; length < whole.size(); ++length)
            EXPECT_THAT(failureOf([&] {
                            decodePicture({"cut", Bytes(whole.begin(), whole.begin() + length)});
                        }),
                        HasSubstr("cut"));
    EXPECT_THAT(failureOf([&] {
                    decodePcx({"cut", Bytes(pcx.begin(), pcx.end() - 9)});
                }),
                HasSubstr("inside its palette"));
}

TEST(Pcx, TheFileMayGoOnAfterItsPalette) {
    const std::string clean = pcxFile(
        4, 2, [](int x, int) { return x; }, 5);
    for (const std::string& ending : {std::string("\x1a"), std::string(100, '\x1a'), std::string(7, '\0')})
        EXPECT_EQ(decodePcx(bufferOf("a", clean + ending)).colours[3], (Rgb{12, 20, 240}));
}

TEST(Pcx, AnOddWidthHasNoSkewWithOrWithoutPaddingAndIsWrittenEven) {
    const auto index = [](int x, int y) { return 192 + (17 * y + x) % 64; };
    for (const int rowLength : {17, 18}) {
        const Picture picture = decodePcx(bufferOf("a", pcxFile(rowLength, 4, index).replace(8, 2, words({16}))));
        ASSERT_EQ(picture.image.size(), (PixelSize{17, 4}));
        forEachPoint(picture.image.bounds(), [&](PixelPos at) { EXPECT_EQ(picture.image.at(at), index(at.x, at.y)); });

        const Bytes written = encodePcx(picture.image, picture.colours);
        EXPECT_EQ(wordAt(written, 66), 18);
        EXPECT_TRUE(decodePcx({"b", written}).image == picture.image);
    }
}

TEST(Pcx, AHugeSizeIsRefusedFromTheHeader) {
    std::string file = pcxFile(4, 2, [](int, int) { return 0; });
    file.replace(8, 4, words({32000, 32000}));
    EXPECT_THAT(failureOf([&] { decodePcx(bufferOf("a", file)); }), HasSubstr("the limit is"));
}

TEST(Png, SmallDepthsAndInterlacingKeepTheirIndices) {
    for (const int colours : {2, 4, 16}) {
        std::string ppm = "P3 " + std::to_string(colours) + " 1 255 ";
        for (int colour = 0; colour < colours; ++colour)
            ppm += std::to_string(200 - colour) + " 9 70 ";
        const Picture picture = madeByNetpbm({{"a.ppm", ppm}}, "pnmtopng -interlace -palette=a.ppm a.ppm");
        EXPECT_EQ(picture.source, ColourSource::Indexed);
        for (int colour = 0; colour < colours; ++colour) {
            EXPECT_EQ(picture.image.at({colour, 0}), colour);
            EXPECT_EQ(picture.colours[colour].red, 200 - colour);
        }
    }
}

TEST(Png, TrueColourKeeps256ColoursExactly) {
    Picture all = streaks({16, 16}, 3);
    for (int index = 0; index < paletteSize; ++index)
        all.image.pixels()[index] = index;
    const Picture picture = madeByNetpbm({{"a.ppm", ppmOf(all)}}, "pnmtopng -force a.ppm");
    EXPECT_EQ(picture.source, ColourSource::Exact);
    EXPECT_TRUE(ppmOf(picture) == ppmOf(all));
}

TEST(Pictures, TooManyColoursAreReducedWithOneIndexForTransparency) {
    Bytes rgba;
    for (int pixel = 0; pixel < 1024; ++pixel)
        rgba.insert(rgba.end(), {std::uint8_t(pixel % 32 * 8), std::uint8_t(pixel / 32 * 8), 0,
                                 std::uint8_t(pixel % 5 ? 200 : 40)});
    const Picture picture = pictureOfRgba({32, 32}, rgba);
    EXPECT_THAT(colourNote(picture, "a.png").value_or(""), HasSubstr("reduced"));
    for (int pixel = 0; pixel < 1024; ++pixel) {
        const std::uint8_t index = picture.image.pixels()[pixel];
        ASSERT_EQ(index == picture.transparent, pixel % 5 == 0);
        ASSERT_TRUE(pixel % 5 == 0 || std::abs(picture.colours[index].red - rgba[4 * pixel]) <= 32);
    }
}

} // namespace
} // namespace scrollwork::test
