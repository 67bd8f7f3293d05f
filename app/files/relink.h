#pragma once

#include "app/files/project_files.h"

class QLabel;

namespace scrollwork {

/// A bar under the canvas that names a file that could not be read, and the command that finds it.
class Relink : public QObject {
    Q_OBJECT

public:
    Relink(Workbench& bench, ProjectFiles& files);

private:
    void showBar();
    void askForFile();

    Workbench& m_bench;
    ProjectFiles& m_files;
    QAction* m_action;
    QWidget* m_bar = nullptr;
    QLabel* m_message = nullptr;
};

} // namespace scrollwork
