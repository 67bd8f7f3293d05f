#include "core/base/attributes.h"
#include "core/model/image.h"

#include <gtest/gtest.h>

#include <numeric>

namespace scrollwork {
namespace {

Flips flipsNumber(int number) {
    return {bool(number & 1), bool(number & 2), bool(number & 4)};
}

TEST(Cell, KeepsEveryTileNumberWithEveryFlip) {
    for (const int tile : {0, 1, 4095, maxTiles - 1})
        for (int flips = 0; flips < 8; ++flips) {
            const Cell cell(tile, flipsNumber(flips));
            EXPECT_FALSE(cell.empty());
            EXPECT_EQ(cell.tile(), tile);
            EXPECT_EQ(cell.flips(), flipsNumber(flips));
        }
}

TEST(Flips, TwoTurnsEqualTheirCombination) {
    Image picture({3, 2});
    std::iota(picture.pixels().begin(), picture.pixels().end(), 0);
    for (int first = 0; first < 8; ++first)
        for (int second = 0; second < 8; ++second)
            EXPECT_EQ(picture.turned(flipsNumber(first)).turned(flipsNumber(second)),
                      picture.turned(flipsNumber(first).then(flipsNumber(second))));
}

TEST(Flips, SolidSidesFollowThePicture) {
    const std::pair<Attributes, PixelPos> sides[] = {
        {solidTop, {1, 0}}, {solidBottom, {1, 2}}, {solidLeft, {0, 1}}, {solidRight, {2, 1}}};
    for (const auto& [side, mark] : sides)
        for (int flips = 0; flips < 8; ++flips) {
            Image picture({3, 3});
            picture.set(mark, 1);
            const Image turned = picture.turned(flipsNumber(flips));
            for (const auto& [otherSide, otherMark] : sides)
                EXPECT_EQ(bool(flipped(side, flipsNumber(flips)) & otherSide), turned.at(otherMark) == 1);
        }
    EXPECT_EQ(flipped(solidTop | 0xf0, turnedRight), solidRight | 0xf0);
}

} // namespace
} // namespace scrollwork
