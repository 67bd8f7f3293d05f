#include "tests/support/file_checks.h"
#include "tests/support/playground.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::HasSubstr;

std::vector<Input> keysOf(const std::string& text) {
    return decodeKeys(bufferOf("run.keys", text));
}

TEST(Keys, EachLineIsACountAndTheHeldKeys) {
    const Input both = Input::of(Key::Right, Key::Jump);
    EXPECT_THAT(keysOf("2 right+jump\n1 none\n"), testing::ElementsAre(both, both, Input{}));
    EXPECT_EQ(asText(encodeKeys(keysOf("2 jump+right\n1 right+jump\n1 none\n"))), "3 right+jump\n1 none\n");
}

TEST(Keys, AnyInputsComeBack) {
    std::mt19937 random(3);
    const std::vector<Input> inputs = randomInputs(random, 3000);
    EXPECT_EQ(decodeKeys({"run.keys", encodeKeys(inputs)}), inputs);
}

TEST(Keys, AFileAsPeopleSaveItGivesTheSame) {
    for (const char* text : {"\xef\xbb\xbf"
                             "2 Right+JUMP\r\n\r\n1 none\r\n\x1a",
                             "2\tright + jump\r1 none", "# up the hill\n 2 right+jump # now\n0 left\n1 none\n\n"})
        EXPECT_EQ(keysOf(text), keysOf("2 right+jump\n1 none\n")) << text;
}

TEST(Keys, AFaultNamesTheFileTheLineAndTheCause) {
    const auto failure = [](const std::string& text) { return failureOf([&] { keysOf(text); }); };
    EXPECT_THAT(failure("1 left\r\n2 rihgt"), HasSubstr("run.keys, line 2: \"rihgt\" is not one of"));
    EXPECT_THAT(failure("-3 left"), HasSubstr("must start with a count"));
    EXPECT_THAT(failure("left"), HasSubstr("must start with a count"));
    EXPECT_THAT(failure("3"), HasSubstr("followed by keys"));
    EXPECT_THAT(failure("99999999999999999999999 left"), HasSubstr("at most 10000000 frames"));
    EXPECT_THAT(failure("1 up\n10000000 left"), HasSubstr("line 2: a replay may have at most"));
    EXPECT_THAT(failure(std::string("\xff\xfe"
                                    "1\0",
                                    4)),
                HasSubstr("UTF-16"));
}

} // namespace
} // namespace scrollwork::test
