#pragma once

#include "core/model/progress.h"
#include "core/model/project.h"

#include <unordered_map>

namespace scrollwork {

/// A new order for one library's tiles.
struct Renumbering {
    static constexpr int blank = -1;

    int columns = 1;
    std::vector<int> sources;       ///< For each new tile, the old one that it is or copies, or `blank`.
    std::vector<Cell> destinations; ///< For each old tile, the cell that replaces it. Empty if it is deleted.

    /// Each old tile maps to its first occurrence in `sources`.
    static Renumbering of(const Library& library, std::vector<int> sources);

    /// A number past the library's end stays past it.
    Cell operator()(Cell cell) const;
};

/// The only way that tile numbers change. Updates every layer, stamp, animation, `leaves` and terrain. Tiles that
/// animations, `leaves` or terrains refer to must not get a flipped destination. Cancelling leaves the project half
/// done.
void renumber(Project& project, LibraryId id, const Renumbering& order, Progress& progress = Progress::ignored());

/// All transparent or, in an opaque library, all index 0.
Image blankPixels(const Library& library, int tileSize);
/// At any size, and whatever colours its clear pixels have.
bool isBlank(const Image& pixels, const Library& library);

/// Finds a tile's number in another version of its library, by the identity of its shared pixels.
class TileTracker {
public:
    explicit TileTracker(const Library& library);
    std::optional<int> numberOf(const Tile& tile) const;

private:
    std::unordered_map<const Image*, int> m_numbers;
};

/// Renumbers a stamp held outside the project to match a change of its library, including an undo.
void followTiles(Grid& stamp, const Library& before, const Library& after);

} // namespace scrollwork
