#pragma once

#include "core/levels/clipboard_content.h"

namespace scrollwork {

/// Other Scrollwork windows get the content as a packed project, encoded only when one asks for it.
void putOnClipboard(ClipboardContent content);

/// Empty if the clipboard holds another format, or data that cannot be decoded.
std::optional<ClipboardContent> clipboardContent();

} // namespace scrollwork
