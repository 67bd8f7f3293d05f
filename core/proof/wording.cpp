#include "core/proof/wording.h"

#include "core/formats/wording.h"
#include "core/game/physics.h"

namespace scrollwork {
namespace {

std::string groundsFor(Doubt doubt, const std::string& goal) {
    switch (doubt) {
    case Doubt::None: return phrase("The player cannot reach ", goal, '.');
    case Doubt::NoExit: return "There is no exit. Place an exit object, or paint a tile with the exit behaviour.";
    case Doubt::Budget:
        return phrase("The search ran out of budget before it found or ruled out a route to ", goal, '.');
    case Doubt::Narrow:
        return phrase("No route to ", goal, " was found, but it is too nearly within reach to rule one out.");
    case Doubt::Enemies:
        return phrase("There is a route to ", goal, " with the enemies set aside, but none was found past them.");
    case Doubt::Bounce:
        return phrase("The player cannot reach ", goal,
                      " unless he bounces off an enemy, and no such route was found.");
    case Doubt::Blocks:
        return phrase("No route to ", goal,
                      " was found, but the search cannot follow all that destroyed blocks do here.");
    case Doubt::Quirks: break;
    }
    return phrase(
        "The player cannot reach ", goal,
        " by running and jumping. A trick of the 1994 game, such as a glide while shooting, may get him there.");
}

} // namespace

std::string_view nameOf(Verdict verdict) {
    constexpr std::array names{"route", "no-route", "undecided"};
    return names.at(int(verdict));
}

std::string_view nameOf(Doubt doubt) {
    constexpr std::array names{"none", "no-exit", "budget", "narrow", "enemies", "bounce", "blocks", "quirks"};
    return names.at(int(doubt));
}

std::string explanationOf(const Proof& proof, const Rules& rules, std::optional<CellPos> to) {
    const std::string goal = to ? phrase("column ", to->x, ", row ", to->y) : "the exit";
    const std::string start = proof.assumedStart && proof.doubt != Doubt::NoExit
                                  ? phrase(" There is no start object, so the player begins at column ",
                                           proof.assumedStart->x, ", row ", proof.assumedStart->y, '.')
                                  : "";
    if (proof.verdict != Verdict::Route)
        return groundsFor(proof.doubt, goal) + start;
    const int tenths = ceilDiv(10 * int(proof.replay.size()), game::framesPerSecond(rules));
    return phrase("A replay reaches ", goal, " in ", tenths / 10, '.', tenths % 10, " seconds.", start);
}

std::vector<Problem> findingsOf(const Proof& proof, const Level& level, int tileSize) {
    std::vector<Problem> problems;
    const auto warn = [&](const std::string& what, CellPos cell) {
        problems.push_back({Severity::Warning,
                            phrase("Level ", inQuotes(level.name), " has ", what, '.'),
                            {.level = level.id, .cell = level.bounds().nearest(cell)}});
    };
    // What is merely not found may well be had by bouncing off an enemy. Without a route, the verdict has said it all.
    for (const bool exits : {true, false}) {
        const auto matches = [exits](const Missed& one) { return one.isExit == exits && one.proved; };
        const auto count = std::ranges::count_if(proof.missed, matches);
        if (count > 0 && proof.verdict == Verdict::Route)
            warn(phrase(std::ssize(proof.missed) == Proof::mostMissed ? "at least " : "",
                        counted(count, exits ? "exit" : "collectable"), " out of reach"),
                 std::ranges::find_if(proof.missed, matches)->cells.corner());
    }
    if (!proof.traps.empty())
        warn(counted(std::ssize(proof.traps), "trap") + " that the player can enter, but neither leave nor die in",
             proof.traps.front().front());
    if (!proof.tightJumps.empty())
        warn(counted(std::ssize(proof.tightJumps), "jump") + " with almost no slack",
             cellAt(proof.tightJumps.front() - PixelPos{0, 1}, tileSize));
    return problems;
}

} // namespace scrollwork
