#pragma once

#include <QApplication>

namespace scrollwork {

/// A QApplication with Scrollwork's name, settings, language, icon and theme.
class Application : public QApplication {
public:
    Application(int& argc, char** argv);
};

} // namespace scrollwork
