#include "app/files/outside_changes.h"

#include "core/merge/merge.h"
#include "widgets/jobs/background_job.h"

#include <QMessageBox>
#include <QPushButton>

namespace scrollwork {
namespace {

QString shortList(QStringList lines, bool isPartial = false) {
    constexpr int mostLines = 6;
    if (isPartial || lines.size() > mostLines)
        lines = lines.mid(0, mostLines) << OutsideChanges::tr("and more");
    return "• " + lines.join("\n• ");
}

/// A layer's cells count as one.
QString linesOf(const Conflicts& conflicts) {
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
        lines << line;
        run = next;
    }
    return shortList(lines, conflicts.count > std::ssize(conflicts.listed));
}

QStringList changedFiles(const Stored& stored) {
    QStringList names;
    for (const auto& [listed, stamp] : stored.stamps)
        if (stored.hasChanged(listed))
            names << QString::fromStdString(listed);
    return names;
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
    } else if (!reading.failures.isEmpty()) {
        m_bench.document.setSaved(std::nullopt);
        m_warned = true;
        const QString message = tr("The project has changed on disk and cannot be read, so what is open stays. %1");
        emit m_files.noted({{Severity::Warning, message.arg(reading.failures.front()).toStdString()}});
    }
}

OutsideChanges::Reading OutsideChanges::readAgain(const std::set<std::string>& replaced) {
    Stored last = *m_files.stored();
    Reading reading;
    runJob(&m_bench.window, tr("Reloading %1").arg(m_files.title()), tr("The project could not be reloaded."),
           [&](Progress& progress) {
               try {
                   last.readLevels(progress);
                   reading.disk = reopen(last, progress, replaced);
               } catch (const FileError& error) {
                   reading.failures << QString::fromUtf8(error.what());
               }
           });
    if (!reading.disk || !reading.disk->stored)
        return reading;
    // A placeholder must not take the place of work that is whole here.
    const std::vector<const Placeholder*> known = last.standingIn(last.project);
    const Stored& now = *reading.disk->stored;
    for (const Placeholder* placeholder : now.standingIn(now.project)) {
        if (std::ranges::any_of(known, [&](auto* old) { return old->listing.path == placeholder->listing.path; }))
            continue;
        reading.failures << QString::fromStdString(placeholder->cause);
        reading.unreadable.insert(now.listings.at(placeholder->key).path);
    }
    if (!reading.failures.isEmpty())
        reading.disk.reset();
    return reading;
}

void OutsideChanges::take(const Opened& disk, const Project& project, const QString& label) {
    if (project != m_bench.document.committed())
        emit m_bench.document.notice(tr("The project has changed on disk. Undo brings back what was open."));
    m_bench.document.edit(label, [&](Project& edited) { edited = project; });
    m_files.rebase(disk);
}

Whose OutsideChanges::reconcile(const Opened& disk) {
    const Project mine = m_bench.document.committed();
    const auto [merged, conflicts] = mergeProjects(m_files.stored()->project, mine, disk.project);
    const Joining joining = !merged ? Joining::Impossible : conflicts.count > 0 ? Joining::MineWins : Joining::Clean;
    if (joining == Joining::Clean && (merged == mine || merged == disk.project)) {
        take(disk, merged.value_or(mine), tr("Reload"));
        return Whose::Both;
    }

    const QString outlook = joining == Joining::Clean
                                ? tr("They touch different things, so you can have both. Theirs are in:\n%1")
                                      .arg(shortList(changedFiles(*m_files.stored())))
                                : tr("They clash in:\n%1").arg(linesOf(conflicts));
    const QString onTop =
        joining == Joining::MineWins ? tr("Both, Mine on Top drops their changes only where they clash. ") : QString();
    const Whose whose = askWhose(
        m_bench.window,
        tr("“%1” has changed on disk, and you have unsaved changes.\n\n%2\n\n%3Load Theirs drops all of your unsaved "
           "changes, until you undo. After Keep Mine, saving replaces all of theirs.")
            .arg(m_files.title(), outlook, onTop),
        joining);
    if (whose == Whose::Both && merged)
        take(disk, *merged, tr("Merge Changes on Disk"));
    else if (whose == Whose::Theirs)
        take(disk, disk.project, tr("Reload"));
    else if (whose == Whose::Mine)
        m_files.rebase(disk);
    return whose;
}

bool OutsideChanges::confirmReplacing(const QString& question) {
    QMessageBox box(QMessageBox::Warning, tr("Changed on Disk"), question, QMessageBox::Yes | QMessageBox::Cancel,
                    &m_bench.window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(tr("&Replace"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

bool OutsideChanges::clearWayForSave() {
    const auto undisturbed = m_files.watch().takeOver();
    Reading reading = readAgain();
    const QString trouble =
        tr("Part of “%1” can no longer be read from disk:\n%2").arg(m_files.title(), shortList(reading.failures));
    const bool replaces = !reading.unreadable.empty();
    if (replaces) {
        reading = readAgain(std::set(reading.unreadable));
        if (reading.disk &&
            !confirmReplacing(tr("%1\n\nReplace that with what is open here, or cancel and use Save As? "
                                 "Changes to other files are not touched.")
                                  .arg(trouble)))
            return false;
    }
    if (reading.disk) {
        const Whose whose = reconcile(*reading.disk);
        // Until a save has gone through, the window still has the only whole copy.
        if (replaces)
            m_bench.document.setSaved(std::nullopt);
        return whose == Whose::Both || whose == Whose::Mine;
    }
    if (reading.failures.isEmpty() ||
        !confirmReplacing(
            tr("%1\n\nReplace puts all that is open here in the project's place, and so drops what others "
               "have changed in:\n%2\n\nTo keep both, cancel and use Save As.")
                .arg(trouble, shortList(changedFiles(*m_files.stored())))))
        return false;
    m_files.stored()->disregardChanges();
    return true;
}

} // namespace scrollwork
