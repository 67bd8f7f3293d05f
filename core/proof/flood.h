#pragma once

#include "core/game/space.h"
#include "core/proof/allowance.h"
#include "core/proof/key_index.h"

#include <deque>

namespace scrollwork::proof {

/// Every place for the player's foot in a rectangle.
using Feet = game::FineRect;

/// Cuts one axis at the same offsets in every tile.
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

/// How closely a flood holds what is added to it.
enum class Fit : std::uint8_t {
    Loose, ///< One rectangle for each zone and phase. It has a corner as far as one leap and as high as another.
    Snug,  ///< Rectangles that reach differently far are kept apart, which takes longer.
};

/// A growing set of places, each in some phase of movement. Space is cut into zones within which the body touches the
/// same cells, and so collides alike. Each zone keeps rectangles for each phase, which grow to hold all that is added,
/// so the set may hold too much but never too little.
class Flood {
public:
    /// The phases from `firstFall` on are those of a fall. The caller must let each of them do all that a later one
    /// can.
    Flood(Cuts across, Cuts down, int phaseCount, int firstFall, Fit fit = Fit::Loose);

    /// Calls `visit` with the part of `feet` in each zone.
    template <class Visit>
    void split(Feet feet, Visit visit) const {
        forEachZone(feet, [&](Feet part, std::uint64_t) { visit(part); });
    }
    /// The whole zone that a place is in.
    Feet zoneAround(game::FinePos foot) const;

    void add(Feet feet, int phase);

    /// Gives each rectangle that has grown to `advance`, which adds what follows from it and returns false to stop.
    /// True when nothing is left to give.
    template <class Advance>
    bool run(Allowance& allowance, int costOfEach, Advance advance) {
        // Phase by phase, so that a rectangle has done most of its growing before its turn comes.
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
        Feet feet; ///< Empty once another has swallowed it.
        int next;  ///< Another in the same zone, of the same phase or of a fall.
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
    int m_mostApart; ///< Rectangles for one zone and phase.
    KeyIndex m_index;
    std::deque<Patch> m_patches;
    std::vector<std::deque<int>> m_waiting;
    int m_waitingCount = 0;
};

} // namespace scrollwork::proof
