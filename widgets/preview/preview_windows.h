#pragma once

#include "widgets/preview/pane.h"

namespace scrollwork {

/// The docked pane and the window that it pops out into. Whichever the user has out gets the keyboard.
class PreviewWindows : public QObject {
    Q_OBJECT

public:
    PreviewWindows(PlayCommands& commands, PreviewPane& docked);

    void popOut();

signals:
    /// The docked pane must come into sight.
    void dockWanted();
    /// Escape, unless it served to leave the full screen.
    void escaped();

private:
    bool isOut() const { return m_window && m_window->isVisible(); }
    void toggleFullScreen();
    void giveKeyboard();

    PlayCommands& m_commands;
    PreviewPane& m_docked;
    PreviewPane* m_window = nullptr;
    bool m_wasOut = false; ///< Before it went full screen.
};

} // namespace scrollwork
