#include "core/formats/png.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "tests/support/file_checks.h"
#include "tests/support/rich_project.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SavedProject : public testing::Test {
protected:
    void SetUp() override { saveProject(project, file); }

    void replaceText(const std::string& name, const std::string& from, const std::string& to) const {
        std::string text = contentsOf(folder / name);
        writeTree(folder.path(), {{name, text.replace(text.find(from), from.size(), to)}});
    }
    Picture sheet() const { return openPicture(folder / "A.art/tiles.png"); }
    void replaceSheet(const Picture& picture) const {
        writeTree(folder.path(), treeOf({{"A.art/tiles.png", encodePng(picture)}}));
    }
    std::string failure() const {
        std::string notes;
        return failureOf([&] { notes = messagesOf(openFile(file).notes); }).append(notes);
    }

    ScratchFolder folder;
    std::filesystem::path file = folder / "A.scrollwork";
    Project project = projectOf({"12.", "3.z"});
};

TEST_F(SavedProject, EveryFieldComesBack) {
    project = richProject();
    saveProject(project, file);
    const Opened opened = openFile(file);
    EXPECT_TRUE(opened.project == project);
    EXPECT_EQ(opened.snapshot->file, file);
    EXPECT_THAT(opened.notes, IsEmpty());
}

TEST_F(SavedProject, TheSamplesComeBackWholeInAFolderOfAnyName) {
    for (const Sample sample : allSamples) {
        const Project original = openSample(sample);
        saveProject(original, folder / "Étage 1/地図/é.scrollwork");
        std::filesystem::remove_all(folder / "moved");
        std::filesystem::rename(folder / "Étage 1", folder / "moved");
        EXPECT_TRUE(openFile(folder / "moved/地図/é.scrollwork").project == original);
    }
}

TEST_F(SavedProject, PaintingOneCellRewritesOneLineOfOneFile) {
    FileTree expected = treeOf(folder.path());
    std::string& level = expected["A.levels/level.json"];
    level.replace(level.find("\"3 . 35\""), 8, "\"3 7hd 35\"");
    const auto longAgo = std::filesystem::last_write_time(file) - std::chrono::hours(1);
    for (const auto& entry : expected)
        std::filesystem::last_write_time(folder / entry.first, longAgo);

    project.levels.edit(0).layers[0].cells.set({1, 1}, Cell(7, turnedRight));
    saveProject(project, file);
    EXPECT_THAT(differences(expected, treeOf(folder.path())), IsEmpty());
    EXPECT_EQ(std::filesystem::last_write_time(file), longAgo);
    EXPECT_EQ(std::filesystem::last_write_time(folder / "A.art/tiles.png"), longAgo);
}

TEST_F(SavedProject, OnlyItsOwnOldFilesAreReplacedOrRemoved) {
    writeTree(folder.path(), {{"A.levels/cave.json", "mine"}, {"outside.png", contentsOf(folder / "A.art/tiles.png")}});
    replaceText("A.scrollwork", "A.art/tiles.png", "A.art/../outside.png");
    const FileTree before = treeOf(folder.path());
    project.levels.edit(0).name = "Cave";
    saveProject(project, file);
    EXPECT_THAT(differences(before, treeOf(folder.path())),
                ElementsAre("A.levels/cave-2.json", "A.levels/level.json", "A.scrollwork"));
}

TEST_F(SavedProject, AnotherSpellingOfAPathIsTheSameFile) {
    const FileTree before = treeOf(folder.path());
    replaceText("A.scrollwork", "A.art/tiles.png", "A.art//tiles.png");
    saveProject(project, file);
    EXPECT_THAT(differences(before, treeOf(folder.path())), IsEmpty());
}

TEST_F(SavedProject, NamesCannotLeaveTheFolderOrCollide) {
    const FileTree before = treeOf(folder.path());
    for (const char* name : {"../../up", "LEVEL", "", "NUL"}) {
        Level copy = project.levels[0];
        copy.name = name;
        add(project, copy);
    }
    saveProject(project, file);
    EXPECT_THAT(differences(before, treeOf(folder.path())),
                ElementsAre("A.levels/level-2.json", "A.levels/nul-1.json", "A.levels/untitled.json",
                            "A.levels/up.json", "A.scrollwork"));
    EXPECT_TRUE(openFile(file).project == project);
}

TEST_F(SavedProject, AFailedOrCancelledSaveLeavesTheOldProject) {
    const Project old = project;
    project.levels.edit(0).name = "New";
    Progress cancelled;
    cancelled.cancel();
    EXPECT_THROW(saveProject(project, file, cancelled), Cancelled);

    std::filesystem::remove(folder / "A.art/tiles.png");
    std::filesystem::create_directories(folder / "A.art/tiles.png");
    EXPECT_THAT(failureOf([&] { saveProject(project, file); }), HasSubstr("tiles.png: the file cannot be written"));
    std::filesystem::remove(folder / "A.art/tiles.png");
    replaceSheet({sheetOf(old.libraries[0], 16), old.palettes[0].colours});
    EXPECT_TRUE(openFile(file).project == old);
}

TEST_F(SavedProject, AByteOrderMarkLineEndsAndCtrlZChangeNothing) {
    ASSERT_EQ(folder.run(R"(sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/; $s/$/\x1a/' A.scrollwork A.levels/level.json)").status,
              0);
    EXPECT_TRUE(openFile(folder / "a.SCROLLWORK").project == project);
}

TEST_F(SavedProject, NorDoOtherProgramsWaysOfSpellingJson) {
    replaceText("A.levels/level.json", "[3, 2]", "[3.0, 2e0]");
    replaceText("A.levels/level.json", "3 . 35", R"(3\u0020.  35 )");
    replaceText("A.levels/level.json", "\"front\"", "\"Front\"");
    EXPECT_TRUE(openFile(file).project == project);
}

TEST_F(SavedProject, DamageIsNamedWithItsPlace) {
    const FileTree good = treeOf(folder.path());
    const std::array<std::string, 4> cases[] = {
        {"A.levels/level.json", "3 . 35", "3 .", "level.json, layers[0].rows[1]: this row has 2 cells"},
        {"A.levels/level.json", "3 . 35", "3 . 9000", "rows[1]: column 2 is neither"},
        {"A.levels/level.json", "\"3 . 35\"", "3", "rows[1]: this must be text"},
        {"A.levels/level.json", "\"3 . 35\"", "\"3 . 35\" ?", "level.json, line 12, column 18: syntax error"},
        {"A.levels/level.json", "[3, 2]", "[3, 2.5]", "size[1]: this must be a whole number"},
        {"A.levels/level.json", "[3, 2]", "[3, 5000]", "size[1]: this must be a whole number from 1 to 4096"},
        {"A.levels/level.json", "\"library\": 2", "\"library\": 9", "no tile library with the id 9"},
        {"A.levels/level.json", "\"name\"", "<<<<<<< HEAD", "level.json, line 3, column 3: syntax error"},
        {"A.levels/level.json", "  \"name\"", "<<<<<<< HEAD", "level.json, line 3: a merge has left a conflict"},
        {"A.scrollwork", "\"version\": 1", "\"version\": 2", "format version 2"},
        {"A.scrollwork", "\"free\"", "\"snes\"", "target: \"snes\" is not one of dos, gba, free"},
        {"A.scrollwork", "\"free\"", std::string(1000, '['), "nested"},
        {"A.scrollwork", "tiles.png", "gone.png", "gone.png: the file is missing"},
    };
    for (const auto& [name, from, to, message] : cases) {
        writeTree(folder.path(), good);
        replaceText(name, from, to);
        EXPECT_THAT(failure(), HasSubstr(message));
    }
}

TEST_F(SavedProject, AResizedSheetKeepsEveryTilesPlace) {
    Picture picture = sheet();
    picture.image = picture.image.copied({0, 0, 112, 96});
    picture.image.set({100, 20}, 99);
    replaceSheet(picture);
    const Project wider = openFile(file).project;
    const Library& library = wider.libraries[0];
    ASSERT_EQ(library.sheetSize(), (CellSize{7, 6}));
    EXPECT_EQ(library.tiles[13].pixels->at({4, 4}), 99);
    EXPECT_EQ(wider.levels[0].layers[0].cells.at({2, 1}), Cell(40));
    EXPECT_TRUE(library.tiles[40] == project.libraries[0].tiles[35]);

    picture.image = picture.image.copied({0, 0, 80, 96});
    replaceSheet(picture);
    const Opened narrower = openFile(file);
    EXPECT_TRUE(narrower.project.libraries[0].tiles[6] == project.libraries[0].tiles[6]);
    EXPECT_THAT(messagesOf(narrower.notes), HasSubstr("leaves 6 tiles blank"));
}

TEST_F(SavedProject, ASheetResavedInTrueColourOrAnotherOrderKeepsItsIndices) {
    for (const char* options : {"-force", ""}) {
        ASSERT_EQ(folder
                      .run(std::string("pngtopnm A.art/tiles.png > a.ppm && pnmtopng ") + options +
                           " a.ppm > A.art/tiles.png")
                      .status,
                  0);
        EXPECT_TRUE(openFile(file).project == project) << options;
    }
}

} // namespace
} // namespace scrollwork::test
