#pragma once

#include "core/model/project.h"

#include <map>
#include <set>

namespace scrollwork {

/// What a pen draws in each kind of library.
struct PenColour {
    std::uint8_t index = 0;
    Pixel trueColour = 0;

    Pixel pixelFor(const Library& library) const { return library.isTrueColour() ? trueColour : index; }
    bool operator==(const PenColour&) const = default;
};

struct LevelPen {
    LevelId level;
    int layer = 0;
    PenColour colour;
    int brushSize = 1;
    bool copies = false; ///< Each cell that changes gets a tile of its own, and the shared tile stays as it is.
    /// The pixels of tiles that earlier strokes copied. One that is still used by only one cell is not copied again.
    std::vector<Shared<Image>> earlierCopies;
};

/// A pencil line drawn straight on a layer, across tile borders and through flips. Its pixels count from the layer's
/// own top-left, and a large tile is drawn on only inside its own cell.
class LevelStroke {
public:
    LevelStroke(Project project, LevelPen pen, PixelPos start);

    void moveTo(PixelPos pixel);
    const Project& draft() const { return m_draft; }
    /// For LevelPen::earlierCopies.
    std::vector<Shared<Image>> copies() const;
    /// Whether a cell was left alone because its library had no room for a copy.
    bool ranOutOfTiles() const { return m_ranOut; }

private:
    const Layer& layer() const { return m_draft.levels[m_pen.level].layers[m_pen.layer]; }
    void draw(PixelPos pixel);
    bool isEarlierCopy(LibraryId library, int tile);
    /// Gives the cell its own copy of its tile and returns it. Empty if the library is full.
    Cell withOwnTile(CellPos place);

    Project m_draft;
    LevelPen m_pen;
    PixelPos m_last;
    std::set<std::pair<LibraryId, int>> m_ownTiles;
    std::map<LibraryId, std::vector<int>> m_uses; ///< How many cells hold each tile, counted when first needed.
    bool m_ranOut = false;
};

/// The colour of the topmost visible tile at `pixel`, or else the backdrop's. A true colour comes with the nearest
/// index.
std::optional<PenColour> colourShownAt(const Project& project, const Level& level, PixelPos pixel);

} // namespace scrollwork
