#pragma once

#include "core/formats/imported.h"
#include "core/model/progress.h"

#include <filesystem>

namespace scrollwork {

/// Reads a TMX or TMJ map with the tilesets, templates and pictures that it names. Throws FileError or Cancelled.
/// Adds the paths of those to `named`.
Imported readTiledMap(const std::filesystem::path& path, std::vector<std::filesystem::path>& named, Progress& progress);

} // namespace scrollwork
