#include "app/files/recovery.h"

#include "widgets/jobs/background_job.h"

#include <QDateTime>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QtConcurrentRun>

namespace scrollwork {

Recovery::Recovery(Workbench& bench, ProjectFiles& files) : QObject(&bench.window), m_bench(bench), m_files(files) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(400);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::keep);
    connect(&bench.document, &Document::historyChanged, this, &Recovery::schedule);
    connect(&files, &ProjectFiles::closing, this, [this] { m_closed = true; });
    connect(&m_failure, &QFutureWatcherBase::finished, this, [this] {
        if (const QString cause = m_failure.result(); !cause.isEmpty())
            emit m_bench.document.notice(tr("Unsaved work would not survive a crash. %1").arg(cause));
        else if (!m_failure.isRunning() && m_keeping && m_folder->leansOnDisk())
            m_bench.document.committed().levels.allAreRead() ? keep() : schedule();
    });
    bench.actions.add({"file.recover", Menu::File, tr("Reco&ver Unsaved Work…")}, [this] {
        if (!offer())
            emit m_bench.document.notice(tr("No window has left unsaved work behind."));
    });
}

Recovery::~Recovery() {
    m_thread.waitForDone();
    if (m_folder && (m_closed || !m_folder->label()))
        m_folder->discard();
}

std::filesystem::path Recovery::root() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).filesystemPath() / "recovery";
}

void Recovery::schedule() {
    m_closed = false;
    // Not restarted by later edits, or steady painting would put it off for ever.
    if (!m_delay.isActive() && (m_keeping || m_bench.document.isModified()))
        m_delay.start();
}

void Recovery::keep() {
    if (m_failure.isRunning())
        return m_delay.start();
    m_keeping = m_bench.document.isModified();
    const auto work = [this, unsaved = m_keeping, project = m_bench.document.committed(),
                       stored = m_files.stored() ? *m_files.stored() : Stored(), title = m_files.title(),
                       source = m_files.source()] {
        try {
            if (unsaved && !m_folder)
                m_folder = RecoveryFolder::createIn(root());
            if (unsaved)
                m_folder->keep(
                    project, stored,
                    {title.toStdString(), source.toStdString(), stored.file.empty() ? "" : versionOf(stored)});
            else if (m_folder)
                m_folder->withdraw();
            return QString();
        } catch (const std::exception& error) {
            return QString::fromUtf8(error.what());
        }
    };
    m_failure.setFuture(QtConcurrent::run(&m_thread, work));
}

bool Recovery::offer() {
    std::vector<std::unique_ptr<RecoveryFolder>> abandoned = RecoveryFolder::abandonedIn(root());
    const std::string current = m_files.source().toStdString();
    std::stable_partition(abandoned.begin(), abandoned.end(),
                          [&](const auto& lost) { return lost->label()->source == current; });
    for (std::unique_ptr<RecoveryFolder>& lost : abandoned) {
        const QString when = QLocale().toString(QDateTime::fromSecsSinceEpoch(lost->keptAt()), QLocale::ShortFormat);
        QStringList paragraphs{tr("Scrollwork stopped before “%1” was saved.\n\nYour work as of %2 has been kept.")
                                   .arg(QString::fromStdString(lost->label()->title), when)};
        if (!lost->label()->source.empty())
            paragraphs << QDir::toNativeSeparators(QString::fromStdString(lost->label()->source));
        if (const auto others = int(&abandoned.back() - &lost); others > 0)
            paragraphs << tr("The work of %n more window(s) is kept too. File > Recover Unsaved Work offers it next.",
                             nullptr, others);
        QMessageBox box(QMessageBox::Question, tr("Unsaved Work"), paragraphs.join("\n\n"),
                        QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, &m_bench.window);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::Yes)->setText(tr("&Restore"));
        box.button(QMessageBox::Discard)->setText(tr("Discard"));
        box.button(QMessageBox::Cancel)->setText(tr("&Later"));
        box.setDefaultButton(QMessageBox::Yes);
        const int answer = box.exec();
        if (answer == QMessageBox::Discard)
            lost->discard();
        else if (answer == QMessageBox::Yes && restore(lost))
            break;
    }
    return !abandoned.empty();
}

bool Recovery::confirmWithout(int levels, const QString& source) {
    QMessageBox box(
        QMessageBox::Warning, tr("Unsaved Work"),
        tr("%1 has changed or moved since. All of your edits can come back as a project of their own, but "
           "without %n level(s) that you had not changed.\n\nIf it has only moved, move it back, and File > "
           "Recover Unsaved Work restores it whole.",
           nullptr, levels)
            .arg(QDir::toNativeSeparators(source)),
        QMessageBox::Yes | QMessageBox::Cancel, &m_bench.window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(tr("&Restore Anyway"));
    box.button(QMessageBox::Cancel)->setText(tr("&Later"));
    return box.exec() == QMessageBox::Yes;
}

bool Recovery::restore(std::unique_ptr<RecoveryFolder>& lost) {
    if (!m_files.letGo())
        return false;
    const WorkLabel label = lost->label().value_or(WorkLabel());
    Arrival arrival{.source = QString::fromStdString(label.source), .title = QString::fromStdString(label.title)};
    const std::optional<Stored>& stored = arrival.opened.stored;
    ReplayedProject work;
    bool unchanged = false;
    const auto read = [&](Progress& progress) {
        try {
            if (!label.version.empty())
                arrival.opened = openFile(pathOfUtf8(label.source), progress);
        } catch (const FileError&) {
            // The work comes back without its file.
        }
        unchanged = stored && versionOf(*stored) == label.version;
        work = lost->read(progress, unchanged ? UnloggedLevels::Fetch : UnloggedLevels::LeaveOut);
    };
    if (!runJob(&m_bench.window, tr("Restoring %1").arg(arrival.title), tr("The work could not be restored."), read) ||
        (work.levelsLeftOut > 0 && !confirmWithout(work.levelsLeftOut, arrival.source)))
        return false;

    if (unchanged || (stored && stored->project == work.project)) {
        m_files.adopt(arrival);
        m_bench.document.edit(tr("Restore Unsaved Work"), [&](Project& project) { project = work.project; });
    } else {
        if (!label.version.empty()) {
            // So that Save does not offer the name of a project that has moved on.
            arrival.title = tr("%1-recovered").arg(arrival.title);
            const QString note =
                tr("%1 has changed or moved since, so your work has come back as a project of its own.");
            work.notes.insert(work.notes.begin(), {Severity::Warning, note.arg(arrival.source).toStdString()});
        }
        arrival.opened = {work.project, std::nullopt, work.notes};
        m_files.adopt(arrival);
        m_bench.document.setSaved(std::nullopt);
    }

    // The window takes the folder over, so that the work is at no moment kept nowhere.
    m_thread.waitForDone();
    if (m_folder)
        m_folder->discard();
    m_folder = std::move(lost);
    m_keeping = true;
    schedule();
    return true;
}

} // namespace scrollwork
