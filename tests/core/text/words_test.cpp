#include "core/text/words.h"

#include <gtest/gtest.h>

namespace scrollwork {
namespace {

TEST(Words, FillsPlacesInAnyOrderWithTextNumbersAndSizes) {
    EXPECT_EQ(Words::tr("%3, %1%, %2 and %1 but not %4 %").with(7, "a", CellSize{2, 3}),
              "2 x 3, 7%, a and 7 but not %4 %");
}

TEST(Words, LeavesWhatUsersWroteAsItIs) {
    EXPECT_EQ(Words::tr("%1 has %n tile(s) in %2", nullptr, 2).with("%2 %n (s)", "%1"), "%2 %n (s) has 2 tiles in %1");
}

TEST(Words, OnlyOneIsSingularInEnglish) {
    EXPECT_EQ(Words::tr("%n tile(s)", nullptr, 0), "0 tiles");
    EXPECT_EQ(Words::tr("%n tile(s)", nullptr, 1), "1 tile");
    EXPECT_EQ(Words::tr("%n tile(s)", nullptr, 5'000'000'000), "5000000000 tiles");
}

TEST(Words, AsksTheTranslatorWhileThereIsOne) {
    Words::setTranslator(
        [](const char* source, const char* comment, int count) { return concat(count, ' ', comment, ' ', source); });
    EXPECT_EQ(Words::tr("in %1", "place", 3).with("Sky"), "3 place in Sky");
    Words::setTranslator(nullptr);
    EXPECT_EQ(Words::tr("in %1").with("Sky"), "in Sky");
}

} // namespace
} // namespace scrollwork
