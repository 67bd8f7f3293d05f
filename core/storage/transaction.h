#pragma once

#include "core/model/progress.h"
#include "core/storage/descriptor.h"
#include "core/storage/disk.h"
#include "core/storage/journal.h"

namespace scrollwork {

/// Keeps other processes from changing a folder's files. It waits for a change that is under way, and undoes one that
/// was cut off. Throws FileError or Cancelled.
class FolderLock {
public:
    enum class Purpose : std::uint8_t { Reading, Writing };

    FolderLock(const std::filesystem::path& folder, Purpose purpose, Progress& progress);

private:
    Descriptor m_folder;
};

/// Changes all of the files that it is given or, whenever it fails or is cut off, none of them. Names are relative to
/// the folder, which is made if need be, and go at most one folder down. Failures throw FileError.
class Transaction {
public:
    Transaction(const std::filesystem::path& folder, Progress& progress);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// Returns the stamp that the file will have.
    FileStamp write(const std::string& name, ByteView bytes);
    void remove(const std::string& name);
    void commit();

private:
    void plan(const std::string& name, std::optional<std::uint32_t> checksum);
    void keepOldFiles() const;
    void apply() const;

    std::filesystem::path m_folder;
    FolderLock m_lock;
    Journal m_journal;
    Plan m_plan;
};

} // namespace scrollwork
