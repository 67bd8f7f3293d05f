#pragma once

#include "core/formats/bytes.h"
#include "core/model/problem.h"
#include "core/model/progress.h"
#include "core/model/project.h"
#include "core/targets/gba/built_in_player.h"

namespace scrollwork::gba {

constexpr std::string_view romName = "game.gba";

struct Outputs {
    bool rom = false;
    bool sources = false;
    LevelId firstLevel; ///< Where the ROM begins; none for the start of the game.
    ByteView player = builtInPlayer();
};

/// Adds the target's problems and budgets to the report, and returns the requested files, the ROM first. Returns none
/// if the report has errors.
std::vector<NamedBuffer> compileGame(const Project& project, const Outputs& outputs, Report& report,
                                     Progress& progress = Progress::ignored());

} // namespace scrollwork::gba
