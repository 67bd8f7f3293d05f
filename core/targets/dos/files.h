#pragma once

#include "core/targets/dos/dos_game.h"

namespace scrollwork {

/// Every file that the game needs, the level list last. What came from DOS keeps its name.
std::vector<NamedBuffer> encodeDosGame(const DosGame& game, const DosOrigin& origin);

} // namespace scrollwork
