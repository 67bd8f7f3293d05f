#include "core/video/page_scroller.h"
#include "tests/support/text_grid.h"

#include <gtest/gtest.h>

namespace scrollwork {
namespace {

struct Pages : testing::Test {
    Project project = test::projectOf(test::TextGrid(40, std::string(60, '1')));
    PageScroller pages{project};
    Scene scene{.level = project.levels[0].id, .camera = {{10, 10}, {16, 16}}};

    void SetUp() override { pages.draw(scene); }
    const PageWork& next() {
        pages.draw(scene);
        return pages.work();
    }
};

TEST_F(Pages, LayOutTheDosLibrariesAsIn1994) {
    Library foreground = project.libraries[0];
    foreground.tiles.resize(28);
    project.libraries.edit(0).tiles.resize(240, foreground.tiles[0]);
    project.levels.edit(0).layers[1].library = add(project, foreground);
    const VideoMemory memory(project, project.levels[0]);
    EXPECT_EQ(memory.surface().size(), (PixelSize{352, 744}));
    EXPECT_EQ(memory.page(1), (PixelRect{0, 240, 352, 240}));
    EXPECT_EQ(memory.tileOf(0, Cell(21))->corner, (PixelPos{16, 496}));
    EXPECT_EQ(memory.tileOf(1, Cell(27))->corner, (PixelPos{336, 480 + 13 * 16}));
}

TEST_F(Pages, DrawNothingForAFineScrollAndOnlyMoveTheWindow) {
    const int hidden = 1 - pages.shownPage();
    scene.camera.fine = {32, 40};
    EXPECT_EQ(next().backgroundTiles(), 0);
    EXPECT_EQ(pages.work().pageCopies, 0);
    EXPECT_EQ(pages.window(), (PixelRect{32, hidden * 240 + 40, 320, 200}));
}

TEST_F(Pages, DrawOnlyTheExposedColumnAndRowInEachOfEightDirections) {
    forEachPoint(CellRect{-1, -1, 3, 3}, [&](CellPos shift) {
        scene.camera.origin = scene.camera.origin + shift;
        EXPECT_EQ(next().newTiles, shift.x && shift.y ? 36 : shift.x ? 15 : shift.y ? 22 : 0);
        EXPECT_EQ(pages.work().shift, shift);
        EXPECT_FALSE(pages.work().warp);
    });
}

TEST_F(Pages, DrawAll330TilesForAWarp) {
    scene.camera.origin.x += 2;
    EXPECT_EQ(next().newTiles, 330);
    EXPECT_TRUE(pages.work().warp);
}

TEST_F(Pages, RepairWhereASpriteWasWhenThatPageComesRoundAgain) {
    scene.sprites = {{.picture = Image({16, 16}, 9), .corner = {200, 200}}};
    next();
    EXPECT_TRUE(pages.isDirty(pages.shownPage(), {2, 2}));
    scene.sprites.clear();
    EXPECT_EQ(next().repairedTiles, 0);
    EXPECT_EQ(next().repairedTiles, 4);
}

TEST_F(Pages, RedrawOneTileOnEachPageForAPaintedCell) {
    project.levels.edit(0).layers[0].cells.set({15, 15}, Cell(5));
    pages.setProject(project);
    EXPECT_EQ(next().backgroundTiles(), 1);
    EXPECT_EQ(next().backgroundTiles(), 1);
    EXPECT_EQ(next().backgroundTiles(), 0);
}

} // namespace
} // namespace scrollwork
