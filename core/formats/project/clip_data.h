#pragma once

#include "core/formats/bytes.h"
#include "core/levels/clipboard_content.h"

namespace scrollwork {

/// Clipboard content as it goes between windows: a CBOR list of its origin's x and y, and then its packed project's
/// parts.
Bytes encodeClipboardContent(const ClipboardContent& content);
/// Throws FileError.
ClipboardContent decodeClipboardContent(ByteView bytes);

} // namespace scrollwork
