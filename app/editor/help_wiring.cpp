#include "app/editor/features.h"
#include "widgets/manual/manual.h"

#include <QMessageBox>

namespace scrollwork {

void addHelp(Workbench& bench) {
    bench.actions.add({"help.tutorial", Menu::Help, Actions::tr("&Tutorial"), {}, "Shift+F1"},
                      [&window = bench.window, manual = static_cast<QTextBrowser*>(nullptr)]() mutable {
                          if (!manual)
                              manual = makeManual(window);
                          if (const QUrl tutorial("qrc:/docs/tutorial.md"); manual->source() != tutorial)
                              manual->setSource(tutorial);
                          manual->show();
                          manual->raise();
                          manual->activateWindow();
                          manual->setFocus();
                      });
    bench.actions.add({"help.about", Menu::Help, Actions::tr("&About Scrollwork")}, [&window = bench.window] {
        QMessageBox::about(&window, Actions::tr("About Scrollwork"),
                           Actions::tr("<h3>Scrollwork %1</h3><p>A level editor for retro tile games, in which the "
                                       "level is always playable.</p><p>Built with Qt %2.</p>")
                               .arg(SCROLLWORK_VERSION, qVersion()));
    });
}

} // namespace scrollwork
