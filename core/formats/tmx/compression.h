#pragma once

#include "core/formats/bytes.h"

#include <stdexcept>

namespace scrollwork::tmx {

/// Holds only the cause. The caller adds the file and the place.
struct DamagedData : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Fills the span unless the data ends first, and tells how many bytes it gave. Throws DamagedData.
using ByteSource = std::function<std::size_t(std::span<std::uint8_t>)>;

/// `method` is "zlib", "gzip", "zstd" or empty. Inflates only what is asked for. Throws DamagedData.
ByteSource inflating(Bytes packed, const std::string& method);

/// Compresses the parts into one zlib stream, favouring speed over size.
Bytes deflated(int partCount, const std::function<ByteView(int)>& partAt);

} // namespace scrollwork::tmx
