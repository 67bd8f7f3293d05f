#include "app/window/problem_watch.h"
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

using DiskChange = SavedEditor;

TEST_F(DiskChange, WaitsForTheEndOfADrag) {
    document().setDraft(first);
    const Project theirs = painted(first, 1, {0, 0});
    saveProject(theirs, file);
    ASSERT_TRUE(waitUntil([&] { return editor->files().findChild<DiskWatch*>()->isPaused(); }));
    EXPECT_TRUE(document().hasDraft());
    document().dropDraft();
    EXPECT_TRUE(waitUntil([&] { return document().project() == theirs; }));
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

} // namespace
} // namespace scrollwork::test
