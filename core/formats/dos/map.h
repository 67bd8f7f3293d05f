#pragma once

#include "core/base/geometry.h"
#include "core/formats/bytes.h"

namespace scrollwork {

constexpr CellSize smallestDosMap{22, 15};
constexpr CellSize largestDosMap{240, 200};
constexpr std::uint8_t noForeground = 255;

/// A LEV file.
struct DosMap {
    CellSize size;
    Bytes background; ///< Tile numbers down each column in turn, as is `foreground`.
    Bytes foreground;
    Bytes trailing;

    int offsetOf(CellPos cell) const { return cell.x * size.height + cell.y; }
};

/// Which of the book's programs wrote a map. The game reads only the first kind.
enum class MapVariant : std::uint8_t { Whole, BackgroundOnly, Headerless };

struct DecodedMap {
    DosMap map;
    MapVariant variant = MapVariant::Whole;
};

/// Throws FileError.
DecodedMap decodeDosMap(const NamedBuffer& file);
Bytes encodeDosMap(const DosMap& map);

} // namespace scrollwork
