#include "widgets/application/application.h"

#include "widgets/application/translations.h"
#include "widgets/keyboard/key_position.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QTimer>

namespace scrollwork {

Application::Application(int& argc, char** argv) : QApplication(argc, argv) {
    setOrganizationName("Scrollwork");
    setApplicationName("scrollwork");
    setDesktopFileName("scrollwork");
    // A stroke needs every pointer position, and repaints are batched per frame anyway.
    setAttribute(Qt::AA_CompressHighFrequencyEvents, false);
    installTranslations(*this);
    enableShortcutsInAnyLayout(*this);
    applyTheme();
    // Later, since drawing it at every size that a desktop may want would hold up the first frame.
    QTimer::singleShot(100, this, [] { setWindowIcon(themedIcon("scrollwork")); });
}

} // namespace scrollwork
