#pragma once

#include "core/model/progress.h"
#include "core/model/project.h"

#include <unordered_map>

namespace scrollwork {

/// A new order for one library's tiles.
struct Renumbering {
    static constexpr int blank = -1;

    int columns = 1;
    std::vector<int> sources; ///< For each new tile, the old one that it is or copies, or `blank`.
    std::vector<Cell> fates;  ///< For each old tile, what shows it from now on. Empty if it is deleted.

    /// Each old tile goes to the first place that has it.
    static Renumbering of(const Library& library, std::vector<int> sources);

    /// A number past the library's end stays past it.
    Cell operator()(Cell cell) const;
};

/// The one way in which tile numbers change. Every layer, stamp, animation, remains and terrain follows. Tiles that
/// animations, remains or terrains name must not get a flipped fate. Cancelled leaves the project half done.
void renumber(Project& project, LibraryId id, const Renumbering& order, Progress& progress = Progress::ignored());

/// All transparent or, in an opaque library, all index 0.
Image blankPixels(const Library& library, int tileSize);

/// Tells where the tiles of one version of a library are in another, going by the pixels that the two share.
class TileTrace {
public:
    explicit TileTrace(const Library& library);
    std::optional<int> numberOf(const Tile& tile) const;

private:
    std::unordered_map<const Image*, int> m_numbers;
};

/// Makes a stamp that is kept outside the project follow its tiles, through an undo too.
void followTiles(Grid& stamp, const Library& before, const Library& after);

} // namespace scrollwork
