#pragma once

#include "core/storage/disk.h"

/// All that storage needs of the operating system beyond std::filesystem and Qt, for POSIX systems and for Windows.
namespace scrollwork {

/// An open file or folder. Qt's files would hide a failure to reach the disk, and cannot sync or lock a folder.
/// Failures throw FileError.
class Descriptor {
public:
    enum class Opening : std::uint8_t { NewFile, EndOfFile, Folder };

    /// Errors name `shownAs`, if it is given.
    Descriptor(const std::filesystem::path& path, Opening opening, const std::filesystem::path& shownAs = {});
    ~Descriptor();
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    void write(ByteView bytes) const;
    /// Returns once the file's bytes, or the folder's names, would outlast a power cut.
    void sync() const;
    /// False while another holds it. The lock ends with this, or with the process, however that ends. On Windows every
    /// lock is exclusive, and binds only programs on the same computer.
    bool tryLock(bool exclusive);

private:
    std::filesystem::path m_name;
#ifdef _WIN32
    void* m_handle;
    void* m_lock = nullptr;
    bool m_isFolder;
#else
    int m_number;
#endif
};

/// One call, with times as fine as the disk keeps them. Sets `failure` for a missing file too.
FileStamp askForStamp(const std::filesystem::path& path, std::error_code& failure);

} // namespace scrollwork
