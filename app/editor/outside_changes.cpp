#include "app/editor/outside_changes.h"

#include "app/editor/disk_watch.h"
#include "core/edit/merge.h"
#include "widgets/common/background_job.h"

#include <QMessageBox>
#include <QPushButton>

namespace scrollwork {
namespace {

/// A line for each of the first few things that clash. A layer's cells count as one.
QString linesOf(const Conflicts& conflicts) {
    constexpr int mostLines = 6;
    QStringList lines;
    for (auto run = conflicts.listed.begin(); run != conflicts.listed.end();) {
        const auto next = std::find_if(run, conflicts.listed.end(), [&](const Conflict& each) {
            return each.level != run->level || each.subject != run->subject;
        });
        QString line = QString::fromStdString(run->subject);
        if (!run->level.empty())
            line = OutsideChanges::tr("“%1”: %2").arg(QString::fromStdString(run->level), line);
        if (run->cell)
            line = (next - run > 1 ? OutsideChanges::tr("%1, cell %2,%3 and others")
                                   : OutsideChanges::tr("%1, cell %2,%3"))
                       .arg(line, QString::number(run->cell->x), QString::number(run->cell->y));
        lines << "• " + line;
        run = next;
    }
    if (lines.size() > mostLines || conflicts.count > std::ssize(conflicts.listed))
        lines = lines.mid(0, mostLines) << "• " + OutsideChanges::tr("and more");
    return lines.join('\n');
}

} // namespace

OutsideChanges::OutsideChanges(Workbench& bench, ProjectFiles& files)
    : QObject(&files), m_bench(bench), m_files(files) {
    const auto withdrawWarning = [this] {
        if (std::exchange(m_warned, false))
            emit m_files.noted({});
    };
    connect(&files.watch(), &DiskWatch::projectChanged, this, &OutsideChanges::follow);
    connect(&files.watch(), &DiskWatch::filesAgree, this, withdrawWarning);
    connect(&files, &ProjectFiles::saved, this, withdrawWarning);
    connect(&files, &ProjectFiles::opened, this, [this] { m_warned = false; });
}

void OutsideChanges::follow() {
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
    Stored last = *m_files.stored();
    Reading reading;
    runJob(&m_bench.window, tr("Reloading %1").arg(m_files.title()), tr("The project could not be reloaded."),
           [&](Progress& progress) {
               try {
                   last.readLevels(progress);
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
    const auto [merged, conflicts] = mergeProjects(m_files.stored()->project, mine, disk.project);
    if (merged && (*merged == mine || *merged == disk.project)) {
        take(disk, *merged, tr("Reload"));
        return true;
    }

    const QString outlook =
        merged ? tr("They touch different things, so you can have both.")
               : tr("They clash in:\n%1\n\nLoading theirs drops all of your unsaved changes, until you "
                    "undo. If you keep yours, saving replaces theirs.")
                     .arg(linesOf(conflicts));
    const Whose whose =
        askWhose(m_bench.window,
                 tr("“%1” has changed on disk, and you have unsaved changes.\n\n%2").arg(m_files.title(), outlook),
                 merged.has_value());
    if (whose == Whose::Both && merged)
        take(disk, *merged, tr("Merge Changes on Disk"));
    else if (whose == Whose::Theirs)
        take(disk, disk.project, tr("Reload"));
    else if (whose == Whose::Mine)
        m_files.rebase(disk);
    return whose != Whose::Later;
}

bool OutsideChanges::clearWayForSave() {
    const auto undisturbed = m_files.watch().takeOver();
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
