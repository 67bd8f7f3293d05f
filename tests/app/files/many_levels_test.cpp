#include "tests/app/files/saved_editor.h"

#include <QListWidget>

namespace scrollwork::test {
namespace {

using testing::HasSubstr;

/// The second level is so large that opening stops before the third.
class ManyLevels : public SavedEditor {
protected:
    void SetUp() override {
        SavedEditor::SetUp();
        editor.reset();
        for (Layer& layer : first.levels.edit(1).layers)
            layer.cells = Grid({800, 800});
        saveProject(first, file);
    }
    void damageTheThird() const { std::filesystem::resize_file(folder / "A.levels/three.json", 120); }
    bool thirdIsRead() const { return document().project().levels.isRead(2); }
};

TEST_F(ManyLevels, TheWindowShowsPaintsPlaysAndUndoesWithoutTheOthers) {
    // Without its files, the window has nothing that reads the levels on purpose.
    const auto withoutFiles = [&] {
        return Arrival{{arrivalOfFile(QFileInfo(file).filePath(), nullptr).value().opened.project}};
    };
    editor = std::make_unique<EditorWindow>(withoutFiles());
    editor->bench().window.show();
    QTest::mouseClick(editor->bench().canvas.viewport(), Qt::LeftButton, {},
                      editor->bench().canvas.view().toWidget(CellRect{1, 1, 1, 1}).center().toPoint());
    EXPECT_TRUE(document().isModified());
    command("play.start");
    command("edit.undo");
    command("level.add");
    for (QDockWidget* dock : editor->bench().window.findChildren<QDockWidget*>()) {
        // It searches all levels, on another thread.
        if (dock->windowTitle() == "Uses")
            continue;
        Docks::reveal(dock);
        QTest::qWait(20);
        EXPECT_FALSE(thirdIsRead()) << dock->windowTitle().toStdString();
    }
    editor->files().adopt(withoutFiles());
    QTest::qWait(1000);
    EXPECT_FALSE(thirdIsRead());
}

TEST_F(ManyLevels, TheOthersAreReadUnaskedAndThenOutliveTheirFiles) {
    const FileTree whole = treeOf(folder);
    start();
    ASSERT_TRUE(soon([&] { return thirdIsRead(); }));
    std::filesystem::remove(folder / "A.levels/three.json");
    ASSERT_TRUE(soon([&] { return document().isModified(); }));
    command("file.save");
    EXPECT_TRUE(treeOf(folder) == whole);
}

TEST_F(ManyLevels, DamageIsShownUnaskedAndTheFileComesBackByItself) {
    const FileTree whole = treeOf(folder);
    damageTheThird();
    start();
    std::string notes;
    QObject listener;
    QObject::connect(&editor->files(), &ProjectFiles::noted, &listener,
                     [&](const std::vector<Problem>& now) { notes = messagesOf(now); });
    ASSERT_TRUE(soon([&] { return !notes.empty(); }));
    EXPECT_THAT(notes, HasSubstr("three.json"));
    EXPECT_TRUE(editor->bench().actions["file.relink"]->isEnabled());
    EXPECT_FALSE(document().isModified());
    EXPECT_TRUE(std::ranges::any_of(editor->bench().window.findChildren<QListWidget*>(), [](QListWidget* list) {
        return !list->findItems("Unread: three.json", Qt::MatchExactly).isEmpty();
    }));

    writeTree(folder, {{"A.levels/three.json", whole.at("A.levels/three.json")}});
    EXPECT_TRUE(soon([&] { return document().project() == first; }));
}

TEST_F(ManyLevels, AnExportThatComesFirstStillMeetsTheDamage) {
    damageTheThird();
    start();
    answers = {"OK"};
    command("file.exportAs");
    EXPECT_THAT(asked, HasSubstr("three.json"));
    EXPECT_FALSE(std::filesystem::exists(folder / "A-tmx"));
}

} // namespace
} // namespace scrollwork::test
