#pragma once

#include "core/model/project.h"
#include "core/paint/region.h"

namespace scrollwork {

/// Selected cells of some of a level's layers, for moving, turning or clearing as one.
struct Block {
    LevelId level;
    std::vector<int> layers;
    Region region;
    bool withObjects = false; ///< Includes the objects whose centres are in the region.
    bool retilesTerrain = true;

    bool holds(const Level& owner, const Object& object, int tileSize) const {
        return withObjects && region.contains(cellAt(object.extent().centre(), tileSize)) && owner.isEditable(object);
    }
};

void clearBlock(Project& project, const Block& block);

/// The block's empty cells overwrite nothing. Whatever moves outside the level is lost.
void moveBlock(Project& project, const Block& block, CellPos by);
void copyBlock(Project& project, const Block& block, CellPos by);

/// Turns the block about its centre, and returns the region that it then covers.
Region turnBlock(Project& project, const Block& block, Flips flips);
/// Turns an object's shape inside `around`, and the way that it faces.
void turnObject(Object& object, Flips flips, PixelRect around);

/// Turns of one block, one after another. Each starts again from the project before the first, so that cells which the
/// block only passed over come back.
class TurnSequence {
public:
    /// Like turnBlock.
    Region turn(Project& project, const Block& block, Flips flips);

private:
    Project m_before;
    Block m_block;
    Flips m_total;
    Project m_after;
    Region m_covered;
};

/// Re-tiles terrain around the `lifted` cells and the `destination`. `before` is the grid before the edit.
void retileAfterMove(Grid& cells, const Grid& before, const Region& lifted, const Region& destination,
                     const Library& library);

/// Moves a start object back inside the level, so that editing cells never deletes it.
void keepStartInside(Object& object, PixelRect level);

/// Adds copies of `objects`, moved by `by`. Skips any that would lie outside the level, and a second start.
void addObjects(Level& level, const std::vector<Object>& objects, CellPos by, int tileSize);

} // namespace scrollwork
