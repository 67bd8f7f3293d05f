#pragma once

#include "app/gba/rom_level.h"
#include "core/game/sprites.h"
#include "core/gba/work_ram.h"

namespace scrollwork::gba {

/// Shows the sprites and the panel. Video memory caches 128 subsprites, loaded on demand, so a level's sprites need not
/// all fit at once.
class ObjectMemory final : game::SpriteSink {
public:
    ObjectMemory(Data data, WorkRam& ram) : m_data(data), m_ram(ram) {}

    void load(const LevelData& level);
    void prepare(const game::Stage& stage);
    /// In the vertical blank.
    void show();

private:
    struct Slot {
        int art = -1; ///< Doubled, plus one for a silhouette.
        int lastWanted = 0;
    };

    void add(const game::Sprite& sprite) override;
    int slotFor(int art);
    void fill(int slot) const;

    Data m_data;
    WorkRam& m_ram;
    const LevelData* m_level = nullptr;

    // For `add`.
    const Picture* m_pictures = nullptr;
    PixelPos m_view;
    bool m_onPanel = false;
    ObjectTable m_table;

    Slot m_slots[maxObjects];
    int m_frame = 1;
    unsigned m_nextSlot = 0;
    std::uint8_t m_lateSlots[maxObjects] = {}; ///< Still on the screen, so they are filled in the blank.
    int m_lateCount = 0;
    std::uint32_t m_attributes[maxObjects][2] = {};
    int m_count = maxObjects;
};

} // namespace scrollwork::gba
