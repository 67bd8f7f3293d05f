#include "core/export/export_folder.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "tests/support/dos_files.h"
#include "tests/support/file_checks.h"
#include "tests/support/plain_drawing.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>
#include <random>

namespace scrollwork::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;

class Export : public testing::Test {
protected:
    std::string write(std::vector<NamedBuffer> files, const std::string& source = "A.scrollwork",
                      bool replace = false) const {
        Build built{.files = std::move(files)};
        writeExport(built, {out, folder / source, replace});
        return messagesOf(built.report.problems);
    }
    FileTree exported() const {
        FileTree files = treeOf(out);
        files.erase(std::string(exportManifestName));
        return files;
    }
    /// Each has a library called Tiles, with art of its own.
    static Project projectCalled(const char* level, std::uint8_t index) {
        Project project = projectOf({"01"});
        project.levels.edit(0).name = level;
        project.libraries.edit(0).tiles[0].pixels.edit().set({}, index);
        return project;
    }
    int firstPixelOf(const char* map) const {
        const Project project = openFile(out / map).project;
        return drawLevel(project, project.levels[0], {0, 0, 1, 1}).at({});
    }

    ScratchFolder folder{{{"A.scrollwork", ""}, {"B.scrollwork", ""}, {"other/A.scrollwork", ""}}};
    fs::path out = folder / "out";
};

TEST_F(Export, ReplacesOtherCasesAndKeepsTheFirstOriginals) {
    writeTree(out, {{"game.dat", "original"}, {"SAME.LEV", "same"}, {"OTHER.TXT", "other"}});
    EXPECT_THAT(write({bufferOf("GAME.DAT", "first"), bufferOf("same.lev", "same")}),
                testing::AllOf(HasSubstr("1 file "), HasSubstr("SCROLLWK.BAK")));
    EXPECT_EQ(write({bufferOf("GAME.DAT", "second"), bufferOf("same.lev", "same")}), "");
    EXPECT_EQ(exported(), (FileTree{{"game.dat", "second"},
                                    {"SAME.LEV", "same"},
                                    {"OTHER.TXT", "other"},
                                    {"SCROLLWK.BAK/game.dat", "original"}}));
}

TEST_F(Export, KeepsEveryVersionThatSomeoneElseWrote) {
    for (const char* version : {"original", "edited by hand", "original"}) {
        writeTree(out, {{"A.LEV", version}});
        write({bufferOf("A.LEV", "ours")});
    }
    EXPECT_EQ(treeOf(out / "SCROLLWK.BAK"), (FileTree{{"A.LEV", "original"}, {"A.LEV.2", "edited by hand"}}));
}

TEST_F(Export, ANameThatLeavesTheFolderStopsEverything) {
    EXPECT_THROW(write({bufferOf("A.LEV", "a"), bufferOf("../B.LEV", "b")}), FileError);
    EXPECT_FALSE(fs::exists(out));
}

TEST_F(Export, KnowsItsFilesInACopyOfEverythingAndOfTheOutputAlone) {
    write({bufferOf("a.c", "first")});
    const ScratchFolder clone(treeOf(folder.path()));
    Build built{.files = {bufferOf("a.c", "second")}};
    writeExport(built, {clone / "out", clone / "A.scrollwork"});
    EXPECT_THAT(built.report.problems, IsEmpty());

    writeTree(folder / "deep/er", treeOf(out));
    out = folder / "deep/er";
    EXPECT_EQ(write({bufferOf("a.c", "third")}), "");
}

TEST_F(Export, LeavesTimesAsTheSystemSetsThem) {
    for (int version = 0; version < 20; ++version) {
        writeTree(folder.path(), {{"object.o", "built"}});
        write({bufferOf("a.c", std::to_string(version))});
        EXPECT_TRUE(fs::last_write_time(out / "a.c") >= fs::last_write_time(folder / "object.o"));
    }
}

TEST_F(Export, ReplacesAnothersFilesOnlyWhenToldAndThenKeepsThem) {
    write({bufferOf("GAME.DAT", "A's")});
    const FileTree before = treeOf(out);
    for (const char* source : {"B.scrollwork", "other/A.scrollwork"})
        EXPECT_THAT(failureOf([&] {
                        write({bufferOf("NEW.LEV", ""), bufferOf("game.dat", "B's")}, source);
                    }),
                    HasSubstr("GAME.DAT: this belongs to the export of ../A.scrollwork"));
    EXPECT_EQ(treeOf(out), before);

    write({bufferOf("GAME.DAT", "B's")}, "B.scrollwork", true);
    EXPECT_EQ(write({bufferOf("GAME.DAT", "B's next")}, "B.scrollwork"), "");
    EXPECT_EQ(exported(), (FileTree{{"GAME.DAT", "B's next"}, {"SCROLLWK.BAK/GAME.DAT", "A's"}}));
}

TEST_F(Export, OfAProjectThatHasMovedAwayIsNotTakenOverByAnotherOfItsName) {
    write({bufferOf("a.c", "first")}, "other/A.scrollwork");
    fs::rename(folder / "other", folder / "moved");
    EXPECT_THROW(write({bufferOf("a.c", "second")}), ExportRefused);
}

TEST_F(Export, FollowsAProjectThatIsRenamedInPlaceButKeepsABackup) {
    write({bufferOf("a.c", "first")});
    fs::rename(folder / "A.scrollwork", folder / "C.scrollwork");
    write({bufferOf("a.c", "second")}, "C.scrollwork");
    EXPECT_EQ(exported(), (FileTree{{"a.c", "second"}, {"SCROLLWK.BAK/a.c", "first"}}));
}

TEST_F(Export, TakesOtherLineEndsForNoEdit) {
    write({bufferOf("a.c", "first\n")});
    writeTree(out, {{"a.c", "first\r\n"}});
    EXPECT_EQ(write({bufferOf("a.c", "second\n")}), "");
}

TEST_F(Export, OfAMapThatHasBecomeAProjectIsStillItsOwn) {
    writeTree(folder.path(), {{"A.tmx", ""}});
    write({bufferOf("a.c", "first")}, "A.tmx");
    EXPECT_EQ(write({bufferOf("a.c", "second")}), "");
}

TEST_F(Export, WritesThroughALinkOnlyWhenTold) {
    writeTree(folder.path(), {{"elsewhere", "old"}, {"out/other", ""}});
    fs::create_symlink("../elsewhere", out / "a.c");
    EXPECT_THROW(write({bufferOf("a.c", "new")}), ExportRefused);
    write({bufferOf("a.c", "new")}, "A.scrollwork", true);
    EXPECT_TRUE(fs::is_symlink(out / "a.c"));
    EXPECT_EQ(contentsOf(folder / "elsewhere"), "new");
}

TEST_F(Export, GivesTwoLibrariesOfOneNameTheirOwnTilesetsHoweverTheyChange) {
    std::mt19937 random(14);
    std::array<int, 2> pixels{};
    for (int turn = 0; turn < 16; ++turn) {
        const int who = turn < 2 ? turn : int(random() % 2);
        pixels[who] = 100 + int(random() % 3);
        exportProject(projectCalled(who ? "Two" : "One", pixels[who]), ExportTarget::Tmx,
                      {out, folder / (who ? "B.scrollwork" : "A.scrollwork")});
        EXPECT_EQ(firstPixelOf("one.tmx"), pixels[0]);
        EXPECT_TRUE(turn == 0 || firstPixelOf("two.tmx") == pixels[1]);
    }
    EXPECT_FALSE(fs::exists(out / exportBackupFolder));
}

TEST_F(Export, SparesATilesetThatItDidNotWrite) {
    writeTree(out, treeOf(build(projectCalled("Theirs", 100), ExportTarget::Tmx).files));
    exportProject(projectCalled("Ours", 101), ExportTarget::Tmx, {out, folder / "A.scrollwork"});
    EXPECT_EQ(firstPixelOf("theirs.tmx"), 100);
    EXPECT_EQ(firstPixelOf("ours.tmx"), 101);
}

TEST_F(Export, OverADosGameGivesUpAFlatTileOnlyWhenToldAndThenKeepsTheSheet) {
    FileTree game = syntheticDosGame();
    game["BACK.PCX"] = pcxFile(320, 192, [](int x, int y) { return 1 + y / 16 * 20 + x / 16; });
    writeTree(out, game);
    ExportOptions options{out, out / "Game.Dat"};
    Project project = openFile(options.source).project;
    exportProject(project, ExportTarget::Dos, options);

    project.levels.edit(0).layers[0].cells.set({0, 0}, {});
    EXPECT_THAT(failureOf([&] { exportProject(project, ExportTarget::Dos, options); }), HasSubstr("tile 239"));
    EXPECT_EQ(exported(), game);
    options.replace = true;
    exportProject(project, ExportTarget::Dos, options);
    EXPECT_EQ(exported().at("SCROLLWK.BAK/BACK.PCX"), game["BACK.PCX"]);
}

} // namespace
} // namespace scrollwork::test
