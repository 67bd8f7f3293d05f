#pragma once

#include "core/game/destroyed_blocks.h"

namespace scrollwork::game {

/// A spatial hash of destroyed cells, for machines on which searching the whole list would take most of a frame. It
/// does not support rewinding.
class DamageIndex {
public:
    struct Entry {
        std::uint16_t x;
        std::uint16_t y;
        std::uint16_t damage;
        std::uint16_t next; ///< In the same bucket, counting from 1.

        CellPos cell() const { return {x, y}; }
    };
    /// The most that Rules::blockCapacity allows.
    static constexpr int capacity = 4000;

    /// Indexes what has been added to `blocks`, whose current level is `level`.
    void update(const DestroyedBlocks& blocks, LevelKey level);
    /// How often the cell had been destroyed at the last update.
    int damage(CellPos cell) const;

    template <class Visit>
    void forEachIn(CellRect area, Visit visit) const {
        const CellPos first = bucketOf(area.corner());
        const CellPos last = bucketOf({area.right() - 1, area.bottom() - 1});
        forEachPoint(CellRect::fromEdges(first.x, first.y, last.x + 1, last.y + 1), [&](CellPos bucket) {
            for (int link = m_heads[indexOf(bucket)]; link != 0; link = m_entries[link - 1].next)
                if (area.contains(m_entries[link - 1].cell()))
                    visit(m_entries[link - 1]);
        });
    }

private:
    /// A bucket is 4 x 4 cells, and the buckets repeat every 256.
    static constexpr int bucketsAcross = 64;

    static CellPos bucketOf(CellPos cell) { return {cell.x >> 2, cell.y >> 2}; }
    static int indexOf(CellPos bucket) {
        return (bucket.y & (bucketsAcross - 1)) * bucketsAcross + (bucket.x & (bucketsAcross - 1));
    }
    int linkTo(CellPos cell) const;

    LevelKey m_level = 0;
    int m_taken = 0;
    int m_used = 0;
    std::uint16_t m_heads[bucketsAcross * bucketsAcross] = {};
    Entry m_entries[capacity] = {};
};

} // namespace scrollwork::game
