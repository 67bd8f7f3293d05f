#pragma once

#include "core/formats/bytes.h"

#include <zlib.h>

namespace scrollwork {

inline std::uint32_t checksumOf(ByteView bytes) {
    return std::uint32_t(crc32_z(0, bytes.data(), bytes.size()));
}

} // namespace scrollwork
