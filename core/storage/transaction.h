#pragma once

#include "core/storage/folder_lock.h"
#include "core/storage/journal.h"

namespace scrollwork {

/// Changes all of the files that it is given or, whenever it fails or is cut off, none of them. Names are relative to
/// the folder, which is made if need be, and go at most one folder down. Failures throw FileError.
class Transaction {
public:
    Transaction(const std::filesystem::path& folder, Progress& progress);
    ~Transaction();
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;

    /// Returns the stamp that the file will have. If it is a link, this writes its target, wherever that is.
    FileStamp write(const std::string& name, ByteView bytes);
    void remove(const std::string& name);
    void commit();

private:
    void plan(const std::string& name, std::optional<std::uint32_t> checksum);
    void keepOldFiles() const;
    void apply() const;

    FolderLock m_lock;
    Journal m_journal;
    Plan m_plan;
};

} // namespace scrollwork
