#include "core/levels/layers.h"
#include "core/levels/objects.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

#include <random>

namespace scrollwork::test {
namespace {

/// From back to front, each as its path.
std::string treeOf(const Level& level) {
    std::string text;
    for (const Layer& layer : level.layers) {
        std::string path = layer.name;
        for (int above = level.layerIndexOf(layer.parent); above >= 0;
             above = level.layerIndexOf(level.layers[above].parent))
            path.insert(0, level.layers[above].name + '/');
        text += path + ' ';
    }
    return text;
}

struct LayerTree : testing::Test {
    Level level = projectOf({"1"}).levels[0];

    LayerTree() {
        level.layers[0].name = "A";
        level.layers[1].name = "C";
        renameLayer(level, groupLayer(level, 0), "G");
        renameLayer(level, addLayer(level, 0, LayerKind::Objects), "B");
    }
};

TEST_F(LayerTree, AGroupMovesWithAllThatItHoldsAndNeverIntoItself) {
    EXPECT_EQ(treeOf(level), "G/A G/B G C ");
    EXPECT_EQ(moveLayer(level, 2, level.layers[2].id, 1), 2);
    EXPECT_EQ(raiseLayer(level, 2), 3);
    EXPECT_EQ(treeOf(level), "C G/A G/B G ");
    EXPECT_EQ(lowerLayer(level, 1), 1);
    EXPECT_EQ(treeOf(level), "C A G/B G ");
}

TEST_F(LayerTree, AGroupsPadlockHoldsForItsLayersAndTheirObjects) {
    level.objects = {{.bounds = {0, 0, 8, 8}, .layer = level.layers[1].id}};
    level.layers[2].locked = true;
    EXPECT_THAT(editableLayers(level), testing::ElementsAre(3));
    EXPECT_EQ(objectAt({}, level, {4, 4}), std::nullopt);
}

TEST_F(LayerTree, ObjectsMoveWithTheOffsetOfTheirGroup) {
    level.objects = {{.bounds = {0, 0, 8, 8}, .layer = level.layers[1].id}, {.bounds = {0, 0, 8, 8}}};
    const Level before = level;
    level.layers[2].style.offset = {20, -2.5};
    moveObjectsWithLayers(level, before);
    EXPECT_EQ(level.objects[0].box(), (Box{20, -2.5, 8, 8}));
    EXPECT_EQ(level.objects[1].box(), (Box{0, 0, 8, 8}));
}

TEST_F(LayerTree, DeletingAGroupDeletesItsObjectsButNeverTheLastTiles) {
    level.objects = {{.layer = level.layers[1].id}, {.name = "On top"}};
    removeLayer(level, 2);
    removeLayer(level, 0);
    EXPECT_EQ(treeOf(level), "C ");
    EXPECT_EQ(level.objects.size(), 1U);
}

TEST_F(LayerTree, GroupsThatHoldEachOtherAreMended) {
    const int outer = groupLayer(level, 2);
    level.layers[outer].parent = level.layers[2].id;
    std::swap(level.layers[0], level.layers[4]);
    mendLayerTree(level.layers);
    EXPECT_EQ(treeOf(level), "C G/B G/Group G/A G ");
}

TEST_F(LayerTree, EveryEditLeavesTheListInOrder) {
    std::mt19937 random(15);
    for (int turn = 0; turn < 3000; ++turn) {
        const int layer = int(random() % level.layers.size());
        switch (random() % (level.layerCount() > 20 ? 4 : 7)) {
        case 0: raiseLayer(level, layer); break;
        case 1: lowerLayer(level, layer); break;
        case 2: removeLayer(level, layer); break;
        case 3: setLayerDepth(level, layer, Depth(random() % 3)); break;
        case 4: groupLayer(level, layer); break;
        case 5: duplicateLayer(level, layer); break;
        default: addLayer(level, layer, LayerKind(random() % 2));
        }
        std::vector<Layer> mended = level.layers;
        mendLayerTree(mended);
        ASSERT_TRUE(mended == level.layers) << turn << ": " << treeOf(level);
    }
}

} // namespace
} // namespace scrollwork::test
