#include "core/storage/open.h"
#include "tests/core/proof/proving.h"
#include "tests/support/places.h"

namespace scrollwork::test {
namespace {

TEST(Samples, EveryLevelHasARouteAndNothingToWarnOf) {
    for (const char* file : {"lantern/Lantern.scrollwork", "garden/Garden.scrollwork"}) {
        const Project project = openFile(sourceFolder() / "resources/samples" / file).project;
        for (const Level& level : project.levels) {
            const Proof proof = prove(project, {level.id});
            EXPECT_EQ(proof.verdict, Verdict::Route) << level.name;
            EXPECT_THAT(findingsOf(proof, level, project.tileSize), testing::IsEmpty()) << level.name;
        }
    }
}

} // namespace
} // namespace scrollwork::test
