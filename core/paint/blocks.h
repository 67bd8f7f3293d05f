#pragma once

#include "core/model/project.h"
#include "core/paint/region.h"

namespace scrollwork {

/// Selected cells of some of a level's layers, for moving, turning or clearing as one.
struct Block {
    LevelId level;
    std::vector<int> layers;
    Region region;
    bool withObjects = false; ///< Those whose centres are in the region.
    bool mendsTerrain = true;

    bool holds(const Object& object, int tileSize) const {
        return withObjects && region.contains(cellAt(object.bounds.centre(), tileSize));
    }
};

void clearBlock(Project& project, const Block& block);

/// Empty cells of the block leave what they land on. What leaves the level is lost.
void moveBlock(Project& project, const Block& block, CellPos by);
void copyBlock(Project& project, const Block& block, CellPos by);

/// Turns the block about its centre, and returns the region that it then covers.
Region turnBlock(Project& project, const Block& block, Flips flips);

/// Mends the terrain where cells were `lifted` and where a block has landed on what was `before`.
void mendAfterLanding(Grid& cells, const Grid& before, const Region& lifted, const Region& destination,
                      const Library& library);

/// A level must not lose its start by an edit that was aimed at cells.
void keepStartInside(Object& object, PixelRect level);

/// Adds copies of `objects`, moved by `by`, but for those that would lie outside the level and for a second start.
void addObjects(Level& level, const std::vector<Object>& objects, PixelPos by, int tileSize);

} // namespace scrollwork
