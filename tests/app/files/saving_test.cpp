#include "core/export/export_folder.h"
#include "tests/app/files/saved_editor.h"

namespace scrollwork::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

using Saving = SavedEditor;

TEST_F(Saving, AFailureAtTheSecondLevelNamesItAndLeavesAllOldAndUnsaved) {
    for (int level = 0; level < 3; ++level)
        paint(level, {0, 0});
    fs::remove(folder / "A.levels/two.json");
    fs::create_directory(folder / "A.levels/two.json");
    const FileTree before = treeOf(folder);
    answers = {"Replace", "Retry", "Cancel"};
    command("file.save");
    EXPECT_THAT(asked, HasSubstr("two.json: the file cannot be written"));
    EXPECT_EQ(treeOf(folder), before);
    EXPECT_TRUE(editor->bench().window.isWindowModified());
}

TEST_F(Saving, ThatFailsCanGoElsewhere) {
    paint(0, {0, 0});
    fs::rename(folder, scratch / "away");
    writeTree(folder.parent_path(), {{utf8Of(folder.filename()), "a file in the folder's place"}});
    answers = {"Save As…", QFileInfo(scratch / "B").filePath()};
    command("file.save");
    EXPECT_TRUE(openFile(scratch / "B.scrollwork").project == painted(first, 0, {0, 0}));
    EXPECT_FALSE(document().isModified());
}

TEST_F(Saving, AnExportAsksBeforeItReplacesAnothers) {
    const std::string out = utf8Of(folder / "A-tmx");
    Project other = projectOf({"z"});
    saveProject(other, folder / "B.scrollwork");
    exportProject(other, ExportTarget::Tmx, {out, folder / "B.scrollwork"});
    const FileTree before = treeOf(out);
    answers = {"Cancel"};
    command("file.exportAs");
    EXPECT_THAT(asked, HasSubstr("belongs to the export of ../B.scrollwork"));
    EXPECT_EQ(treeOf(out), before);
    answers = {"Replace"};
    command("file.exportAs");
    EXPECT_EQ(treeOf(out).at("SCROLLWK.BAK/level.tmx"), before.at("level.tmx"));
}

TEST_F(Saving, SetUpGitNeedsARepositoryAndThenNamesTheDriver) {
    answers = {"OK"};
    command("file.setUpGit");
    EXPECT_THAT(asked, HasSubstr("in a repository?"));
    ASSERT_EQ(scratch.run("git init").status, 0);
    command("file.setUpGit");
    EXPECT_THAT(scratch.run("git check-attr merge */*/A.levels/two.json").output, HasSubstr("merge: scrollwork"));
}

TEST_F(Saving, WithoutAnEditOrAfterUndoingOneGivesTheFirstBytes) {
    const FileTree before = treeOf(folder);
    command("file.save");
    EXPECT_EQ(treeOf(folder), before);
    paint(1, {0, 0});
    command("file.save");
    EXPECT_NE(treeOf(folder), before);
    command("edit.undo");
    command("file.save");
    EXPECT_EQ(treeOf(folder), before);
}

TEST_F(Saving, ElsewhereTakesTheArtAlongAndTheFolderCanMove) {
    fs::create_directory(scratch / "other");
    answers = {QFileInfo(scratch / "other/B").filePath()};
    command("file.saveAs");
    fs::remove_all(folder);
    EXPECT_TRUE(document().project() == first);
    fs::rename(scratch / "other", scratch / "moved");
    editor->files().open(QFileInfo(scratch / "moved/B.scrollwork").filePath());
    EXPECT_THAT(editor->files().source().toStdString(), HasSubstr("moved"));
    EXPECT_TRUE(document().project() == first);
}

TEST_F(Saving, OverAnotherProjectKeepsThatOneBesideIt) {
    saveProject(projectOf({"z"}), folder / "B.scrollwork");
    answers = {QFileInfo(folder / "B.scrollwork").filePath(), "Yes"};
    command("file.saveAs");
    EXPECT_TRUE(openFile(folder / "B.scrollwork").project == first);
    EXPECT_TRUE(openFile(folder / "B-replaced.scrollwork").project == projectOf({"z"}));
}

TEST_F(Saving, IsNotSuggestedInAFolderThatCannotBeWritten) {
    EXPECT_EQ(editor->files().stem(), QFileInfo(folder / "A").filePath());
    fs::remove_all(folder); // Permissions would not stop an administrator.
    EXPECT_EQ(editor->files().stem(), QDir::home().filePath("A"));
}

TEST_F(Saving, AndExportingWorkInAFolderWithAnAwkwardName) {
    command("file.exportAs");
    EXPECT_EQ(openFile(folder / "A-tmx/two.tmx").project.levels[0].layers[0].cells, first.levels[1].layers[0].cells);
}

TEST_F(Saving, ASheetThatWasAwayComesBackByItself) {
    fs::rename(folder / "A.art/tiles.png", scratch / "away.png");
    start();
    EXPECT_TRUE(editor->bench().actions["file.relink"]->isEnabled());
    document().editLevel("Rename", [](Level& level) { level.name = "New"; });
    command("file.save");
    fs::rename(scratch / "away.png", folder / "A.art/tiles.png");
    first.levels.edit(0).name = "New";
    EXPECT_TRUE(waitUntil([&] { return document().project() == first; }));
    EXPECT_FALSE(editor->bench().actions["file.relink"]->isEnabled());
}

TEST_F(Saving, ASheetThatWasRenamedCanBeRelinked) {
    fs::rename(folder / "A.art/tiles.png", scratch / "away.png");
    start();
    answers = {QFileInfo(scratch / "away.png").filePath()};
    command("file.relink");
    command("file.save");
    EXPECT_TRUE(onDisk() == first);
}

} // namespace
} // namespace scrollwork::test
