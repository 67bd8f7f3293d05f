#include "core/storage/open.h"
#include "core/targets/target.h"
#include "tests/app/gba/side_by_side.h"
#include "tests/support/places.h"
#include "tests/support/playground.h"

#include <gtest/gtest.h>

namespace scrollwork::test {
namespace {

class CorpusRom : public testing::TestWithParam<const char*> {};

TEST_P(CorpusRom, PlaysAsThePreviewDoes) {
    if (!std::filesystem::exists(corpusFolder()))
        GTEST_SKIP() << noCorpus;
    Project project = openFile(corpusFolder() / GetParam()).project;
    // With this one of its two image layers, the forest has more tiles than the hardware holds.
    for (Layer& layer : project.levels.edit(0).layers)
        if (layer.image && layer.name == "middle")
            layer.depth = Depth::Unseen;
    ASSERT_FALSE(check(project, Target::Gba).hasErrors());
    std::mt19937 random(1);
    expectSamePlay(project, randomInputs(random, 100));
}

INSTANTIATE_TEST_SUITE_P(, CorpusRom,
                         testing::Values("games/tetraforce/maps/dungeon1.tmx", "games/tetraforce/maps/shrine.tmx",
                                         "games/tetraforce/maps/town/inn.tmx", "tmx/aaaaxy-world/maps/level.tmx",
                                         "tmx/castle-level01/metatilemaps/level_01.tmx",
                                         "tmx/castle-level05/metatilemaps/level_05.tmx",
                                         "tmx/dungeon-puzzler/levels/level_squid_intro.tmx",
                                         "tmx/hat-wizard-1-5/map/1-5.tmx", "tmx/mrrescue-floor/maps/floors/1-1-1.tmx",
                                         "tmx/pytmx-flips/test01.tmx", "tmx/tiled-outside/orthogonal-outside.tmx",
                                         "tmx/tilengine-forest/map.tmx"));

} // namespace
} // namespace scrollwork::test
