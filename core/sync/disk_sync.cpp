// Opening, saving and closing. Changes on disk and recovery have a file each.

#include "core/sync/disk_sync.h"

#include "core/storage/save_project.h"

namespace scrollwork {

DiskSync::DiskSync(Host& host, std::filesystem::path recoveryRoot)
    : m_host(host), m_recoveryRoot(std::move(recoveryRoot)) {}

std::optional<Project> DiskSync::savedProject() const {
    return m_state == State::OnlyCopy || m_state == State::Damaged ? std::nullopt : std::optional(m_saved);
}

std::vector<Problem> DiskSync::notes() const {
    std::vector<Problem> notes = m_notes;
    if (!m_damage.empty())
        notes.insert(notes.begin(),
                     {Severity::Warning,
                      Words::tr("The project has changed on disk and cannot be read, so what is open stays. %1")
                          .with(m_damage)});
    return notes;
}

void DiskSync::enter(State state) {
    m_state = state;
    if (state != State::Damaged) {
        m_damage.clear();
        m_awaitsRepair = false;
    }
    m_host.syncChanged();
}

void DiskSync::setSnapshot(const DiskSnapshot& snapshot, std::vector<Problem> notes) {
    m_snapshot = snapshot;
    m_saved = snapshot.project;
    m_notes = std::move(notes);
    enter(State::InSync);
}

void DiskSync::open(LoadedProject loaded) {
    m_source = std::move(loaded.source);
    m_title = std::move(loaded.title);
    m_saved = loaded.opened.project;
    m_snapshot = std::move(loaded.opened.snapshot);
    m_notes = std::move(loaded.opened.notes);
    m_seen.clear();
    m_host.replaceProject(m_saved);
    enter(m_snapshot ? State::InSync : loaded.isOnlyCopy ? State::OnlyCopy : State::NoFiles);
}

bool DiskSync::confirmLeaving() {
    if (!isModified())
        return true;
    const Answer answer = m_host.ask(unsavedChangesQuestion(m_title));
    return answer == Answer::Discard || (answer == Answer::Save && save());
}

bool DiskSync::close() {
    if (!confirmLeaving())
        return false;
    m_recovery->isWanted = false;
    return true;
}

bool DiskSync::save() {
    return m_snapshot ? saveTo(m_source) : saveAs();
}

bool DiskSync::saveAs() {
    const std::filesystem::path file = m_host.chooseSaveFile();
    return !file.empty() && saveTo(file);
}

bool DiskSync::saveTo(std::filesystem::path file) {
    std::optional<DiskSnapshot> written;
    std::optional<std::filesystem::path> replaced;
    while (!written) {
        std::string failure;
        const auto write = [&, project = m_host.project()](Progress& progress) {
            try {
                if (std::error_code absent;
                    !replaced && (!m_snapshot || !std::filesystem::equivalent(m_snapshot->file, file, absent)))
                    replaced = keepReplacedProject(file, project, progress);
                written = saveProject(project, file, progress, snapshot());
            } catch (const ChangedOnDisk&) {
                // Resolved below.
            } catch (const FileError& error) {
                failure = error.what();
            }
        };
        if (!m_host.run(Words::tr("Saving %1").with(utf8Of(file.filename())), Words::tr("The project was not saved."),
                        write))
            return false;
        if (!written && failure.empty() && !resolveChangesBeforeSave())
            return false;
        if (const Answer answer = failure.empty() ? Answer::Retry : m_host.ask(saveFailedQuestion(failure));
            answer != Answer::Retry)
            return answer == Answer::SaveAs && saveAs();
    }

    m_source = std::move(file);
    m_title = utf8Of(m_source.stem());
    // The warnings were about files that the project has now left behind or rewritten.
    std::erase_if(m_notes, [](const Problem& note) { return note.severity == Severity::Warning; });
    setSnapshot(*written, m_notes);
    m_host.notify(replaced ? Words::tr("Saved %1. The project that was there is kept as %2")
                                 .with(utf8Of(m_source), utf8Of(replaced->filename()))
                           : Words::tr("Saved %1").with(utf8Of(m_source)));
    return true;
}

} // namespace scrollwork
