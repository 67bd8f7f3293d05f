#include "core/video/renderer.h"
#include "core/video/still.h"
#include "tests/app/gba/noisy_art.h"
#include "tests/support/plain_drawing.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

Scene sceneAt(const Project& project, PixelPos view) {
    return {.level = project.levels[0].id, .camera = Camera::showing(view, project.tileSize)};
}

TEST(HalfScreenPreview, ReloadsAllSixOnlyWhenTheViewWouldLeaveThem) {
    const Project project = noisyPlayground(plain({60, 30}, 2));
    Renderer renderer(project);
    const auto copiedAndExpandedAt = [&](PixelPos view) {
        renderer.draw(sceneAt(project, view));
        return std::pair{renderer.halfScreens()->work().copied, renderer.halfScreens()->work().expanded};
    };
    EXPECT_EQ(copiedAndExpandedAt({0, 0}), std::pair(6, 6));
    EXPECT_EQ(copiedAndExpandedAt({240, 80}), std::pair(0, 0));
    EXPECT_EQ(copiedAndExpandedAt({241, 80}), std::pair(6, 3));
    EXPECT_EQ(copiedAndExpandedAt({240, 81}), std::pair(6, 2));
    EXPECT_EQ(copiedAndExpandedAt({239, 79}), std::pair(6, 4));
}

TEST(HalfScreenPreview, EqualsAPlainRedrawThroughScrollsEditsAndRewinds) {
    std::mt19937 random(1);
    for (const int tileSize : {8, 16}) {
        Project project = noisyPlayground(plain({70, 40}, 30), RuleSet::Platformer, tileSize);
        scatter(random, addLayer(project, Depth::Behind, {50, 130}), 6);
        Renderer renderer(project);
        PixelPos view;
        std::vector<DestroyedCell> destroyed;
        for (int frame = 0; frame < 150; ++frame) {
            view = PixelRect{-30, -30, 500, 300}.nearest(view +
                                                         PixelPos{between(random, -60, 70), between(random, -40, 45)});
            const CellPos near = cellAt(view + PixelPos{between(random, 0, 239), between(random, 0, 159)}, tileSize);
            if (frame % 3 == 0)
                project.levels.edit(0).layers[frame % 2].cells.set(near, Cell(frame % 20));
            else if (frame % 3 == 1)
                destroyed.push_back({0, project.levels[0].bounds().nearest(near), Cell(frame % 30)});
            else if (frame % 4 == 0)
                destroyed.pop_back();
            Scene scene = sceneAt(project, view);
            scene.destroyed = destroyed;
            scene.sprites = {{noise(random, {37, 21}, 0, 2), view + PixelPos{frame * 2 - 30, frame}, frame % 2 == 0}};
            renderer.setProject(project);
            renderer.draw(scene);
            ASSERT_TRUE(renderer.frame() == redraw(project, scene)) << frame;
        }
    }
}

TEST(HalfScreenPreview, OpensOnTheStartsRoomAndNotOnWhatIsUnderIt) {
    TextGrid rows = plain({15, 30}, 9);
    rows[8][5] = 'S';
    Project project = noisyPlayground(rows);
    project.levels.edit(0).rooms.blocks = {HalfScreen{{0, 0}}, HalfScreen{{0, 1}}};
    EXPECT_EQ(openingView(project, project.levels[0]), (PixelPos{0, 0}));
}

TEST(HalfScreenPreview, ShowsTheConsolesScreenWhateverTheRoomsWereMadeFor) {
    Project project = noisyPlayground(plain({40, 20}, 10));
    project.screen = {320, 200};
    project.levels.edit(0).rooms.blocks = {HalfScreen{{0, 0}}, HalfScreen{{0, 1}}};
    Game game(project, PixelPos{310, 160});
    game.play("30 none");
    Renderer renderer(project);
    renderer.draw(game.scene());
    EXPECT_EQ(renderer.frame().size(), gbaScreen);
    EXPECT_EQ(game.view().x, 320 - 240);
}

} // namespace
} // namespace scrollwork::test
