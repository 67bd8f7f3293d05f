#include "core/gba/objects.h"

namespace scrollwork::gba {

void ObjectTable::add(std::span<const Piece> pieces, int pictureWidth, Object sprite) {
    for (const Piece& piece : pieces) {
        const int x = sprite.x + (sprite.mirrored ? pictureWidth - piece.x - pieceSide : piece.x);
        const int y = sprite.y + piece.y;
        if (x <= -pieceSide || y <= -pieceSide || x >= gbaScreen.width || y >= gbaScreen.height)
            continue;
        Object& object = m_ring[unsigned(m_added++) % maxObjects] = sprite;
        object.x = std::int16_t(x);
        object.y = std::int16_t(y);
        object.art = std::uint16_t(piece.art);
    }
}

int ObjectTable::choose(Object (&shown)[maxObjects]) const {
    // Lines are counted in bands of eight, of which a subsprite touches three at most.
    constexpr int bandHeight = 8;
    std::uint8_t loads[(gbaScreen.height + 2 * pieceSide) / bandHeight] = {};
    int count = 0;
    for (int index = m_added - 1; index >= std::max(0, m_added - maxObjects); --index) {
        const Object& object = m_ring[unsigned(index) % maxObjects];
        const std::span bands(loads + unsigned(object.y + pieceSide) / bandHeight,
                              loads + unsigned(object.y + 2 * pieceSide - 1) / bandHeight + 1);
        if (std::ranges::max(bands) == maxObjectsOnALine)
            continue;
        for (std::uint8_t& load : bands)
            ++load;
        shown[count++] = object;
    }
    return count;
}

} // namespace scrollwork::gba
