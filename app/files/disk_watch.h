#pragma once

#include "core/sync/disk_sync.h"
#include "widgets/document/document.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace scrollwork {

/// Has DiskSync check the project's files once the disk has gone quiet. A drag, a dialog or a job holds the project as
/// it was, so the check waits for its end.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch(DiskSync& sync, const Document& document, QWidget& window, QObject* parent);

    void checkSoon() { m_delay.start(); }
    bool isPaused() const { return m_isPaused; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void resume();
    void check();
    void watchFiles();

    DiskSync& m_sync;
    const Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_delay;
    bool m_isPaused = false;
};

} // namespace scrollwork
