#include "core/art/marquee.h"
#include "core/art/pen.h"
#include "tests/core/art/text_picture.h"

#include <gtest/gtest.h>

namespace scrollwork::test {
namespace {

TextGrid drawn(const TextGrid& rows, const Pen& pen, const std::vector<PixelPos>& path, bool regular = false) {
    PixelStroke stroke(pictureOf(rows), pen, path.front());
    for (const PixelPos pixel : path)
        stroke.moveTo(pixel, regular);
    return textOf(stroke.picture());
}

TextGrid blankPicture() {
    return {"....", "....", "...."};
}

TEST(Pen, APencilLeavesNoGapsAndMayStrayOutside) {
    EXPECT_EQ(drawn(blankPicture(), {.colour = 1}, {{-5, 1}, {9, 1}}), (TextGrid{"....", "1111", "...."}));
}

TEST(Pen, ATidyPencilDropsDoubledCorners) {
    const std::vector<PixelPos> stairs{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 2}};
    EXPECT_EQ(drawn(blankPicture(), {.colour = 1}, stairs), (TextGrid{"11..", ".11.", "..1."}));
    EXPECT_EQ(drawn(blankPicture(), {.colour = 1, .pixelPerfect = true}, stairs), (TextGrid{"1...", ".1..", "..1."}));
}

TEST(Pen, WrapsAndMirrors) {
    EXPECT_EQ(drawn(blankPicture(), {.colour = 1, .brushSize = 2, .wraps = true}, {{3, 2}}),
              (TextGrid{"1..1", "....", "1..1"}));
    EXPECT_EQ(drawn(blankPicture(), {.colour = 1, .symmetric = true}, {{0, 0}, {1, 1}}),
              (TextGrid{"1..1", ".11.", "...."}));
}

TEST(Pen, AShapeDependsOnlyOnItsEnds) {
    const std::vector<PixelPos> path{{0, 0}, {1, 1}, {3, 2}};
    EXPECT_EQ(drawn(blankPicture(), {PixelTool::Rectangle, 2}, path), (TextGrid{"2222", "2..2", "2222"}));
    EXPECT_EQ(drawn(blankPicture(), {PixelTool::Ellipse, 2, 1, true}, {{0, 0}, {2, 2}}),
              (TextGrid{".2..", "222.", ".2.."}));
    EXPECT_EQ(drawn(blankPicture(), {PixelTool::Line, 2}, {{0, 0}, {3, 1}}, true), (TextGrid{"2222", "....", "...."}));
}

TEST(Pen, AFillStopsAtWallsAndReplacingDoesNot) {
    const TextGrid walled{".1..", "1...", ".1.."};
    EXPECT_EQ(drawn(walled, {PixelTool::Fill, 2}, {{3, 0}}), (TextGrid{".122", "1222", ".122"}));
    EXPECT_EQ(drawn(walled, {PixelTool::Replace, 2}, {{3, 0}}), (TextGrid{"2122", "1222", "2122"}));
    EXPECT_EQ(drawn(walled, {PixelTool::Fill, 2}, {{4, 0}}), walled);
}

TEST(Pen, NothingOutsideTheSelectionChanges) {
    for (const PixelTool tool : {PixelTool::Pencil, PixelTool::Rectangle, PixelTool::Fill, PixelTool::Replace})
        EXPECT_EQ(drawn(blankPicture(), {.tool = tool, .colour = 3, .brushSize = 9, .selection = PixelRect{1, 1, 2, 1}},
                        {{1, 1}}),
                  (TextGrid{"....", ".33.", "...."}));
}

TEST(Pen, ShiftingWraps) {
    EXPECT_EQ(drawn({"12..", "3..4"}, {PixelTool::Shift}, {{0, 0}, {-1, 3}}), (TextGrid{"..43", "2..1"}));
}

TEST(Marquee, WhatItPassesOverAndWhatHangsOutComeBack) {
    Marquee marquee({0, 0, 2, 1}, 0, 0);
    Image picture = marquee.move(pictureOf({"1234"}), {3, 0});
    EXPECT_EQ(textOf(picture), TextGrid{"..31"});
    EXPECT_EQ(textOf(marquee.move(picture, {-2, 0})), TextGrid{".124"});
}

TEST(Marquee, ItsTransparentPixelsCoverNothingAndItMayLeaveACopy) {
    Marquee marquee({0, 0, 2, 1}, 0, 0);
    EXPECT_EQ(textOf(marquee.move(pictureOf({"1.34"}), {2, 0}, true)), TextGrid{"1.14"});
}

TEST(Marquee, LiftsAfreshOnceThePictureHasBeenDrawnOn) {
    Marquee marquee({0, 0, 1, 1}, 0, 0);
    Image picture = marquee.move(pictureOf({"1234"}), {1, 0});
    picture.set({1, 0}, 9);
    EXPECT_EQ(textOf(marquee.move(picture, {1, 0})), TextGrid{"..94"});
}

TEST(Marquee, TurnsAboutItsCentreAndFourTurnsChangeNothing) {
    const TextGrid start{"5...", "1234", "...6"};
    Marquee marquee({0, 1, 4, 1}, 0, 0);
    Image picture = marquee.turn(pictureOf(start), turnedRight);
    EXPECT_EQ(textOf(picture), (TextGrid{"51..", ".2..", ".3.6"}));
    for (int turn = 0; turn < 3; ++turn)
        picture = marquee.turn(picture, turnedRight);
    EXPECT_EQ(textOf(picture), start);
}

TEST(Marquee, ClearingAPasteUncoversWhatWasThere) {
    Marquee marquee({1, 0, 1, 1}, 0, 0);
    const Image pasted = marquee.paste(pictureOf({"1234"}), pictureOf({"77"}));
    EXPECT_EQ(textOf(pasted), TextGrid{"1774"});
    EXPECT_EQ(textOf(marquee.clear(pasted)), TextGrid{"1234"});
}

} // namespace
} // namespace scrollwork::test
