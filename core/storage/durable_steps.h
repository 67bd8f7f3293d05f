#pragma once

#include "core/formats/bytes.h"
#include "core/text/words.h"

#include <filesystem>

/// The single changes to a disk from which an all-or-nothing change is made. Failures throw FileError.
namespace scrollwork {

/// An `outcome` is marked for translation, and translated only if the step fails.
constexpr const char* notWritten = QT_TRANSLATE_NOOP("Words", "the file cannot be written");
constexpr const char* notRemoved = QT_TRANSLATE_NOOP("Words", "the file cannot be removed");

/// Throws, naming the file, the `outcome` and the cause, if there has been a failure.
void requireDone(std::error_code failure, const std::filesystem::path& path, const char* outcome = notWritten);

/// Returns once the bytes would outlast a power cut. The file is to stand in for `original`, whose permissions it takes
/// if that exists, and which errors name.
void writeNewFile(const std::filesystem::path& file, ByteView bytes, const std::filesystem::path& original);
/// Replaces `to` at once.
void moveFile(const std::filesystem::path& from, const std::filesystem::path& to, const char* outcome = notWritten);
void removeFile(const std::filesystem::path& file, const char* outcome = notRemoved);

/// Returns once the folder's names would outlast a power cut.
void syncFolder(const std::filesystem::path& folder);
/// With its parents, and synced.
void makeFolder(const std::filesystem::path& folder);

} // namespace scrollwork
