#include "widgets/preview/preview_windows.h"

namespace scrollwork {

PreviewWindows::PreviewWindows(PlayCommands& commands, PreviewPane& docked)
    : QObject(&docked), m_commands(commands), m_docked(docked) {
    connect(&commands, &PlayCommands::keyboardWanted, this, &PreviewWindows::giveKeyboard);
    connect(&commands, &PlayCommands::fullScreenToggled, this, &PreviewWindows::toggleFullScreen);
    connect(&docked.gameScreen(), &GameScreen::escaped, this, &PreviewWindows::escaped);
}

void PreviewWindows::popOut() {
    if (!m_window) {
        m_window = new PreviewPane(m_commands, &m_docked);
        m_window->becomeWindow();
        connect(&m_window->gameScreen(), &GameScreen::escaped, this, [this] {
            if (m_window->isFullScreen())
                toggleFullScreen();
            else
                emit escaped();
        });
    }
    if (!isPoppedOut())
        m_window->setFullScreen(false);
    m_window->show();
    giveKeyboard();
}

void PreviewWindows::toggleFullScreen() {
    if (isPoppedOut() && m_window->isFullScreen()) {
        m_window->setFullScreen(false);
        m_window->setVisible(m_wasPoppedOut);
        giveKeyboard();
        return;
    }
    m_wasPoppedOut = isPoppedOut();
    popOut();
    m_window->setFullScreen(true);
    if (!m_commands.playtest().isPlaying())
        m_commands.playtest().play();
}

void PreviewWindows::giveKeyboard() {
    if (!isPoppedOut())
        emit dockWanted();
    PreviewPane& pane = isPoppedOut() ? *m_window : m_docked;
    pane.activateWindow();
    pane.setFocus();
}

} // namespace scrollwork
