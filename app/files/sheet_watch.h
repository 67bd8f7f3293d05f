#pragma once

#include "app/files/project_files.h"
#include "core/storage/sheet_reload.h"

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

    void reload(ReloadScope scope);
    /// None if it fails or is cancelled.
    std::optional<Reading> read(ReloadScope scope);
    void take(const Reading& reading, bool wasSaved);

    QWidget& m_window;
    Document& m_document;
    ProjectFiles& m_files;
};

} // namespace scrollwork
