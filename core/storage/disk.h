#pragma once

#include "core/formats/bytes.h"

#include <filesystem>
#include <optional>

/// Single files. Several are changed together by a Transaction. Failures throw FileError.
namespace scrollwork {

std::filesystem::path pathOfUtf8(std::string_view text);
std::string utf8Of(const std::filesystem::path& path);
/// Equal for the spellings that some file systems take for one file.
std::string foldedPath(const std::filesystem::path& path);
/// "." for a bare name.
std::filesystem::path folderOfFile(const std::filesystem::path& file);
/// True for paths that start with ":/", which can only be read.
bool isCompiledIn(const std::filesystem::path& path);

bool isLink(const std::filesystem::path& path);

/// Changes whenever the file does.
struct FileStamp {
    std::int64_t size = 0;
    std::int64_t modified = 0; ///< In nanoseconds.

    bool operator==(const FileStamp&) const = default;
};

/// None if nothing has that name.
std::optional<FileStamp> stampOf(const std::filesystem::path& path);

/// Refuses a file of more than `limit` bytes without reading it.
NamedBuffer readFile(const std::filesystem::path& path, std::size_t limit);

/// Stands for readFile, where the caller must know or choose what is read.
using FileReader = std::function<NamedBuffer(const std::filesystem::path& path, std::size_t limit)>;

/// False too when the file is missing or cannot be read.
bool fileHolds(const std::filesystem::path& path, ByteView bytes);

/// The names of the folder's files, sorted. None if it is missing.
std::vector<std::string> fileNamesIn(const std::filesystem::path& folder);

/// The path as the disk spells it, where any of its parts differ only by letter case. Never fails.
std::filesystem::path asOnDisk(const std::filesystem::path& path);

/// Makes the file's folder if need be. The file is replaced at once, after `produce` has given all its bytes.
void writeFile(const std::filesystem::path& path, const std::function<void(const ByteSink&)>& produce);
void writeFile(const std::filesystem::path& path, ByteView bytes);

} // namespace scrollwork
