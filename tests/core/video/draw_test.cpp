#include "core/video/draw.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace scrollwork {
namespace {

RC_GTEST_PROP(DrawPicture, EqualsCopyingTheTurnedPicturePixelByPixel,
              (bool horizontal, bool vertical, bool diagonal, bool holes)) {
    const auto between = [](int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); };
    Image picture({between(1, 40), between(1, 20)});
    forEachPoint(picture.bounds(), [&](PixelPos at) { picture.set(at, std::uint8_t((at.x * at.x + 3 * at.y) % 7)); });
    const Flips flips{horizontal, vertical, diagonal};
    const PixelPos corner{between(-10, 20), between(-10, 20)};
    const PixelRect clip{between(-5, 10), between(-5, 10), 40, 40};

    Image expected({44, 30}, 9);
    Image drawn = expected;
    const Image turned = picture.turned(flips);
    forEachPoint(turned.bounds().moved(corner).intersected(clip).intersected(expected.bounds()), [&](PixelPos at) {
        if (const std::uint8_t index = turned.at(at - corner); !holes || index != 4)
            expected.set(at, index);
    });
    drawPart(drawn, clip, corner, picture, picture.bounds(), flips,
             holes ? std::optional<std::uint8_t>(4) : std::nullopt);
    const bool equal = drawn == expected;
    RC_ASSERT(equal);
}

} // namespace
} // namespace scrollwork
