#pragma once

#include "core/library/sheet_import.h"

namespace scrollwork {

constexpr PixelSize defaultScreen(Target target) {
    return target == Target::Gba ? gbaScreen : PixelSize{320, 200};
}

/// A project with the art, attributes and rules of `sample`, scaled to `tileSize`, and one level with a floor.
Project projectFromSample(const Project& sample, Target target, int tileSize);

/// A project with one empty level, the sheet's tiles and palette, and the sample's sprites in spare colours. The sheet
/// keeps its indices, except those that the target would show in another colour.
Project projectFromSheet(const Sheet& sheet, const Project& sample, Target target, int tileSize);

} // namespace scrollwork
