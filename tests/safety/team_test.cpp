#include "core/storage/open.h"
#include "core/storage/save.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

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
    void commit(const TextGrid& rows) const {
        saveProject(projectOf(rows), folder / "A.scrollwork");
        ASSERT_EQ(run("git add -A && git commit -m paint").status, 0);
    }
    /// Sets git up as the manual says.
    Outcome gitMerge(const TextGrid& base, const TextGrid& ours, const TextGrid& theirs) const {
        run("git init -b ours && git config user.name Test && git config user.email test@example.invalid && "
            "echo '**/*.levels/*.json merge=scrollwork' >> .gitattributes && "
            "git config merge.scrollwork.driver 'scrollwork merge %O %A %B'");
        commit(base);
        run("git checkout -b theirs");
        commit(theirs);
        run("git checkout ours");
        commit(ours);
        return run("git merge --no-edit theirs");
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

TEST_F(Team, AMergeThatCannotReadOneSideLeavesOursAlone) {
    saveProject(projectOf({"1"}), folder / "A.scrollwork");
    writeTree(folder.path(), {{"theirs", "{"}});
    const FileTree before = treeOf(folder.path());
    EXPECT_EQ(run("scrollwork merge A.levels/level.json A.levels/level.json theirs").status, 1);
    EXPECT_EQ(treeOf(folder.path()), before);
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
