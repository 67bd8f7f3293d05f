#pragma once

#include "app/window/workbench.h"
#include "core/storage/open.h"
#include "widgets/jobs/latest_job.h"

namespace scrollwork {

class DiskWatch;
class OutsideChanges;

/// A project as it came from disk or from a sample.
struct Arrival {
    Opened opened;
    QString source; ///< The file that was opened; empty for a sample or a new project.
    QString title;
};

Arrival arrivalOfSample(Sample sample);
/// Opens `file` off the UI thread. If that fails, it tells the user why.
std::optional<Arrival> arrivalOfFile(const QString& file, QWidget* parent, const std::function<void()>& meanwhile = {});
/// Most recent first.
QStringList recentFiles();

/// Which file the document belongs to, and the commands that open and save it.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    explicit ProjectFiles(Workbench& bench);

    /// Makes `arrival` the open project, without asking.
    void adopt(const Arrival& arrival);
    /// Takes note of what the project's files hold now, and leaves the document as it is.
    void rebase(const Opened& disk);
    void open(const QString& file);
    void createNew(const QString& sheetFile);
    /// Offers to save unsaved work. False if the user would rather stay.
    bool letGo();

    /// The project file or, before there is one, the foreign file that was opened. May be empty.
    QString source() const { return m_source; }
    /// Whether the source is a map, a game or a picture.
    bool isForeign() const;
    /// The project's files as they were last read or written; null before it has any.
    Stored* stored() { return m_stored ? &*m_stored : nullptr; }
    /// Where files that belong with the project are suggested: a path with no extension.
    QString stem() const;
    QString title() const { return m_title; }
    /// Those that the document still shows.
    std::vector<const Placeholder*> placeholders();
    /// Waits for the levels that are still in their files, so that placeholders() is complete. False if cancelled.
    bool readAllLevels();
    DiskWatch& watch() const { return *m_watch; }

signals:
    void opened(const std::vector<scrollwork::Problem>& notes);
    /// What there is to say about the project's files has changed.
    void noted(const std::vector<scrollwork::Problem>& notes);
    /// The window is closing, and the user has saved or given up the unsaved work.
    void closing();
    /// Also follows `rebase`.
    void saved();
    void picturesDropped(const QStringList& files);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCommands();
    void readLevelsMeanwhile(const Opened& opened);
    void askToOpen();
    void openDropped(const QStringList& files);
    bool save();
    bool saveAs();
    bool saveTo(const QString& file);
    void listRecent(QMenu& menu);
    void showTitle();

    Workbench& m_bench;
    DiskWatch* m_watch;
    OutsideChanges* m_outside;
    QString m_source;
    QString m_title;
    std::optional<Stored> m_stored;
    std::optional<LatestJob<std::vector<Problem>>> m_levelReading;
};

} // namespace scrollwork
