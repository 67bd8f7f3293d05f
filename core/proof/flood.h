#pragma once

#include "core/game/space.h"
#include "core/proof/allowance.h"
#include "core/proof/key_index.h"

#include <deque>

namespace scrollwork::proof {

/// A rectangle of positions of the player's foot.
using Feet = game::FineRect;

/// Divides one axis into zones, at the same offsets in every tile.
class Cuts {
public:
    /// All in fine pixels.
    Cuts(int tile, std::vector<int> offsets);

    int zoneOf(int position) const;
    int startOf(int zone) const;

private:
    int m_tile;
    std::vector<int> m_offsets;
};

enum class Fit : std::uint8_t {
    Loose, ///< One rectangle for each zone and phase, so a far jump and a high one merge into one that is both.
    Snug,  ///< Rectangles that reach differently far are kept apart, which takes longer.
};

/// A growing set of positions, each in some phase of movement. Space is divided into zones, within which the body
/// touches the same cells and so collides in the same way. Each zone keeps bounding rectangles for each phase, so the
/// set may hold too much but never too little.
class Flood {
public:
    /// The phases from `firstFall` on are those of a fall. Each must reach everything that a later one can, since
    /// positions already held in an earlier fall phase are skipped.
    Flood(Cuts across, Cuts down, int phaseCount, int firstFall, Fit fit = Fit::Loose);

    /// Calls `visit` with the part of `feet` in each zone.
    template <class Visit>
    void split(Feet feet, Visit visit) const {
        forEachZone(feet, [&](Feet part, std::uint64_t) { visit(part); });
    }
    /// The whole zone that a place is in.
    Feet zoneAround(game::FinePos foot) const;

    void add(Feet feet, int phase);

    /// Passes each rectangle that has grown to `advance`, which adds its successors and returns false to stop. True
    /// when the flood is complete.
    template <class Advance>
    bool run(Allowance& allowance, int costOfEach, Advance advance) {
        // Phase by phase, so that a rectangle has mostly finished growing before it is processed.
        for (std::size_t phase = 0; m_waitingCount > 0; phase = (phase + 1) % m_waiting.size())
            for (std::deque<int>& waiting = m_waiting[phase]; !waiting.empty();) {
                Patch& patch = m_patches[waiting.front()];
                waiting.pop_front();
                --m_waitingCount;
                patch.waits = false;
                if (patch.feet.empty())
                    continue;
                allowance.spend(costOfEach);
                if (allowance.usedUp() || m_patches.size() > mostPatches || !advance(Feet(patch.feet), int(phase)))
                    return false;
            }
        return true;
    }

private:
    static constexpr std::size_t mostPatches = 2'000'000;

    struct Patch {
        Feet feet; ///< Empty once another entry contains it.
        int next;  ///< The next entry for this zone and phase. All fall phases share one list.
        std::int16_t phase;
        bool waits = false;
    };

    template <class Visit>
    void forEachZone(Feet feet, Visit visit) const {
        if (feet.empty())
            return;
        const int firstColumn = m_across.zoneOf(feet.x);
        for (int row = m_down.zoneOf(feet.y), top = feet.y; top < feet.bottom(); ++row) {
            const int bottom = std::min(feet.bottom(), m_down.startOf(row + 1));
            for (int column = firstColumn, left = feet.x; left < feet.right(); ++column) {
                const int right = std::min(feet.right(), m_across.startOf(column + 1));
                visit(Feet::fromEdges(left, top, right, bottom),
                      std::uint64_t(row & 0xffffff) << 40 | std::uint64_t(column & 0xffffff) << 16);
                left = right;
            }
            top = bottom;
        }
    }
    void addInZone(Feet feet, std::uint64_t zone, int phase);
    void dropSwallowed(int& first, const Patch& grown);

    Cuts m_across;
    Cuts m_down;
    int m_firstFall;
    int m_mostApart; ///< The most rectangles for one zone and phase.
    KeyIndex m_index;
    std::deque<Patch> m_patches;
    std::vector<std::deque<int>> m_waiting;
    int m_waitingCount = 0;
};

} // namespace scrollwork::proof
