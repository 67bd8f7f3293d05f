#include "core/storage/descriptor.h"

#include "core/formats/file_error.h"
#include "core/formats/wording.h"
#include "core/storage/disk.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace scrollwork {

void requireCall(bool succeeded, const std::filesystem::path& path, const char* failure) {
    if (const int cause = errno; !succeeded)
        throw FileError(utf8Of(path), phrase(failure, ": ", std::generic_category().message(cause)));
}

Descriptor::Descriptor(const std::filesystem::path& path, int flags, const std::filesystem::path& shownAs)
    : m_name(shownAs.empty() ? path : shownAs), m_number(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {
    requireCall(m_number >= 0, m_name, flags & O_WRONLY ? "the file cannot be written" : "this cannot be opened");
}

Descriptor::~Descriptor() {
    ::close(m_number);
}

void Descriptor::write(ByteView bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(m_number, bytes.data(), bytes.size());
        requireCall(written >= 0, m_name);
        bytes = bytes.subspan(written);
    }
}

void Descriptor::sync() const {
    // Some network and virtual file systems have no such thing.
    requireCall(::fsync(m_number) == 0 || errno == EINVAL, m_name);
}

bool Descriptor::tryLock(bool exclusive) const {
    return ::flock(m_number, (exclusive ? LOCK_EX : LOCK_SH) | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void syncFolder(const std::filesystem::path& folder) {
    Descriptor(folder, O_RDONLY | O_DIRECTORY).sync();
}

void makeFolder(const std::filesystem::path& folder) {
    if (stampOf(folder))
        return;
    const std::filesystem::path parent = folderOfFile(folder);
    makeFolder(parent);
    requireCall(::mkdir(folder.c_str(), 0777) == 0 || errno == EEXIST, folder, "the folder cannot be made");
    syncFolder(parent);
}

} // namespace scrollwork
