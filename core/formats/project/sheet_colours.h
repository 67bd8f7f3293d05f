#pragma once

#include "core/formats/picture.h"
#include "core/model/problem.h"
#include "core/model/project.h"

namespace scrollwork {

/// The palette as a sheet has it. The transparent entry is made to differ slightly from all others, so that it can
/// still be told from them once a program has dropped the transparency.
Colours coloursOnSheet(Colours colours, std::optional<std::uint8_t> transparent);

struct SheetIndices {
    Image image;
    bool byColour = false; ///< The file's indices were lost, so entries of one colour cannot be told apart.
};

/// The pixels of a project's sheet, whatever a paint program did to its palette. New colours go to entries that the
/// project's art does not use; that must not include the sheet's old art.
SheetIndices indicesOfSheet(Picture sheet, const std::string& file, Project& project, PaletteId palette,
                            std::optional<std::uint8_t> transparent, std::vector<Problem>& notes);

} // namespace scrollwork
