#pragma once

#include "core/formats/imported.h"
#include "core/formats/tmx/map.h"
#include "core/model/progress.h"

namespace scrollwork::tmx {

constexpr std::size_t maxMapFileSize = 512 * mebibyte;

/// Any picture that Qt reads, with its pixels as they are. Throws FileError.
Picture decodeAnyPicture(const NamedBuffer& file);

/// Callbacks that load the files that a map refers to. Both throw FileError.
struct Sources {
    /// Loads `path` relative to the file `referrer`. The result's name can be used as a referrer in turn.
    std::function<NamedBuffer(const std::string& referrer, const std::string& path)> fetch;
    std::function<Picture(const NamedBuffer&)> decode = decodeAnyPicture;
};

/// A `free` project with one level, from an orthogonal map in XML or JSON. Throws FileError or Cancelled.
Imported importMap(NamedBuffer file, const std::string& title, const Sources& sources, Progress& progress);

} // namespace scrollwork::tmx
