#pragma once

#include "core/model/progress.h"
#include "core/model/project.h"
#include "core/paint/matching.h"

namespace scrollwork {

/// What to look for: some tiles of one library or, with no library, every tile that has all of some attribute bits.
struct UseQuery {
    LibraryId library;
    std::vector<int> tiles;
    Attributes bits = 0;

    bool operator==(const UseQuery&) const = default;
};

Region cellsMatching(const Project& project, const Layer& layer, const UseQuery& query);

struct Use {
    LevelId level;
    int layer = 0;
    std::int64_t count = 0;
};

/// The layers that have matching cells, in the order of the levels.
std::vector<Use> findUses(const Project& project, const UseQuery& query, Progress& progress = Progress::ignored());

/// The first cell of `region` after `previous` in reading order, if there is one.
std::optional<CellPos> nextCell(const Region& region, std::optional<CellPos> previous);

/// Puts `to` in place of tile `from` in the level's unlocked layers that use the library, keeping each cell's own
/// flips. Returns how many cells held it. `to` is of the same library, unless `toLibrary` names another.
std::int64_t replaceTile(Project& project, LevelId level, LibraryId library, int from, Cell to,
                         const Region* limit = nullptr, LibraryId toLibrary = {});

} // namespace scrollwork
