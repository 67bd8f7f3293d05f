#pragma once

#include "app/editor/project_files.h"

namespace scrollwork {

/// Follows what git, or another window, does to the project file and the levels. A reload is one undo step.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    OutsideChanges(Workbench& bench, ProjectFiles& files);

    /// For a save that has met a changed file. False if the user would rather not go on with it.
    bool clearWayForSave();

private:
    /// What the disk has now, or why it cannot be read.
    struct Reading {
        std::optional<Opened> disk;
        QString failure;
    };

    void follow();
    Reading readAgain();
    bool reconcile(const Opened& disk);
    void take(const Opened& disk, const Project& project, const QString& label);

    Workbench& m_bench;
    ProjectFiles& m_files;
    bool m_warned = false; ///< The Problems panel says that the files cannot be read.
};

} // namespace scrollwork
