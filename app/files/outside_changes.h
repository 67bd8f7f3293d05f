#pragma once

#include "app/files/disk_watch.h"
#include "app/files/project_files.h"

namespace scrollwork {

/// Follows what git, or another window, does to the project file and the levels. A reload is one undo step.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    OutsideChanges(Workbench& bench, ProjectFiles& files);

    /// For a save that has met a changed file. False if the user would rather not go on with it, or has given up
    /// the work that it was for.
    bool clearWayForSave();

private:
    /// What the disk has now, or why it cannot be read.
    struct Reading {
        std::optional<Opened> disk;
        QStringList failures;
        std::set<std::string> unreadable; ///< The listed paths of side files.
    };

    void follow();
    Reading readAgain(const std::set<std::string>& replaced = {});
    Whose reconcile(const Opened& disk);
    bool confirmReplacing(const QString& question);
    void take(const Opened& disk, const Project& project, const QString& label);

    Workbench& m_bench;
    ProjectFiles& m_files;
    bool m_warned = false; ///< The Problems panel says that the files cannot be read.
};

} // namespace scrollwork
