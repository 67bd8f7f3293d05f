#pragma once

#include "app/editor/project_files.h"
#include "core/storage/sheet_reload.h"

#include <QFileSystemWatcher>

namespace scrollwork {

/// Takes in the project's PNG sheets whenever another program saves them.
class SheetWatch : public QObject {
    Q_OBJECT

public:
    SheetWatch(Workbench& bench, ProjectFiles& files);

    void reloadAll();
    /// Opens the current library's sheet in whatever program the desktop has for PNG files.
    void editElsewhere();

signals:
    /// What a reload had to say, such as that tiles were cut off.
    void noted(const std::vector<scrollwork::Problem>& notes);

private:
    /// The project and its files as they would be with the sheets taken in.
    struct Reading {
        Stored stored;
        Project project;
        Reloaded outcome;
    };

    static QString namesOf(const Reloaded& outcome);

    void watchPaths();
    bool anySheetHasChanged() const;
    void reload(ReloadScope scope);
    /// Null if the user puts it off.
    Reading* askWhose(Reading& mine, Reading& theirs);
    void take(const Reading& reading, bool wasSaved);

    QWidget& m_window;
    Document& m_document;
    ProjectFiles& m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    bool m_busy = false;
    bool m_anyUnreadable = false; ///< A file that is put back may bear no sign of having been away.
};

} // namespace scrollwork
