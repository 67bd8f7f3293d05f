#include "core/storage/transaction.h"

#include "core/formats/checksum.h"
#include "core/formats/file_error.h"
#include "core/storage/durable_steps.h"
#include "core/text/words.h"

#include <QFileInfo>

namespace scrollwork {
namespace {

std::filesystem::path madeFolder(const std::filesystem::path& folder) {
    makeFolder(folder);
    return folder;
}

/// A rename would replace it all the same.
void requireWritable(const std::filesystem::path& file) {
    if (const QFileInfo info(file); !info.isFile() || !info.isWritable())
        throw FileError(utf8Of(file), info.isFile()
                                          ? Words::tr("the file cannot be written: it is read-only")
                                          : Words::tr("the file cannot be written: something else has its name"));
}

} // namespace

Transaction::Transaction(const std::filesystem::path& folder, Progress& progress)
    : m_lock(madeFolder(folder), FolderLock::Purpose::Writing, progress), m_journal(folder) {}

Transaction::~Transaction() {
    try {
        m_journal.rollBack();
        m_journal.removeStaged(m_plan);
    } catch (const FileError&) {
        // Whoever next locks the folder rolls it back.
    }
}

void Transaction::plan(const std::string& name, std::optional<std::uint32_t> checksum) {
    const std::filesystem::path file = m_journal.place(name);
    if (std::error_code failure;
        m_plan.changes.empty() && !std::filesystem::create_directory(m_journal.path(), failure))
        requireDone(failure ? failure : std::make_error_code(std::errc::file_exists), file);
    const std::string folder = utf8Of(pathOfUtf8(name).parent_path());
    if (!stampOf(file.parent_path()) && std::ranges::count(m_plan.newFolders, folder) == 0)
        m_plan.newFolders.push_back(folder);
    m_plan.changes.push_back({name, stampOf(file).has_value(), checksum});
}

FileStamp Transaction::write(const std::string& name, ByteView bytes) {
    plan(name, checksumOf(bytes));
    const std::filesystem::path file = m_journal.place(name);
    const std::filesystem::path staged = m_journal.newFile(m_plan, m_plan.changes.size() - 1);
    if (m_plan.changes.back().existed || isLink(file))
        requireWritable(file);
    // Beside a link's target, an earlier save that was cut off may have left these.
    if (isLink(file))
        m_journal.removeStaged({.changes = {m_plan.changes.back()}});
    writeNewFile(staged, bytes, file);
    return stampOf(staged).value_or(FileStamp());
}

void Transaction::remove(const std::string& name) {
    if (stampOf(m_journal.place(name)))
        plan(name, std::nullopt);
}

void Transaction::keepOldFiles() const {
    for (std::size_t index = 0; index < m_plan.changes.size(); ++index) {
        const std::filesystem::path file = m_journal.target(m_plan.changes[index]);
        std::error_code failure;
        if (m_plan.changes[index].existed)
            std::filesystem::create_hard_link(file, m_journal.oldFile(m_plan, index), failure);
        // Memory cards have no links.
        if (failure)
            writeNewFile(m_journal.oldFile(m_plan, index), readFile(file, 1024 * mebibyte).bytes, file);
    }
}

void Transaction::apply() const {
    for (const std::string& folder : m_plan.newFolders)
        makeFolder(m_journal.place(folder));
    for (std::size_t index = 0; index < m_plan.changes.size(); ++index) {
        const std::filesystem::path file = m_journal.target(m_plan.changes[index]);
        if (m_plan.changes[index].checksum)
            moveFile(m_journal.newFile(m_plan, index), file);
        else
            removeFile(file);
    }
    m_journal.syncFoldersOf(m_plan);
}

void Transaction::commit() {
    if (m_plan.changes.empty())
        return;
    // One rename is all or nothing by itself.
    if (m_plan.changes.size() == 1 && m_plan.newFolders.empty())
        return apply();
    keepOldFiles();
    m_journal.writePlan(m_plan);
    apply();
    removeFile(m_journal.planFile());
    syncFolder(m_journal.path());
}

} // namespace scrollwork
