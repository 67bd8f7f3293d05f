#pragma once

#include "widgets/preview/commands.h"
#include "widgets/preview/game_screen.h"

class QSlider;

namespace scrollwork {

class RunStatus;

/// The game's screen with its controls, for a dock or as a window of its own. Several may show one playtest.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    /// Its buttons and its menu are those of the Play menu, which must be complete.
    explicit PreviewPane(PlayCommands& commands, QWidget* parent = nullptr);
    ~PreviewPane() override;

    GameScreen& gameScreen() const { return *m_screen; }

    /// Makes it a window with the Play menu's keys, sized for the largest whole scale up to 3 that fits the display.
    void becomeWindow();
    /// For a window. Full screen shows the picture alone.
    void setFullScreen(bool full);

private:
    QWidget* controls();
    void refresh();

    PlayCommands& m_commands;
    GameScreen* m_screen;
    QSlider* m_scrubber;
    QWidget* m_controls;
    RunStatus* m_status;
    int m_refreshedFrame = 0;
};

} // namespace scrollwork
