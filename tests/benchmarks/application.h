#pragma once

#include "widgets/application/application.h"

#include <QTemporaryDir>

namespace scrollwork::test {

/// Without a display and the user's settings, unless QT_QPA_PLATFORM asks for a display.
inline void needApplication() {
    static const QTemporaryDir home;
    static int argc = 0;
    if (qApp)
        return;
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    new Application(argc, nullptr);
}

} // namespace scrollwork::test
