#pragma once

#include "core/formats/tmx/bank.h"

namespace scrollwork::tmx {

struct Indexing {
    Colours colours;
    std::optional<std::uint8_t> backdrop;
};

/// Gives the banks' libraries their pixels. Sheets that share one palette keep their indices. Otherwise index 0 is both
/// the transparent one and the background colour, and the colours that are seen get the other 255 first.
Indexing indexBanks(Conversion& conversion, std::vector<Bank>& banks, std::optional<std::uint8_t> statedBackdrop);

} // namespace scrollwork::tmx
