#include "core/storage/transaction.h"

#include "core/formats/checksum.h"
#include "core/formats/file_error.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <thread>

namespace scrollwork {
namespace {

std::filesystem::path madeFolder(const std::filesystem::path& folder) {
    makeFolder(folder);
    return folder;
}

} // namespace

FolderLock::FolderLock(const std::filesystem::path& folder, Purpose purpose, Progress& progress)
    : m_folder(folder, O_RDONLY | O_DIRECTORY) {
    const auto take = [&](bool exclusive) {
        using namespace std::chrono_literals;
        const auto deadline = std::chrono::steady_clock::now() + 60s;
        for (; !m_folder.tryLock(exclusive); std::this_thread::sleep_for(5ms)) {
            progress.report(0, 1);
            if (std::chrono::steady_clock::now() > deadline)
                throw FileError(utf8Of(folder), "another program keeps this folder locked");
        }
    };
    take(purpose == Purpose::Writing);
    if (const Journal journal(folder); stampOf(journal.path())) {
        take(true);
        journal.settle();
    }
}

Transaction::Transaction(const std::filesystem::path& folder, Progress& progress)
    : m_folder(madeFolder(folder)), m_lock(folder, FolderLock::Purpose::Writing, progress), m_journal(folder) {}

Transaction::~Transaction() {
    try {
        m_journal.settle();
    } catch (const FileError&) {
        // Whoever next locks the folder settles it.
    }
}

void Transaction::plan(const std::string& name, std::optional<std::uint32_t> checksum) {
    const std::filesystem::path file = m_journal.place(name);
    if (m_plan.changes.empty())
        requireCall(::mkdir(m_journal.path().c_str(), 0777) == 0, file);
    const std::string folder = utf8Of(pathOfUtf8(name).parent_path());
    if (!stampOf(file.parent_path()) && std::ranges::count(m_plan.newFolders, folder) == 0)
        m_plan.newFolders.push_back(folder);
    m_plan.changes.push_back({name, stampOf(file).has_value(), checksum});
}

FileStamp Transaction::write(const std::string& name, ByteView bytes) {
    plan(name, checksumOf(bytes));
    const std::filesystem::path file = m_journal.place(name);
    const std::filesystem::path staged = m_journal.newFile(m_plan.changes.size() - 1);
    {
        const Descriptor output(staged, O_WRONLY | O_CREAT | O_EXCL, file);
        if (struct stat old = {}; m_plan.changes.back().existed) {
            requireCall(::stat(file.c_str(), &old) == 0 && ::access(file.c_str(), W_OK) == 0, file);
            if (!S_ISREG(old.st_mode))
                throw FileError(utf8Of(file), "the file cannot be written: something else has its name");
            ::fchmod(output.number(), old.st_mode); // Not every file system has permissions.
        }
        output.write(bytes);
        output.sync();
    }
    return stampOf(staged).value_or(FileStamp());
}

void Transaction::remove(const std::string& name) {
    if (stampOf(m_journal.place(name)))
        plan(name, std::nullopt);
}

void Transaction::keepOldFiles() const {
    for (std::size_t index = 0; index < m_plan.changes.size(); ++index) {
        const std::filesystem::path file = m_folder / pathOfUtf8(m_plan.changes[index].name);
        if (!m_plan.changes[index].existed || ::link(file.c_str(), m_journal.oldFile(index).c_str()) == 0)
            continue;
        // Memory cards have no links.
        const Descriptor copy(m_journal.oldFile(index), O_WRONLY | O_CREAT | O_EXCL, file);
        copy.write(readFile(file, 1024 * mebibyte).bytes);
        copy.sync();
    }
}

void Transaction::apply() const {
    for (const std::string& folder : m_plan.newFolders)
        makeFolder(m_journal.place(folder));
    for (std::size_t index = 0; index < m_plan.changes.size(); ++index) {
        const std::filesystem::path file = m_folder / pathOfUtf8(m_plan.changes[index].name);
        if (m_plan.changes[index].checksum)
            requireCall(::rename(m_journal.newFile(index).c_str(), file.c_str()) == 0, file);
        else
            requireCall(::unlink(file.c_str()) == 0, file, "the file cannot be removed");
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
    requireCall(::unlink(m_journal.planFile().c_str()) == 0, m_journal.planFile(), "the file cannot be removed");
    syncFolder(m_journal.path());
}

} // namespace scrollwork
