#include "app/files/disk_watch.h"

#include "app/files/project_files.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QThread>

namespace scrollwork {

DiskWatch::DiskWatch(const Document& document, ProjectFiles& files)
    : QObject(&files), m_document(document), m_files(files) {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(150);
    const auto lookSoon = [this] { m_quiet.start(); };
    connect(&m_quiet, &QTimer::timeout, this, &DiskWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&files, &ProjectFiles::opened, this, lookSoon);
    connect(&files, &ProjectFiles::opened, this, [this] {
        m_differs = false;
        for (Group& group : m_groups)
            group.seen.clear();
    });
    connect(&files, &ProjectFiles::saved, this, lookSoon);
    // Network drives tell nobody of changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, lookSoon);
}

QScopedValueRollback<bool> DiskWatch::takeOver() {
    for (Group& group : m_groups)
        see(group, *m_files.stored());
    m_differs = true;
    return QScopedValueRollback(m_busy, true);
}

bool DiskWatch::see(Group& group, const Stored& stored) {
    std::vector<std::optional<FileStamp>> now;
    for (const std::string& listed : (stored.*group.paths)())
        now.push_back(stored.stampNow(listed));
    return std::exchange(group.seen, now) != now;
}

void DiskWatch::watchFiles(const Stored* stored) {
    QSet<QString> wanted;
    for (const Group& group : m_groups) {
        for (const std::string& listed : stored ? (stored->*group.paths)() : std::vector<std::string>()) {
            // A file that is replaced or deleted is no longer watched; its folder tells when it is back.
            const QFileInfo file(stored->placeOf(listed));
            wanted << file.filePath() << file.path();
        }
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
}

void DiskWatch::look() {
    // A drag, a dialog or a job holds the project as it was.
    if (m_busy || m_document.hasDraft() || thread()->loopLevel() > 1 || QApplication::activeModalWidget())
        return m_quiet.start();
    const Stored* stored = m_files.stored();
    watchFiles(stored);
    if (!stored)
        return;

    const QScopedValueRollback busy(m_busy, true);
    const auto differs = [stored](const Group& group) { return stored->anyHasChanged((stored->*group.paths)()); };
    bool differ = false;
    for (Group& group : m_groups) {
        const bool isNews = see(group, *stored);
        differ = differs(group);
        if (isNews && differ) {
            emit(this->*group.changed)();
            differ = differs(group);
        }
        // Sheets that came with a change that is not taken in may have their tiles in other places.
        if (differ)
            break;
    }
    if (std::exchange(m_differs, differ) && !differ)
        emit filesAgree();
}

Whose askWhose(QWidget& window, const QString& question, Joining joining) {
    QMessageBox box(QMessageBox::Warning, DiskWatch::tr("Changed on Disk"), question, QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Cancel)->setText(DiskWatch::tr("Later"));
    QPushButton* both =
        joining == Joining::Impossible
            ? nullptr
            : box.addButton(joining == Joining::Clean ? DiskWatch::tr("Keep Both") : DiskWatch::tr("Both, Mine on Top"),
                            QMessageBox::AcceptRole);
    const QPushButton* theirs = box.addButton(DiskWatch::tr("Load Theirs"), QMessageBox::DestructiveRole);
    const QPushButton* mine = box.addButton(DiskWatch::tr("Keep Mine"), QMessageBox::DestructiveRole);
    // A key that was meant for the level must not throw anything away, so no button has a letter either.
    joining == Joining::Clean ? box.setDefaultButton(both) : box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    const QAbstractButton* clicked = box.clickedButton();
    if (both && clicked == both)
        return Whose::Both;
    return clicked == theirs ? Whose::Theirs : clicked == mine ? Whose::Mine : Whose::Later;
}

} // namespace scrollwork
