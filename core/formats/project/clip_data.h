#pragma once

#include "core/formats/bytes.h"
#include "core/levels/clips.h"

namespace scrollwork {

/// A clip as it goes between windows: a CBOR list of its origin's x and y, and then its packed project's parts.
Bytes encodeClip(const Clip& clip);
/// Throws FileError.
Clip decodeClip(ByteView bytes);

} // namespace scrollwork
