#include "core/storage/folder_lock.h"

#include "core/formats/file_error.h"
#include "core/storage/journal.h"
#include "core/text/words.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLockFile>
#include <QSysInfo>

#include <thread>

namespace scrollwork {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds longestWait = 60s;

bool retryFor(std::chrono::milliseconds time, Progress& progress, const std::function<bool()>& attempt) {
    const auto deadline = std::chrono::steady_clock::now() + time;
    for (; !attempt(); std::this_thread::sleep_for(5ms)) {
        progress.report(0, 1);
        if (std::chrono::steady_clock::now() > deadline)
            return false;
    }
    return true;
}

/// Qt takes over a lock whose process has ended on this computer. Only a writer also goes by its age.
bool tryWriterLock(QLockFile& lock, bool writing) {
    qint64 process = 0;
    QString host;
    const bool named = lock.getLockInfo(&process, &host, nullptr);
    // The caller has the folder's lock, so this is one that our own process failed to remove.
    if (named && process == QCoreApplication::applicationPid() && host == QSysInfo::machineHostName())
        lock.removeStaleLockFile();
    lock.setStaleLockTime(!named ? 1s : writing ? 10min : 0s);
    return lock.tryLock(0ms);
}

} // namespace

FolderLock::FolderLock(const std::filesystem::path& folder, Purpose purpose, Progress& progress)
    : m_folder(folder, Descriptor::Opening::Folder),
      m_writer(std::make_unique<QLockFile>(QFileInfo(folder / writerLockName).absoluteFilePath())) {
    const bool writing = purpose == Purpose::Writing;
    const auto lockFolder = [&](bool exclusive) {
        if (!retryFor(longestWait, progress, [&] { return m_folder.tryLock(exclusive); }))
            throw FileError(utf8Of(folder), Words::tr("another program keeps this folder locked"));
    };
    const Journal journal(std::filesystem::absolute(folder).lexically_normal());
    lockFolder(writing);
    if (!writing && !stampOf(journal.path()) && !stampOf(folder / writerLockName))
        return;

    lockFolder(true);
    // Where no lock can be made, nothing can be written either, and the write then tells the cause.
    const bool isFree = retryFor(
        writing                       ? longestWait
        : stampOf(journal.planFile()) ? 1s
                                      : 0s,
        progress, [&] { return tryWriterLock(*m_writer, writing) || m_writer->error() != QLockFile::LockFailedError; });
    if (writing && !isFree)
        throw FileError(utf8Of(folder / writerLockName),
                        Words::tr("another computer seems to be saving here. If none is, delete this file"));
    if (writing || m_writer->isLocked())
        journal.rollBack();
    else
        m_oldVersions = journal.oldVersions();
    if (!writing)
        m_writer->unlock();
}

FolderLock::~FolderLock() = default;

std::filesystem::path FolderLock::versionToRead(const std::filesystem::path& file) const {
    const auto old = m_oldVersions.empty() ? m_oldVersions.end()
                                           : m_oldVersions.find(std::filesystem::absolute(file).lexically_normal());
    return old == m_oldVersions.end() ? file : old->second;
}

} // namespace scrollwork
