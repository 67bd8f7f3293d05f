#pragma once

#include "core/rip/ripper.h"
#include "widgets/document/document.h"

namespace scrollwork {

struct RipChoice {
    RipResult ripped;
    bool isNewProject = false; ///< Otherwise it is the document's, with levels added.
};

/// Asks how to turn the pictures (at least one) into tiles and levels. `morePictures` asks the user for further ones,
/// with the given parent window.
std::optional<RipChoice> askHowToRip(std::vector<Sheet> pictures, const Document& document,
                                     const std::function<std::vector<Sheet>(QWidget*)>& morePictures, QWidget* parent);

} // namespace scrollwork
