#pragma once

#include "core/formats/bytes.h"

#include <filesystem>

namespace scrollwork {

/// An export knows its own files again without leaving a list beside them: the digits of their modification times below
/// a tenth of a second are a hash of their bytes. Any other write spoils that, and so does a file system with coarse
/// times, where the file merely counts as someone else's.
void markAsExported(const std::filesystem::path& file, ByteView bytes);
bool isMarkedAsExported(const std::filesystem::path& file, ByteView bytes);

} // namespace scrollwork
