#include "app/files/sheet_watch.h"

#include "app/files/disk_watch.h"
#include "widgets/jobs/background_job.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace scrollwork {

SheetWatch::SheetWatch(Workbench& bench, ProjectFiles& files)
    : QObject(&bench.window), m_window(bench.window), m_document(bench.document), m_files(files) {
    connect(&files.watch(), &DiskWatch::sheetsChanged, this, [this] { reload(ReloadScope::Changes); });
}

void SheetWatch::reloadAll() {
    if (!m_files.stored()) {
        emit m_document.notice(tr("Save the project first. Its sheets are then PNG files beside it."));
        return;
    }
    const auto undisturbed = m_files.watch().takeOver();
    reload(ReloadScope::Everything);
}

std::optional<SheetWatch::Reading> SheetWatch::read(ReloadScope scope) {
    Reading reading{*m_files.stored(), m_document.committed()};
    if (!runJob(&m_window, tr("Reloading the sheets"), tr("The art stays as it was."), [&](Progress& progress) {
            reading.outcome = reloadSheets(reading.stored, reading.project, scope, progress);
        }))
        return std::nullopt;
    return reading;
}

void SheetWatch::reload(ReloadScope scope) {
    const bool wasSaved = !m_document.isModified() || m_document.committed() == m_files.stored()->project;
    std::optional<Reading> reading = read(scope);
    if (reading && reading->outcome.clashed && !wasSaved && scope == ReloadScope::Changes) {
        const Whose whose =
            askWhose(m_window,
                     tr("Another program has repainted %1 where you have unsaved drawing.\n\nWhose version of those "
                        "pictures do you want? Its changes to the others come in either way.")
                         .arg(namesOf(reading->outcome)),
                     Joining::Impossible);
        if (whose != Whose::Theirs)
            reading = whose == Whose::Mine ? read(ReloadScope::Unedited) : std::nullopt;
    }
    if (!reading)
        return;
    if (scope == ReloadScope::Everything && reading->project == m_document.committed() &&
        reading->outcome.failures.empty())
        emit m_document.notice(tr("The art is already as the sheets have it."));
    take(*reading, wasSaved);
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
    if (!failures.empty() || reading.stored.anyHasChanged(reading.stored.watched()))
        m_document.setSaved(std::nullopt);
    else
        m_document.setSaved(wasSaved ? reading.project : reading.stored.project);
    if (!failures.empty())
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
    const QString file = QFileInfo(stored->pathOf(key)).filePath();
    const QString message = QDesktopServices::openUrl(QUrl::fromLocalFile(file))
                                ? tr("Save %1 there, and it shows here at once.")
                                : tr("No program is set up for PNG files. The sheet is %1");
    emit m_document.notice(message.arg(QDir::toNativeSeparators(file)));
}

} // namespace scrollwork
