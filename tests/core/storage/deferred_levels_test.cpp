#include "core/formats/png.h"
#include "core/history/history.h"
#include "core/levels/levels.h"
#include "core/storage/open.h"
#include "core/storage/recovery_folder.h"
#include "core/storage/save.h"
#include "tests/support/file_checks.h"
#include "tests/support/places.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>

#include <random>
#include <thread>

namespace scrollwork::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class DeferredLevels : public testing::Test {
protected:
    void SetUp() override {
        whole.levels.edit(0).name = "L0";
        for (int index = 1; index < 6; ++index) {
            Level level = whole.levels[0];
            level.name = "L" + std::to_string(index);
            level.layers[0].cells.set({0, 0}, Cell(20 + index));
            add(whole, level);
        }
        whole.levels.edit(2).objects = {{.kind = ObjectKind::Warp, .toLevel = whole.levels[4].id}};
        saveProject(whole, file);
        open();
    }

    void open() {
        const Opened opened = openDeferringLevels(file, 0);
        project = opened.project;
        stored = opened.stored.value();
    }
    std::vector<int> levelsRead() const {
        std::vector<int> read;
        for (int index = 0; index < project.levels.size(); ++index)
            if (project.levels.isRead(index))
                read.push_back(index);
        return read;
    }
    std::vector<std::string> save() {
        const FileTree before = treeOf(folder.path());
        stored = saveProject(project, file, Progress::ignored(), &stored);
        return differences(before, treeOf(folder.path()));
    }
    void replaceIn(const std::string& name, const std::string& text, const std::string& with) const {
        std::string contents = contentsOf(folder / name);
        for (std::size_t at = 0; (at = contents.find(text, at)) != std::string::npos; at += with.size())
            contents.replace(at, text.size(), with);
        writeTree(folder.path(), {{name, contents}});
    }
    void damage(const std::string& name) const { replaceIn(name, "rows", "rose"); }
    Outcome run(const std::string& arguments) const {
        return folder.run('"' + programPath().string() + "\" " + arguments);
    }

    ScratchFolder folder;
    fs::path file = folder / "A.scrollwork";
    Project whole = projectOf({"1234", "5678"});
    Project project;
    Stored stored;
};

TEST_F(DeferredLevels, PaintingAddingReorderingAndSavingReadOnlyWhatTheyTouch) {
    EXPECT_THAT(levelsRead(), IsEmpty());
    EXPECT_EQ(project.levels.heading(5).name, "L5");
    History history(project);
    for (Project* each : {&project, &whole}) {
        each->levels.edit(1).layers[0].cells.set({1, 1}, Cell(9));
        each->levels.move(each->levels.heading(3).id, 5);
        addLevel(*each, each->levels.heading(1).id);
    }
    history.push(project, "Edit", {});
    EXPECT_THAT(save(), ElementsAre("A.levels/l1.json", "A.levels/level-7.json", "A.scrollwork"));
    EXPECT_THAT(save(), IsEmpty());
    EXPECT_THAT(levelsRead(), ElementsAre(1, 2));
    EXPECT_TRUE(openFile(file).project == whole);
    EXPECT_TRUE(project == whole);
}

TEST_F(DeferredLevels, TheFirstAreReadAsFarAsTheBytesGo) {
    project = openDeferringLevels(file, std::int64_t(fs::file_size(folder / "A.levels/l0.json")) * 5 / 2).project;
    EXPECT_THAT(levelsRead(), ElementsAre(0, 1));
}

TEST_F(DeferredLevels, GiveWhatReadingAtOnceGivesWhateverPeopleHaveDoneToTheFiles) {
    const FileTree clean = treeOf(folder.path());
    const std::vector<std::function<void(const std::string&)>> deeds{
        [&](const std::string& name) { replaceIn(name, "\n", "\r\n"); },
        [&](const std::string& name) { replaceIn(name, "{\n  \"id", "\uFEFF\n\n{\"id"); },
        [&](const std::string& name) { replaceIn(name, R"("name": "L)", R"("size": [4, 2], "name": "L)"); },
        [&](const std::string& name) { replaceIn(name, R"("name": "L)", R"("name": "a, \"size\": L)"); },
        [&](const std::string& name) { replaceIn(name, R"("name": "L)", "\"name\": \"" + std::string(2000, 'x')); },
        [&](const std::string& name) {
            writeTree(folder.path(), {{name, clean.at("A.levels/l5.json")}});
        },
        [&](const std::string& name) { fs::remove(folder / name); },
        [&](const std::string&) { replaceIn("A.scrollwork", "\"A.levels/l4.json\",", ""); },
        [&](const std::string&) {
            Picture sheet = openPicture(folder / "A.art/tiles.png");
            sheet.image = sheet.image.copied({0, 0, sheet.image.width() + whole.tileSize, sheet.image.height()}, 7);
            writeFile(folder / "A.art/tiles.png", encodePng(sheet));
        }};
    std::mt19937 random(8);
    for (int round = 0; round < 60; ++round) {
        SCOPED_TRACE(round);
        writeTree(folder.path(), clean);
        for (int deed = 0; deed < 2; ++deed)
            deeds[random() % deeds.size()]("A.levels/l" + std::to_string(deed * 3 + random() % 3) + ".json");
        const Opened atOnce = openFile(file);
        const Opened deferred = openDeferringLevels(file, mebibyte);
        EXPECT_TRUE(deferred.project == atOnce.project);
        EXPECT_TRUE(deferred.notes == atOnce.notes) << messagesOf(deferred.notes);
        EXPECT_TRUE(deferred.stored.value().mended == atOnce.stored.value().mended);
    }
}

TEST_F(DeferredLevels, DamageThatIsFoundLateIsNamedAndSurvivesSavesHereAndElsewhere) {
    const std::string name = "A.levels/l4.json";
    const std::string sound = contentsOf(folder / name);
    for (const bool elsewhere : {false, true}) {
        damage(name);
        open();
        project.rules.runSpeed = whole.rules.runSpeed += 1;
        file = elsewhere ? folder / "B.scrollwork" : file;
        EXPECT_THAT(save(), testing::Each(testing::Not(HasSubstr("l4"))));
        stored.readLevels(Progress::ignored());
        ASSERT_THAT(stored.standingIn(project), SizeIs(1));
        EXPECT_THAT(stored.standingIn(project)[0]->cause, HasSubstr(name));
        EXPECT_THAT(save(), IsEmpty());
        writeTree(folder.path(), {{name, sound}});
        EXPECT_TRUE(openFile(file).project == whole);
    }
}

TEST_F(DeferredLevels, APlaceholderThatIsFirstSeenByAnEditIsNotSavedOverItsFile) {
    damage("A.levels/l3.json");
    open();
    project.levels.edit(3).name = "L3";
    project.levels.edit(3).layers[0].cells.set({0, 0}, Cell(1));
    EXPECT_THAT(save(), ElementsAre("A.levels/l3-2.json", "A.scrollwork"));
}

TEST_F(DeferredLevels, ALevelThatAloneChangesBeforeItIsReadIsReadAsItIsNow) {
    replaceIn("A.levels/l1.json", "21 ", "100 ");
    EXPECT_THAT(stored.readLevels(Progress::ignored()), IsEmpty());
    EXPECT_EQ(project.levels[1].layers[0].cells.at({}), Cell(100));
}

TEST_F(DeferredLevels, AFileThatChangesOrGoesBeforeItIsReadIsLeftAloneAndReloaded) {
    replaceIn("A.levels/l1.json", "21 ", "100 ");
    fs::rename(folder / "A.levels/l3.json", folder / "away");
    EXPECT_THAT(save(), IsEmpty());
    replaceIn("A.scrollwork", "\n", "\r\n");
    const std::string notes = messagesOf(stored.readLevels(Progress::ignored()));
    EXPECT_THAT(notes, HasSubstr("l1.json: it changed"));
    EXPECT_THAT(notes, HasSubstr("l3.json: the file is missing"));

    fs::rename(folder / "away", folder / "A.levels/l3.json");
    whole.levels.edit(1).layers[0].cells.set({0, 0}, Cell(100));
    EXPECT_TRUE(reopen(stored).project == whole);
}

TEST_F(DeferredLevels, RelinkingOneOfTwoMissingLevelsPointsOutAWarpThatWasGuessed) {
    const NamedBuffer found = bufferOf("found", contentsOf(folder / "A.levels/l1.json"));
    fs::remove(folder / "A.levels/l1.json");
    fs::remove(folder / "A.levels/l4.json");
    open();
    EXPECT_THAT(messagesOf(relinked(project, stored.placeholders.at(0), found).notes), HasSubstr("A warp in \"L2\""));
}

TEST_F(DeferredLevels, OneThatIsDeletedUnseenCanStillComeBack) {
    const Project before = project;
    project.levels.remove(project.levels.heading(5).id);
    EXPECT_THAT(save(), ElementsAre("A.levels/l5.json", "A.scrollwork"));
    project = before;
    save();
    EXPECT_TRUE(openFile(file).project == whole);
}

TEST_F(DeferredLevels, ThreadsThatLookAtOnceSeeOneValue) {
    std::array<std::vector<const Level*>, 4> seen;
    std::vector<std::jthread> threads;
    threads.reserve(seen.size());
    for (std::vector<const Level*>& levels : seen)
        threads.emplace_back([&] {
            for (const Level& level : project.levels)
                levels.push_back(&level);
        });
    threads.clear();
    EXPECT_THAT(seen, testing::Each(seen[0]));
    EXPECT_TRUE(project == whole);
}

TEST_F(DeferredLevels, RecoveryKeepsTheEditAtOnceAndTheOtherLevelsOnceTheyAreRead) {
    for (Project* each : {&project, &whole})
        each->levels.edit(1).layers[0].cells.set({1, 1}, Cell(9));
    const auto kept = RecoveryFolder::createIn(folder / "kept");
    kept->keep(project, stored, {"A"});
    EXPECT_THAT(levelsRead(), ElementsAre(1));
    EXPECT_TRUE(kept->leansOnDisk());
    EXPECT_TRUE(kept->read().project == whole);
    const ReplayedProject alone = kept->read(Progress::ignored(), UnloggedLevels::LeaveOut);
    ASSERT_EQ(alone.project.levels.size(), 1);
    EXPECT_EQ(alone.project.levels[0], whole.levels[1]);
    EXPECT_EQ(alone.levelsLeftOut, 5);

    stored.readLevels(Progress::ignored());
    kept->keep(project, stored, {"A"});
    EXPECT_FALSE(kept->leansOnDisk());
    fs::remove_all(folder / "A.levels");
    EXPECT_TRUE(kept->read().project == whole);
}

TEST_F(DeferredLevels, ACommandStopsForDamageOnlyInTheLevelsThatItUses) {
    writeTree(folder.path(), {{"go.keys", "5 right\n"}});
    for (const bool missing : {false, true}) {
        missing ? void(fs::remove(folder / "A.levels/l4.json")) : damage("A.levels/l4.json");
        for (const std::string command :
             {"render A.scrollwork a.png", "play A.scrollwork --input go.keys", "prove A.scrollwork"}) {
            SCOPED_TRACE(command);
            EXPECT_EQ(run(command + " --level 2").errors, "");
            const Outcome stopped = run(command + " --level 5");
            EXPECT_EQ(stopped.status, 1);
            EXPECT_THAT(stopped.errors, HasSubstr("l4.json"));
        }
        for (const char* command : {"prove A.scrollwork", "prove A.scrollwork --level 3", "check A.scrollwork",
                                    "export --target tmx A.scrollwork out"})
            EXPECT_THAT(run(command).errors, HasSubstr("l4.json")) << command;
    }
}

TEST_F(DeferredLevels, AReplayStopsOnEnteringADamagedLevel) {
    whole.levels.edit(3).objects = {{ObjectKind::Start, {0, 0, 16, 16}}, {ObjectKind::Exit, {-99, -99, 999, 999}}};
    saveProject(whole, file);
    writeTree(folder.path(), {{"go.keys", "30 none\n"}});
    EXPECT_THAT(run("play A.scrollwork --input go.keys --level 4").output, HasSubstr("level 5"));
    damage("A.levels/l4.json");
    const Outcome stopped = run("play A.scrollwork --input go.keys --level 4");
    EXPECT_EQ(stopped.status, 1);
    EXPECT_THAT(stopped.errors, HasSubstr("l4.json"));
}

TEST(ChangeLog, CopiesUnchangedLevelsAFewAtATimeAndThenStaysWhole) {
    Project project = projectOf({"1"});
    Level level = project.levels[0];
    for (Layer& layer : level.layers) {
        layer.cells = Grid({2048, 2048});
        forEachPoint(chunksUnder(layer.cells.bounds()),
                     [&](ChunkPos chunk) { layer.cells.set(cellsOf(chunk).corner(), Cell(chunk.x)); });
    }
    Listings files;
    for (int count = 0; count < 5; ++count)
        files[{SideKind::Level, add(project, level).value}] = {"/levels/" + std::to_string(count)};
    const auto onDisk = [&](SideKey key) { return files.contains(key) ? std::optional(files[key]) : std::nullopt; };
    ChangeLog log;
    int steps = 0;
    do {
        EXPECT_LT(log.step(project, {}, onDisk).size(), 34 * mebibyte);
    } while (++steps < 9 && log.leansOnDisk());
    EXPECT_THAT(steps, testing::AllOf(testing::Gt(1), testing::Lt(7)));
    EXPECT_LT(log.step(project, {}, onDisk).size(), mebibyte);
}

} // namespace
} // namespace scrollwork::test
