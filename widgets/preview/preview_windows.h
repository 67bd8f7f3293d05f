#pragma once

#include "widgets/preview/pane.h"

namespace scrollwork {

/// The docked pane and its pop-out window. The window gets the focus while it is open, and the pane otherwise.
class PreviewWindows : public QObject {
    Q_OBJECT

public:
    PreviewWindows(PlayCommands& commands, PreviewPane& docked);

    void popOut();

signals:
    void dockWanted();
    /// Escape, unless it served to leave the full screen.
    void escaped();

private:
    bool isPoppedOut() const { return m_window && m_window->isVisible(); }
    void toggleFullScreen();
    void giveKeyboard();

    PlayCommands& m_commands;
    PreviewPane& m_docked;
    PreviewPane* m_window = nullptr;
    bool m_wasPoppedOut = false; ///< Before it went full screen.
};

} // namespace scrollwork
