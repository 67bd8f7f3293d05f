#include "core/levels/levels.h"
#include "core/levels/objects.h"
#include "core/library/library_edits.h"
#include "core/library/sheet_import.h"
#include "core/paint/painting.h"
#include "core/storage/git_setup.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "tests/support/chest_game.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>
#include <random>

namespace scrollwork::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Team : public testing::Test {
protected:
    Outcome run(const std::string& commands) const {
        return folder.run("export HOME=$PWD GIT_CONFIG_NOSYSTEM=1 PATH=\"" + programPath().parent_path().string() +
                          ":$PATH\"; " + commands);
    }
    void commit(const Project& project) const {
        saveProject(project, folder / "A.scrollwork");
        ASSERT_EQ(run("git add -A && git commit -m paint").status, 0);
    }
    void initRepository() const {
        run("git init -b ours && git config user.name Test && git config user.email test@example.invalid");
        setUpMergeDriver(folder.path(), programPath());
    }

    Outcome gitMergeProjects(const Project& base, const Project& ours, const Project& theirs) const {
        initRepository();
        commit(base);
        run("git checkout -b theirs");
        commit(theirs);
        run("git checkout ours");
        commit(ours);
        return run("git merge --no-edit theirs");
    }
    Outcome gitMerge(const TextGrid& base, const TextGrid& ours, const TextGrid& theirs) const {
        return gitMergeProjects(projectOf(base), projectOf(ours), projectOf(theirs));
    }
    static Project widened(Project project) {
        widenSheet(project, project.libraries[0].id, project.libraries[0].columns + 1);
        return project;
    }
    TextGrid cells() const { return textOf(openFile(folder / "A.scrollwork").project.levels[0].layers[0].cells); }

    ScratchFolder folder;
};

TEST_F(Team, GitMergesEditsToOneRow) {
    EXPECT_EQ(gitMerge({"1111", "...."}, {"2111", "...."}, {"1113", "4..."}).status, 0);
    EXPECT_THAT(cells(), ElementsAre("2113", "4..."));
    EXPECT_EQ(run("git status --porcelain").output, "");
}

TEST_F(Team, AConflictIsListedByCellAndEitherSideCanBeKept) {
    const Outcome merge = gitMerge({"1111", "...."}, {"2511", "...."}, {"1613", "4..."});
    EXPECT_EQ(merge.status, 1);
    EXPECT_THAT(merge.errors, HasSubstr("cell 1,0: ours 5, theirs 6"));
    EXPECT_THAT(run("scrollwork check A.scrollwork").errors, HasSubstr("a merge has left a conflict"));
    run("sed -i '/^<<<<<<</,/^=======/d; /^>>>>>>>/d' A.levels/level.json");
    EXPECT_THAT(cells(), ElementsAre("2613", "4..."));
}

TEST_F(Team, AMergeThatCannotReadOneVersionLeavesBothSidesBetweenMarks) {
    for (const char* broken : {"base", "ours", "theirs"}) {
        FileTree sides;
        for (const auto& [side, row] : {std::pair("base", "1."), {"ours", "2."}, {"theirs", "13"}}) {
            saveProject(projectOf({row}), folder / "A.scrollwork");
            sides[side] = contentsOf(folder / "A.levels/level.json");
        }
        sides[broken] += "}";
        writeTree(folder.path(), sides);
        const Outcome merge = run("scrollwork merge base ours theirs");
        EXPECT_EQ(merge.status, 1);
        EXPECT_THAT(merge.errors, HasSubstr("Nothing is merged"));
        EXPECT_THAT(contentsOf(folder / "ours"),
                    testing::ContainsRegex("\n<<<<<<< ours\n.*2 \\..*\n=======\n.*1 3.*\n>>>>>>> theirs\n"));
    }
}

TEST_F(Team, EditsToADeletedLevelDoNotLandInANewOneThatIsLikeIt) {
    Project base = projectOf(TextGrid(30, "12345678"));
    base.levels.edit(add(base, base.levels[0])).name = "Old";
    Project replaced = base;
    removeLevel(replaced, base.levels[1].id);
    replaced.levels.edit(addWithUid(replaced, base.levels[1])).name = "New";
    Project edited = base;
    edited.levels.edit(1).layers[0].cells.set({0, 9}, Cell(9));
    const Outcome merge = gitMergeProjects(base, replaced, edited);
    EXPECT_EQ(merge.status, 1);
    EXPECT_THAT(merge.errors, HasSubstr("git has taken that for a rename"));
    run("sed -i '/^<<<<<<</d; /^=======/,/^>>>>>>>/d' A.levels/new.json");
    EXPECT_TRUE(openFile(folder / "A.scrollwork").project == replaced);
}

/// Each branch merges the other's first commit, and then commits its last row.
class CrissCross : public Team {
protected:
    Outcome merge(const char* ourFirst, const char* theirFirst, const char* ourLast, const char* theirLast) const {
        gitMerge({"1..."}, {ourFirst}, {theirFirst});
        run("git tag first ORIG_HEAD");
        commit(projectOf({ourLast}));
        run("git checkout theirs && git merge --no-edit first");
        commit(projectOf({theirLast}));
        EXPECT_EQ(run("git checkout -q ours && git merge-base --all ours theirs | wc -l").output, "2\n");
        return run("git merge --no-edit theirs");
    }
};

TEST_F(CrissCross, KeepsBothSidesEditsAfterAConflictThatTheySettledAlike) {
    EXPECT_EQ(merge("2...", "3...", "24..", "2..5").status, 0);
    EXPECT_THAT(cells(), ElementsAre("24.5"));
}

TEST_F(CrissCross, ConflictsAgainIfTheySettledItDifferently) {
    EXPECT_EQ(merge("2...", "3...", "24..", "3..5").status, 1);
    EXPECT_THAT(contentsOf(folder / "A.levels/level.json"), testing::AllOf(HasSubstr("2 4 . ."), HasSubstr("3 . . 5")));
}

TEST_F(CrissCross, DoesNotBringBackWhatOneSideHasErased) {
    EXPECT_EQ(merge("12..", "1.3.", "1.3.", "1234").status, 0);
    EXPECT_THAT(cells(), ElementsAre("1.34"));
}

TEST_F(Team, SettingUpGitKeepsOtherAttributesAndTakesAnyProgramPath) {
    writeTree(folder.path(), {{".gitattributes", "*.png binary"}});
    initRepository();
    const std::string attributes = contentsOf(folder / ".gitattributes");
    EXPECT_THAT(attributes, testing::StartsWith("*.png binary\n**/"));
    const std::filesystem::path awkward = folder / ".git/it's 100%A $HOME";
    std::filesystem::create_symlink(programPath(), awkward);
    setUpMergeDriver(folder.path(), awkward);
    EXPECT_EQ(contentsOf(folder / ".gitattributes"), attributes);

    commit(projectOf({"1."}));
    run("git checkout -b theirs");
    commit(projectOf({"12"}));
    run("git checkout ours");
    commit(projectOf({"3."}));
    EXPECT_EQ(run("git merge --no-edit theirs").status, 0);
}

TEST_F(Team, AReplayReplacesOnlyAReplay) {
    Project project = projectOf({"...", "111"});
    project.libraries.edit(0).tiles[1].attributes = solidSides;
    project.levels.edit(0).objects = {{ObjectKind::Start, {0, 0, 16, 16}}, {ObjectKind::Exit, {32, 0, 16, 16}}};
    saveProject(project, folder / "A.scrollwork");
    writeTree(folder.path(), {{"Makefile", "all:\n"}, {"notes", "# only a comment\n"}, {"route", "1 left\n"}});
    std::filesystem::create_symlink("Makefile", folder / "link.keys");
    for (const std::string name : {"link.keys", "Makefile", "notes", "A.scrollwork", "route"}) {
        const std::string before = contentsOf(folder / name);
        EXPECT_EQ(run("scrollwork prove A.scrollwork --replay " + name).status, name == "route" ? 0 : 2);
        EXPECT_EQ(contentsOf(folder / name) != before, name == "route");
    }
}

TEST_F(Team, ALevelAddedOnEachSideKeepsItsOwnWarp) {
    const Project base = projectOf({"1."});
    std::array sides{base, base};
    for (int side = 0; side < 2; ++side) {
        const LevelId added = addLevel(sides[side], base.levels[0].id);
        const std::string name = sides[side].levels.edit(added).name = side == 0 ? "Ours" : "Theirs";
        placeObject(sides[side].levels.edit(0), {ObjectKind::Warp, {16 * side, 0, 16, 16}, name, false, added}, {});
        addType(sides[side], {.name = name});
    }
    EXPECT_EQ(gitMergeProjects(base, sides[0], sides[1]).status, 0);
    EXPECT_EQ(run("scrollwork check A.scrollwork").errors, "");
    const Project merged = openFile(folder / "A.scrollwork").project;
    EXPECT_EQ(merged.types.stored.size(), 2);
    ASSERT_EQ(merged.levels[0].objects.size(), 2U);
    for (const Object& warp : merged.levels[0].objects)
        EXPECT_EQ(merged.levels[warp.toLevel].name, warp.name);
}

TEST_F(Team, AWarpToAnIdThatTwoLevelsHadStaysAProblemAfterASave) {
    Project project = projectOf({"1."});
    for (const char* name : {"B", "C"})
        project.levels.edit(add(project, project.levels[0])).name = name;
    project.levels.edit(0).objects = {{.kind = ObjectKind::Warp, .toLevel = project.levels[1].id}};
    saveProject(project, folder / "A.scrollwork");
    run("cp A.levels/b.json A.levels/c.json");
    const Opened opened = openFile(folder / "A.scrollwork");
    saveProject(opened.project, folder / "A.scrollwork", Progress::ignored(), &opened.snapshot.value());
    EXPECT_THAT(run("scrollwork check A.scrollwork").errors, HasSubstr("to an id that two levels had"));
}

TEST_F(Team, AConflictInTheProjectFileLeavesTheRestMerged) {
    const Project base = projectOf({"1"});
    std::array sides{base, base};
    for (int side = 0; side < 2; ++side) {
        sides[side].rules.jumpHeight = 20 + side;
        sides[side].libraries.edit(0).tiles[side].attributes = solidSides;
    }
    const Outcome merge = gitMergeProjects(base, sides[0], sides[1]);
    EXPECT_THAT(merge.errors, HasSubstr("conflict in the project file: the rules"));
    run("sed -i '/^<<<<<<</,/^=======/d; /^>>>>>>>/d' A.scrollwork");
    sides[1].libraries.edit(0).tiles[0].attributes = solidSides;
    EXPECT_TRUE(openFile(folder / "A.scrollwork").project == sides[1]);
}

TEST_F(Team, AllThatOneBranchMakesInOldTileNumbersFollowsTheOthersRenumberings) {
    const ChestGame game;
    Project base = game.project;
    const LibraryId library = base.libraries[0].id;
    base.levels.edit(0).layers[0].cells.overwrite({}, gridOf({"1z.k"}));
    const LevelId added{firstUid};
    const auto edited = [&](Project project) {
        Level& level = project.levels.edit(0);
        level.layers[0].cells.overwrite({}, gridOf({"1.uv"}));
        level.objects.edit()[0].tile = {library, Cell(33, mirrored)};
        Level copy = level;
        copy.id = added;
        copy.name = "New";
        project.levels.append(copy);
        project.types.edit(game.chest).picture = {library, Cell(25)};
        project.stamps.edit().push_back({"Tree", 1, library, gridOf({"5y"})});
        project.libraries.edit(0).tiles[22].attributes = solidTop;
        return project;
    };
    const auto rearranged = [&](Project project) {
        std::mt19937 random(15);
        for (int turn = 0; turn < 6; ++turn)
            renumber(project, library,
                     shiftingTiles(project.libraries[0], std::array{int(random() % 36)}, int(random() % 36)));
        return widened(project);
    };
    EXPECT_EQ(gitMergeProjects(base, rearranged(base), edited(base)).status, 0);
    const Opened opened = openFile(folder / "A.scrollwork");
    EXPECT_TRUE(opened.project == rearranged(edited(base)));
    EXPECT_THAT(messagesOf(opened.notes), HasSubstr("new.json has tile numbers from before a renumbering"));

    saveProject(opened.project, folder / "A.scrollwork", Progress::ignored(), &opened.snapshot.value());
    EXPECT_EQ(messagesOf(openFile(folder / "A.scrollwork").notes), "");
}

TEST_F(Team, PaintWithATileThatTheOtherBranchHasDeletedConflicts) {
    const Project base = projectOf({"1.2"});
    Project pruned = base;
    renumber(pruned, base.libraries[0].id, deletingTiles(base.libraries[0], std::array{30}));
    const Outcome merge = gitMergeProjects(base, pruned, projectOf({"1u."}));
    EXPECT_EQ(merge.status, 1);
    EXPECT_THAT(merge.errors, HasSubstr("paint these again), cell 1,0: ours ., theirs 30\n1 conflict."));
}

TEST_F(Team, ALevelThatMissedARenumberingWithNoKeysIsPointedOutUntilItIsPainted) {
    const Project base = projectOf({"1.2"});
    Project renumbered = widened(base);
    renumbered.libraries.edit(0).keys = {};
    Project added = base;
    added.levels.edit(add(added, base.levels[0])).name = "New";
    EXPECT_EQ(gitMergeProjects(base, renumbered, added).status, 0);
    const auto warnings = [&](const Project& project) {
        saveProject(project, folder / "A.scrollwork");
        return run("scrollwork check A.scrollwork").errors;
    };
    Project project = widened(openFile(folder / "A.scrollwork").project);
    EXPECT_THAT(warnings(project), testing::MatchesRegex("[^\n]*level \"New\" was away[^\n]*\n"));
    paintRegion(project, project.levels[1].id, {.layers = {0}, .stamp = Grid({1, 1}, Cell(1))}, Region({1, 0, 1, 1}),
                {});
    EXPECT_EQ(warnings(project), "");
}

TEST_F(Team, RenumberingMarksEvenTheLevelsWhoseCellsStay) {
    const DiskSnapshot snapshot = saveProject(projectOf({"1"}), folder / "A.scrollwork");
    saveProject(widened(snapshot.project), snapshot.file, Progress::ignored(), &snapshot);
    const Opened opened = openFile(snapshot.file);
    EXPECT_EQ(messagesOf(opened.notes), "");
    EXPECT_TRUE(opened.project == widened(snapshot.project));
}

TEST_F(Team, OtherProgramsFieldsSurviveSavesAndMerges) {
    saveProject(projectOf({"1."}), folder / "A.scrollwork");
    run(R"(cp A.levels/level.json base.json; sed '1s/{/{"tempo": 1.5,/' base.json > theirs.json;)"
        R"(sed -i '1s/{/{"a \\"b\\"": {"rows": ["x y", 3]}, "music": "é.mod",/' A.scrollwork A.levels/level.json)");
    EXPECT_THAT(run("scrollwork diff base.json theirs.json").output, HasSubstr("fields changed"));
    EXPECT_EQ(run("scrollwork merge base.json A.levels/level.json theirs.json").status, 0);
    EXPECT_EQ(run("scrollwork import A.scrollwork B.scrollwork").status, 0);
    const Project project = openFile(folder / "B.scrollwork").project;
    const ForeignField odd{R"(a "b")", R"({"rows":["x y",3]})"};
    const ForeignField music{"music", R"("é.mod")"};
    EXPECT_THAT(*project.foreign, ElementsAre(odd, music));
    EXPECT_THAT(project.levels[0].foreign, testing::UnorderedElementsAre(odd, music, ForeignField{"tempo", "1.5"}));
}

TEST_F(Team, OtherProgramsFieldsInObjectsAndLayersSurviveAMerge) {
    Project base = projectOf({"1."});
    base.levels.edit(0).objects = {{ObjectKind::Walker, {0, 0, 16, 16}}};
    Project ours = base;
    ours.levels.edit(0).objects.edit()[0].foreign = {{"hp", "3"}};
    ours.levels.edit(0).layers[0].foreign = {{"tint", "[1,2]"}};
    const auto edited = [](Project project) {
        project.levels.edit(0).objects.edit()[0].bounds.x = 8;
        project.levels.edit(0).layers[0].cells.set({1, 0}, Cell(2));
        return project;
    };
    EXPECT_EQ(gitMergeProjects(base, ours, edited(base)).status, 0);
    EXPECT_TRUE(openFile(folder / "A.scrollwork").project == edited(ours));
}

TEST_F(Team, CheckNamesALevelFileThatIsNotListed) {
    saveProject(projectOf({"1"}), folder / "A.scrollwork");
    EXPECT_EQ(run("scrollwork check A.scrollwork").errors, "");
    const Outcome check = run("cp A.levels/level.json A.levels/left.json; scrollwork check A.scrollwork");
    EXPECT_EQ(check.status, 0);
    EXPECT_THAT(check.errors, HasSubstr("left.json is not in the game"));
}

TEST_F(Team, NoCommandDrawsOverTheArtThatItReads) {
    saveProject(projectOf({"1"}), folder / "A.scrollwork");
    ASSERT_EQ(run("scrollwork export --target tmx A.scrollwork . && echo 1 none > k").status, 0);
    const FileTree before = treeOf(folder.path());
    for (const char* command :
         {"render level.tmx tiles.png", "render tiles.png ./tiles.png", "play level.tmx --input k --shot tiles.png",
          "diff A.scrollwork level.tmx --draw tiles.png"})
        EXPECT_THAT(run(std::string("scrollwork ") + command).errors, HasSubstr("holds art that is being read"))
            << command;
    EXPECT_TRUE(treeOf(folder.path()) == before);
}

TEST_F(Team, AReportThatDoesNotFitOnTheDiskFails) {
    saveProject(projectOf({"1"}), folder / "A.scrollwork");
    EXPECT_THAT(run("(scrollwork check A.scrollwork --json > /dev/full; echo $?)").output, "1\n");
}

TEST_F(Team, DiffListsAndDrawsCellsAttributesAndObjects) {
    saveProject(projectOf({"111"}), folder / "A.scrollwork");
    Project changed = projectOf({"1.1"});
    changed.libraries.edit(0).tiles[4].attributes = 0x1f;
    changed.levels.edit(0).objects = {{ObjectKind::Exit, {32, 0, 16, 16}}};
    saveProject(changed, folder / "B.scrollwork");
    const Outcome diff = run("scrollwork diff A.scrollwork B.scrollwork --draw diff.png");
    EXPECT_EQ(diff.status, 0);
    EXPECT_THAT(diff.output, HasSubstr("tile 4: attributes 0x0 -> 0x1f\n"));
    EXPECT_THAT(diff.output, HasSubstr("cell 1,0: 1 -> .\n"));
    EXPECT_THAT(diff.output, HasSubstr(R"(object added: {"kind": "exit", "bounds": [32, 0, 16, 16]})"));
    EXPECT_EQ(diff.errors, "3 differences.\n");

    const Picture drawn = openPicture(folder / "diff.png");
    const auto colourAt = [&](int x) { return drawn.colours[drawn.image.at({x, 0})]; };
    ASSERT_EQ(drawn.image.size(), (PixelSize{104, 16}));
    EXPECT_EQ(colourAt(20), (Rgb{255, 72, 72}));
    EXPECT_EQ(colourAt(56 + 40), (Rgb{72, 255, 120}));
    EXPECT_EQ(run("scrollwork diff A.scrollwork A.scrollwork").output, "");
    EXPECT_THAT(run("scrollwork diff A.levels/level.json B.levels/level.json").output, HasSubstr("cell 1,0: 1 -> .\n"));
}

} // namespace
} // namespace scrollwork::test
