#include "widgets/preview/commands.h"

#include "core/formats/file_error.h"
#include "core/formats/keys.h"
#include "core/storage/disk.h"
#include "widgets/jobs/background_job.h"
#include "widgets/preview/keys_dialog.h"

#include <QAction>
#include <QApplication>
#include <QFileDialog>

namespace scrollwork {

PlayCommands::PlayCommands(Playtest& playtest, Actions& actions)
    : QObject(&playtest), m_playtest(playtest), m_actions(actions) {
    addPlaybackCommands();
    actions.separate(Menu::Play);
    addReplayCommands();
    actions.separate(Menu::Play);
    actions.add({"play.keys", Menu::Play, tr("Game &Keys…")},
                [this] { GameKeysDialog(m_playtest.keys(), QApplication::activeWindow()).exec(); });
    actions.addSetting({"play.fourByThree", Menu::Play, tr("&4:3 Picture")}, false, [](bool) {});
    actions.add({"play.fullScreen", Menu::Play, tr("&Full-Screen Preview"), "full-screen", "Shift+F11"},
                [this] { emit fullScreenToggled(); });
    connect(&playtest, &Playtest::changed, this, &PlayCommands::refresh);
    refresh();
}

void PlayCommands::addPlaybackCommands() {
    m_actions.add({"play.start", Menu::Play, tr("&Play"), "play", "F5"}, [this] {
        m_playtest.play();
        emit keyboardWanted();
    });
    QAction* pause = m_actions.addToggle({"play.pause", Menu::Play, tr("P&ause"), "pause", "F6"}, false, [](bool) {});
    connect(pause, &QAction::triggered, this, [this](bool paused) {
        m_playtest.setPaused(paused);
        if (!paused)
            emit keyboardWanted();
    });
    m_actions.add({"play.step", Menu::Play, tr("Step One F&rame"), "step", "F7"}, [this] { m_playtest.step(); });
    m_actions.addToggle({"play.slow", Menu::Play, tr("Slow &Motion"), "slow-motion", "F8"}, false,
                        [this](bool slow) { m_playtest.setSlow(slow); });
}

void PlayCommands::addReplayCommands() {
    const auto ask = [this](QFileDialog::AcceptMode mode, const QString& title,
                            void (PlayCommands::*use)(const QString&)) {
        if (m_playtest.runState() == Playtest::RunState::Running)
            m_playtest.setPaused(true);
        QFileDialog dialog(QApplication::activeWindow(), title, {}, tr("Replays (*.keys *.txt);;All files (*)"));
        dialog.setAcceptMode(mode);
        dialog.setDefaultSuffix(mode == QFileDialog::AcceptSave ? "keys" : "");
        if (dialog.exec() == QDialog::Accepted)
            (this->*use)(dialog.selectedFiles().front());
    };
    m_actions.add({"play.saveReplay", Menu::Play, tr("&Save Replay…")},
                  [ask] { ask(QFileDialog::AcceptSave, tr("Save Replay"), &PlayCommands::saveReplay); });
    m_actions.add({"play.loadReplay", Menu::Play, tr("&Watch Replay…")},
                  [ask] { ask(QFileDialog::AcceptOpen, tr("Watch Replay"), &PlayCommands::loadReplay); });
}

void PlayCommands::saveReplay(const QString& path) {
    const PlaySession& session = *m_playtest.session();
    try {
        writeFile(pathOfUtf8(path.toStdString()), encodeKeys(session.replay()));
        emit notice(session.replayIsExact() ? tr("Replay saved.")
                                            : tr("Replay saved. It holds keys only, so it may go otherwise: this run "
                                                 "had an edit or a move in it, or did not begin at the start."));
    } catch (const FileError& error) {
        showFailure(QApplication::activeWindow(), tr("The replay cannot be saved"), QString::fromUtf8(error.what()));
    }
}

void PlayCommands::loadReplay(const QString& path) {
    try {
        m_playtest.watch(decodeKeys(readFile(pathOfUtf8(path.toStdString()), maxKeysBytes)));
        emit keyboardWanted();
    } catch (const FileError& error) {
        showFailure(QApplication::activeWindow(), tr("The replay cannot be read"), QString::fromUtf8(error.what()));
    }
}

void PlayCommands::refresh() {
    const bool playing = m_playtest.isPlaying();
    m_actions["play.pause"]->setEnabled(playing);
    m_actions["play.pause"]->setChecked(playing && m_playtest.runState() != Playtest::RunState::Running);
    m_actions["play.step"]->setEnabled(playing);
    m_actions["play.saveReplay"]->setEnabled(m_playtest.session() != nullptr);
}

} // namespace scrollwork
