#include "core/library/tile_attributes.h"

namespace scrollwork {

void setAttributes(Library& library, std::span<const int> tiles, Attributes bits, bool on) {
    for (const int tile : tiles) {
        Attributes& attributes = library.tiles.at(tile).attributes;
        attributes = on ? attributes | bits : attributes & ~bits;
    }
}

void setAttributesOfCell(Library& library, Cell cell, Attributes bits, bool on) {
    if (!library.tileOf(cell))
        return;
    const Flips flips = cell.flips();
    const Flips undone = flips.diagonal ? Flips{flips.vertical, flips.horizontal, true} : flips;
    setAttributes(library, std::array{cell.tile()}, flipped(bits, undone), on);
}

AttributeSummary summariseAttributes(const Library& library, std::span<const int> tiles) {
    AttributeSummary summary{.inAll = Attributes(tiles.empty() ? 0 : 0xffff)};
    for (const int tile : tiles) {
        summary.inAll &= library.tiles.at(tile).attributes;
        summary.inAny |= library.tiles.at(tile).attributes;
    }
    return summary;
}

} // namespace scrollwork
