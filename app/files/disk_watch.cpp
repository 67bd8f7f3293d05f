#include "app/files/disk_watch.h"

#include "widgets/jobs/background_job.h"

#include <QApplication>
#include <QFileInfo>

namespace scrollwork {

DiskWatch::DiskWatch(DiskSync& sync, const Document& document, QWidget& window, QObject* parent)
    : QObject(parent), m_sync(sync), m_document(document) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &DiskWatch::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &DiskWatch::checkSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &DiskWatch::checkSoon);
    // Network drives tell nobody of changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &DiskWatch::checkSoon);
    connect(&document, &Document::changed, this, &DiskWatch::resume);
    connect(&JobStatus::instance(), &JobStatus::finished, this, &DiskWatch::resume);
    window.installEventFilter(this);
}

bool DiskWatch::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::WindowUnblocked)
        resume();
    return false;
}

void DiskWatch::resume() {
    if (std::exchange(m_isPaused, false))
        checkSoon();
}

void DiskWatch::check() {
    m_isPaused = m_document.hasDraft() || QApplication::activeModalWidget() || JobStatus::instance().running > 0;
    if (m_isPaused)
        return;
    watchFiles();
    m_sync.checkFiles();
}

void DiskWatch::watchFiles() {
    QSet<QString> wanted;
    if (const DiskSnapshot* snapshot = m_sync.snapshot())
        for (const auto& [listed, stamp] : snapshot->stamps) {
            // A file that is replaced or deleted is no longer watched; its folder tells when it is back.
            const QFileInfo file(snapshot->placeOf(listed));
            wanted << file.filePath() << file.path();
        }
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

} // namespace scrollwork
