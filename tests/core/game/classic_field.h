#pragma once

#include "tests/support/playground.h"

#include <utility>

namespace scrollwork::test {

constexpr int classicFloorRow = 30;
constexpr int classicFloor = classicFloorRow * 16;

/// Wide open ground with only its top bit set, as the classic rules want a floor. A shelf keeps the two fixed enemies
/// far above it.
inline TextGrid classicField() {
    TextGrid rows = plain({100, 40}, classicFloorRow, '=');
    fill(rows, {0, 8, 100, 1}, '=');
    return rows;
}

/// The player stands on the field's floor, facing right, with his left edge at `x`.
inline Game standingAt(int x, const TextGrid& rows = classicField(), int rate = 24) {
    Project project = playground(rows, RuleSet::Classic);
    project.rules.classicRate = rate;
    // He begins by running one pixel, and his frames are 32 wide.
    Game game(project, PixelPos{x + 15, classicFloor});
    game.play("2 none");
    return game;
}

inline int xOf(const Game& game) {
    return game.playerPosition().x;
}
inline int yOf(const Game& game) {
    return game.playerPosition().y;
}

/// How much `measure` changes in each frame of the script.
template <class Measure>
std::vector<int> changes(Game& game, const std::string& script, Measure measure) {
    int before = measure(game);
    return game.watch(script, [&](const Game& now) {
        const int earlier = std::exchange(before, measure(now));
        return before - earlier;
    });
}

} // namespace scrollwork::test
