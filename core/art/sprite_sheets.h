#pragma once

#include "core/levels/new_project.h"

namespace scrollwork {

/// The size of the list's widest and tallest frames.
PixelSize sheetCellOf(const SpriteList& list);
PixelSize sheetSizeOf(const SpriteList& list);
/// The frames in rows of cells of that size, each at the bottom centre of its cell.
Image sheetOfFrames(const SpriteList& list);

/// The smallest cells that divide the sheet evenly and cut through nothing that is drawn.
PixelSize likelyFrameSize(const Sheet& sheet);

struct SheetImport {
    PixelSize cell;
    /// The cells redraw the list's frames in order, which keep their roles and boxes. Otherwise they are appended.
    bool redraws = false;
};

/// Colours that `palette` lacks go into unused entries of every palette that shows the list, or else map to the
/// nearest. If the sheet has no transparent index, its first pixel's is used. Blank cells add no frame, and a list
/// stops at maxListFrames.
void importFrames(Project& project, SpriteListId list, PaletteId palette, const Sheet& sheet, const SheetImport& how);

} // namespace scrollwork
