#include "app/editor/outside_changes.h"

#include "core/edit/merge.h"
#include "widgets/common/background_job.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QThread>

namespace scrollwork {

OutsideChanges::OutsideChanges(Workbench& bench, ProjectFiles& files)
    : QObject(&files), m_bench(bench), m_files(files) {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(250);
    const auto lookSoon = [this] { m_quiet.start(); };
    connect(&m_quiet, &QTimer::timeout, this, &OutsideChanges::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&files, &ProjectFiles::opened, this, lookSoon);
    connect(&files, &ProjectFiles::opened, this, [this] { m_warned = false; });
    connect(&files, &ProjectFiles::saved, this, lookSoon);
    connect(&files, &ProjectFiles::saved, this, [this] {
        if (std::exchange(m_warned, false))
            emit m_files.noted({});
    });
    // Network drives tell nobody of changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, lookSoon);
}

OutsideChanges::Stamps OutsideChanges::watchFiles() {
    Stamps stamps;
    QSet<QString> wanted;
    if (const Stored* stored = m_files.stored()) {
        for (const std::string& listed : stored->watched()) {
            // A file that is replaced or deleted is no longer watched; its folder tells when it is back.
            const QFileInfo file(stored->file.parent_path() / pathOfUtf8(listed));
            wanted << file.filePath() << file.path();
            stamps.push_back(stored->stampNow(listed));
        }
    }
    for (const QString& path : m_watcher.files() + m_watcher.directories())
        if (!wanted.remove(path))
            m_watcher.removePath(path);
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted.values());
    return stamps;
}

void OutsideChanges::look() {
    // A drag, a dialog or a job holds the project as it was.
    if (m_busy || m_bench.document.hasDraft() || thread()->loopLevel() > 1 || QApplication::activeModalWidget())
        return m_quiet.start();
    const Stamps now = watchFiles();
    const Stored* stored = m_files.stored();
    if (std::exchange(m_seen, now) == now || !stored || !stored->anyWatchedHasChanged())
        return;

    const QScopedValueRollback busy(m_busy, true);
    if (const Reading reading = readAgain(); reading.disk) {
        reconcile(*reading.disk);
    } else if (!reading.failure.isEmpty()) {
        m_bench.document.setSaved(std::nullopt);
        m_warned = true;
        const QString message = tr("The project has changed on disk and cannot be read, so what is open stays. %1");
        emit m_files.noted({{Severity::Warning, message.arg(reading.failure).toStdString()}});
    }
}

OutsideChanges::Reading OutsideChanges::readAgain() {
    const Stored last = *m_files.stored();
    Reading reading;
    runJob(&m_bench.window, tr("Reloading %1").arg(m_files.title()), tr("The project could not be reloaded."),
           [&](Progress& progress) {
               try {
                   reading.disk = reopen(last, progress);
               } catch (const FileError& error) {
                   reading.failure = QString::fromUtf8(error.what());
               }
           });
    if (!reading.disk || !reading.disk->stored)
        return reading;
    // A placeholder must not take the place of work that is whole here.
    const std::vector<const Placeholder*> known = last.standingIn(last.project);
    for (const Placeholder* placeholder : reading.disk->stored->standingIn(reading.disk->project))
        if (std::ranges::none_of(known, [&](auto* old) { return old->listing.path == placeholder->listing.path; }))
            return {.failure = QString::fromStdString(placeholder->cause)};
    return reading;
}

void OutsideChanges::take(const Opened& disk, const Project& project, const QString& label) {
    if (project != m_bench.document.committed())
        emit m_bench.document.notice(tr("The project has changed on disk. Undo brings back what was open."));
    m_bench.document.edit(label, [&](Project& edited) { edited = project; });
    m_files.rebase(disk);
}

bool OutsideChanges::reconcile(const Opened& disk) {
    const Project mine = m_bench.document.committed();
    const std::optional<Project> merged = mergeProjects(m_files.stored()->project, mine, disk.project);
    if (merged && (*merged == mine || *merged == disk.project)) {
        take(disk, *merged, tr("Reload"));
        return true;
    }

    QMessageBox box(QMessageBox::Warning, tr("Changed on Disk"),
                    tr("“%1” has changed on disk, and you have unsaved changes.\n\n%2")
                        .arg(m_files.title(), merged
                                                  ? tr("They touch different things, so you can have both.")
                                                  : tr("They clash. Loading theirs drops all of your unsaved changes, "
                                                       "until you undo. If you keep yours, saving replaces theirs.")),
                    QMessageBox::Cancel, &m_bench.window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Cancel)->setText(tr("&Later"));
    QPushButton* both = merged ? box.addButton(tr("Keep &Both"), QMessageBox::AcceptRole) : nullptr;
    const QPushButton* theirs = box.addButton(tr("Load &Theirs"), QMessageBox::DestructiveRole);
    const QPushButton* ours = box.addButton(tr("Keep &Mine"), QMessageBox::DestructiveRole);
    // A key that was meant for the level must not throw anything away.
    both ? box.setDefaultButton(both) : box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (merged && box.clickedButton() == both)
        take(disk, *merged, tr("Merge Changes on Disk"));
    else if (box.clickedButton() == theirs)
        take(disk, disk.project, tr("Reload"));
    else if (box.clickedButton() == ours)
        m_files.rebase(disk);
    else
        return false;
    return true;
}

bool OutsideChanges::clearWayForSave() {
    const QScopedValueRollback busy(m_busy, true);
    m_seen = watchFiles(); // Whatever the answer is, it must not be asked for again at once.
    const Reading reading = readAgain();
    if (reading.disk || reading.failure.isEmpty())
        return reading.disk && reconcile(*reading.disk);

    QMessageBox box(QMessageBox::Warning, tr("Changed on Disk"),
                    tr("“%1” has changed on disk and cannot be read. Replace it, or cancel and use Save As?\n\n%2")
                        .arg(m_files.title(), reading.failure),
                    QMessageBox::Yes | QMessageBox::Cancel, &m_bench.window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(tr("&Replace"));
    box.setDefaultButton(QMessageBox::Cancel);
    if (box.exec() != QMessageBox::Yes)
        return false;
    m_files.stored()->disregardChanges();
    return true;
}

} // namespace scrollwork
