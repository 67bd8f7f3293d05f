#include "core/formats/json_limits.h"
#include "core/storage/open.h"
#include "core/storage/save.h"
#include "tests/support/file_checks.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::HasSubstr;

std::string repeated(int count, const std::function<std::string(int)>& piece) {
    std::string text;
    for (int index = 1; index <= count; ++index)
        text += piece(index);
    return text;
}

std::string refusalOf(const std::string& members) {
    const ScratchFolder folder(FileTree{{"A.scrollwork", R"({"format": "scrollwork", "version": 1, "target": "free",
        "palettes": [{"id": 1, "colours": []}], )" + members +
                                                             R"("levels": ["a.json"]})"}});
    return failureOf([&] { openFile(folder / "A.scrollwork"); });
}

TEST(Limits, JsonThatWouldSwampTheParserIsRefused) {
    EXPECT_THAT(refusalOf("\"x\": [" + std::string(maxJsonValues, ',')), HasSubstr("more than 4194304 values"));
    EXPECT_THAT(refusalOf(repeated(300, [](int key) { return "\"k" + std::to_string(key) + "\": 0, "; })),
                HasSubstr("more than 256 members"));
}

TEST(Limits, SoAreSuchTiledMaps) {
    const ScratchFolder folder(FileTree{{"a.tmx", std::string(std::size_t{9} << 20, '<')}});
    EXPECT_THAT(failureOf([&] { openFile(folder / "a.tmx"); }), HasSubstr("more than 8388608 tags"));
}

TEST(Limits, BracketsInsideTextAreText) {
    const std::string brackets(99, '[');
    EXPECT_NO_THROW(requireModestJson("a", R"(["\\", "\")" + brackets + "\"]"));
    EXPECT_THROW(requireModestJson("a", R"(["\\")" + brackets), FileError);
}

TEST(Limits, AFewLinesCannotAskForGigabytesOfArt) {
    const auto library = [](int id) { return "{\"id\": " + std::to_string(id) + R"(, "sheet": "a", "tiles": 8191},)"; };
    EXPECT_THAT(refusalOf(R"("tileSize": 128, "libraries": [)" + repeated(9, library) + "{}], "),
                HasSubstr("libraries[2]: a project's art is limited"));
}

TEST(Limits, AFileThatIsTooLargeIsRefusedUnread) {
    const ScratchFolder folder;
    saveProject(projectOf({"1"}), folder / "A.scrollwork");
    for (const std::string name : {"A.levels/level.json", "A.art/tiles.png"}) {
        std::filesystem::resize_file(folder / name, std::uintmax_t{3} << 30);
        EXPECT_THAT(messagesOf(openFile(folder / "A.scrollwork").notes), HasSubstr(name + ": the file is larger than"));
    }
}

} // namespace
} // namespace scrollwork::test
