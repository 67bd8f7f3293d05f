#pragma once

#include "core/formats/bytes.h"

#include <filesystem>

namespace scrollwork {

/// Throws FileError with `errno` as the cause, unless a system call has `succeeded`.
void requireCall(bool succeeded, const std::filesystem::path& path, const char* failure = "the file cannot be written");

/// An open file or folder. Qt's files would hide a failure to reach the disk, and cannot sync or lock a folder.
/// Failures throw FileError.
class Descriptor {
public:
    /// `flags` are those of open(2). Errors name `shownAs`, if it is given.
    Descriptor(const std::filesystem::path& path, int flags, const std::filesystem::path& shownAs = {});
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    int number() const { return m_number; }
    void write(ByteView bytes) const;
    /// Returns once the file's bytes, or the folder's names, would outlast a power cut.
    void sync() const;
    /// False while another holds it. The lock ends with this, or with the process, however that ends.
    bool tryLock(bool exclusive) const;

private:
    std::filesystem::path m_name;
    int m_number;
};

void syncFolder(const std::filesystem::path& folder);
/// With its parents, durably.
void makeFolder(const std::filesystem::path& folder);

} // namespace scrollwork
