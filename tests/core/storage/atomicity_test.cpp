#include "core/export/export_folder.h"
#include "core/formats/checksum.h"
#include "core/storage/open.h"
#include "core/storage/save_project.h"
#include "core/storage/transaction.h"
#include "tests/core/storage/system_calls.h"
#include "tests/core/storage/volatile_disk.h"
#include "tests/support/file_checks.h"
#include "tests/support/text_grid.h"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <QString>
#include <QSysInfo>
#include <csignal>
#include <thread>

namespace scrollwork::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::IsEmpty;

Project threeLevels() {
    Project project = projectOf({"12", "34"}, 8);
    for (const char* name : {"Second", "Third"}) {
        Level copy = project.levels[0];
        copy.name = name;
        add(project, copy);
    }
    return project;
}

/// Replaces, adds and removes files in both folders.
Project reworked() {
    Project project = threeLevels();
    for (int level = 0; level < 3; ++level)
        project.levels.edit(level).layers[0].cells.set({0, 0}, Cell(9));
    project.levels.edit(2).name = "Renamed";
    project.libraries.edit(0).tiles[0].pixels.edit().set({0, 0}, 77);
    add(project, Library{.name = "More"});
    return project;
}

using Job = std::function<void()>;

struct Scenario {
    const char* name;
    /// Fills an empty folder, and gives the change to make to it.
    Job (*prepare)(const fs::path& folder);
    bool hasLinks = true;
};

void PrintTo(const Scenario& scenario, std::ostream* stream) {
    *stream << scenario.name;
}

template <class Edit>
Job saveOverOld(const fs::path& folder, Edit edit) {
    return [folder, project = edit(), known = saveProject(threeLevels(), folder / "A.scrollwork")] {
        saveProject(project, folder / "A.scrollwork", Progress::ignored(), &known);
    };
}

const Scenario scenarios[] = {
    {"FirstSave",
     [](const fs::path& folder) -> Job { return [=] { saveProject(reworked(), folder / "A.scrollwork"); }; }},
    {"Save", [](const fs::path& folder) { return saveOverOld(folder, reworked); }},
    {"SaveWithoutHardLinks", [](const fs::path& folder) { return saveOverOld(folder, reworked); }, false},
    {"SaveOverAnotherProject",
     [](const fs::path& folder) -> Job {
         saveProject(threeLevels(), folder / "A.scrollwork");
         return [=] { saveProject(reworked(), folder / "A.scrollwork"); };
     }},
    {"SaveOfOneCell",
     [](const fs::path& folder) {
         return saveOverOld(folder, [] {
             Project project = threeLevels();
             project.levels.edit(1).layers[0].cells.set({0, 0}, Cell(9));
             return project;
         });
     }},
    {"Export",
     [](const fs::path& folder) -> Job {
         writeTree(folder, {{"game.dat", "original"}, {"ONE.LEV", "original map"}, {"GAME.EXE", "not ours"}});
         return [=] {
             Build built{.files = {bufferOf("GAME.DAT", "new"), bufferOf("ONE.LEV", std::string(999, 'm')),
                                   bufferOf("TWO.LEV", "2")}};
             writeExport(built, {folder, "Game"});
         };
     }},
};

/// As the next program to open something in the folder finds it.
FileTree settledTree(const fs::path& folder) {
    // A lock that was cut off before it was written is taken over only once it is old.
    const std::string locks[] = {std::string(writerLockName), concat(writerLockName, ".rmlock")};
    for (const std::string& lock : locks)
        if (contentsOf(folder / lock).empty())
            fs::remove(folder / lock);
    failureOf([&] { openFile(folder / "A.scrollwork"); });
    EXPECT_FALSE(fs::exists(folder / journalFolder));
    FileTree files = treeOf(folder);
    files.erase(locks[1]);
    return files;
}

class AllOrNothing : public testing::TestWithParam<Scenario> {
protected:
    void SetUp() override {
        const ScratchFolder folder;
        const Job job = GetParam().prepare(folder.path());
        before = treeOf(folder.path());
        run(job, [&](int call, SystemCall) { return callCount = call + 1, 0; });
        after = treeOf(folder.path());
        ASSERT_NE(before, after);
        ASSERT_GT(callCount, 10);
    }

    /// Returns the failure's message, if there is one.
    static std::optional<std::string> run(const Job& job, const std::function<int(int number, SystemCall)>& hook) {
        int count = 0;
        const SystemCallHook hooked(
            [&](SystemCall call) { return call.name == "link" && !GetParam().hasLinks ? EPERM : hook(count++, call); });
        const std::string message = failureOf(job);
        return message == failureOf([] {}) ? std::nullopt : std::optional(message);
    }

    static void killAtCall(int moment, const Job& job) {
        const pid_t child = fork();
        if (child == 0) {
            run(job, [=](int call, SystemCall) { return call == moment ? raise(SIGKILL) : 0; });
            _exit(0);
        }
        waitpid(child, nullptr, 0);
    }

    void expectOldOrNew(const FileTree& found) {
        outcomes.insert(found);
        EXPECT_TRUE(found == before || found == after) << testing::PrintToString(differences(before, found));
    }

    FileTree before;
    FileTree after;
    int callCount = 0;
    std::set<FileTree> outcomes;
};

TEST_P(AllOrNothing, WhenEachCallFailsInTurnOnceOrForGood) {
    for (int failing = 0; failing < callCount; ++failing) {
        for (const bool forGood : {false, true}) {
            SCOPED_TRACE(testing::Message() << "call " << failing << (forGood ? " and all after it" : ""));
            const ScratchFolder folder;
            const std::optional<std::string> failure =
                run(GetParam().prepare(folder.path()),
                    [&](int call, SystemCall) { return call == failing || (forGood && call > failing) ? ENOSPC : 0; });
            const FileTree atOnce = treeOf(folder.path());
            const FileTree found = settledTree(folder.path());
            expectOldOrNew(found);
            if (!failure) {
                EXPECT_TRUE(found == after);
                continue;
            }
            EXPECT_THAT(*failure, HasSubstr(folder.path().string()));
            EXPECT_TRUE(forGood || atOnce == found);
        }
    }
    EXPECT_EQ(outcomes.size(), 2);
}

TEST_P(AllOrNothing, WhenKilledAt200SeededMomentsAndAgainWhileMending) {
    std::mt19937 random(1994);
    for (int trial = 0; trial < 200; ++trial) {
        const int moment = int(random() % callCount);
        SCOPED_TRACE(moment);
        const ScratchFolder folder;
        killAtCall(moment, GetParam().prepare(folder.path()));
        killAtCall(int(random() % 60), [&] { openFile(folder / "A.scrollwork"); });
        expectOldOrNew(settledTree(folder.path()));
    }
    EXPECT_EQ(outcomes.size(), 2);
}

TEST_P(AllOrNothing, WhenThePowerIsCutAtEachCall) {
    const ScratchFolder folder;
    const Job job = GetParam().prepare(folder.path());
    VolatileDisk disk(folder.path());
    std::mt19937 random(1994);
    std::set<FileTree> wrecks;
    run(job, [&](int, SystemCall call) {
        for (int cut = 0; cut < (call.name == "fsync" ? 24 : 1); ++cut)
            wrecks.insert(disk.afterPowerCut(random));
        if (call.name == "fsync")
            disk.noteSync(call.descriptor);
        return 0;
    });
    for (const FileTree& wreck : wrecks)
        expectOldOrNew(settledTree(ScratchFolder(wreck).path()));
    EXPECT_EQ(outcomes.size(), 2);
    for (int cut = 0; cut < 24; ++cut)
        EXPECT_TRUE(settledTree(ScratchFolder(disk.afterPowerCut(random)).path()) == after) << "what was saved is lost";
}

INSTANTIATE_TEST_SUITE_P(, AllOrNothing, testing::ValuesIn(scenarios),
                         [](const auto& test) { return test.param.name; });

/// Leaves a save of `reworked` cut off with some of its files in place.
void interruptSave(const fs::path& folder) {
    const Job job = saveOverOld(folder, reworked);
    int renames = 0;
    const SystemCallHook hook([&](SystemCall call) { return (renames += call.name == "rename") > 4 ? EIO : 0; });
    failureOf(job);
}

TEST(UnfinishedSave, DoesNotUndoWhatSomeoneHasWrittenSince) {
    const ScratchFolder folder;
    interruptSave(folder.path());
    ASSERT_THAT(contentsOf(folder / "A.levels/level.json"), HasSubstr("9 2"));
    writeTree(folder.path(), {{"A.levels/level.json", "from git"}});
    EXPECT_EQ(settledTree(folder.path())["A.levels/level.json"], "from git");
}

TEST(UnfinishedSave, IsUndoneInACopyOfTheFolderToo) {
    const ScratchFolder folder;
    interruptSave(folder.path());
    EXPECT_TRUE(openFile(ScratchFolder(treeOf(folder.path())) / "A.scrollwork").project == threeLevels());
}

TEST(UnfinishedSave, ThatMayBeLiveIsLeftAloneByReadersWhoSeeTheOldProject) {
    const std::string here = QSysInfo::machineHostName().toStdString();
    const std::string parent = fs::read_symlink(concat("/proc/", getppid(), "/exe")).filename();
    for (const std::string& writer :
         {std::string("7\nscrollwork\nanother-computer\n"), concat(getppid(), '\n', parent, '\n', here, '\n')}) {
        const ScratchFolder folder;
        interruptSave(folder.path());
        writeTree(folder.path(), {{std::string(writerLockName), writer}});
        const FileTree before = treeOf(folder.path());
        EXPECT_TRUE(openFile(folder / "A.scrollwork").project == threeLevels());
        EXPECT_THAT(differences(before, treeOf(folder.path())), IsEmpty());

        Progress impatient;
        impatient.cancel();
        EXPECT_THROW(saveProject(threeLevels(), folder / "A.scrollwork", impatient), Cancelled);
        EXPECT_THAT(differences(before, treeOf(folder.path())), IsEmpty());
    }
}

TEST(UnfinishedSave, OfAnotherComputerIsUndoneByASaveOnceItIsOld) {
    const ScratchFolder folder;
    interruptSave(folder.path());
    writeTree(folder.path(), {{std::string(writerLockName), "7\nscrollwork\nanother-computer\n"}});
    fs::last_write_time(folder.path() / writerLockName, fs::file_time_type::clock::now() - std::chrono::hours(1));
    const Opened opened = openFile(folder / "A.scrollwork");
    EXPECT_TRUE(fs::exists(folder.path() / journalFolder));
    saveProject(opened.project, folder / "A.scrollwork", Progress::ignored(), &opened.snapshot.value());
    EXPECT_FALSE(fs::exists(folder.path() / journalFolder));
    EXPECT_TRUE(openFile(folder / "A.scrollwork").project == threeLevels());
}

TEST(UnfinishedSave, ThroughALinkIsAllOrNothingToo) {
    std::set<bool> outcomes;
    for (int failing = 0; !outcomes.contains(true); ++failing) {
        const ScratchFolder folder;
        const fs::path file = folder / "game/A.scrollwork";
        saveProject(threeLevels(), file);
        fs::rename(folder / "game/A.levels/second.json", folder / "shared.json");
        fs::create_symlink("../../shared.json", folder / "game/A.levels/second.json");
        const DiskSnapshot known = openFile(file).snapshot.value();
        {
            int call = 0;
            const SystemCallHook hook([&](SystemCall) { return call++ >= failing ? EIO : 0; });
            failureOf([&] { saveProject(reworked(), file, Progress::ignored(), &known); });
        }
        settledTree(folder / "game");
        const Project found = openFile(file).project;
        ASSERT_TRUE(found == reworked() || found == threeLevels()) << failing;
        ASSERT_TRUE(fs::is_symlink(folder / "game/A.levels/second.json"));
        outcomes.insert(found == reworked());
    }
    EXPECT_EQ(outcomes.size(), 2);
}

TEST(UnfinishedSave, CannotBeForgedToWriteThroughALinkedFile) {
    const std::string plan = concat(R"({"changes": [{"existed": true, "name": "link", "checksum": )",
                                    int(checksumOf(bufferOf("", "known").bytes)), "}]}");
    const ScratchFolder folder(
        {{"victim", "known"}, {"game/.scrollwork-journal/0.old", "planted"}, {"game/.scrollwork-journal/plan", plan}});
    fs::create_symlink("../victim", folder / "game/link");
    settledTree(folder / "game");
    EXPECT_EQ(contentsOf(folder / "victim"), "known");
}

TEST(UnfinishedSave, CannotBeForgedToWriteElsewhere) {
    for (const std::string name : {"../planted", ".git/planted", "link/planted"}) {
        const ScratchFolder folder(
            {{"game/.scrollwork-journal/0.old", "planted"},
             {"game/.git/config", ""},
             {"game/.scrollwork-journal/plan", R"({"changes": [{"existed": true, "name": ")" + name + "\"}]}"}});
        fs::create_directory_symlink("..", folder / "game/link");
        const FileTree before = treeOf(folder.path());
        EXPECT_THAT(failureOf([&] { openFile(folder / "game/A.scrollwork"); }), HasSubstr("written"));
        EXPECT_THAT(differences(before, treeOf(folder.path())), IsEmpty());
    }
}

TEST(SavesAtOnce, AReaderSeesOneOrTheOther) {
    const ScratchFolder folder;
    const Project versions[] = {threeLevels(), reworked()};
    saveProject(versions[0], folder / "A.scrollwork");
    const auto saveOften = [&](int version) {
        for (int pass = 0; pass < 10; ++pass)
            saveProject(versions[version], folder / "A.scrollwork");
    };
    const std::jthread first(saveOften, 0);
    const std::jthread second(saveOften, 1);
    for (int pass = 0; pass < 40; ++pass)
        EXPECT_EQ(std::ranges::count(versions, openFile(folder / "A.scrollwork").project), 1);
}

TEST(LargeProject, ASaveOrAReloadOpensOnlyTheFilesThatChanged) {
    const auto opensFor = [](int levelCount) {
        const ScratchFolder folder;
        Project project = projectOf({"1"}, 8);
        while (project.levels.size() < levelCount)
            add(project, project.levels[0]);
        const DiskSnapshot known = saveProject(project, folder / "A.scrollwork");
        project.levels.edit(1).layers[0].cells.set({0, 0}, {});
        int opens = 0;
        const SystemCallHook hook([&](SystemCall call) { return opens += call.name.starts_with("open"), 0; });
        saveProject(project, known.file, Progress::ignored(), &known);
        EXPECT_TRUE(reopen(known).project == project);
        return opens;
    };
    EXPECT_EQ(opensFor(100), opensFor(2));
}

} // namespace
} // namespace scrollwork::test
