#include "core/formats/json_outline.h"
#include "core/formats/palette_file.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "tests/support/dos_files.h"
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
    const std::string longest = '[' + std::string(maxJsonListLength - 1, ',');
    EXPECT_THAT(refusalOf("\"x\": " + longest + ','), HasSubstr("more than 262144 items"));
    EXPECT_THAT(refusalOf("\"x\": " + repeated(16, [&](int) { return std::string(longest); })),
                HasSubstr("more than 4194304 values"));
    EXPECT_THAT(refusalOf(repeated(300, [](int key) { return "\"k" + std::to_string(key) + "\": 0, "; })),
                HasSubstr("more than 256 members"));
}

TEST(Limits, SoAreSuchTiledMaps) {
    const std::string objects = repeated(maxJsonListLength + 1, [](int) { return "<object/>"; });
    const std::pair<std::string, const char*> maps[] = {
        {std::string(std::size_t{9} << 20, '<'), "more than 8388608 tags"},
        {"<map " + std::string(std::size_t{9} << 20, '='), "more than 8388608 attributes"},
        {"<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup>" + objects + "</objectgroup></map>",
         "more than 262144 objects"},
        {repeated(maxJsonListLength + 1, [](int) { return "<object "; }), "more than 262144 objects"},
        {R"({"layers": [)" + std::string(maxJsonListLength, ','), "more than 262144 items"},
        {R"({"layers": [)" +
             repeated(2, [](int) { return R"({"objects": [)" + std::string(maxJsonListLength / 2, ',') + "]},"; }),
         "more than 262144 objects"},
        {R"({"layers": [{"data": [1, 2)", "line 1, column 22: the file ends among the cells"},
        {R"({"layers": )" + std::string(200, '['), "nested more than 200 deep"},
    };
    for (const auto& map : maps) {
        const ScratchFolder folder(FileTree{{"a.tmx", map.first}});
        EXPECT_THAT(failureOf([&] { openFile(folder / "a.tmx"); }), HasSubstr(map.second));
    }
}

TEST(Limits, BracketsInsideTextAreText) {
    const std::string brackets(99, '[');
    EXPECT_THAT(refusalOf(R"("x": ["\\", "\")" + brackets + "\"], "), HasSubstr("a.json: the file is missing"));
    EXPECT_THAT(refusalOf(R"("x": ["\\")" + brackets), HasSubstr("nested more than 32 deep"));
}

TEST(Limits, ATableOrAPaletteIsNotReadPastItsRoom) {
    EXPECT_THAT(refusalOf(R"("libraries": [{"id": 2, "sheet": "a", "tiles": 2, "attributes": ["0 0 0 x"]}], )"),
                HasSubstr("attributes: this has more than 2 values"));
    const NamedBuffer palette = bufferOf("a.gpl", "GIMP Palette" + std::string(mebibyte, '\n'));
    EXPECT_THAT(failureOf([&] { decodePaletteFile(palette); }), HasSubstr("limited to 1 MiB"));
}

TEST(Limits, AHugeBitmapIsRefusedByItsSize) {
    const std::string header = "BM" + words({26, 0, 0, 0, 26, 0, 40, 0, 30'000, 0, -30'000, -1});
    EXPECT_THAT(failureOf([&] { decodePicture(bufferOf("a.bmp", header)); }), HasSubstr("is 30000 x 30000"));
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
