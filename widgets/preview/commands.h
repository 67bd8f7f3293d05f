#pragma once

#include "widgets/actions/actions.h"
#include "widgets/preview/playtest.h"

namespace scrollwork {

/// The Play menu's commands that the editor and the stand-alone player share.
class PlayCommands : public QObject {
    Q_OBJECT

public:
    PlayCommands(Playtest& playtest, Actions& actions);

    Playtest& playtest() const { return m_playtest; }
    Actions& actions() const { return m_actions; }

    void saveReplay(const QString& path);
    /// Plays it from the start of the level that the preview shows.
    void loadReplay(const QString& path);

signals:
    /// Play has started or resumed, so a game screen should be raised and given the focus.
    void keyboardWanted();
    void fullScreenToggled();
    void notice(const QString& message);

private:
    void addPlaybackCommands();
    void addReplayCommands();
    void refresh();

    Playtest& m_playtest;
    Actions& m_actions;
};

} // namespace scrollwork
