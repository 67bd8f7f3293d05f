#pragma once

#include "core/model/image.h"
#include "core/model/palette.h"

#include <optional>

/// A palette may have one colour at several indices. A sheet that is saved in true colour no longer tells which of them
/// a pixel had, so the project file keeps hints.
namespace scrollwork {

/// Pairs of a distance in pixels from the previous hint, and the index that its colour has from there on. Pixels count
/// by rows through each picture in turn. Before its first hint, a colour has its lowest index.
using IndexHints = std::vector<int>;

/// In numbers. Art that needs more keeps only its first hints, so that the project file stays small.
constexpr std::size_t maxIndexHints = 1 << 18;

/// For each index, the lowest that has its colour. The transparent index is equal to no other.
std::array<std::uint8_t, paletteSize> lowestEqualIndices(const Colours& colours,
                                                         std::optional<std::uint8_t> transparent);

/// `pictures` are the tiles or frames on `sheet`.
IndexHints indexHintsOf(const Image& sheet, const std::vector<PixelRect>& pictures, const Colours& colours,
                        std::optional<std::uint8_t> transparent);

/// Changes indices, and no pixel's colour. `colours` are those that the hints were made with.
void applyIndexHints(const IndexHints& hints, Image& sheet, const std::vector<PixelRect>& pictures,
                     const Colours& colours, std::optional<std::uint8_t> transparent);

} // namespace scrollwork
