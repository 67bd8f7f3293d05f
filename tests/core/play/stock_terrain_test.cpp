#include "core/levels/new_project.h"
#include "core/paint/terrain.h"
#include "core/play/session.h"
#include "core/storage/open.h"

#include <gtest/gtest.h>

namespace scrollwork::test {
namespace {

/// Drops the classic player on a raised block of the terrain, holds a key, and tells whether he comes down from it.
bool walksOff(Project project, const Terrain& terrain, CellSize size, Key key) {
    project.rules = {RuleSet::Classic, CameraStyle::Page};
    Level& level = project.levels.edit(0);
    Layer& layer = level.layers[0];
    layer.cells = Grid(layer.cells.size());
    const CellRect block = CellRect::at({20, 8}, size);
    paintTerrain(layer.cells, Region(block), terrain, project.libraries[layer.library], 0);
    const PixelRect pixels = pixelsOf(block, project.tileSize);

    PlaySession session(project, level.id, PixelPos{pixels.centre().x, pixels.y - 24});
    for (int frame = 0; frame < 20; ++frame)
        session.step({});
    EXPECT_NEAR(session.playerPosition().y, pixels.y, 4);
    for (int frame = 0; frame < 40; ++frame)
        session.step(Input::of(key));
    return session.playerPosition().y > pixels.y + project.tileSize;
}

TEST(StockTerrain, TheClassicPlayerWalksOffEitherEndOfAHillOrALedge) {
    for (const Sample sample : {Sample::Lantern, Sample::Ember}) {
        const Project project = projectFromSample(openSample(sample), Target::Dos, 16);
        const std::vector<Terrain>& terrains = project.libraries[project.levels[0].layers[0].library].terrains;
        ASSERT_FALSE(terrains.empty());
        for (const Terrain& terrain : terrains)
            for (const CellSize size : {CellSize{7, 3}, CellSize{7, 1}})
                for (const Key key : {Key::Left, Key::Right})
                    EXPECT_TRUE(walksOff(project, terrain, size, key))
                        << nameOf(sample) << ' ' << terrain.name << ' ' << size.height << ' ' << int(key);
    }
}

} // namespace
} // namespace scrollwork::test
