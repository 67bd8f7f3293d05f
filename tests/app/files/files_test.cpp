#include "app/window/problem_watch.h"
#include "core/export/export_folder.h"
#include "core/formats/png.h"
#include "core/library/renumbering.h"
#include "tests/app/files/saved_editor.h"
#include "widgets/problems/problem_panel.h"

#include <QListWidget>

#include <numeric>

namespace scrollwork::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;

using Saving = SavedEditor;
using DiskChange = SavedEditor;
using Crash = SavedEditor;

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

TEST_F(DiskChange, WaitsForTheEndOfADrag) {
    document().setDraft(first);
    const Project theirs = painted(first, 1, {0, 0});
    saveProject(theirs, file);
    ASSERT_TRUE(waitUntil([&] { return editor->files().findChild<DiskWatch*>()->isPaused(); }));
    EXPECT_TRUE(document().hasDraft());
    document().dropDraft();
    EXPECT_TRUE(waitUntil([&] { return document().project() == theirs; }));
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

TEST_F(DiskChange, ReloadsACleanProjectAsOneUndoStep) {
    document().openLevel(first.levels[2].id);
    for (const int tile : {20, 21}) {
        const Project theirs = painted(first, 1, {0, 0}, tile);
        saveProject(theirs, file);
        ASSERT_TRUE(waitUntil([&] { return document().project() == theirs; }));
    }
    EXPECT_FALSE(document().isModified());
    EXPECT_EQ(document().level().name, "Three");
    EXPECT_EQ(document().history().position(), 2);
}

TEST_F(DiskChange, ASheetThatIsGoneForAWhileIsReloadedEachTime) {
    Picture sheet = openPicture(folder / "A.art/tiles.png");
    for (const std::uint8_t index : {101, 102, 103}) {
        fs::remove(folder / "A.art/tiles.png");
        ASSERT_TRUE(waitUntil([&] { return document().isModified(); }));
        sheet.image.set({}, index);
        writeFile(folder / "A.art/tiles.png", encodePng(sheet));
        ASSERT_TRUE(waitUntil([&] { return document().library().tiles[0].pixels->at({}) == index; }));
        EXPECT_FALSE(document().isModified());
    }
}

TEST_F(DiskChange, AsksWhenThereAreEditsAndCanKeepBoth) {
    paint(0, {0, 0});
    answers = {"Keep Both"};
    saveProject(painted(first, 0, {1, 0}), file);
    ASSERT_TRUE(waitUntil([&] { return !asked.empty(); }));
    command("file.save");
    EXPECT_TRUE(onDisk() == painted(painted(first, 0, {0, 0}), 0, {1, 0}));
}

TEST_F(DiskChange, IsNotOverwrittenUntilTheUserSaysSo) {
    paint(0, {0, 0});
    const Project theirs = painted(first, 0, {0, 0}, 20);
    saveProject(theirs, file);
    answers = {"Later", "Later"};
    ASSERT_TRUE(waitUntil([&] { return !asked.empty(); }));
    EXPECT_THAT(asked, HasSubstr("“" + first.levels[0].name + "”: layer \"" + first.levels[0].layers[0].name +
                                 "\", cell 0,0\n"));
    command("file.save");
    EXPECT_TRUE(onDisk() == theirs);
    answers = {"Keep Mine"};
    command("file.save");
    EXPECT_TRUE(onDisk() == painted(first, 0, {0, 0}));
}

TEST_F(DiskChange, ThatClashesInOneCellCanBeJoinedWithMineOnTop) {
    paint(0, {0, 0});
    const Project theirs = painted(first, 2, {1, 0}, 20);
    saveProject(painted(theirs, 0, {0, 0}, 20), file);
    answers = {"Both, Mine on Top"};
    command("file.save");
    EXPECT_TRUE(onDisk() == painted(theirs, 0, {0, 0}));
}

TEST_F(DiskChange, LoadingTheirsOnTheWayOutKeepsTheWindowOpenForAnUndo) {
    paint(0, {0, 0});
    saveProject(painted(first, 0, {0, 0}, 20), file);
    answers = {"Save", "Load Theirs"};
    EXPECT_FALSE(editor->bench().window.close());
    command("edit.undo");
    EXPECT_TRUE(document().project() == painted(first, 0, {0, 0}));
}

TEST_F(DiskChange, ReplacingADamagedLevelLeavesTheOtherChangesOnDisk) {
    paint(0, {0, 0});
    Project theirs = painted(first, 2, {0, 0});
    theirs.levels.edit(add(theirs, first.levels[0])).name = "Four";
    saveProject(theirs, file);
    writeTree(folder, {{"A.levels/two.json", "<<<<<<<"}});
    answers = {"Replace", "Keep Both"};
    command("file.save");
    EXPECT_TRUE(onDisk() == painted(theirs, 0, {0, 0}));
}

TEST_F(DiskChange, ADamagedLevelCountsAsUnsavedUntilItHasBeenReplaced) {
    paint(0, {0, 0});
    const Project theirs = painted(first, 2, {0, 0});
    saveProject(theirs, file);
    writeTree(folder, {{"A.levels/two.json", "<<<<<<<"}});
    answers = {"Replace", "Load Theirs"};
    command("file.save");
    editor->files().sync().checkFiles();
    EXPECT_TRUE(document().isModified());
    command("file.save");
    EXPECT_TRUE(onDisk() == theirs);
}

TEST_F(DiskChange, ThatRenumbersTilesAndCannotBeReadIsTakenWholeOrNotAtAll) {
    Project theirs = first;
    std::vector<int> order(first.libraries[0].tiles.size());
    std::iota(order.rbegin(), order.rend(), 0);
    renumber(theirs, first.libraries[0].id, Renumbering::of(first.libraries[0], order));
    for (const char* name : {"A.levels/two.json", "A.scrollwork"}) {
        saveProject(theirs, file);
        writeTree(folder, {{name, "<<<<<<<"}});
        ASSERT_TRUE(waitUntil([&] { return document().isModified(); }));
        editor->files().sync().checkFiles();
        EXPECT_TRUE(document().project() == first);
        answers = {"Replace"};
        command("file.save");
        EXPECT_THAT(std::exchange(asked, {}), HasSubstr("tiles.png"));
        EXPECT_TRUE(onDisk() == first);
    }
}

TEST_F(DiskChange, ReplacingADamagedProjectFileNamesWhatElseWouldGo) {
    saveProject(painted(first, 2, {0, 0}), file);
    writeTree(folder, {{"A.scrollwork", "<<<<<<<"}});
    answers = {"Cancel"};
    command("file.save");
    EXPECT_THAT(asked, HasSubstr("A.levels/three.json"));
}

TEST_F(DiskChange, ThatIsDamageLeavesTheOpenWorkWholeAndUnsaved) {
    writeTree(folder, {{"A.levels/two.json", "<<<<<<<"}});
    ASSERT_TRUE(waitUntil([&] { return document().isModified(); }));
    EXPECT_TRUE(document().project() == first);
    paint(1, {0, 0});
    answers = {"Replace"};
    command("file.save");
    EXPECT_TRUE(onDisk() == painted(first, 1, {0, 0}));
}

TEST_F(DiskChange, ThatIsDamageIsListedAboveWhatProofsFind) {
    auto* problems = editor->bench().window.findChild<ProblemWatch*>();
    writeTree(folder, {{"A.levels/two.json", "<<<<<<<"}});
    ASSERT_TRUE(waitUntil([&] { return document().isModified(); }));
    problems->setFindings({{Severity::Warning, "No route."}});
    const auto* list = editor->bench().window.findChild<ProblemPanel*>()->findChild<QListWidget*>();
    EXPECT_THAT(list->item(0)->text().toStdString(), HasSubstr("two.json"));
}

TEST_F(DiskChange, ThatIsDamageToAFileWithoutEditsIsMendedBySaving) {
    const FileTree whole = treeOf(folder);
    std::vector<Problem> notes;
    QObject listener;
    QObject::connect(&editor->files(), &ProjectFiles::notesChanged, &listener,
                     [&](const std::vector<Problem>& now) { notes = now; });
    for (const char* name : {"A.levels/two.json", "A.art/tiles.png", "A.scrollwork"}) {
        SCOPED_TRACE(name);
        fs::resize_file(folder / name, 40);
        ASSERT_TRUE(waitUntil([&] { return document().isModified(); }));
        answers = {"Cancel"};
        command("file.save");
        EXPECT_TRUE(document().isModified());
        answers = {"Replace"};
        command("file.save");
        EXPECT_FALSE(document().isModified());
        EXPECT_TRUE(notes.empty());
        EXPECT_EQ(treeOf(folder), whole);
    }
}

TEST_F(DiskChange, ASheetThatIsDeletedCountsAsUnsavedUntilItIsBack) {
    const FileTree whole = treeOf(folder);
    fs::rename(folder / "A.art/tiles.png", scratch / "away.png");
    ASSERT_TRUE(waitUntil([&] { return document().isModified(); }));
    fs::rename(scratch / "away.png", folder / "A.art/tiles.png");
    ASSERT_TRUE(waitUntil([&] { return !document().isModified(); }));
    fs::remove(folder / "A.art/tiles.png");
    ASSERT_TRUE(waitUntil([&] { return document().isModified(); }));
    command("file.save");
    EXPECT_EQ(treeOf(folder), whole);
}

TEST_F(DiskChange, ALevelThatIsPutBackNoLongerCountsAsUnsaved) {
    fs::rename(folder / "A.levels/two.json", scratch / "away.json");
    ASSERT_TRUE(waitUntil([&] { return document().isModified(); }));
    fs::rename(scratch / "away.json", folder / "A.levels/two.json");
    EXPECT_TRUE(waitUntil([&] { return !document().isModified(); }));
}

TEST_F(DiskChange, ToATileWithUnsavedDrawingAsksWhoseItIs) {
    const auto pixelOf = [&](int tile) { return document().library().tiles[tile].pixels->at({}); };
    Picture sheet = openPicture(folder / "A.art/tiles.png");
    for (const bool keepsMine : {true, false}) {
        const std::uint8_t theirs = keepsMine ? 101 : 102;
        document().edit("Draw",
                        [](Project& project) { project.libraries.edit(0).tiles[0].pixels.edit().set({}, 100); });
        sheet.image.set({}, theirs);
        sheet.image.set({first.tileSize, 0}, theirs);
        answers = {keepsMine ? "Keep Mine" : "Load Theirs"};
        writeFile(folder / "A.art/tiles.png", encodePng(sheet));
        ASSERT_TRUE(waitUntil([&] { return pixelOf(1) == theirs; }));
        EXPECT_THAT(answers, IsEmpty());
        EXPECT_EQ(pixelOf(0), keepsMine ? 100 : theirs);
    }
}

std::ptrdiff_t keptWork() {
    std::error_code absent;
    return std::ranges::count_if(fs::directory_iterator(recoveryRoot(), absent),
                                 [](const auto& kept) { return fs::exists(kept.path() / "label.json"); });
}

bool workIsKept() {
    return keptWork() > 0;
}

TEST_F(Crash, LeavesTheWorkToBeRestoredEvenAfterAnother) {
    const FileTree before = treeOf(folder);
    paint(1, {0, 0});
    ASSERT_TRUE(waitUntil(workIsKept));
    for (int crash = 0; crash < 2; ++crash) {
        start();
        answers = {"Restore"};
        editor->files().sync().offerRecovery();
        EXPECT_TRUE(document().project() == painted(first, 1, {0, 0}));
        EXPECT_TRUE(document().isModified());
    }
    EXPECT_EQ(treeOf(folder), before);
    command("file.save");
    EXPECT_TRUE(waitUntil([] { return !workIsKept(); }));
}

TEST_F(Crash, LosesNoProjectThatWasNeverSaved) {
    editor->files().sync().open({.opened = {projectOf({"z"})}, .title = "Untitled"});
    paint(0, {0, 0});
    ASSERT_TRUE(waitUntil(workIsKept));
    EXPECT_FALSE(editor->files().sync().offerRecovery()) << "a window that is open keeps its work to itself";
    start();
    answers = {"Restore"};
    editor->files().sync().offerRecovery();
    EXPECT_TRUE(document().project() == projectOf({"9"}));
    EXPECT_TRUE(document().isModified());
}

TEST_F(Crash, OfTwoWindowsTellsOfTheOtherAndNamesTheFile) {
    for (const std::ptrdiff_t windows : {1, 2}) {
        paint(int(windows), {0, 0});
        ASSERT_TRUE(waitUntil([&] { return keptWork() == windows; }));
        start();
    }
    answers = {"Restore"};
    editor->files().sync().offerRecovery();
    EXPECT_THAT(asked, testing::AllOf(HasSubstr("1 more window"), HasSubstr("A.scrollwork")));
}

TEST_F(Crash, GivesACopyIfTheFilesHaveChangedSince) {
    paint(1, {0, 0});
    ASSERT_TRUE(waitUntil(workIsKept));
    editor.reset();
    saveProject(painted(first, 2, {0, 0}), file);
    start();
    answers = {"Restore"};
    editor->files().sync().offerRecovery();
    EXPECT_TRUE(document().project() == painted(first, 1, {0, 0}));
    EXPECT_EQ(editor->files().sync().snapshot(), nullptr);
    EXPECT_EQ(editor->files().stem(), QFileInfo(folder / "A-recovered").filePath());
}

TEST_F(Crash, IsNotWhatClosingWithoutSavingIs) {
    paint(1, {0, 0});
    ASSERT_TRUE(waitUntil(workIsKept));
    answers = {"Cancel", "Don't Save"};
    EXPECT_FALSE(editor->bench().window.close());
    EXPECT_TRUE(editor->bench().window.close());
    editor.reset();
    EXPECT_TRUE(fs::is_empty(recoveryRoot()));
}

} // namespace
} // namespace scrollwork::test
