#pragma once

#include "core/proof/wording.h"
#include "tests/support/seeded_levels.h"

#include <gmock/gmock.h>

namespace scrollwork::test {

inline bool hasArrived(const PlaySession& session, LevelId level, std::optional<CellPos> to) {
    if (to)
        return session.level() == level &&
               session.playerBody().intersects(pixelsOf(CellRect::at(*to), session.project().tileSize));
    return session.status().finished || session.level() != level;
}

/// Proves the first level, and checks that a route, saved as KEYS and played, arrives without a death.
inline Proof proved(const Project& project, std::optional<CellPos> to = {}, int effort = 100) {
    const LevelId level = project.levels[0].id;
    Proof proof = prove(project, {.level = level, .to = to, .effort = effort});
    if (proof.verdict == Verdict::Route) {
        Game game(project);
        game.play(decodeKeys({"route", encodeKeys(proof.replay)}));
        EXPECT_TRUE(hasArrived(game, level, to));
        EXPECT_TRUE(to || game.status().deaths == 0);
    }
    return proof;
}

/// The verdict, or the reason why there is none.
inline std::string verdictOn(const Project& project, std::optional<CellPos> to = {}) {
    const Proof proof = proved(project, to);
    return std::string(proof.verdict == Verdict::Undecided ? nameOf(proof.reason) : nameOf(proof.verdict));
}

inline std::string verdictOn(const TextGrid& rows, RuleSet set = RuleSet::Platformer) {
    return verdictOn(playground(rows, set));
}

/// A run-up of four tiles, a gap in the floor filled with `filling`, and the exit.
inline TextGrid gapOf(int width, char filling = '.') {
    TextGrid rows = plain({width + 8, 7}, 6);
    fill(rows, {4, filling == '^' ? 5 : 6, width, 1}, filling);
    rows[5].front() = 'S';
    rows[5].back() = 'E';
    return rows;
}

} // namespace scrollwork::test
