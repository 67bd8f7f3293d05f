// How DiskSync keeps unsaved work in the user's data folder, and offers back what other windows have left there.

#include "core/sync/disk_sync.h"
#include "core/text/words.h"

namespace scrollwork {

DiskSync::RecoveryCopy::~RecoveryCopy() {
    if (folder && (!isWanted || !folder->label()))
        folder->discard();
}

std::function<void()> DiskSync::prepareRecoveryCopy() {
    const DiskSnapshot noFiles;
    const DiskSnapshot& files = m_snapshot ? *m_snapshot : noFiles;
    return [copy = m_recovery, root = m_recoveryRoot, isUnsaved = isModified(), project = m_host.project(),
            placeholders = files.placeholders,
            label = RecoveryLabel{m_title, utf8Of(m_source), m_snapshot ? versionOf(files) : ""}] {
        if (isUnsaved && !copy->folder)
            copy->folder = RecoveryFolder::createIn(root);
        if (isUnsaved)
            copy->folder->keep(project, placeholders, label);
        else if (copy->folder)
            copy->folder->withdraw();
    };
}

bool DiskSync::offerRecovery() {
    std::vector<std::unique_ptr<RecoveryFolder>> abandoned = RecoveryFolder::abandonedIn(m_recoveryRoot);
    std::stable_partition(abandoned.begin(), abandoned.end(),
                          [&](const auto& folder) { return folder->label()->source == utf8Of(m_source); });
    for (std::unique_ptr<RecoveryFolder>& folder : abandoned) {
        const RecoveryLabel label = folder->label().value_or(RecoveryLabel());
        const Answer answer =
            m_host.ask(recoverQuestion(label.title, label.source, folder->keptAt(), int(&abandoned.back() - &folder)));
        if (answer == Answer::Discard)
            folder->discard();
        else if (answer == Answer::Restore && confirmLeaving() && restore(folder))
            break;
    }
    return !abandoned.empty();
}

bool DiskSync::restore(std::unique_ptr<RecoveryFolder>& abandoned) {
    const RecoveryLabel label = abandoned->label().value_or(RecoveryLabel());
    LoadedProject loaded{.source = pathOfUtf8(label.source), .title = label.title};
    const std::optional<DiskSnapshot>& files = loaded.opened.snapshot;
    DecodedProject work;
    const auto read = [&](Progress& progress) {
        try {
            if (!label.version.empty())
                loaded.opened = openFile(loaded.source, progress);
        } catch (const FileError&) {
            // The work comes back without its file.
        }
        work = abandoned->read(progress);
    };
    if (!m_host.run(Words::tr("Restoring %1").with(label.title), Words::tr("The work could not be restored."), read))
        return false;

    // This window takes the folder over, so that the work is always kept somewhere.
    std::exchange(m_recovery, std::make_shared<RecoveryCopy>())->isWanted = false;
    m_recovery->folder = std::move(abandoned);
    if (files && (versionOf(*files) == label.version || files->project == work.project)) {
        open(std::move(loaded));
        m_host.editProject(Words::tr("Restore Unsaved Work"), work.project, {});
        return true;
    }
    if (!label.version.empty()) {
        // So that Save does not offer the name of a project that has moved on.
        loaded.title = Words::tr("%1-recovered").with(label.title);
        work.notes.insert(
            work.notes.begin(),
            {Severity::Warning,
             Words::tr("%1 has changed or moved since, so your work has come back as a project of its own.")
                 .with(label.source)});
    }
    open({{work.project, std::nullopt, work.notes}, loaded.source, loaded.title, true});
    return true;
}

} // namespace scrollwork
