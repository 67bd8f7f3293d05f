#pragma once

#include "core/game/stage.h"

#include <vector>

namespace scrollwork::proof {

/// How the player moves through empty air, measured by stepping the game. Distances are fine pixels for each step.
struct Flight {
    struct Rise {
        int height;
        int next; ///< In `rises`; its size when the fall begins.
    };
    struct Choice {
        Rise held; ///< With the jump key down.
        Rise released;
    };
    struct Drift {
        int left = 0;
        int right = 0;
    };

    /// A jump's steps from the first on, and then a spring's from `firstOfSpring` on.
    std::vector<Choice> rises;
    int firstOfSpring = 0;
    /// A fall's steps. The last one repeats.
    std::vector<int> drops;

    /// The most that he can move sideways.
    Drift running;
    Drift rising;
    Drift falling;

    /// All of `rises` added up. Under the classic rules, which have no springs, that is a full jump.
    int totalRise() const {
        int total = 0;
        for (const Choice& choice : rises)
            total += choice.held.height;
        return total;
    }
    int drop(int step) const { return drops[std::min(step, int(drops.size()) - 1)]; }
    /// The least and the most that a fall drops at this step or a later one.
    std::pair<int, int> dropsFrom(int step) const { return m_ranges[step]; }

    explicit Flight(const game::Stage& stage);

private:
    std::vector<std::pair<int, int>> m_ranges;
};

} // namespace scrollwork::proof
