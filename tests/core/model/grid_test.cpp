#include "core/model/diff.h"
#include "tests/support/text_grid.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace scrollwork {
namespace {

CellPos anyCellNear(CellSize size) {
    return {*rc::gen::inRange(-3, size.width + 3), *rc::gen::inRange(-3, size.height + 3)};
}

RC_GTEST_PROP(Grid, BehavesLikeAPlainArrayAndLeavesItsCopiesAlone, ()) {
    const CellSize size{*rc::gen::inRange(1, 100), *rc::gen::inRange(1, 100)};
    Grid grid(size, Cell(7));
    const Grid copy = grid;
    std::vector<Cell> plain(size.area(), Cell(7));
    for (int write = 0; write < 20; ++write) {
        const CellPos start = anyCellNear(size);
        const std::vector<Cell> run(*rc::gen::inRange(0, 80), write % 4 ? Cell(write) : Cell());
        grid.writeRow(start, run);
        forEachPoint(CellRect::at(start, {int(run.size()), 1}).intersected(grid.bounds()),
                     [&](CellPos at) { plain[at.y * size.width + at.x] = run[0]; });
    }
    const CellRect area = CellRect::spanning(anyCellNear(size), anyCellNear(size));
    const Grid part = grid.copied(area);
    forEachPoint(area, [&](CellPos at) {
        RC_ASSERT(part.at(at - area.corner()) ==
                  (grid.bounds().contains(at) ? plain[at.y * size.width + at.x] : Cell()));
    });
    RC_ASSERT(copy == Grid(size, Cell(7)));
}

RC_GTEST_PROP(Diff, CoversEveryChangedCell, ()) {
    Project before = test::projectOf(test::TextGrid(70, std::string(90, '1')));
    Project after = before;
    std::vector<CellPos> painted;
    for (int count = *rc::gen::inRange(1, 10); count > 0; --count) {
        painted.push_back(before.levels[0].bounds().nearest(anyCellNear({90, 70})));
        after.levels.edit(0).layers[count % 2].cells.set(painted.back(), Cell(2));
    }
    const Changes changes = diff(before, after);
    RC_ASSERT(!changes.redrawsAllOf(after.levels[0].id));
    for (const CellPos at : painted)
        RC_ASSERT(std::ranges::any_of(changes.levels.at(0).cells, [at](CellRect area) { return area.contains(at); }));
}

TEST(Diff, OneChangedCellOfTheLargestLevelIsOneCellAndAFewKilobytes) {
    Project before = test::projectOf({"."});
    for (Layer& layer : before.levels.edit(0).layers)
        layer.cells = Grid({maxLevelSide, maxLevelSide});
    Project after = before;
    after.levels.edit(0).layers[0].cells.set({4000, 77}, Cell(3));

    EXPECT_EQ(diff(before, after).levels.at(0).cells, (std::vector<CellRect>{{4000, 77, 1, 1}}));
    EXPECT_LT(extraBytes(after, before), 8192U);
}

TEST(Diff, TellsAttributesFromArt) {
    const Project before = test::projectOf({"1"});
    Project after = before;
    after.libraries.edit(0).tiles[1].attributes = solidTop;
    EXPECT_TRUE(diff(before, after).attributes);
    EXPECT_FALSE(diff(before, after).art);

    after.libraries.edit(0).tiles[1].pixels.edit().set({0, 0}, 99);
    EXPECT_TRUE(diff(before, after).art);
}

} // namespace
} // namespace scrollwork
