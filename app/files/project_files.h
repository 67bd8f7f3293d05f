#pragma once

#include "app/files/disk_watch.h"
#include "app/window/workbench.h"
#include "widgets/jobs/latest_job.h"

#include <QFileInfo>

namespace scrollwork {

LoadedProject loadSample(Sample sample);
/// Opens `file` off the UI thread. If that fails, it tells the user why.
std::optional<LoadedProject> loadFile(const QString& file, QWidget* parent,
                                      const std::function<void()>& meanwhile = {});
/// Most recent first.
QStringList recentFiles();
std::filesystem::path recoveryRoot();

/// The commands that open and save the document, and the window's side of DiskSync.
class ProjectFiles : public QObject, private DiskSync::Host {
    Q_OBJECT

public:
    explicit ProjectFiles(Workbench& bench);

    DiskSync& sync() { return m_sync; }
    void open(const QString& file);
    void createNew(const QString& sheetFile);

    QString source() const { return QFileInfo(m_sync.source()).filePath(); }
    /// Whether the source is a map, a game or a picture.
    bool isForeign() const;
    /// Where files that belong with the project are suggested: a path with no extension.
    QString stem() const;
    /// Those that the document still shows.
    std::vector<const Placeholder*> placeholders() const;
    /// Opens the current library's sheet in whatever program the desktop has for PNG files.
    void editSheetElsewhere();

signals:
    void opened();
    /// Also follows `opened`.
    void sourceChanged();
    void notesChanged(const std::vector<scrollwork::Problem>& notes);
    void editNoted(const std::vector<scrollwork::Problem>& notes);
    void picturesDropped(const QStringList& files);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Project& project() const override { return m_bench.document.committed(); }
    void replaceProject(const Project& project) override;
    void editProject(const std::string& label, const Project& project, const std::vector<Problem>& notes) override;
    void syncChanged() override;
    void notify(const std::string& message) override { emit m_bench.document.notice(QString::fromStdString(message)); }
    Answer ask(const Question& question) override;
    std::filesystem::path chooseSaveFile() override;
    bool run(const std::string& title, const std::string& failureTitle, const Job& job) override;

    void addCommands();
    void setUpGit();
    void openDropped(const QStringList& files);
    void listRecent(QMenu& menu);
    void showTitle();
    void updateRecoveryCopy();

    Workbench& m_bench;
    DiskSync m_sync{*this, recoveryRoot()};
    DiskWatch m_watch{m_sync, m_bench.document, m_bench.window, this};
    LatestJob<QString> m_recovery; ///< Gives the cause of a failure.
    std::optional<QString> m_announcedSource;
    std::vector<Problem> m_announcedNotes;
};

} // namespace scrollwork
