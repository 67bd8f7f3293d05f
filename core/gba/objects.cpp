#include "core/gba/objects.h"

namespace scrollwork::gba {

void ObjectTable::add(std::span<const Subsprite> subsprites, int pictureWidth, Object sprite) {
    for (const Subsprite& subsprite : subsprites) {
        const int x = sprite.x + (sprite.mirrored ? pictureWidth - subsprite.x - subspriteSide : subsprite.x);
        const int y = sprite.y + subsprite.y;
        if (x <= -subspriteSide || y <= -subspriteSide || x >= gbaScreen.width || y >= gbaScreen.height)
            continue;
        Object& object = m_ring[unsigned(m_added++) % maxObjects] = sprite;
        object.x = std::int16_t(x);
        object.y = std::int16_t(y);
        object.art = std::uint16_t(subsprite.art);
    }
}

int ObjectTable::choose(Object (&shown)[maxObjects]) const {
    // Lines are counted in bands of eight, of which a subsprite touches three at most.
    constexpr int bandHeight = 8;
    std::uint8_t loads[(gbaScreen.height + 2 * subspriteSide) / bandHeight] = {};
    int count = 0;
    for (int index = m_added - 1; index >= std::max(0, m_added - maxObjects); --index) {
        const Object& object = m_ring[unsigned(index) % maxObjects];
        const std::span bands(loads + unsigned(object.y + subspriteSide) / bandHeight,
                              loads + unsigned(object.y + 2 * subspriteSide - 1) / bandHeight + 1);
        if (std::ranges::max(bands) == maxObjectsOnALine)
            continue;
        for (std::uint8_t& load : bands)
            ++load;
        shown[count++] = object;
    }
    return count;
}

} // namespace scrollwork::gba
