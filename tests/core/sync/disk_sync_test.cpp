#include "core/formats/png.h"
#include "core/storage/save_project.h"
#include "core/sync/disk_sync.h"
#include "tests/support/file_checks.h"
#include "tests/support/text_grid.h"

#include <deque>
#include <gtest/gtest.h>

namespace scrollwork::test {
namespace {

namespace fs = std::filesystem;
using State = DiskSync::State;
using Kind = Question::Kind;

enum class Event : std::uint8_t {
    // The user's.
    PaintCell,
    Draw,
    Save,
    Close,
    ReloadSheets,
    OpenSample,
    OpenRipped,
    // Other programs'. Each is followed by a check of the files, unless the step is unnoticed.
    Nothing,
    TheyPaintElsewhere,
    TheyPaintSameCell,
    TheyRepaintTile,
    LevelDamaged,
    ProjectFileDamaged,
    SheetDeleted,
    FilesPutBack,
    FolderBlocked,
    FolderFreed,
    /// The recovery copy is written, and a new window opens the project and offers it.
    Crash,
};

struct Step {
    Event event;
    std::vector<std::pair<Kind, Answer>> questions;
    State state;
    bool isModified;
    bool isUnnoticed = false;
};

/// The first row of the level and the first pixel of the art, as the window and the disk end up.
struct Story {
    const char* name;
    std::vector<Step> steps;
    std::string inWindow;
    std::string onDisk;
};

void PrintTo(const Story& story, std::ostream* stream) {
    *stream << story.name;
}

using enum Event;
using enum DiskSync::State;
const Step painted{PaintCell, {}, InSync, true};
const Step saved{Save, {}, InSync, false};

const Story stories[] = {
    {"AnEditIsSaved", {painted, saved, {Nothing, {}, InSync, false}}, "9... 1", "9... 1"},
    {"ACleanProjectReloads", {{TheyPaintElsewhere, {}, InSync, false}}, "...7 1", "...7 1"},
    {"BothCanBeKept",
     {painted, {TheyPaintElsewhere, {{Kind::Clash, Answer::Both}}, InSync, true}, saved},
     "9..7 1",
     "9..7 1"},
    {"TheirsCanBeLoaded",
     {painted, {TheyPaintSameCell, {{Kind::Clash, Answer::Theirs}}, InSync, false}},
     "7... 1",
     "7... 1"},
    {"MineCanBeKept",
     {painted, {TheyPaintSameCell, {{Kind::Clash, Answer::Mine}}, InSync, true}, saved},
     "9... 1",
     "9... 1"},
    {"APostponedClashIsAskedAgainOnlyByASave",
     {painted,
      {TheyPaintSameCell, {{Kind::Clash, Answer::Cancel}}, Outdated, true},
      {Nothing, {}, Outdated, true},
      {Save, {{Kind::Clash, Answer::Cancel}}, Outdated, true}},
     "9... 1",
     "7... 1"},
    {"ASaveMeetsAnUnnoticedChange",
     {painted, {TheyPaintElsewhere, {}, InSync, true, true}, {Save, {{Kind::Clash, Answer::Both}}, InSync, false}},
     "9..7 1",
     "9..7 1"},
    {"ADamagedLevelIsReplacedOnlyWhenTold",
     {{LevelDamaged, {}, Damaged, true},
      {Save, {{Kind::ReplaceDamaged, Answer::Cancel}}, Damaged, true},
      {Save, {{Kind::ReplaceDamaged, Answer::Replace}}, InSync, false}},
     ".... 1",
     ".... 1"},
    {"ADamagedProjectFileIsReplacedOnlyWhenTold",
     {{ProjectFileDamaged, {}, Damaged, true},
      {Save, {{Kind::ReplaceAll, Answer::Cancel}}, Damaged, true},
      {Save, {{Kind::ReplaceAll, Answer::Replace}}, InSync, false}},
     ".... 1",
     ".... 1"},
    {"DamageThatIsPutRightIsForgotten",
     {{LevelDamaged, {}, Damaged, true}, {FilesPutBack, {}, InSync, false}},
     ".... 1",
     ".... 1"},
    {"ADeletedSheetIsWrittenAgain", {{SheetDeleted, {}, Damaged, true}, saved}, ".... 1", ".... 1"},
    {"ADeletedSheetCanComeBack",
     {{SheetDeleted, {}, Damaged, true}, {FilesPutBack, {}, InSync, false}},
     ".... 1",
     ".... 1"},
    {"ARepaintedSheetJoinsOtherEdits", {painted, {TheyRepaintTile, {}, InSync, true}}, "9... 70", ".... 70"},
    {"ARepaintedSheetWaitsForAPostponedChange",
     {painted,
      {TheyPaintSameCell, {{Kind::Clash, Answer::Cancel}}, Outdated, true},
      {TheyRepaintTile, {}, Outdated, true}},
     "9... 1",
     "7... 70"},
    {"DrawingCanBeKeptOverARepaintedSheet",
     {{Draw, {}, InSync, true}, {TheyRepaintTile, {{Kind::SheetClash, Answer::Mine}}, InSync, true}, saved},
     ".... 90",
     ".... 90"},
    {"DrawingCanGiveWayToARepaintedSheet",
     {{Draw, {}, InSync, true}, {TheyRepaintTile, {{Kind::SheetClash, Answer::Theirs}}, InSync, false}},
     ".... 70",
     ".... 70"},
    {"ReloadingSheetsDropsDrawing", {{Draw, {}, InSync, true}, {ReloadSheets, {}, InSync, false}}, ".... 1", ".... 1"},
    {"AFailedSaveCanBeRetried",
     {painted,
      {FolderBlocked, {}, InSync, true, true},
      {Save, {{Kind::SaveFailed, Answer::Retry}, {Kind::SaveFailed, Answer::Cancel}}, InSync, true},
      {FolderFreed, {}, InSync, true},
      saved},
     "9... 1",
     "9... 1"},
    {"AFailedSaveCanGoElsewhere",
     {painted,
      {FolderBlocked, {}, InSync, true, true},
      {Save, {{Kind::SaveFailed, Answer::SaveAs}}, InSync, false},
      {FolderFreed, {}, InSync, false}},
     "9... 1",
     ".... 1"},
    {"ClosingCanSave", {painted, {Close, {{Kind::UnsavedChanges, Answer::Save}}, InSync, false}}, "9... 1", "9... 1"},
    {"ClosingWithoutSavingLeavesNothingToRecover",
     {painted, {Close, {{Kind::UnsavedChanges, Answer::Discard}}, InSync, true}, {Crash, {}, InSync, false}},
     ".... 1",
     ".... 1"},
    {"ASampleIsSavedUnderAChosenName",
     {{OpenSample, {}, NoFiles, false}, {PaintCell, {}, NoFiles, true}, saved},
     "9555 1",
     ".... 1"},
    {"ARippedLevelIsUnsavedFromTheStart",
     {{OpenRipped, {}, OnlyCopy, true}, {Crash, {{Kind::Recover, Answer::Restore}}, OnlyCopy, true}, saved},
     "5555 1",
     ".... 1"},
    {"WorkSurvivesTwoCrashes",
     {painted,
      {Crash, {{Kind::Recover, Answer::Restore}}, InSync, true},
      {Crash, {{Kind::Recover, Answer::Restore}}, InSync, true},
      saved,
      {Crash, {}, InSync, false}},
     "9... 1",
     "9... 1"},
    {"RecoveryCanBePutOffAndThenDiscarded",
     {painted,
      {Crash, {{Kind::Recover, Answer::Cancel}}, InSync, false},
      {Crash, {{Kind::Recover, Answer::Discard}}, InSync, false},
      {Crash, {}, InSync, false}},
     ".... 1",
     ".... 1"},
    {"WorkOnFilesThatHaveMovedOnComesBackAsACopy",
     {painted,
      {TheyPaintElsewhere, {}, InSync, true, true},
      {Crash, {{Kind::Recover, Answer::Restore}}, OnlyCopy, true}},
     "9... 1",
     "...7 1"},
};

class Sync : public testing::TestWithParam<Story>, private DiskSync::Host {
protected:
    void start() {
        sync.reset();
        sync = std::make_unique<DiskSync>(static_cast<Host&>(*this), scratch / "recovery");
        sync->open({openFile(file), file, "A"});
    }

    void changeOnDisk(const std::function<void(Project&)>& change) const {
        const DiskSnapshot theirs = openFile(file).snapshot.value();
        Project project = theirs.project;
        change(project);
        saveProject(project, file, Progress::ignored(), &theirs);
    }

    void play(Event event) {
        const auto painting = [](int x, int tile) {
            return [=](Project& project) { project.levels.edit(0).layers[0].cells.set({x, 0}, Cell(tile)); };
        };
        const auto drawing = [](std::uint8_t index) {
            return [=](Project& project) { project.libraries.edit(0).tiles[0].pixels.edit().set({}, index); };
        };
        switch (event) {
        case PaintCell: return painting(0, 9)(open);
        case Draw: return drawing(90)(open);
        case Save: return void(sync->save());
        case Close: return void(sync->close());
        case ReloadSheets: return sync->reloadAllSheets();
        case OpenSample:
        case OpenRipped: return sync->open({.opened = {projectOf({"5555"})}, .isOnlyCopy = event == OpenRipped});
        case Nothing: return;
        case TheyPaintElsewhere: return changeOnDisk(painting(3, 7));
        case TheyPaintSameCell: return changeOnDisk(painting(0, 7));
        case TheyRepaintTile: {
            Picture sheet = openPicture(folder / "A.art/tiles.png");
            sheet.image.set({}, 70);
            return writeFile(folder / "A.art/tiles.png", encodePng(sheet));
        }
        case LevelDamaged: return fs::resize_file(folder / "A.levels/level.json", 20);
        case ProjectFileDamaged: return fs::resize_file(file, 20);
        case SheetDeleted: return void(fs::remove(folder / "A.art/tiles.png"));
        case FilesPutBack: return writeTree(folder, original);
        case FolderBlocked: return fs::create_symlink("nowhere", folder / ".scrollwork-journal");
        case FolderFreed: return void(fs::remove(folder / ".scrollwork-journal"));
        case Crash:
            sync->prepareRecoveryCopy()();
            start();
            return void(sync->offerRecovery());
        }
    }

    static std::string describe(const Project& project) {
        return concat(textOf(project.levels[0].layers[0].cells)[0], ' ',
                      int(project.libraries[0].tiles[0].pixels->at({})));
    }

    ScratchFolder scratch;
    fs::path folder = scratch / "game";
    fs::path file = folder / "A.scrollwork";
    FileTree original;
    Project open;
    std::deque<std::pair<Kind, Answer>> questions;
    std::optional<State> announced;
    std::unique_ptr<DiskSync> sync;

private:
    const Project& project() const override { return open; }
    void replaceProject(const Project& project) override { open = project; }
    void editProject(const std::string&, const Project& project, const std::vector<Problem>&) override {
        open = project;
    }
    void syncChanged() override { announced = sync->state(); }
    void notify(const std::string&) override {}
    fs::path chooseSaveFile() override { return scratch / "B.scrollwork"; }
    bool run(const std::string&, const std::string&, const Job& job) override { return job(Progress::ignored()), true; }

    Answer ask(const Question& question) override {
        if (questions.empty() || questions.front().first != question.kind) {
            ADD_FAILURE() << "unexpected: " << question.text;
            return Answer::Cancel;
        }
        const Answer answer = questions.front().second;
        questions.pop_front();
        for (const Answer needed : {answer, Answer::Cancel})
            EXPECT_EQ(std::ranges::count(question.choices, needed, [](const auto& choice) { return choice.first; }), 1);
        return answer;
    }
};

TEST_P(Sync, Story) {
    saveProject(projectOf({"...."}), file);
    original = treeOf(folder);
    // Old times, so that every change alters a stamp, however coarse the disk's clock is.
    for (const auto& [name, contents] : original)
        fs::last_write_time(folder / name, fs::file_time_type::clock::now() - std::chrono::hours(1));
    start();
    for (const Step& step : GetParam().steps) {
        SCOPED_TRACE(&step - GetParam().steps.data());
        questions.assign(step.questions.begin(), step.questions.end());
        play(step.event);
        if (step.event >= Nothing && !step.isUnnoticed)
            sync->checkFiles();
        EXPECT_TRUE(questions.empty());
        EXPECT_EQ(sync->state(), step.state);
        EXPECT_EQ(announced, step.state);
        EXPECT_EQ(sync->isModified(), step.isModified);
    }
    EXPECT_EQ(describe(open), GetParam().inWindow);
    EXPECT_EQ(describe(openFile(file).project), GetParam().onDisk);
}

INSTANTIATE_TEST_SUITE_P(, Sync, testing::ValuesIn(stories), [](const auto& test) { return test.param.name; });

} // namespace
} // namespace scrollwork::test
