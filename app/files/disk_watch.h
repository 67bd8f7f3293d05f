#pragma once

#include "core/storage/stored.h"

#include <QFileSystemWatcher>
#include <QScopedValueRollback>
#include <QTimer>

namespace scrollwork {

class Document;
class ProjectFiles;

/// Tells when other programs have changed the open project's files: once for each change, after the disk has gone
/// quiet, and never in the middle of a drag, a dialog or a job.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch(const Document& document, ProjectFiles& files);

    /// For whoever is about to deal with the files as they are now. Nothing is told until the result goes.
    [[nodiscard]] QScopedValueRollback<bool> takeOver();

signals:
    /// The project file, a level, or a file that has a placeholder.
    void projectChanged();
    /// Only while the project file and the levels are as the window knows them.
    void sheetsChanged();
    /// Changes that were not taken in have been undone or saved over.
    void filesAgree();

private:
    /// Some of the project's files, as they were at the last look.
    struct Group {
        std::vector<std::string> (Stored::*paths)() const;
        void (DiskWatch::*changed)();
        std::vector<std::optional<FileStamp>> seen;
    };

    void look();
    void watchFiles(const Stored* stored);
    /// Whether any of them has changed since the last look.
    static bool see(Group& group, const Stored& stored);

    const Document& m_document;
    ProjectFiles& m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    std::array<Group, 2> m_groups{
        {{&Stored::watched, &DiskWatch::projectChanged}, {&Stored::sheetPaths, &DiskWatch::sheetsChanged}}};
    bool m_busy = false;
    bool m_differs = false;
};

/// Answers to a change on disk that meets unsaved work.
enum class Whose : std::uint8_t { Later, Both, Theirs, Mine };

/// How the two sides could be joined.
enum class Joining : std::uint8_t { Impossible, MineWins, Clean };

Whose askWhose(QWidget& window, const QString& question, Joining joining);

} // namespace scrollwork
