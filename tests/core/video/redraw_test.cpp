#include "core/video/renderer.h"
#include "tests/support/plain_drawing.h"
#include "tests/support/text_grid.h"

#include <gtest/gtest.h>

namespace scrollwork {
namespace {

/// Tile n is filled with index n + 1.
struct Redraw : testing::Test {
    Project project = test::projectOf({"0123", "4567"}, 8);
    Level& level = project.levels.edit(0);
    Scene scene{.level = level.id};

    int pixelAt(PixelPos pos) const { return redraw(project, scene).at(pos); }
    void lookAt(PixelPos view) { scene.camera = Camera::showing(view, 8); }
    static SceneSprite block(PixelPos corner) { return {.picture = Image({8, 8}, 99), .corner = corner}; }
};

TEST_F(Redraw, ShowsTheLevelFromTheCameraAndTheBackdropBeyondIt) {
    level.backdrop = 77;
    lookAt({15, 7});
    EXPECT_EQ(pixelAt({0, 0}), 2);
    EXPECT_EQ(pixelAt({1, 1}), 7);
    EXPECT_EQ(pixelAt({17, 0}), 77);
}

TEST_F(Redraw, PutsSpritesBehindTheForegroundAndThePanelOverIt) {
    level.layers[1].cells.set({1, 0}, Cell(20));
    scene.sprites = {block({4, 0})};
    scene.panel = {block({12, 0})};
    EXPECT_EQ(pixelAt({4, 0}), 99);
    EXPECT_EQ(pixelAt({8, 0}), 21);
    EXPECT_EQ(pixelAt({12, 0}), 99);
}

TEST_F(Redraw, MirrorsASilhouetteAndKeepsItsHoles) {
    SceneSprite sprite = block({0, 0});
    sprite.picture.edit().set({0, 0}, 0);
    sprite.mirrored = true;
    sprite.silhouette = 7;
    scene.sprites = {sprite};
    EXPECT_EQ(pixelAt({0, 0}), 7);
    EXPECT_EQ(pixelAt({7, 0}), 1);
}

TEST_F(Redraw, DrawsHiddenLayersButNotUnseenOnes) {
    level.layers[0].hidden = true;
    level.layers[1].cells.set({0, 0}, Cell(20));
    level.layers[1].depth = Depth::Unseen;
    EXPECT_EQ(pixelAt({0, 0}), 1);
}

TEST_F(Redraw, ShowsWhatADestroyedBlockLeavesAtItsFrameOfAnimation) {
    project.libraries.edit(0).tiles[9].animation = {{10, 100}, {11, 100}};
    scene.destroyed = {{0, {0, 0}, Cell(9)}};
    scene.milliseconds = 350;
    EXPECT_EQ(pixelAt({0, 0}), 12);
}

TEST_F(Redraw, MovesAParallaxLayerAtItsShareOfTheCameraAndTakesOverFromThePages) {
    level.layers[0].parallax = {50, 0};
    lookAt({32, 8});
    Renderer renderer(project);
    renderer.draw(scene);
    EXPECT_EQ(renderer.frame().at({0, 0}), 3);
    EXPECT_EQ(renderer.pages(), nullptr);
}

} // namespace
} // namespace scrollwork
