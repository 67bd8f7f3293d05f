#include "core/formats/wording.h"
#include "core/storage/open.h"
#include "core/targets/target.h"
#include "tests/app/gba/side_by_side.h"
#include "tests/support/places.h"
#include "tests/support/playground.h"

#include <gtest/gtest.h>

namespace scrollwork::test {
namespace {

TEST(Rom, PlaysOtherPeoplesMapsThatFit) {
    if (!std::filesystem::exists(corpusFolder()))
        GTEST_SKIP();
    int played = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpusFolder())) {
        const std::string extension = upperCase(entry.path().extension().string());
        if (extension != ".TMX" && extension != ".LEV")
            continue;
        SCOPED_TRACE(entry.path());
        Project project;
        try {
            project = openFile(entry.path()).project;
        } catch (const FileError&) {
            continue;
        }
        if (check(project, Target::Gba).hasErrors())
            continue;
        std::mt19937 random(1);
        expectSamePlay(project, randomInputs(random, 100));
        ++played;
    }
    EXPECT_GE(played, 5);
}

} // namespace
} // namespace scrollwork::test
