#include "app/editor/sheet_watch.h"

#include "widgets/common/background_job.h"

#include <QDesktopServices>
#include <QDir>
#include <QScopedValueRollback>
#include <QThread>
#include <QUrl>

namespace scrollwork {

SheetWatch::SheetWatch(Workbench& bench, ProjectFiles& files)
    : QObject(&bench.window), m_window(bench.window), m_document(bench.document), m_files(files) {
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(100);
    connect(&files, &ProjectFiles::opened, this, &SheetWatch::watchPaths);
    connect(&files, &ProjectFiles::saved, this, &SheetWatch::watchPaths);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
    connect(&m_quiet, &QTimer::timeout, this, [this] {
        // A drag or a dialog holds the project as it was, and a save of our own may be half way through.
        if (m_busy || m_document.hasDraft() || thread()->loopLevel() > 1)
            return m_quiet.start();
        watchPaths();
        if (anySheetHasChanged())
            reload(ReloadScope::Changes);
    });
}

void SheetWatch::watchPaths() {
    // A file that is replaced or deleted is no longer watched; its folder tells when it is back.
    QStringList paths;
    if (const Stored* stored = m_files.stored()) {
        paths << QFileInfo(stored->file).path();
        for (const SideKey key : sheetsOf(*stored)) {
            const QFileInfo sheet(stored->file.parent_path() / pathOfUtf8(stored->listings.at(key).path));
            paths << sheet.filePath() << sheet.path();
        }
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    for (const QString& watched : m_watcher.files() + m_watcher.directories())
        if (!paths.removeOne(watched))
            m_watcher.removePath(watched);
    if (!paths.isEmpty())
        m_watcher.addPaths(paths);
}

bool SheetWatch::anySheetHasChanged() const {
    const Stored* stored = m_files.stored();
    return stored && std::ranges::any_of(sheetsOf(*stored), [&](SideKey key) {
               return stored->hasChanged(stored->listings.at(key).path);
           });
}

void SheetWatch::reloadAll() {
    if (m_files.stored())
        reload(ReloadScope::Everything);
    else
        emit m_document.notice(tr("Save the project first. Its sheets are then PNG files beside it."));
}

void SheetWatch::reload(ReloadScope scope) {
    const QScopedValueRollback busy(m_busy, true);
    Stored stored = *m_files.stored();
    Project project = m_document.committed();
    Reloaded reloaded;
    if (!runJob(&m_window, tr("Reloading the sheets"), tr("The art stays as it was."),
                [&](Progress& progress) { reloaded = reloadSheets(stored, project, scope, progress); }))
        return;
    *m_files.stored() = std::move(stored);
    const bool differs = project != m_document.committed();
    if (differs) {
        const bool wasSaved = !m_document.isModified();
        const QString what = reloaded.files.size() == 1 ? QString::fromStdString(reloaded.files[0]) : tr("the sheets");
        m_document.edit(tr("Reload %1").arg(what), [&](Project& edited) { edited = project; });
        m_document.setSaved(wasSaved ? std::optional(project) : std::nullopt);
        emit m_document.notice(tr("Reloaded %1").arg(what));
        emit noted(reloaded.notes);
    }
    if (!reloaded.failures.empty())
        emit m_document.notice(tr("The art stays as it was. %1").arg(QString::fromStdString(reloaded.failures[0])));
    else if (!differs && scope == ReloadScope::Everything)
        emit m_document.notice(tr("The art is already as the sheets have it."));
}

void SheetWatch::editElsewhere() {
    const Stored* stored = m_files.stored();
    const SideKey key{SideKind::TileSheet, m_document.layer().library.value};
    if (!stored || !sameSideFile(stored->project, m_document.committed(), key)) {
        emit m_document.notice(tr("Save the project first, so that the sheet's file has this art."));
        return;
    }
    const QString file = QFileInfo(stored->file.parent_path() / pathOfUtf8(stored->listings.at(key).path)).filePath();
    const QString message = QDesktopServices::openUrl(QUrl::fromLocalFile(file))
                                ? tr("Save %1 there, and it shows here at once.")
                                : tr("No program is set up for PNG files. The sheet is %1");
    emit m_document.notice(message.arg(QDir::toNativeSeparators(file)));
}

} // namespace scrollwork
