#pragma once

#include "app/files/project_files.h"
#include "app/window/problem_watch.h"
#include "widgets/dialogs/export_dialog.h"

namespace scrollwork {

/// The export commands. The last export of each project is remembered in the user's settings, not in the project, so
/// that a file from elsewhere cannot choose where Ctrl+E writes.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Workbench& bench, ProjectFiles& files, ProblemWatch& problems);

private:
    void exportAs();
    void run(ExportRequest request);
    void exportPicture();
    void recall();
    void remember() const;
    QString setting() const;

    Workbench& m_bench;
    ProjectFiles& m_files;
    ProblemWatch& m_problems;
    std::optional<ExportRequest> m_last;
};

} // namespace scrollwork
