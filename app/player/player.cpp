#include "app/player/player.h"

#include "widgets/application/application.h"
#include "widgets/preview/pane.h"

namespace scrollwork {

int runPlayWindow(int& argc, char** argv, const Project& project, LevelId level) {
    const Application application(argc, argv);

    QWidget menuOwner;
    Actions actions(&menuOwner);
    Playtest playtest(project, level);
    PlayCommands commands(playtest, actions);
    PreviewPane window(commands);
    window.becomeWindow();
    window.setWindowTitle(QString::fromStdString(project.levels[level].name));
    QObject::connect(&commands, &PlayCommands::fullScreenToggled, &window,
                     [&] { window.setFullScreen(!window.isFullScreen()); });
    QObject::connect(&window.gameScreen(), &GameScreen::escaped, &window, [&] {
        if (window.isFullScreen())
            window.setFullScreen(false);
        else
            window.close();
    });
    window.show();
    window.setFocus();
    playtest.play();
    return QApplication::exec();
}

} // namespace scrollwork
