#include "tests/app/files/saved_editor.h"

namespace scrollwork::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

using Crash = SavedEditor;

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
