#include "core/levels/layers.h"
#include "core/video/renderer.h"
#include "tests/support/text_grid.h"
#include "tests/support/true_colour_art.h"

#include <gtest/gtest.h>

namespace scrollwork::test {
namespace {

constexpr Pixel red = 0xffff0000;
constexpr Pixel blue = 0xff0000ff;

/// Two layers of 8-pixel cells, with a red tile, a blue one and a half-clear white one.
struct Compositing : testing::Test {
    Compositing() {
        for (Layer& layer : level.layers)
            layer.library = colours;
    }

    Pixel at(PixelPos pixel, const CompositeOptions& options = {}) {
        Surface surface;
        surface.reset(PixelRect::at(pixel));
        compositor.prepare(project, level, surface.area(), options);
        compositor.draw(surface);
        return surface.pixels()[0];
    }
    LibraryId addPicture(Image picture) {
        return add(project,
                   Library{.tiles = {{std::move(picture)}}, .format = PixelFormat::TrueColour, .collection = true});
    }
    static Image redThenBlue() {
        Image picture({2, 1}, PixelFormat::TrueColour, red);
        picture.set({1, 0}, blue);
        return picture;
    }

    Project project = projectOf({"01..", "....", "...."}, 8);
    LibraryId colours = addColours(project, {red, blue, 0x80ffffff});
    Level& level = project.levels.edit(0);
    Compositor compositor;
};

TEST(Surface, BlendsARowAsItDoesEachPixel) {
    Image under = colourNoise({1003, 1});
    Image over = colourNoise({1003, 1}, 2);
    for (Pixel& colour : over.colours())
        colour = premultiplied(colour);
    Image expected = under;
    std::ranges::transform(under.colours(), over.colours(), expected.colours().begin(), blended);
    blendRow(under.colourRow(0), over.colourRow(0), under.width());
    EXPECT_TRUE(under == expected);
}

TEST_F(Compositing, BlendsAlphaOpacityAndTint) {
    level.layers[1].cells = gridOf({"21..", "....", "...."});
    EXPECT_EQ(at({0, 0}), 0xffff8080);
    level.layers[1].style.tint = 0xff00ff00;
    EXPECT_EQ(at({0, 0}), 0xff7f8000);
    level.layers[0].style.opacity = 20;
    level.layers[1].style.opacity = 0;
    EXPECT_EQ(at({8, 0}), 0x33000033U);
}

TEST_F(Compositing, AGroupsSettingsCombineWithItsLayers) {
    level.layers[0].style = {.opacity = 60, .offset = {3, 0}};
    const int group = groupLayer(level, 0);
    level.layers[group].style = {.opacity = 20, .offset = {2, 8}};
    EXPECT_EQ(at({4, 8}), 0U);
    EXPECT_EQ(at({5, 8}), 0x1f1f0000U);
    level.layers[group].parallax = {50, 100};
    EXPECT_EQ(at({10, 8}, {.camera = {10, 0}}), 0x1f1f0000U);
    level.layers[group].hidden = true;
    EXPECT_EQ(at({5, 8}, {.inEditor = true}), 0U);
    level.layers[group].depth = Depth::Unseen;
    EXPECT_EQ(at({5, 8}), 0U);
}

TEST_F(Compositing, LargeTilesStandOnTheirCellsAndOverlapInTheLevelsOrder) {
    const LibraryId trees = addPicture(Image({16, 24}, PixelFormat::TrueColour, 0xff00ff00));
    level.layers[0].editCellsFrom(trees).set({0, 2}, Cell(0));
    EXPECT_EQ(at({15, 0}), 0xff00ff00);
    EXPECT_EQ(at({16, 8}), 0U);
    level.tileOrder = TileOrder::RightUp;
    EXPECT_EQ(at({15, 0}), blue);
    project.libraries.edit(trees).offset = {1, 0};
    EXPECT_EQ(at({16, 8}), 0xff00ff00);
}

TEST_F(Compositing, EveryZoomShowsTheSameCells) {
    level.layers[0].style.offset = {8, 8};
    EXPECT_EQ(at({9, 5}, {.zoom = 0.5}), blue);
    EXPECT_EQ(at({1, 1}, {.zoom = 0.125}), red);
    EXPECT_EQ(at({0, 0}, {.zoom = 0.125 / 3}), red);
}

TEST_F(Compositing, AnImageLayerRepeatsOnlyTheWayThatItIsTold) {
    Layer& layer = level.layers[addLayer(level, 1, LayerKind::Image)];
    layer.library = addPicture(redThenBlue());
    layer.image = {0, true, false};
    layer.style.offset = {1, 20};
    EXPECT_EQ(at({0, 20}), blue);
    EXPECT_EQ(at({31, 20}), red);
    EXPECT_EQ(at({31, 21}), 0U);
    EXPECT_EQ(at({31, 20}, {.imageLayers = false}), 0U);
    project.libraries.edit(layer.library).offset = {0, 1};
    EXPECT_EQ(at({31, 21}), red);
}

TEST_F(Compositing, AnObjectIsStretchedTurnedAndDrawnInItsLayer) {
    level.objects = {
        {.bounds = {10, 0, 20, 4}, .rotation = 90, .tile = ObjectTile{addPicture(redThenBlue()), Cell(0, mirrored)}}};
    EXPECT_EQ(at({6, 0}), blue);
    EXPECT_EQ(at({9, 19}), red);
    EXPECT_EQ(at({10, 19}), 0U);
    level.objects.edit()[0].hidesPicture = true;
    EXPECT_EQ(at({9, 19}), 0U);
    level.objects.edit()[0].hidesPicture = false;
    const int layer = moveLayer(level, addLayer(level, 0, LayerKind::Objects), {}, 0);
    level.objects.edit()[0].layer = level.layers[layer].id;
    EXPECT_EQ(at({6, 0}), red);
}

TEST_F(Compositing, PlayShowsTrueColourAndBreaksTheRightLibrarysTile) {
    level.layers[0].editCellsFrom(project.libraries[0].id).set({2, 0}, Cell(0));
    level.layers[0].style.offset = {8, 0};
    Renderer renderer(project);
    renderer.draw({.level = level.id, .destroyed = {{0, {3, 0}, Cell(1)}}});
    EXPECT_EQ(renderer.frame().pixel({8, 0}), red);
    EXPECT_EQ(renderer.frame().pixel({24, 0}), colourOf(project.palettes[0].colours[2]));
}

} // namespace
} // namespace scrollwork::test
