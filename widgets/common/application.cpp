#include "widgets/common/application.h"

#include "widgets/common/icons.h"
#include "widgets/common/theme.h"

namespace scrollwork {

Application::Application(int& argc, char** argv) : QApplication(argc, argv) {
    setOrganizationName("Scrollwork");
    setApplicationName("scrollwork");
    setDesktopFileName("scrollwork");
    // Every position of the pointer counts in a stroke, and painting is gathered into frames anyway.
    setAttribute(Qt::AA_CompressHighFrequencyEvents, false);
    applyTheme();
    setWindowIcon(themedIcon("scrollwork"));
}

} // namespace scrollwork
