#pragma once

#include "core/formats/imported.h"
#include "core/model/progress.h"
#include "core/storage/disk.h"

#include <filesystem>

namespace scrollwork {

/// Reads a TMX or TMJ map with the tilesets, templates and pictures that it names. Throws FileError or Cancelled.
Imported readTiledMap(const std::filesystem::path& path, const FileReader& read, Progress& progress);

} // namespace scrollwork
