#include "core/formats/wording.h"
#include "core/levels/reshape.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"
#include "tests/support/rich_project.h"

#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class OpenProject : public testing::Test {
protected:
    void SetUp() override {
        saveProject(richProject(), file);
        whole = treeOf(folder.path());
        open();
    }

    void open() {
        const Opened opened = openFile(file);
        project = opened.project;
        snapshot = opened.snapshot.value();
        notes = messagesOf(opened.notes);
    }
    /// Returns the files that it changed.
    std::vector<std::string> save() {
        const FileTree before = treeOf(folder.path());
        snapshot = saveProject(project, file, Progress::ignored(), &snapshot);
        return differences(before, treeOf(folder.path()));
    }
    void paint(int level) { project.levels.edit(level).layers[0].cells.set({0, 0}, Cell(20)); }

    ScratchFolder folder;
    fs::path file = folder / "A.scrollwork";
    FileTree whole;
    Project project;
    DiskSnapshot snapshot;
    std::string notes;
};

TEST_F(OpenProject, AnySideFileThatIsMissingOrDamagedIsNamedAndSurvivesASave) {
    for (const auto& [name, contents] : whole) {
        for (const bool missing : {true, false}) {
            if (name == "A.scrollwork" || (name.ends_with(".bin") && !missing))
                continue;
            SCOPED_TRACE(name);
            writeTree(folder.path(), {{name, contents.substr(0, 30)}});
            if (missing)
                fs::remove(folder / name);
            const Outcome check = folder.run('"' + programPath().string() + "\" check --target free A.scrollwork");
            EXPECT_EQ(check.status, 1);
            EXPECT_THAT(check.errors, HasSubstr(name));

            open();
            EXPECT_THAT(notes, HasSubstr(name));
            project.rules.runSpeed = 99;
            EXPECT_THAT(save(), ElementsAre("A.scrollwork"));
            project.rules = richProject().rules;
            save();
            writeTree(folder.path(), {{name, contents}});
            EXPECT_THAT(differences(whole, treeOf(folder.path())), IsEmpty());
        }
    }
}

TEST_F(OpenProject, NothingIsExportedWithAPlaceholderInIt) {
    fs::remove(folder / "A.art/hero.png");
    EXPECT_EQ(folder.run('"' + programPath().string() + "\" render A.scrollwork a.png").status, 1);
    EXPECT_FALSE(fs::exists(folder / "a.png"));
}

TEST_F(OpenProject, WorkDoneOnAPlaceholderIsSavedBesideTheDamagedFile) {
    writeTree(folder.path(), {{"A.art/tiles.png", "damaged"}});
    open();
    project.libraries.edit(0).tiles[0].pixels.edit().set({0, 0}, 200);
    EXPECT_THAT(save(), ElementsAre("A.art/tiles-2.png", "A.scrollwork"));
}

TEST_F(OpenProject, DeletingAPlaceholderLeavesTheDamagedFile) {
    writeTree(folder.path(), {{"A.levels/level.json", "damaged"}});
    open();
    project.levels.remove(project.levels[0].id);
    EXPECT_THAT(save(), ElementsAre("A.scrollwork"));
}

TEST_F(OpenProject, SavingElsewhereStillLeadsToTheMissingFile) {
    fs::rename(folder / "A.art/tiles.png", folder / "away.png");
    open();
    saveProject(project, folder / "copy/B.scrollwork", Progress::ignored(), &snapshot);
    fs::rename(folder / "away.png", folder / "A.art/tiles.png");
    EXPECT_TRUE(openFile(folder / "copy/B.scrollwork").project == richProject());
}

TEST_F(OpenProject, UndoingBackToAPlaceholderDoesNotOverwriteTheFileThatReturned) {
    fs::remove(folder / "A.art/tiles.png");
    open();
    writeTree(folder.path(), {{"A.art/tiles.png", whole["A.art/tiles.png"]}});
    snapshot = reopen(snapshot).snapshot.value();
    EXPECT_THAT(save(), IsEmpty());
}

TEST_F(OpenProject, RelinkingGivesTheProjectBack) {
    for (const std::string name : {"A.art/tiles.png", "A.art/hero.png", "A.levels/level.json", "A.levels/cave.json"}) {
        fs::remove(folder / name);
        open();
        project = relinked(project, snapshot.placeholders.at(0), bufferOf("found", whole[name])).project;
        EXPECT_TRUE(project == richProject());
        EXPECT_THAT(save(), ElementsAre(name));
    }
}

TEST_F(OpenProject, TwoLevelsThatAMergeGaveOneIdBothOpen) {
    writeTree(folder.path(), {{"A.levels/cave.json", whole["A.levels/level.json"]}});
    open();
    EXPECT_THAT(notes, HasSubstr("cave.json had the id of an earlier level"));
    EXPECT_EQ(project.levels[1].layers, project.levels[0].layers);
    save();
    open();
    EXPECT_EQ(notes, "");
}

TEST_F(OpenProject, ASaveNeitherReplacesNorRemovesNorReliesOnWhatSomeoneElseHasChanged) {
    writeTree(folder.path(), {{"A.levels/cave.json", "theirs"}});
    paint(0);
    EXPECT_THROW(save(), ChangedOnDisk);
    paint(1);
    EXPECT_THROW(save(), ChangedOnDisk);
    project.levels.edit(1).name = "Renamed";
    EXPECT_THROW(save(), ChangedOnDisk);
    EXPECT_EQ(contentsOf(folder / "A.levels/cave.json"), "theirs");
}

TEST_F(OpenProject, ASaveStopsAtAChangedProjectFile) {
    writeTree(folder.path(), {{"A.scrollwork", whole["A.scrollwork"] + '\n'}});
    EXPECT_THROW(save(), ChangedOnDisk);
}

TEST_F(OpenProject, ASaveBringsBackFilesThatWereDeleted) {
    fs::remove_all(folder.path());
    fs::create_directory(folder.path());
    save();
    EXPECT_THAT(differences(whole, treeOf(folder.path())), IsEmpty());
}

TEST_F(OpenProject, ASaveKeepsPermissionsAndWritesThroughNoLinkedFolder) {
    fs::permissions(folder / "A.levels/level.json", fs::perms::owner_all);
    paint(0);
    save();
    EXPECT_EQ(fs::status(folder / "A.levels/level.json").permissions(), fs::perms::owner_all);

    fs::rename(folder / "A.levels", folder / "elsewhere");
    fs::create_directory_symlink("elsewhere", folder / "A.levels");
    paint(1);
    EXPECT_THAT(failureOf([&] { save(); }), HasSubstr("A.levels: this is a link"));
}

TEST_F(OpenProject, ASaveWritesTheTargetsOfLinkedFiles) {
    const ScratchFolder elsewhere;
    const std::array<std::string, 3> names{"A.levels/level.json", "A.art/tiles.png", "A.scrollwork"};
    for (const std::string& name : names) {
        writeTree(elsewhere.path(), {{name, whole.at(name)}});
        fs::remove(folder / name);
        fs::create_symlink(elsewhere / name, folder / name);
    }
    open();
    paint(0);
    project.levels.edit(0).name = "Renamed";
    project.libraries.edit(0).tiles[0].pixels.edit().set({}, 77);
    project.rules.runSpeed = 99;
    save();
    for (const std::string& name : names) {
        EXPECT_TRUE(fs::is_symlink(folder / name)) << name;
        EXPECT_NE(contentsOf(elsewhere / name), whole.at(name)) << name;
    }
    EXPECT_EQ(treeOf(elsewhere.path()).size(), names.size());
    EXPECT_TRUE(openFile(file).project == project);
}

TEST_F(OpenProject, ThatIsCopiedOrRenamedGetsFoldersOfItsOwnWhenSaved) {
    fs::copy_file(file, folder / "Mine.scrollwork");
    file = folder / "Mine.scrollwork";
    open();
    EXPECT_THAT(notes, HasSubstr("renamed or copied"));
    paint(0);
    EXPECT_THAT(save(), testing::Each(testing::StartsWith("Mine.")));
    for (const char* name : {"A.scrollwork", "A.levels", "A.art"})
        fs::remove_all(folder / name);
    const Opened alone = openFile(file);
    EXPECT_THAT(alone.notes, IsEmpty());
    EXPECT_TRUE(alone.project == project);
}

TEST_F(OpenProject, KeepsAFieldOfTheUsersOwnInEveryJsonObject) {
    int count = 0;
    for (auto [name, contents] : whole) {
        if (!name.ends_with(".json") && !name.ends_with(".scrollwork"))
            continue;
        for (std::size_t at = 0; (at = contents.find('{', at)) != std::string::npos; ++at)
            contents.insert(at + 1, concat("\"own\": \"<", count++, ">\", "));
        writeTree(folder.path(), {{name, contents}});
    }
    open();
    project.rules = Rules();
    reframeLevel(project, project.levels[0].id, {-60, 0, 63, 30});
    spliceLevel(project, project.levels[0].id, Lines::Columns, 0, 1);
    saveProject(project, folder / "B/B.scrollwork");
    std::string saved;
    for (const auto& [name, contents] : treeOf(folder / "B"))
        saved += contents;
    ASSERT_EQ(count, 25);
    for (int number = 0; number < count; ++number)
        EXPECT_NE(saved.find(concat("\"own\": \"<", number, ">\"")), std::string::npos) << number;
}

TEST_F(OpenProject, RelinkingOneOfTwoMissingLevelsPointsOutAWarpThatWasGuessed) {
    Level third = project.levels[1];
    third.name = "Third";
    add(project, third);
    save();
    const NamedBuffer found = bufferOf("found", contentsOf(folder / "A.levels/cave.json"));
    project.levels.move(project.levels[2].id, 1);
    save();
    fs::remove(folder / "A.levels/cave.json");
    fs::remove(folder / "A.levels/third.json");
    open();
    EXPECT_THAT(messagesOf(relinked(project, snapshot.placeholders.at(1), found).notes),
                HasSubstr("A warp in \"Level\""));
}

TEST_F(OpenProject, ThatAMemoryCardHasPutInCapitalsOpensAndIsSavedInPlace) {
    const ScratchFolder card;
    for (const auto& [name, contents] : whole)
        writeTree(card.path(), {{upperCase(name), contents}});
    const Opened opened = openFile(card / "a.scrollwork");
    EXPECT_THAT(opened.notes, IsEmpty());
    EXPECT_TRUE(opened.project == project);

    paint(0);
    project.levels.edit(1).name = "New";
    save();
    saveProject(project, opened.snapshot.value().file, Progress::ignored(), &opened.snapshot.value());
    FileTree saved;
    for (const auto& [name, contents] : treeOf(card.path()))
        EXPECT_TRUE(saved.emplace(upperCase(name), contents).second) << name;
    for (const auto& [name, contents] : treeOf(folder.path()))
        EXPECT_EQ(saved.extract(upperCase(name)).mapped(), contents) << name;
    EXPECT_THAT(saved, IsEmpty());
    EXPECT_TRUE(openFile(card / "a.scrollwork").project == project);
}

TEST_F(OpenProject, SavingUnderANameThatDiffersOnlyByCaseTakesNoneOfItsFiles) {
    file = folder / "a.scrollwork";
    save();
    paint(0);
    save();
    EXPECT_TRUE(openFile(folder / "A.scrollwork").project == richProject());
    EXPECT_TRUE(openFile(file).project == project);
}

TEST(FormatVersion1, OpensWhole) {
    const Opened opened = openFile(sourceFolder() / "tests/core/storage/version-1/Frozen.scrollwork");
    EXPECT_THAT(messagesOf(opened.notes), IsEmpty());
    EXPECT_TRUE(opened.project == richProject());
}

} // namespace
} // namespace scrollwork::test
