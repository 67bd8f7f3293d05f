#pragma once

#include "core/game/space.h"
#include "core/proof/key_index.h"
#include "core/proof/step_budget.h"

#include <deque>

namespace scrollwork::proof {

/// A rectangle of positions of the player's foot.
using FootRect = game::FineRect;

/// Divides one axis into zones, at the same offsets in every tile.
class AxisZones {
public:
    /// All in fine pixels.
    AxisZones(int tile, std::vector<int> offsets);

    int zoneOf(int position) const;
    int startOf(int zone) const;

private:
    int m_tile;
    std::vector<int> m_offsets;
};

enum class Precision : std::uint8_t {
    Coarse, ///< One rectangle for each zone and phase, so a far jump and a high one merge into one that is both.
    Fine,   ///< Rectangles that reach differently far are kept apart, which takes longer.
};

/// A growing set of positions, each in some phase of movement. Space is divided into zones, within which the body
/// touches the same cells and so collides in the same way. Each zone keeps bounding rectangles for each phase, so the
/// set may hold too much but never too little.
class Flood {
public:
    /// The phases from `firstFall` on are those of a fall. Each must reach everything that a later one can, since
    /// positions already held in an earlier fall phase are skipped.
    Flood(AxisZones across, AxisZones down, int phaseCount, int firstFall, Precision precision = Precision::Coarse);

    /// Calls `visit` with the part of `feet` in each zone.
    template <class Visit>
    void split(FootRect feet, Visit visit) const {
        forEachZone(feet, [&](FootRect part, std::uint64_t) { visit(part); });
    }
    /// The whole zone that a place is in.
    FootRect zoneAround(game::FinePos foot) const;

    void add(FootRect feet, int phase);

    /// Passes each rectangle that has grown to `advance`, which adds its successors and returns false to stop. True
    /// when the flood is complete.
    template <class Advance>
    bool run(StepBudget& budget, int costOfEach, Advance advance) {
        // Phase by phase, so that a rectangle has mostly finished growing before it is processed.
        for (std::size_t phase = 0; m_waitingCount > 0; phase = (phase + 1) % m_waiting.size())
            for (std::deque<int>& waiting = m_waiting[phase]; !waiting.empty();) {
                Entry& entry = m_entries[waiting.front()];
                waiting.pop_front();
                --m_waitingCount;
                entry.queued = false;
                if (entry.feet.empty())
                    continue;
                budget.spend(costOfEach);
                if (budget.usedUp() || m_entries.size() > mostEntries || !advance(FootRect(entry.feet), int(phase)))
                    return false;
            }
        return true;
    }

private:
    static constexpr std::size_t mostEntries = 2'000'000;

    struct Entry {
        FootRect feet; ///< Empty once another entry contains it.
        int next;      ///< The next entry for this zone and phase. All fall phases share one list.
        std::int16_t phase;
        bool queued = false;
    };

    template <class Visit>
    void forEachZone(FootRect feet, Visit visit) const {
        if (feet.empty())
            return;
        const int firstColumn = m_across.zoneOf(feet.x);
        for (int row = m_down.zoneOf(feet.y), top = feet.y; top < feet.bottom(); ++row) {
            const int bottom = std::min(feet.bottom(), m_down.startOf(row + 1));
            for (int column = firstColumn, left = feet.x; left < feet.right(); ++column) {
                const int right = std::min(feet.right(), m_across.startOf(column + 1));
                visit(FootRect::fromEdges(left, top, right, bottom),
                      std::uint64_t(row & 0xffffff) << 40 | std::uint64_t(column & 0xffffff) << 16);
                left = right;
            }
            top = bottom;
        }
    }
    void addInZone(FootRect feet, std::uint64_t zone, int phase);
    void dropContained(int& first, const Entry& grown);

    AxisZones m_across;
    AxisZones m_down;
    int m_firstFall;
    int m_mostApart; ///< The most rectangles for one zone and phase.
    KeyIndex m_index;
    std::deque<Entry> m_entries;
    std::vector<std::deque<int>> m_waiting;
    int m_waitingCount = 0;
};

} // namespace scrollwork::proof
