#pragma once

#include "core/gba/hardware.h"

namespace scrollwork::gba {

using BlockRect = Rect<BlockUnit>;

/// The half-screens that a layer's map holds.
constexpr BlockRect residents{0, 0, 2, 3};
constexpr int residentCount = residents.size().area();

/// Ten rows of 30 entries at the map's own pitch, so that one transfer copies them.
constexpr int expandedEntries = (halfScreenEntries.height - 1) * screenBlockSide + halfScreenEntries.width;

/// Where a resident's top-left is in the map. The two columns meet at the edge between the screen blocks, which
/// leaves the padding of their rows outside the picture.
constexpr EntryPos cornerOfResident(BlockPos resident) {
    return {screenBlockSide + (resident.x - 1) * halfScreenEntries.width, resident.y * halfScreenEntries.height};
}

constexpr BlockPos blockAt(PixelPos pixel) {
    return {floorDiv(pixel.x, halfScreen.width), floorDiv(pixel.y, halfScreen.height)};
}

constexpr PixelRect pixelsOfBlock(BlockPos block) {
    return PixelRect::at({block.x * halfScreen.width, block.y * halfScreen.height}, halfScreen);
}

/// Scrolls one layer by half-screens. Six are kept expanded, and when the view would leave them all six are copied to
/// the map anew. Pixels count from the corner of half-screen 0, 0.
template <class Entry>
class Scroller {
public:
    /// Empties the cache, as for another level.
    void reset() {
        m_placed = false;
        for (Slot& slot : m_slots)
            slot.fresh = false;
    }

    /// Marks a half-screen as changed, so that it is expanded again if it is resident.
    void invalidate(BlockPos block) {
        if (Slot& slot = m_slots[slotOf(block)]; slot.block == block)
            slot.fresh = false;
    }

    /// Patches a half-screen: if it is resident, calls `change(entries)` and queues it for copying.
    template <class Change>
    void amend(BlockPos block, Change change) {
        if (Slot& slot = m_slots[slotOf(block)]; slot.fresh && slot.block == block) {
            change(slot.entries);
            m_waiting |= 1 << numberOf(block - m_corner);
        }
    }

    /// The slow part of a frame, to run while the screen is being drawn. Calls `expand(block, entries)` for each
    /// half-screen that is not cached.
    template <class Expand>
    void follow(PixelPos view, Expand expand) {
        const PixelPos inside = view - pixelsOfBlock(m_corner).corner();
        const bool leftAcross = !m_placed || inside.x < 0 || inside.x > halfScreen.width;
        const bool leftDown = !m_placed || inside.y < 0 || inside.y > halfScreen.height;
        if (leftAcross || leftDown) {
            const BlockPos block = blockAt(view);
            m_corner = {leftAcross ? block.x : m_corner.x, leftDown ? block.y : m_corner.y};
            m_placed = true;
            m_waiting = (1 << residentCount) - 1;
            forEachPoint(residents, [&](BlockPos at) { m_slotOfResident[numberOf(at)] = slotOf(m_corner + at); });
        }
        m_scroll = view - pixelsOfBlock(m_corner).corner() + PixelPos{cornerOfResident({}).x * tileSide, 0};

        forEachPoint(residents, [&](BlockPos at) {
            Slot& slot = m_slots[m_slotOfResident[numberOf(at)]];
            if (slot.fresh && slot.block == m_corner + at)
                return;
            slot.block = m_corner + at;
            slot.fresh = true;
            expand(slot.block, slot.entries);
            m_waiting |= 1 << numberOf(at);
        });
    }

    /// The quick part, for the vertical blank. Calls `copy(entries, mapIndex)` for each run of expandedEntries that
    /// the map needs, and gives a bit for each resident so copied.
    template <class Copy>
    int flush(Copy copy) {
        const int copied = m_waiting;
        m_waiting = 0;
        if (copied != 0)
            forEachPoint(residents, [&](BlockPos at) {
                if (copied >> numberOf(at) & 1)
                    copy(m_slots[m_slotOfResident[numberOf(at)]].entries, mapIndex(cornerOfResident(at)));
            });
        return copied;
    }

    /// The map's pixel at the screen's top-left.
    PixelPos scroll() const { return m_scroll; }
    /// The half-screen that is the top-left resident.
    BlockPos corner() const { return m_corner; }

    static constexpr int numberOf(BlockPos resident) { return resident.y * residents.width + resident.x; }

private:
    struct Slot {
        alignas(4) Entry entries[expandedEntries] = {};
        BlockPos block;
        bool fresh = false;
    };

    /// A half-screen keeps its slot for as long as it is resident, so only those that come in are expanded.
    static int slotOf(BlockPos block) {
        return numberOf({floorMod(block.x, residents.width), floorMod(block.y, residents.height)});
    }

    Slot m_slots[residentCount];
    int m_slotOfResident[residentCount] = {};
    BlockPos m_corner;
    PixelPos m_scroll;
    int m_waiting = 0;
    bool m_placed = false;
};

} // namespace scrollwork::gba
