#pragma once

#include "app/files/project_files.h"
#include "core/storage/recovery_folder.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace scrollwork {

/// Keeps the window's unsaved work in the user's data folder, and offers back what other windows have left there.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Workbench& bench, ProjectFiles& files);
    ~Recovery() override;

    static std::filesystem::path root();

    /// Asks about each abandoned project until one is restored. False if there is none.
    bool offer();

private:
    void schedule();
    void keep();
    bool confirmWithout(int levels, const QString& source);
    bool restore(std::unique_ptr<RecoveryFolder>& lost);

    Workbench& m_bench;
    ProjectFiles& m_files;
    QTimer m_delay;
    QThreadPool m_thread; ///< Its own, so that no long job holds it up.
    QFutureWatcher<QString> m_failure;
    std::unique_ptr<RecoveryFolder> m_folder; ///< Belongs to the thread while that is at work.
    bool m_keeping = false;
    bool m_closed = false;
};

} // namespace scrollwork
