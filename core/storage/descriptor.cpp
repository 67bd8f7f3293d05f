#include "core/storage/descriptor.h"

#include "core/storage/durable_steps.h"
#include "core/text/words.h"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace scrollwork {
namespace {

std::error_code lastFailure() {
#ifdef _WIN32
    return {int(GetLastError()), std::system_category()};
#else
    return {errno, std::generic_category()};
#endif
}

void requireCall(bool succeeded, const std::filesystem::path& path, const char* outcome = notWritten) {
    if (!succeeded)
        requireDone(lastFailure(), path, outcome);
}

const char* failureOfOpening(Descriptor::Opening opening) {
    return opening == Descriptor::Opening::Folder ? QT_TRANSLATE_NOOP("Words", "this cannot be opened") : notWritten;
}

} // namespace

#ifdef _WIN32

Descriptor::Descriptor(const std::filesystem::path& path, Opening opening, const std::filesystem::path& shownAs)
    : m_name(shownAs.empty() ? path : shownAs), m_isFolder(opening == Opening::Folder) {
    const auto open = [&](DWORD access) {
        return CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                           opening == Opening::NewFile ? CREATE_NEW : OPEN_EXISTING,
                           m_isFolder ? FILE_FLAG_BACKUP_SEMANTICS : FILE_ATTRIBUTE_NORMAL, nullptr);
    };
    // Only a sync needs the right to write to a folder.
    m_handle = open(opening == Opening::NewFile ? GENERIC_WRITE : FILE_APPEND_DATA | FILE_READ_ATTRIBUTES);
    if (m_handle == INVALID_HANDLE_VALUE && m_isFolder)
        m_handle = open(FILE_READ_ATTRIBUTES);
    requireCall(m_handle != INVALID_HANDLE_VALUE, m_name, failureOfOpening(opening));
}

Descriptor::~Descriptor() {
    if (m_lock)
        CloseHandle(m_lock);
    CloseHandle(m_handle);
}

void Descriptor::write(ByteView bytes) const {
    for (DWORD written = 0; !bytes.empty(); bytes = bytes.subspan(written))
        requireCall(WriteFile(m_handle, bytes.data(), DWORD(std::min(bytes.size(), 16 * mebibyte)), &written, nullptr),
                    m_name);
}

void Descriptor::sync() const {
    // Not every file system can do this for a folder.
    requireCall(FlushFileBuffers(m_handle) || m_isFolder, m_name);
}

bool Descriptor::tryLock(bool) {
    // Folders cannot be locked. An event that is named after one exists only while some process holds it.
    BY_HANDLE_FILE_INFORMATION folder;
    if (m_lock || !GetFileInformationByHandle(m_handle, &folder))
        return true;
    std::wstring name = L"Global\\Scrollwork";
    for (const DWORD part : {folder.dwVolumeSerialNumber, folder.nFileIndexHigh, folder.nFileIndexLow})
        name += L'-' + std::to_wstring(part);
    SetLastError(ERROR_SUCCESS);
    const HANDLE event = CreateEventW(nullptr, TRUE, FALSE, name.c_str());
    if (event && GetLastError() != ERROR_ALREADY_EXISTS)
        m_lock = event;
    else if (event)
        CloseHandle(event);
    return m_lock != nullptr;
}

FileStamp askForStamp(const std::filesystem::path& path, std::error_code& failure) {
    WIN32_FILE_ATTRIBUTE_DATA status = {};
    failure = GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &status) ? std::error_code() : lastFailure();
    if (const int cause = failure.value();
        cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND || cause == ERROR_INVALID_NAME)
        failure = std::make_error_code(std::errc::no_such_file_or_directory);
    const auto joined = [](DWORD high, DWORD low) { return std::uint64_t(high) << 32 | low; };
    return {std::int64_t(joined(status.nFileSizeHigh, status.nFileSizeLow)),
            std::int64_t(100 * joined(status.ftLastWriteTime.dwHighDateTime, status.ftLastWriteTime.dwLowDateTime))};
}

#else

Descriptor::Descriptor(const std::filesystem::path& path, Opening opening, const std::filesystem::path& shownAs)
    : m_name(shownAs.empty() ? path : shownAs) {
    constexpr int flags[] = {O_WRONLY | O_CREAT | O_EXCL, O_WRONLY | O_APPEND, O_RDONLY | O_DIRECTORY};
    m_number = ::open(path.c_str(), flags[int(opening)] | O_CLOEXEC, 0666);
    requireCall(m_number >= 0, m_name, failureOfOpening(opening));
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
#ifdef F_FULLFSYNC
    // On macOS, fsync leaves the bytes in the drive's cache.
    if (::fcntl(m_number, F_FULLFSYNC) == 0)
        return;
#endif
    // Some network and virtual file systems have no such thing.
    requireCall(::fsync(m_number) == 0 || errno == EINVAL || errno == ENOTSUP, m_name);
}

bool Descriptor::tryLock(bool exclusive) {
    return ::flock(m_number, (exclusive ? LOCK_EX : LOCK_SH) | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

FileStamp askForStamp(const std::filesystem::path& path, std::error_code& failure) {
    struct stat status = {};
    failure = ::stat(path.c_str(), &status) == 0 ? std::error_code() : lastFailure();
#ifdef __APPLE__
    const timespec modified = status.st_mtimespec;
#else
    const timespec modified = status.st_mtim;
#endif
    return {status.st_size, std::int64_t(modified.tv_sec * 1'000'000'000ULL + modified.tv_nsec)};
}

#endif

} // namespace scrollwork
