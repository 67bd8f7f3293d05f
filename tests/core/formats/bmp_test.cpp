#include "core/formats/picture.h"
#include "core/formats/tmx/import.h"
#include "tests/support/file_checks.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;

/// `extra` ends the header. Entry n of the palette is a grey that gets darker, so that entry 0 is the lighter.
NamedBuffer bmpOf(PixelSize size, int bits, int compression, const Bytes& pixels, const Bytes& extra = {}) {
    const int entries = bits <= 8 ? 1 << bits : 0;
    const int headerSize = 40 + int(extra.size());
    Bytes bytes{'B', 'M'};
    appendWords(bytes, {0, 0, 0, 0, 14 + headerSize + 4 * entries, 0, headerSize, 0, size.width, 0, size.height,
                        size.height < 0 ? -1 : 0, 1, bits, compression});
    bytes.resize(54);
    append(bytes, extra);
    for (int index = 0; index < entries; ++index)
        bytes.insert(bytes.end(), {std::uint8_t(255 - index), std::uint8_t(255 - index), std::uint8_t(255 - index), 0});
    append(bytes, pixels);
    return {"a.bmp", bytes};
}

Bytes indicesOf(const NamedBuffer& file) {
    const Picture picture = decodePicture(file);
    // A Tiled map's pictures go another way.
    EXPECT_TRUE(tmx::decodeAnyPicture(file).image == picture.image);
    return {picture.image.pixels().begin(), picture.image.pixels().end()};
}

TEST(Bmp, KeepsItsIndicesAtEveryDepthAndFromEitherEnd) {
    EXPECT_THAT(indicesOf(bmpOf({3, 1}, 1, 0, {0b10100000, 0, 0, 0})), ElementsAre(1, 0, 1));
    EXPECT_THAT(indicesOf(bmpOf({3, 1}, 2, 0, {0b11000100, 0, 0, 0})), ElementsAre(3, 0, 1));
    EXPECT_THAT(indicesOf(bmpOf({3, 1}, 4, 0, {0xf0, 0x20, 0, 0})), ElementsAre(15, 0, 2));
    EXPECT_THAT(indicesOf(bmpOf({1, 2}, 8, 0, {200, 0, 0, 0, 7, 0, 0, 0})), ElementsAre(7, 200));
    EXPECT_THAT(indicesOf(bmpOf({1, -2}, 8, 0, {200, 0, 0, 0, 7, 0, 0, 0})), ElementsAre(200, 7));
}

TEST(Bmp, PixelsThatRunsSkipAreIndex0) {
    EXPECT_THAT(indicesOf(bmpOf({4, 3}, 8, 1, {1, 9, 0, 0, 0, 2, 1, 1, 0, 3, 4, 5, 6, 0, 0, 1})),
                ElementsAre(0, 4, 5, 6, 0, 0, 0, 0, 9, 0, 0, 0));
    EXPECT_THAT(indicesOf(bmpOf({7, 1}, 4, 2, {3, 0x12, 0, 3, 0x34, 0x50, 0, 1})), ElementsAre(1, 2, 1, 3, 4, 5, 0));
}

TEST(Bmp, AsepritesHeaderKeepsItsTransparency) {
    const Bytes masks{0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 255};
    const NamedBuffer file = bmpOf({2, 1}, 32, 3, {1, 2, 3, 255, 9, 9, 9, 0}, masks);
    const Picture picture = decodePicture(file);
    EXPECT_EQ(picture.colours[picture.image.at({0, 0})], (Rgb{3, 2, 1}));
    EXPECT_EQ(picture.transparent, picture.image.at({1, 0}));
    EXPECT_EQ(alphaOf(tmx::decodeAnyPicture(file).image.colours()[1]), 0);
}

TEST(Bmp, MissingRowsAreAnErrorWhateverSizeTheHeaderClaims) {
    for (const int bits : {8, 24})
        EXPECT_THAT(failureOf([&] {
                        decodePicture(bmpOf({1, 2}, bits, 0, {1, 2, 3, 0}));
                    }),
                    testing::HasSubstr("ends too soon"));
}

TEST(Pcx, WithNoColoursInItsHeaderHasTheEgasAndKeepsItsIndices) {
    Bytes bytes{10, 3, 0, 1};
    appendWords(bytes, {0, 0, 1, 0});
    bytes.resize(128);
    bytes[65] = 4;
    bytes[66] = 1;
    append(bytes, Bytes{0b01000000, 0b10000000, 0b10000000, 0b01000000});
    EXPECT_THAT(indicesOf({"a.pcx", bytes}), ElementsAre(6, 9));
    const Picture picture = decodePicture({"a.pcx", bytes});
    EXPECT_EQ(picture.colours[6], (Rgb{170, 85, 0}));
    EXPECT_EQ(picture.colours[9], (Rgb{85, 85, 255}));
}

} // namespace
} // namespace scrollwork::test
