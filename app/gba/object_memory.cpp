#include "app/gba/object_memory.h"

#include "app/gba/console.h"
#include "core/game/panel.h"

namespace scrollwork::gba {
namespace {

constexpr std::uint32_t hiddenObject = 1 << 9;

int artOf(const Object& object) {
    return 2 * object.art + object.flashing;
}

/// The first two attributes: its place, 256 colours, 16 x 16 pixels, and its flip.
std::uint32_t placeAndShapeOf(const Object& object) {
    return (object.y & 0xff) | 1 << 13 | ((object.x & 0x1ff) | object.mirrored << 12 | 1 << 14) << 16;
}

} // namespace

void ObjectMemory::load(const LevelData& level) {
    m_level = &level;
    std::ranges::fill(m_slots, Slot{});
    console::copy(console::objectPalette, m_data[level.spritePalette].data(), paletteBytes);
}

void ObjectMemory::add(const game::Sprite& sprite) {
    const Picture& picture = m_pictures[sprite.frame];
    const PixelPos corner = sprite.corner - m_view;
    m_table.add(m_data[m_level->subsprites].subspan(picture.firstSubsprite, picture.subsprites), picture.width,
                {std::int16_t(corner.x), std::int16_t(corner.y), 0, sprite.mirrored, sprite.flashing, m_onPanel});
}

void ObjectMemory::prepare(const game::Stage& stage) {
    m_table.clear();
    m_pictures = m_data[m_level->pictures].data();
    m_view = m_ram.state.camera.view(stage.tileSize);
    m_onPanel = false;
    game::listSprites(m_ram.state, stage, *this);
    m_pictures += m_level->shapes.count;
    m_view = {};
    m_onPanel = true;
    game::panel::list(m_ram.state, stage, *this);

    Object objects[maxObjects];
    const int count = m_table.choose(objects);
    ++m_frame;
    // Mark the cached subsprites as used first, so that none that this frame needs is evicted.
    for (const Object& object : std::span(objects, count))
        if (Slot& slot = m_slots[m_ram.slotOfArt[artOf(object)]]; slot.art == artOf(object))
            slot.lastWanted = m_frame;
    for (int index = 0; index < count; ++index) {
        constexpr int tileNumbersInASlot = subspriteBytes / 32;
        const Object& object = objects[index];
        m_attributes[index][0] = placeAndShapeOf(object);
        m_attributes[index][1] = slotFor(artOf(object)) * tileNumbersInASlot |
                                 (object.onPanel ? console::panelPriority : console::spritePriority) << 10;
    }
    for (int index = count; index < m_count; ++index)
        m_attributes[index][0] = hiddenObject;
    m_count = count;
}

int ObjectMemory::slotFor(int art) {
    std::uint8_t& slot = m_ram.slotOfArt[art];
    if (m_slots[slot].art == art)
        return slot;

    // The first pass looks for a slot that the frame now on screen does not use either.
    int age = 0;
    for (int tries = 0; age < (tries <= maxObjects ? 2 : 1); ++tries) {
        slot = std::uint8_t(m_nextSlot++ % maxObjects);
        age = m_frame - m_slots[slot].lastWanted;
    }
    m_slots[slot] = {art, m_frame};
    if (age > 1)
        fill(slot);
    else
        m_lateSlots[m_lateCount++] = slot;
    return slot;
}

void ObjectMemory::fill(int slot) const {
    const int art = m_slots[slot].art;
    const std::uint8_t* pixels = &m_data[m_level->subspriteArt][art / 2 * subspriteBytes];
    const std::uintptr_t place = console::objectMemory + slot * subspriteBytes;
    if (art % 2 == 0)
        return console::copy(place, pixels, subspriteBytes);

    const std::uint32_t flashIndex = m_level->flashIndex;
    for (int offset = 0; offset < subspriteBytes; offset += 4) {
        constexpr std::uint32_t lowBits = 0x7f7f7f7f;
        const std::uint32_t four = *reinterpret_cast<const std::uint32_t*>(pixels + offset);
        const std::uint32_t drawn = (((four & lowBits) + lowBits) | four) >> 7 & 0x01010101;
        console::at<std::uint32_t>(place + offset) = drawn * flashIndex;
    }
}

void ObjectMemory::show() {
    console::copy(console::objectAttributes, m_attributes, sizeof m_attributes);
    while (m_lateCount > 0)
        fill(m_lateSlots[--m_lateCount]);
}

} // namespace scrollwork::gba
