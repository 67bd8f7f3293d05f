#include "tests/support/qt/wait_until.h"
#include "tests/support/scratch_folder.h"
#include "tests/widgets/preview/wide_level.h"
#include "widgets/painter/pictures.h"
#include "widgets/preview/engine_view.h"
#include "widgets/preview/keys_dialog.h"
#include "widgets/preview/pane.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QSlider>
#include <QTest>
#include <gmock/gmock.h>

namespace scrollwork {
namespace {

using testing::HasSubstr;
using RunState = Playtest::RunState;

/// A pane above a text field, in a window that has shortcuts of its own. Time passes by F7.
struct Pane : testing::Test {
    Project project = test::wideLevel();
    Playtest playtest{project, project.levels[0].id};
    QWidget window;
    Actions actions{&window};
    PlayCommands commands{playtest, actions};
    PreviewPane pane{commands};
    QLineEdit elsewhere;
    QStringList shortcutsRun;

    void SetUp() override {
        for (const char* keys : {"X", "Ctrl+Z"})
            actions.add({keys, Menu::Edit, keys, {}, keys}, [this, keys] { shortcutsRun << keys; });
        auto* layout = new QVBoxLayout(&window);
        layout->addWidget(&pane);
        layout->addWidget(&elsewhere);
        window.show();
        ASSERT_TRUE(test::waitUntil([&] { return window.isActiveWindow(); }));
        pane.setFocus();
    }
    void TearDown() override { QSettings().clear(); }

    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    void hold(Qt::Key key) { QTest::keyPress(QApplication::focusWidget(), key); }
    void letGo(Qt::Key key) { QTest::keyRelease(QApplication::focusWidget(), key); }
    void playPaused() {
        tap(Qt::Key_F5);
        tap(Qt::Key_F6);
    }
    void steps(int count) {
        while (count-- > 0)
            tap(Qt::Key_F7);
    }
    void runRight(int frames) {
        hold(Qt::Key_Right);
        steps(frames);
        letGo(Qt::Key_Right);
    }
    const PlaySession& session() const { return *playtest.session(); }
    void paint(CellPos at, int tile) {
        project.levels.edit(0).layers[0].cells.set(at, Cell(tile));
        playtest.setProject(project);
    }
    std::string label(const QString& name) const {
        for (const QLabel* found : pane.findChildren<QLabel*>())
            if (found->accessibleName() == name)
                return found->text().toStdString();
        return {};
    }
};

TEST_F(Pane, RunsItsClockOnlyWhileAGameRunsInSight) {
    EXPECT_FALSE(playtest.isTicking());
    tap(Qt::Key_F5);
    EXPECT_TRUE(test::waitUntil([&] { return session().frame() >= 2; }));
    pane.hide();
    EXPECT_FALSE(playtest.isTicking());
    pane.show();
    EXPECT_TRUE(playtest.isTicking());
    tap(Qt::Key_F6);
    EXPECT_FALSE(playtest.isTicking());
}

TEST_F(Pane, TakesGameKeysAheadOfShortcutsOnlyDuringPlayAndLeavesUndoAlone) {
    tap(Qt::Key_X);
    EXPECT_EQ(shortcutsRun, QStringList{"X"});
    playPaused();
    tap(Qt::Key_X);
    steps(1);
    EXPECT_TRUE(session().replay().back().holds(Key::Shoot));
    tap(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(shortcutsRun, (QStringList{"X", "Ctrl+Z"}));
}

TEST_F(Pane, PlaysWithTheKeysOf1994Too) {
    playPaused();
    for (const Qt::Key key : {Qt::Key_Control, Qt::Key_Alt, Qt::Key_Space})
        tap(key);
    steps(2);
    EXPECT_THAT(session().replay(), testing::ElementsAre(Input::of(Key::Jump, Key::Shoot, Key::Kick), Input{}));
}

TEST_F(Pane, LetsGoOfEveryKeyWhenItLosesTheFocus) {
    playPaused();
    hold(Qt::Key_Right);
    steps(1);
    QTest::mouseClick(&elsewhere, Qt::LeftButton);
    hold(Qt::Key_Z);
    steps(1);
    EXPECT_THAT(session().replay(), testing::ElementsAre(Input::of(Key::Right), Input{}));
    EXPECT_THAT(label("Keys"), HasSubstr("Click"));
}

TEST_F(Pane, ShowsAnEditInTheGameAtWholeScale) {
    pane.gameScreen().setFixedSize(700, 450);
    playPaused();
    paint({10, 10}, 7);
    const QRect dots = pane.gameScreen().pictureDots();
    ASSERT_EQ(dots.size(), QSize(640, 400));
    const PixelPos at = PixelPos{160, 160} - playtest.scene().camera.view(16);
    const QImage shot = pane.gameScreen().grab().toImage().copy(dots);
    EXPECT_EQ(shot.pixel(2 * at.x, 2 * at.y), rgbOf(playtest.colours()[8]));
    EXPECT_NE(shot.pixel(2 * at.x - 1, 2 * at.y), rgbOf(playtest.colours()[8]));
}

TEST_F(Pane, RewindsWhileTheKeyIsHeld) {
    playPaused();
    const PixelRect start = session().playerBody();
    runRight(5);
    ASSERT_NE(session().playerBody(), start);
    hold(Qt::Key_R);
    EXPECT_TRUE(test::waitUntil([&] { return session().frame() == 0; }));
    letGo(Qt::Key_R);
    EXPECT_EQ(session().playerBody(), start);
    EXPECT_FALSE(playtest.isTicking());
}

TEST_F(Pane, WaitsAfterAScrubUntilAGameKeyIsPlayed) {
    playPaused();
    runRight(40);
    tap(Qt::Key_F6);
    auto* scrubber = pane.findChild<QSlider*>();
    QTest::mousePress(scrubber, Qt::LeftButton, {}, {scrubber->width() - 4, scrubber->height() / 2});
    QTest::mouseMove(scrubber, scrubber->rect().center());
    QTest::mouseRelease(scrubber, Qt::LeftButton, {}, scrubber->rect().center());
    EXPECT_NEAR(session().frame(), 20, 3);
    EXPECT_EQ(playtest.runState(), RunState::Waiting);
    tap(Qt::Key_Left);
    EXPECT_EQ(playtest.runState(), RunState::Running);
}

TEST_F(Pane, CountsCollectedBlocksAgainstTheBudgetAndBringsThemBackOnRestart) {
    paint({4, 12}, test::playCell('o').tile());
    playPaused();
    runRight(30);
    EXPECT_EQ(label("Destroyed blocks"), "Blocks 1/1000, 2 bytes");
    playPaused();
    EXPECT_EQ(label("Destroyed blocks"), "Blocks 0/1000, 0 bytes");
}

TEST_F(Pane, ASavedReplayComesToTheSameState) {
    const test::ScratchFolder folder;
    const QString path = QString::fromStdString((folder / "run.keys").string());
    playPaused();
    runRight(4);
    tap(Qt::Key_Z);
    steps(3);
    const std::uint64_t played = session().stateHash();
    commands.saveReplay(path);
    commands.loadReplay(path);
    EXPECT_EQ(session().frame(), 0);
    EXPECT_TRUE(test::waitUntil([&] { return playtest.runState() == RunState::Waiting; }));
    EXPECT_EQ(session().stateHash(), played);
}

TEST_F(Pane, NamesAReplayThatCannotBeRead) {
    QString message;
    QTimer::singleShot(0, &window, [&] {
        auto* box = window.findChild<QMessageBox*>();
        message = box->text() + box->informativeText();
        box->accept();
    });
    commands.loadReplay("no-such.keys");
    EXPECT_THAT(message.toStdString(), HasSubstr("no-such.keys"));
    EXPECT_FALSE(playtest.isPlaying());
}

TEST_F(Pane, AReboundKeyLeavesItsOldControlAndIsRemembered) {
    playPaused();
    GameKeysDialog dialog(playtest.keys());
    QPushButton* jump = dialog.findChildren<QPushButton*>().at(2 * int(Control::Jump));
    dialog.show();
    ASSERT_TRUE(test::waitUntil([&] { return dialog.isActiveWindow(); }));
    QTest::mouseClick(jump, Qt::LeftButton);
    tap(Qt::Key_X);
    dialog.close();
    window.activateWindow();
    ASSERT_TRUE(test::waitUntil([&] { return window.isActiveWindow(); }));
    EXPECT_THAT(GameKeys().binding(Control::Shoot), testing::ElementsAre(0, Qt::Key_Alt));
    tap(Qt::Key_X);
    steps(1);
    EXPECT_EQ(session().replay().back(), Input::of(Key::Jump));
    tap(Qt::Key_F6);
    EXPECT_THAT(label("Keys"), HasSubstr("X jump · Alt shoot"));
}

TEST_F(Pane, TheEngineViewTellsWhichCaseRanOrWhyThereAreNoPages) {
    const EngineView engine(playtest);
    playtest.follow({700, 100});
    EXPECT_THAT(engine.summary().toStdString(), HasSubstr("Warp\n330 blits of 330"));
    playtest.follow({540 + 320 - 40 + 15, 100});
    EXPECT_THAT(engine.summary().toStdString(), HasSubstr("Scroll right\n15 blits of 330"));
    project.levels.edit(0).layers[1].parallax.across = 50;
    playtest.setProject(project);
    EXPECT_THAT(engine.summary().toStdString(), HasSubstr("parallax"));
}

} // namespace
} // namespace scrollwork
