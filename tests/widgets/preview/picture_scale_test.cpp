#include "widgets/preview/picture_scale.h"

#include <gtest/gtest.h>

namespace scrollwork {
namespace {

TEST(ShownSize, IsTheLargestWholeMultipleThatFits) {
    EXPECT_EQ(shownSize({320, 200}, {1000, 599}, false), QSize(640, 400));
    EXPECT_EQ(shownSize({320, 200}, {1000, 600}, false), QSize(960, 600));
}

TEST(ShownSize, IsStretchedDownwardsForFourByThree) {
    EXPECT_EQ(shownSize({320, 200}, {1000, 600}, true), QSize(640, 480));
}

TEST(ShownSize, IsAWholeFractionOfAScreenThatDoesNotFit) {
    EXPECT_EQ(shownSize({1920, 1080}, {340, 260}, false), QSize(320, 180));
}

TEST(Enlarge, RepeatsEachPixelOfTheWindowAlike) {
    Image surface({4, 4});
    surface.set({2, 1}, 1);
    Colours colours{};
    colours[1] = {255, 0, 0};
    QImage target(6, 6, QImage::Format_RGB32);
    enlarge(surface, {1, 1, 2, 2}, colours, target);
    forEachPoint(PixelRect{0, 0, 6, 6}, [&](PixelPos at) {
        EXPECT_EQ(target.pixel(at.x, at.y), at.x >= 3 && at.y < 3 ? qRgb(255, 0, 0) : qRgb(0, 0, 0));
    });
}

} // namespace
} // namespace scrollwork
