#pragma once

#include "core/formats/tmx/library_draft.h"

namespace scrollwork::tmx {

struct Indexing {
    Colours colours;
    std::optional<std::uint8_t> backdrop;
};

/// Converts the drafts' tiles to indexed pixels. Sheets that share one palette keep their indices. Otherwise index 0 is
/// both transparent and the background colour, and the other 255 are given out by ColourPriority.
Indexing indexLibraries(Conversion& conversion, std::vector<LibraryDraft>& drafts,
                        std::optional<std::uint8_t> statedBackdrop);

} // namespace scrollwork::tmx
