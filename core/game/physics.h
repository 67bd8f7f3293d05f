#pragma once

#include "core/base/rules.h"

#include <cstdint>

namespace scrollwork::game {

constexpr int modernRate = 60;

constexpr int framesPerSecond(const Rules& rules) {
    return rules.set == RuleSet::Classic ? rules.classicRate : modernRate;
}

/// The clock of tile animations. Its 32 bits last for 49 days.
constexpr std::uint32_t millisecondsAt(std::uint32_t frame, const Rules& rules) {
    const auto rate = std::uint32_t(framesPerSecond(rules));
    return frame / rate * 1000 + frame % rate * 1000 / rate;
}

/// Half a parabola. Heights are computed from the frame number, since summing a rounded gravity would drift.
struct Arc {
    int height = 0;
    int frames = 1;
    std::int64_t gravity = 0; ///< In 65,536ths.

    /// How far below the top it is, `frame` frames away from there.
    int drop(int frame) const { return int(frame * frame * gravity >> 16); }
};

/// A project's rules in the units of a step: fine pixels and frames.
struct Physics {
    int runSpeed = 0;
    int airSpeed = 0; ///< Close to runSpeed, and such that a whole number of frames gives the jump's length.
    int acceleration = 0;
    int climbSpeed = 0;
    int conveyorSpeed = 0;
    Arc jump;
    Arc spring;
    Arc fall;
    int fastestFallFrame = 0;        ///< A fall gains speed up to this frame of its arc.
    std::uint32_t ticksPerFrame = 0; ///< Of the classic clock, in 65,536ths.
};

Physics physicsOf(const Rules& rules, int tileSize);

/// How many ticks of the classic clock (145.65 Hz) fall in that frame.
constexpr int ticksIn(std::uint32_t frame, const Physics& physics) {
    return int(((frame * physics.ticksPerFrame & 0xffff) + physics.ticksPerFrame) >> 16);
}

} // namespace scrollwork::game
