#include "tests/support/playground.h"
#include "tests/support/qt/editor_driver.h"
#include "widgets/preview/playtest.h"
#include "widgets/proof/proof_watch.h"

#include <QAction>
#include <QSignalSpy>
#include <QToolButton>
#include <gmock/gmock.h>

namespace scrollwork::test {
namespace {

constexpr CellPos steppingStone{7, 6};

/// The gap is too wide without the stone in its middle.
Project stoneLevel() {
    TextGrid rows = plain({18, 7}, 6);
    fill(rows, {3, 6, 10, 1}, '.');
    fill(rows, CellRect::at(steppingStone), '#');
    rows[5][0] = 'S';
    rows[5][17] = 'E';
    return playground(rows);
}

class ProofWindow : public testing::Test, public EditorDriver {
protected:
    ProofWindow() : EditorDriver(stoneLevel()) { canvas.setFocus(); }

    bool waitForVerdict(const QString& verdict) const {
        return waitUntil([&] { return control<QToolButton>("Verdict").text() == verdict; });
    }
    void setStone(char letter) {
        document.edit("Paint", [=](Project& project) { setCell(project, steppingStone, letter); });
    }
    /// How light the canvas is around a cell.
    int lightAt(CellPos cell) const {
        const QImage part = canvas.viewport()->grab(canvas.view().toWidget(CellRect::at(cell)).toRect()).toImage();
        return part.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0) & 0xffffff;
    }

    ProofWatch& watch = *document.findChild<ProofWatch*>();
};

TEST_F(ProofWindow, BreakingAJumpShadesWhatLiesBeyondAndUndoLightsItAgain) {
    constexpr CellPos beyond{15, 1};
    tap(Qt::Key_K);
    ASSERT_TRUE(waitForVerdict("Has a route"));
    const int lit = lightAt(beyond);

    setStone('.');
    ASSERT_TRUE(waitForVerdict("No route"));
    EXPECT_NE(lightAt(beyond), lit);
    EXPECT_FALSE(actions["play.watch"]->isEnabled());
    ASSERT_THAT(watch.problems(), testing::SizeIs(1));
    EXPECT_TRUE(std::ranges::any_of(window.findChildren<QToolButton*>(),
                                    [](const QToolButton* button) { return button->text().contains("warning"); }));

    tap(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_TRUE(waitForVerdict("Has a route"));
    EXPECT_EQ(lightAt(beyond), lit);
    EXPECT_THAT(watch.problems(), testing::IsEmpty());
}

TEST_F(ProofWindow, WatchPlaysTheRouteToTheExit) {
    ASSERT_TRUE(waitForVerdict("Has a route"));
    tap(Qt::Key_K, Qt::ShiftModifier);
    Playtest& playtest = *document.findChild<Playtest*>();
    ASSERT_TRUE(playtest.isWatching());
    const QSignalSpy notices(&document, &Document::notice);
    for (std::size_t frame = 0; frame < watch.proofOf(document.levelId())->replay.size(); ++frame)
        playtest.step();
    EXPECT_TRUE(playtest.session()->status().finished);
    ASSERT_EQ(notices.size(), 1);
    EXPECT_TRUE(notices[0][0].toString().contains("reached the exit"));
}

TEST_F(ProofWindow, ALevelWithATrapHasABadgeOfItsOwn) {
    const Project pit = playground({".......", "S.....E", "##..###", "##..###", "##..###", "##..###", "#######"});
    document.edit("Dig", [&](Project& project) { project = pit; });
    EXPECT_TRUE(waitForVerdict("Has a trap"));
}

TEST_F(ProofWindow, ARuleChangesEveryLevelsVerdictAndANameChangesNone) {
    LevelId second;
    document.edit("Add", [&](Project& project) { second = add(project, project.levels[0]); });
    const auto secondHas = [&](Verdict verdict) {
        return waitUntil([&] { return watch.isUpToDate(second) && watch.proofOf(second)->verdict == verdict; });
    };
    ASSERT_TRUE(secondHas(Verdict::Route));
    const Proof* first = watch.proofOf(document.levelId());

    document.edit("Rename", [&](Project& project) {
        project.levels.edit(0).name = "Other";
        project.levels.edit(1).layers[0].cells.set(steppingStone, {});
    });
    ASSERT_TRUE(secondHas(Verdict::NoRoute));
    EXPECT_EQ(watch.proofOf(document.levelId()), first);

    document.edit("Tune", [](Project& project) { project.rules.jumpLength = 120; });
    EXPECT_TRUE(secondHas(Verdict::Route));
}

TEST_F(ProofWindow, AProofFromBeforeAnEditIsNeverPlayed) {
    ASSERT_TRUE(waitForVerdict("Has a route"));
    setStone('.');
    tap(Qt::Key_K, Qt::ShiftModifier);
    EXPECT_FALSE(document.findChild<Playtest*>()->isPlaying());
}

} // namespace
} // namespace scrollwork::test
