#include "app/editor/sheet_watch.h"

#include "widgets/common/background_job.h"

#include <QDesktopServices>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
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
        if (m_files.stored() && (m_anyUnreadable || anySheetHasChanged()))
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
    Reading theirs{*m_files.stored(), m_document.committed()};
    Reading mine = theirs;
    const bool wasSaved = !m_document.isModified() || theirs.project == theirs.stored.project;
    const bool mayClash = !wasSaved && scope == ReloadScope::Changes;
    const auto read = [&](Progress& progress) {
        theirs.outcome = reloadSheets(theirs.stored, theirs.project, scope, progress);
        if (mayClash)
            mine.outcome = reloadSheets(mine.stored, mine.project, ReloadScope::Unedited, progress);
    };
    if (!runJob(&m_window, tr("Reloading the sheets"), tr("The art stays as it was."), read))
        return;

    Reading* chosen = mayClash && mine.project != theirs.project ? askWhose(mine, theirs) : &theirs;
    if (!chosen)
        return;
    if (scope == ReloadScope::Everything && chosen->project == m_document.committed() &&
        chosen->outcome.failures.empty())
        emit m_document.notice(tr("The art is already as the sheets have it."));
    take(*chosen, wasSaved);
}

SheetWatch::Reading* SheetWatch::askWhose(Reading& mine, Reading& theirs) {
    QMessageBox box(QMessageBox::Warning, tr("Changed on Disk"),
                    tr("Another program has repainted %1 where you have unsaved drawing.\n\nWhose version of those "
                       "pictures do you want? Its changes to the others come in either way.")
                        .arg(namesOf(theirs.outcome)),
                    QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Cancel)->setText(tr("&Later"));
    const QPushButton* load = box.addButton(tr("Load &Theirs"), QMessageBox::DestructiveRole);
    const QPushButton* keep = box.addButton(tr("Keep &Mine"), QMessageBox::DestructiveRole);
    // A key that was meant for the picture must not throw anything away.
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == load ? &theirs : box.clickedButton() == keep ? &mine : nullptr;
}

QString SheetWatch::namesOf(const Reloaded& outcome) {
    return outcome.files.size() == 1 ? QString::fromStdString(outcome.files[0]) : tr("the sheets");
}

void SheetWatch::take(const Reading& reading, bool wasSaved) {
    *m_files.stored() = reading.stored;
    if (reading.project != m_document.committed()) {
        m_document.edit(tr("Reload %1").arg(namesOf(reading.outcome)),
                        [&](Project& edited) { edited = reading.project; });
        emit m_document.notice(tr("Reloaded %1").arg(namesOf(reading.outcome)));
        emit noted(reading.outcome.notes);
    }
    // While a file cannot be read, the window has the only whole copy.
    const std::vector<std::string>& failures = reading.outcome.failures;
    m_anyUnreadable = !failures.empty();
    if (m_anyUnreadable || reading.stored.anyWatchedHasChanged())
        m_document.setSaved(std::nullopt);
    else
        m_document.setSaved(wasSaved ? reading.project : reading.stored.project);
    if (m_anyUnreadable)
        emit m_document.notice(
            tr("The art stays as it was, and counts as unsaved. %1").arg(QString::fromStdString(failures[0])));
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
