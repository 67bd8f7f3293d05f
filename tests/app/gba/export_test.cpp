#include "core/export/export_folder.h"
#include "core/formats/wording.h"
#include "core/storage/open.h"
#include "core/targets/gba/files.h"
#include "core/targets/target.h"
#include "tests/app/gba/noisy_art.h"
#include "tests/app/gba/side_by_side.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"
#include "tests/support/plain_drawing.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <cstring>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::uint16_t none = gba::noNeighbour;

template <class T>
std::vector<T> tableOf(const Project& project, const std::string& ending) {
    for (const NamedBuffer& file : build(project, ExportTarget::Gba).files)
        if (file.name.ends_with(ending)) {
            std::vector<T> items(file.bytes.size() / sizeof(T));
            std::ranges::copy(file.bytes, reinterpret_cast<std::uint8_t*>(items.data()));
            return items;
        }
    return {};
}

int meterOf(const Project& project, std::string_view name) {
    return budgetOf(check(project, Target::Gba), name);
}

TEST(GbaExport, MergesEqualAndFlippedTilesButNotTransposedOnes) {
    Project project = noisyPlayground({"##.."});
    EXPECT_EQ(meterOf(project, "Hardware tiles"), 1 + 4);
    Level& level = project.levels.edit(0);
    level.layers[0].cells.set({1, 0}, Cell(0, {true, true}));
    std::vector<Tile>& tiles = project.libraries.edit(0).tiles;
    tiles[20].pixels = tiles[0].pixels->turned(upsideDown);
    level.layers[1].cells.set({2, 0}, Cell(20));
    EXPECT_EQ(meterOf(project, "Hardware tiles"), 1 + 4);
    level.layers[0].cells.set({3, 0}, Cell(0, turnedLeft));
    EXPECT_EQ(meterOf(project, "Hardware tiles"), 1 + 8);
}

TEST(GbaExport, GivesAnAnimatedTileOnePlaceForAllItsFrames) {
    Project project = noisyPlayground({"#"});
    project.libraries.edit(0).tiles[0].animation = {{0, 50}, {1, 50}, {2, 100}};
    EXPECT_EQ(meterOf(project, "Hardware tiles"), 1 + 4);
    EXPECT_THAT(tableOf<std::uint32_t>(project, ".animends.bin"), ElementsAre(50, 100, 200));
}

TEST(GbaExport, UsesByteMapsForUpTo256Metatiles) {
    Project project = noisyPlayground(TextGrid(10, std::string(600, '.')), RuleSet::Platformer, 8);
    const auto paintMetatiles = [&](int count) {
        for (int index = 0; index < count; ++index) {
            project.levels.edit(0).layers[0].cells.set({2 * index, 0}, Cell(index % 20));
            project.levels.edit(0).layers[0].cells.set({2 * index, 1}, Cell(index / 20));
        }
        return tableOf<gba::HalfScreenRecord>(project, ".screens.bin").at(1);
    };
    const gba::HalfScreenRecord narrow = paintMetatiles(255);
    EXPECT_EQ(meterOf(project, "Metatiles"), 256);
    EXPECT_EQ(narrow.type, gba::MapType::ByteMetatiles);
    EXPECT_EQ(narrow.map, 75);
    const gba::HalfScreenRecord wide = paintMetatiles(256);
    EXPECT_EQ(wide.type, gba::MapType::WideMetatiles);
    EXPECT_EQ(wide.map, 150);
}

TEST(GbaExport, LinksTheRoomsAndLocksTheirOuterEdges) {
    Project project = noisyPlayground(TextGrid(20, std::string(60, '#')));
    project.levels.edit(0).rooms.blocks = {HalfScreen{{2, 1}}, HalfScreen{{1, 1}, lockBit(Side::Right), 9},
                                           HalfScreen{{1, 2}}};
    const auto records = tableOf<gba::HalfScreenRecord>(project, ".screens.bin");
    ASSERT_EQ(records.size(), 3);
    EXPECT_THAT(records[0].neighbours, ElementsAre(none, 1, none, 2));
    EXPECT_THAT(records[1].neighbours, ElementsAre(0, none, none, none));
    EXPECT_THAT(records[2].neighbours, ElementsAre(none, none, 0, none));
    EXPECT_EQ(records[0].locks, 0b0111);
    EXPECT_EQ(records[1].locks, 0b1111);
    EXPECT_EQ(records[2].locks, 0b1011);
    EXPECT_EQ(records[0].event, 9);
    EXPECT_THAT(tableOf<std::int16_t>(project, ".places.bin"), ElementsAre(1, 1, 2, 1, 1, 2));
}

TEST(GbaExport, CoversALevelWithoutRoomsWholeAndStoresEqualHalfScreensOnce) {
    const Project project = noisyPlayground(TextGrid(200, std::string(240, '#')));
    EXPECT_EQ(tableOf<gba::HalfScreenRecord>(project, ".screens.bin").size(), 640);
    EXPECT_EQ(tableOf<std::uint8_t>(project, ".meta.bin").size(), 75);
}

TEST(GbaExport, SpendsNothingOnSpaceOrSceneryOutsideTheRooms) {
    std::mt19937 random(1);
    Project project = noisyPlayground(plain({32, 32}, 9));
    Level& level = project.levels.edit(0);
    level.rooms.blocks = {HalfScreen{{0, 0}}, HalfScreen{{0, 1}}};
    level.objects = {{ObjectKind::Start, {16, 128, 16, 16}}};
    level.layers.pop_back();
    const std::size_t small = romOf(project).size();

    Grid& cells = project.levels.edit(0).layers[0].cells;
    Layer scenery{.cells = Grid({300, 300})};
    scatter(random, scenery, 2, 18);
    scenery.cells.overwrite({}, cells);
    cells = scenery.cells;
    EXPECT_EQ(romOf(project).size(), small);
}

TEST(GbaExport, WritesAHeaderWithAValidChecksumAndNoLogo) {
    const Bytes rom = romOf(noisyPlayground({"S#"}));
    EXPECT_EQ(rom[3], 0xea);
    EXPECT_THAT(Bytes(&rom[4], &rom[0xa0]), testing::Each(0));
    EXPECT_EQ(rom[0xb2], 0x96);
    std::uint8_t sum = 0x19;
    for (int at = 0xa0; at <= 0xbd; ++at)
        sum += rom[at];
    EXPECT_EQ(sum, 0);
}

TEST(GbaExport, GivesTheSameBytesEachTimeAndTheSizeThatTheMeterShows) {
    const Project ember = openSample(Sample::Ember);
    const Build first = build(ember, ExportTarget::Gba);
    EXPECT_THAT(first.report.problems, testing::IsEmpty());
    EXPECT_TRUE(first.files == build(openSample(Sample::Ember), ExportTarget::Gba).files);
    EXPECT_EQ(meterOf(ember, "ROM KiB"), ceilDiv(int(first.files.at(0).bytes.size()), 1024));
}

TEST(GbaExport, WithoutAPlayerGivesTheSourcesAndSaysWhyThereIsNoRom) {
    Report report;
    const auto files = gba::compileGame(noisyPlayground({"S#"}), {.rom = true, .sources = true, .player = {}}, report);
    EXPECT_EQ(std::ranges::count(files, "level1_level.c", &NamedBuffer::name), 1);
    EXPECT_EQ(std::ranges::count(files, gba::romName, &NamedBuffer::name), 0);
    EXPECT_THAT(report.problems.at(0).message, HasSubstr("arm-none-eabi-g++"));
}

TEST(GbaExport, WritesCThatCompilesAndLinksWhateverTheLevelsAreNamed) {
    Project project = noisyPlayground({"So#w"});
    for (const std::string& name : std::vector<std::string>{"", "int", "3 */ \"x\"\n#error \\", "../CON", "Höhle 洞窟",
                                                            "Level", "level", std::string(500, 'a')})
        project.levels.edit(addLevel(project, {"..."})).name = name;
    const ScratchFolder folder(FileTree{{"main.cpp", "int main() { return level1_levelPal[0] == 1; }"}});
    exportProject(project, ExportTarget::Gba, {folder.path()});

    EXPECT_TRUE(std::filesystem::exists(folder / "level4_3_x_error.img.bin"));
    const Outcome outcome = folder.run("cc -std=c89 -pedantic -Wall -Wextra -Werror -c *.c && "
                                       "c++ $(printf -- '-include %s ' *.h) main.cpp *.o && cat *.c > all && "
                                       "arm-none-eabi-gcc -Wall -Werror -c -x c all");
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
}

TEST(GbaExport, WritesCFromWhichAnotherEngineDrawsTheLevel) {
    std::mt19937 random(2);
    Project project = noisyPlayground(plain({45, 15}, 12));
    scatter(random, project.levels.edit(0).layers[0], 2, 12);
    const ScratchFolder folder;
    exportProject(project, ExportTarget::Gba, {folder.path()});
    std::filesystem::copy_file(sourceFolder() / "tests/app/gba/own_engine.c", folder / "own_engine.c");

    const Outcome outcome = folder.run("cc own_engine.c level1_level.c -o engine && ./engine");
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_TRUE(outcome.output == asText(drawLevel(project, project.levels[0], {0, 0, 720, 240}).pixels()));
}

TEST(GbaExport, TellsOfTheFilesThatALargerExportLeftBehind) {
    const ScratchFolder folder(FileTree{{"main.c", "the user's own"}});
    const auto exported = [&](const Project& project, ExportTarget target) {
        const std::string messages = messagesOf(exportProject(project, target, {folder.path()}).report.problems);
        return messages.substr(std::min(messages.find("The folder still"), messages.size()));
    };
    const Project smaller = noisyPlayground({"S.", "##"});
    Project larger = smaller;
    addLevel(larger, {"S", "#"});
    EXPECT_EQ(exported(larger, ExportTarget::Gba), "");
    EXPECT_EQ(exported(larger, ExportTarget::Tmx), "") << "another target's files are no leftovers";
    EXPECT_THAT(exported(smaller, ExportTarget::Gba),
                testing::HasSubstr("does not use: level2_level.c, level2_level.h"));
    EXPECT_EQ(exported(larger, ExportTarget::Gba), "");
}

} // namespace
} // namespace scrollwork::test
