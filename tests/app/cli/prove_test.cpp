#include "core/storage/save_project.h"
#include "tests/core/proof/proving.h"
#include "tests/support/places.h"
#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace scrollwork::test {
namespace {

class ProveCommand : public testing::Test {
protected:
    ProveCommand() {
        Project project = playground(gapOf(3));
        addLevel(project, gapOf(10));
        addLevel(project, {"S..", "###"});
        saveProject(project, folder / "Gaps.scrollwork");
    }

    Outcome run(const std::string& arguments) const {
        return folder.run('"' + programPath().string() + "\" " + arguments);
    }
    static QJsonObject jsonOf(const std::string& text) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    }

    const ScratchFolder folder;
};

TEST_F(ProveCommand, ProvesEveryLevelAndFailsUnlessEachHasARoute) {
    const Outcome all = run("prove Gaps.scrollwork");
    EXPECT_EQ(all.status, 1);
    EXPECT_THAT(all.output,
                testing::ContainsRegex("Level 1 .*: route.*Level 2 .*: no-route.*nearest.*Level 3 .*no exit"));
    EXPECT_EQ(run("prove Gaps.scrollwork --level 1").status, 0);
    EXPECT_EQ(run("prove Gaps.scrollwork --level 3").status, 1);
}

TEST_F(ProveCommand, JsonHasTheWorstVerdictAndEachLevel) {
    const QJsonObject json = jsonOf(run("prove Gaps.scrollwork --json").output);
    EXPECT_EQ(json["verdict"], "no-route");
    EXPECT_EQ(json["levels"][0]["verdict"], "route");
    EXPECT_EQ(json["levels"][1]["nearest"].toArray().size(), 2);
    EXPECT_EQ(json["levels"][2]["reason"], "no-exit");
}

TEST_F(ProveCommand, JsonTellsOfAFileThatCannotBeReadOrWritten) {
    for (const std::string arguments : {"Missing.scrollwork", "Gaps.scrollwork --replay Gaps.scrollwork/route.keys"}) {
        const Outcome outcome = run("prove --json " + arguments);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_EQ(jsonOf(outcome.output)["verdict"], "undecided");
        EXPECT_TRUE(jsonOf(outcome.output)["error"].toString().contains(".scrollwork")) << outcome.output;
    }
}

TEST_F(ProveCommand, SeeksACell) {
    EXPECT_EQ(run("prove Gaps.scrollwork --level 3 --to 2,0").status, 0);
    EXPECT_EQ(run("prove Gaps.scrollwork --level 3 --to 2,1").status, 1);
    for (const std::string cell : {"2", "2,x", "1,2,3", "3,0", "-1,0"})
        EXPECT_EQ(run("prove Gaps.scrollwork --level 3 --to " + cell).status, 2) << cell;
}

TEST_F(ProveCommand, PutsNoReplayInThePlaceOfAProject) {
    EXPECT_EQ(run("prove Gaps.scrollwork --replay Gaps.scrollwork").status, 2);
    EXPECT_EQ(run("prove Gaps.scrollwork --level 1").status, 0);
}

TEST_F(ProveCommand, WritesNoReplayWithoutARoute) {
    EXPECT_THAT(run("prove Gaps.scrollwork --level 2 --replay route.keys").errors,
                testing::ContainsRegex("route.keys.* was not written"));
    EXPECT_FALSE(std::filesystem::exists(folder / "route.keys"));
}

TEST_F(ProveCommand, TheReplayOfASampleLevelPlaysToItsEnd) {
    const std::string sample = '"' + (sourceFolder() / "resources/samples/lantern/Lantern.scrollwork").string() + '"';
    ASSERT_EQ(run("prove " + sample + " --level 3 --replay route.keys").status, 0);
    const std::string trace = run("play " + sample + " --level 3 --input route.keys --trace").output;
    const QJsonObject last = jsonOf(trace.substr(trace.rfind('{')));
    EXPECT_EQ(last["finished"], true);
    EXPECT_EQ(last["deaths"], 0);
}

} // namespace
} // namespace scrollwork::test
