#pragma once

#include "core/model/problem.h"
#include "core/play/session.h"
#include "tests/app/gba/emulator.h"

#include <functional>

namespace scrollwork::test {

/// Throws the report's first problem if the export gives no ROM.
Bytes romOf(const Project& project, LevelId firstLevel = {});

/// -1 if the report has no such budget.
int budgetOf(const Report& report, std::string_view name, LevelId level = {});

struct Comparison {
    int frames = 0; ///< That were compared.
    int wrongFrames = 0;
    int firstWrongFrame = -1;
    int droppedFrames = 0;
    std::vector<gba::Gauges> gauges; ///< One for each frame compared.

    int most(std::uint32_t gba::Gauges::*gauge) const { return int(std::ranges::max(gauges, {}, gauge).*gauge); }
};

using FrameCallback = std::function<void(const PlaySession&)>;

/// Plays the same keys in mGBA and in the preview, and compares every pixel of every frame that the console shows.
Comparison playSideBySide(const Bytes& rom, const Project& project, const std::vector<Input>& inputs, int level = 0,
                          const FrameCallback& onFrame = {});

/// Exports the project and expects the two to agree, with no frame dropped.
Comparison expectSamePlay(const Project& project, const std::vector<Input>& inputs, int level = 0,
                          const FrameCallback& onFrame = {});

/// From tests/replays.
std::vector<Input> replayNamed(const std::string& name);

} // namespace scrollwork::test
