// How DiskSync follows what git, a paint program or another window does to the files. A reload is one undo step.

#include "core/sync/disk_sync.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

std::vector<std::string> changedFiles(const DiskSnapshot& snapshot) {
    std::vector<std::string> names;
    for (const auto& [listed, stamp] : snapshot.stamps)
        if (snapshot.hasChanged(listed))
            names.push_back(listed);
    return names;
}

} // namespace

std::vector<std::string> DiskSync::pathsOf(FileGroup group) const {
    return group == FileGroup::Sheets ? snapshot()->sheetPaths() : snapshot()->watched();
}

bool DiskSync::markSeen(FileGroup group) {
    std::vector<std::optional<FileStamp>> now;
    for (const std::string& listed : pathsOf(group))
        now.push_back(snapshot()->stampNow(listed));
    return std::exchange(m_seen[group], now) != now;
}

void DiskSync::checkFiles() {
    if (!m_snapshot)
        return;
    for (const FileGroup group : {FileGroup::ProjectAndLevels, FileGroup::Sheets}) {
        const bool isNew = markSeen(group);
        if (!snapshot()->anyChanged(pathsOf(group)))
            continue;
        if (isNew)
            group == FileGroup::Sheets ? reloadSheets(ReloadScope::Changes) : reloadProject();
        // Sheets that came with a change that is not taken in may have their tiles in other places, so they wait.
        if (snapshot()->anyChanged(pathsOf(group)))
            return enter(m_state == State::Damaged ? State::Damaged : State::Outdated);
    }
    if (m_state == State::Outdated || (m_state == State::Damaged && !m_awaitsRepair))
        enter(State::InSync);
}

void DiskSync::reloadProject() {
    if (const Reread now = reread(); now.disk) {
        mergeWith(*now.disk);
    } else if (!now.failures.empty()) {
        m_damage = now.failures.front();
        enter(State::Damaged);
    }
}

DiskSync::Reread DiskSync::reread(const std::set<std::string>& replaced) {
    const DiskSnapshot& last = *snapshot();
    Reread result;
    m_host.run(Words::tr("Reloading %1").with(m_title), Words::tr("The project could not be reloaded."),
               [&](Progress& progress) {
                   try {
                       result.disk = reopen(last, progress, replaced);
                   } catch (const FileError& error) {
                       result.failures.emplace_back(error.what());
                   }
               });
    if (!result.disk || !result.disk->snapshot)
        return result;

    // A placeholder must not take the place of work that is whole here.
    const std::vector<const Placeholder*> known = last.placeholdersIn(last.project);
    const DiskSnapshot& now = *result.disk->snapshot;
    for (const Placeholder* placeholder : now.placeholdersIn(now.project)) {
        if (std::ranges::any_of(known, [&](auto* old) { return old->listing.path == placeholder->listing.path; }))
            continue;
        result.failures.push_back(placeholder->cause);
        result.unreadable.insert(now.listings.at(placeholder->key).path);
    }
    if (!result.failures.empty())
        result.disk.reset();
    return result;
}

Answer DiskSync::mergeWith(const Opened& disk) {
    const Project mine = m_host.project();
    const MergedProject merged = mergeProjects(snapshot()->project, mine, disk.project);
    const bool isOneSided = merged.conflicts.count == 0 && (merged.project == mine || merged.project == disk.project);
    const Answer answer =
        isOneSided ? Answer::Both : m_host.ask(clashQuestion(m_title, merged, changedFiles(*snapshot())));
    if (answer == Answer::Cancel)
        return answer;

    const Project result = answer == Answer::Both     ? merged.project.value_or(mine)
                           : answer == Answer::Theirs ? disk.project
                                                      : mine;
    if (result != mine) {
        m_host.editProject(result == disk.project ? Words::tr("Reload") : Words::tr("Merge Changes on Disk"), result,
                           {});
        m_host.notify(Words::tr("The project has changed on disk. Undo brings back what was open."));
    }
    setSnapshot(disk.snapshot.value(), disk.notes);
    return answer;
}

bool DiskSync::resolveChangesBeforeSave() {
    markSeen(FileGroup::ProjectAndLevels);
    markSeen(FileGroup::Sheets);
    Reread now = reread();
    const std::vector<std::string> failures = now.failures;
    enter(failures.empty() ? State::Outdated : State::Damaged);
    if (!now.unreadable.empty()) {
        now = reread(std::set(now.unreadable));
        if (now.disk && m_host.ask(replaceDamagedQuestion(m_title, failures)) != Answer::Replace)
            return false;
    }
    if (now.disk) {
        const Answer answer = mergeWith(*now.disk);
        m_awaitsRepair = !failures.empty() && answer != Answer::Cancel;
        if (!failures.empty())
            enter(State::Damaged);
        // After Load Theirs there is nothing to save, and the window must stay open for an undo.
        return answer == Answer::Both || answer == Answer::Mine;
    }
    if (now.failures.empty() ||
        m_host.ask(replaceAllQuestion(m_title, failures, changedFiles(*snapshot()))) != Answer::Replace)
        return false;
    m_snapshot.value().overwriteChanges();
    m_awaitsRepair = true;
    return true;
}

void DiskSync::reloadAllSheets() {
    if (!m_snapshot)
        return m_host.notify(Words::tr("Save the project first. Its sheets are then PNG files beside it."));
    markSeen(FileGroup::Sheets);
    reloadSheets(ReloadScope::Everything);
}

void DiskSync::reloadSheets(ReloadScope scope) {
    const Project before = m_host.project();
    const bool wasSaved = before == m_saved;
    DiskSnapshot next = *snapshot();
    Project project = before;
    Reloaded outcome;
    if (!m_host.run(Words::tr("Reloading the sheets"), Words::tr("The art stays as it was."),
                    [&](Progress& progress) { outcome = scrollwork::reloadSheets(next, project, scope, progress); }))
        return;
    const std::string names = outcome.files.size() == 1 ? outcome.files[0] : Words::tr("the sheets");
    if (outcome.clashed && !wasSaved && scope == ReloadScope::Changes) {
        const Answer answer = m_host.ask(sheetClashQuestion(names));
        if (answer == Answer::Mine)
            reloadSheets(ReloadScope::Unedited);
        if (answer != Answer::Theirs)
            return;
    }

    if (project != before) {
        m_host.editProject(Words::tr("Reload %1").with(names), project, outcome.notes);
        m_host.notify(Words::tr("Reloaded %1").with(names));
    } else if (scope == ReloadScope::Everything) {
        m_host.notify(Words::tr("The art is already as the sheets have it."));
    }
    m_saved = wasSaved ? project : next.project;
    m_snapshot = std::move(next);
    if (!outcome.failures.empty())
        m_host.notify(Words::tr("The art stays as it was, and counts as unsaved. %1").with(outcome.failures[0]));
    enter(outcome.failures.empty() ? m_state : State::Damaged);
}

} // namespace scrollwork
