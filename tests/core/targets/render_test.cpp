#include "core/formats/png.h"
#include "core/targets/render.h"
#include "tests/support/plain_drawing.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

Picture rendered(const Project& project) {
    NamedBuffer file;
    renderLevelPng(project, project.levels[0], [&](ByteView piece) { append(file.bytes, piece); });
    return decodePng(file);
}

TEST(Render, GivesTheLevelsIndicesInTheTargetsColours) {
    Project project = projectOf({"12.", "3.z", "456"}, 20);
    project.target = Target::Dos;
    project.levels.edit(0).backdrop = 77;
    const Picture picture = rendered(project);
    EXPECT_TRUE(picture.image == drawLevel(project, project.levels[0], {0, 0, 60, 60}));
    EXPECT_EQ(picture.colours[15], (Rgb{255, 255, 255}));
    EXPECT_FALSE(picture.transparent);
}

TEST(Render, WithoutABackdropOnlyWhatIsUncoveredIsTransparent) {
    Project project = projectOf({"0."});
    Library& library = project.libraries.edit(0);
    library.transparent.reset();
    library.tiles[0].pixels = Image({16, 16}, 0);
    for (const bool everyIndex : {false, true}) {
        for (int index = 0; everyIndex && index < paletteSize; ++index) {
            library.tiles[0].pixels.edit().pixels()[index] = index;
            project.palettes.edit(0).colours[index] = {std::uint8_t(index / 2)};
        }
        const Picture picture = rendered(project);
        forEachPoint(picture.image.bounds(),
                     [&](PixelPos pos) { ASSERT_EQ(picture.image.at(pos) == picture.transparent, pos.x >= 16); });
    }
    project.levels.edit(0).layers[0].cells = gridOf({"00"});
    EXPECT_EQ(rendered(project).source, ColourSource::Indexed);
}

} // namespace
} // namespace scrollwork::test
