#include "core/proof/wording.h"

#include "core/game/physics.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

/// %1 is the goal.
const char* sentenceFor(UndecidedReason reason) {
    switch (reason) {
    case UndecidedReason::None: return QT_TRANSLATE_NOOP("Words", "The player cannot reach %1.");
    case UndecidedReason::NoExit:
        return QT_TRANSLATE_NOOP("Words",
                                 "There is no exit. Place an exit object, or paint a tile with the exit behaviour.");
    case UndecidedReason::Budget:
        return QT_TRANSLATE_NOOP("Words", "The search ran out of budget before it found or ruled out a route to %1.");
    case UndecidedReason::Narrow:
        return QT_TRANSLATE_NOOP("Words",
                                 "No route to %1 was found, but it is too nearly within reach to rule one out.");
    case UndecidedReason::Enemies:
        return QT_TRANSLATE_NOOP("Words",
                                 "There is a route to %1 with the enemies set aside, but none was found past them.");
    case UndecidedReason::Bounce:
        return QT_TRANSLATE_NOOP(
            "Words", "The player cannot reach %1 unless he bounces off an enemy, and no such route was found.");
    case UndecidedReason::Blocks:
        return QT_TRANSLATE_NOOP(
            "Words", "No route to %1 was found, but the search cannot follow all that destroyed blocks do here.");
    case UndecidedReason::Quirks: break;
    }
    return QT_TRANSLATE_NOOP(
        "Words", "The player cannot reach %1 by running and jumping. A trick of the 1994 game, such as a glide "
                 "while shooting, may get him there.");
}

const char* outOfReachSentence(bool exits, bool mayBeMore) {
    if (exits)
        return mayBeMore ? QT_TRANSLATE_N_NOOP("Words", "Level \"%1\" has at least %n exit(s) out of reach.")
                         : QT_TRANSLATE_N_NOOP("Words", "Level \"%1\" has %n exit(s) out of reach.");
    return mayBeMore ? QT_TRANSLATE_N_NOOP("Words", "Level \"%1\" has at least %n collectable(s) out of reach.")
                     : QT_TRANSLATE_N_NOOP("Words", "Level \"%1\" has %n collectable(s) out of reach.");
}

} // namespace

std::string_view nameOf(Verdict verdict) {
    constexpr std::array names{"route", "no-route", "undecided"};
    return names.at(int(verdict));
}

std::string_view nameOf(UndecidedReason reason) {
    constexpr std::array names{"none", "no-exit", "budget", "narrow", "enemies", "bounce", "blocks", "quirks"};
    return names.at(int(reason));
}

std::string explanationOf(const Proof& proof, const Rules& rules, std::optional<CellPos> to) {
    const std::string goal =
        to ? ::scrollwork::Words::tr("column %1, row %2").with(to->x, to->y) : ::scrollwork::Words::tr("the exit");
    const std::string start =
        proof.assumedStart && proof.reason != UndecidedReason::NoExit
            ? ' ' + ::scrollwork::Words::tr("There is no start object, so the player begins at column %1, row %2.")
                        .with(proof.assumedStart->x, proof.assumedStart->y)
            : "";
    if (proof.verdict != Verdict::Route)
        return ::scrollwork::Words::tr(sentenceFor(proof.reason)).with(goal) + start;
    const int tenths = ceilDiv(10 * int(proof.replay.size()), game::framesPerSecond(rules));
    return ::scrollwork::Words::tr("A replay reaches %1 in %2.%3 seconds.").with(goal, tenths / 10, tenths % 10) +
           start;
}

std::vector<Problem> findingsOf(const Proof& proof, const Level& level, int tileSize) {
    std::vector<Problem> problems;
    const auto warn = [&](const char* sentence, std::int64_t count, CellPos cell) {
        problems.push_back({Severity::Warning,
                            Words::tr(sentence, nullptr, count).with(level.name),
                            {.level = level.id, .cell = level.bounds().nearest(cell)}});
    };
    // Warn only of proved misses, since a bounce off an enemy may reach the others. Without a route, the verdict is
    // enough.
    for (const bool exits : {true, false}) {
        const auto matches = [exits](const Missed& one) { return one.isExit == exits && one.proved; };
        const auto count = std::ranges::count_if(proof.missed, matches);
        if (count > 0 && proof.verdict == Verdict::Route)
            warn(outOfReachSentence(exits, std::ssize(proof.missed) == Proof::mostMissed), count,
                 std::ranges::find_if(proof.missed, matches)->cells.corner());
    }
    if (!proof.traps.empty())
        warn(QT_TRANSLATE_N_NOOP(
                 "Words", "Level \"%1\" has %n trap(s) that the player can enter, but neither leave nor die in."),
             std::ssize(proof.traps), proof.traps.front().front());
    if (!proof.tightJumps.empty())
        warn(QT_TRANSLATE_N_NOOP("Words", "Level \"%1\" has %n jump(s) with almost no slack."),
             std::ssize(proof.tightJumps), cellAt(proof.tightJumps.front() - PixelPos{0, 1}, tileSize));
    return problems;
}

} // namespace scrollwork
