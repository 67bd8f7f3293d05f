#pragma once

#include "core/levels/clips.h"

namespace scrollwork {

/// Other Scrollwork windows get the clip as a packed project, made only when one asks for it.
void putOnClipboard(Clip clip);

/// Nothing if the clipboard holds something else, or a clip that cannot be read.
std::optional<Clip> clipFromClipboard();

} // namespace scrollwork
