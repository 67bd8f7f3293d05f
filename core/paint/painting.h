#pragma once

#include "core/model/project.h"
#include "core/paint/ink.h"

#include <optional>

namespace scrollwork {

/// Lines that painting is mirrored across, in half cells from the level's corner.
struct Mirror {
    std::optional<int> across; ///< A vertical line: left is mirrored to right.
    std::optional<int> down;

    bool operator==(const Mirror&) const = default;
};

enum class PaintMode { Pattern, Random, Terrain, Erase };

/// The paint settings that all tile tools share.
struct Paint {
    std::vector<int> layers; ///< More than one only when erasing.
    PaintMode mode = PaintMode::Pattern;
    Grid stamp{{1, 1}}; ///< One with no tiles erases.
    std::uint32_t seed = 0;
    Mirror mirror;
    std::optional<Region> selection; ///< Nothing outside it is painted.
    bool retilesTerrain = true;      ///< Whether erasing redraws the edges of what is left.
    int brushSize = 1;               ///< The side of the square brush. Pattern mode uses the stamp's size.
    LibraryId library;               ///< That of the stamp. None means each layer's own.

    /// The cells that one dab covers with the pointer at `cell`.
    CellRect footprintAt(CellPos cell) const;
};

/// Paints `region`. A pattern starts at `anchor`.
void paintRegion(Project& project, LevelId level, const Paint& paint, const Region& region, CellPos anchor);

/// Flood-fills the cells that equal the one at `start` or, in terrain mode, are of the same terrain.
void bucketFill(Project& project, LevelId level, const Paint& paint, CellPos start);

/// A drag of the brush or the eraser. It leaves no gaps however far the pointer jumps, and a pattern of several tiles
/// is laid in whole stamps, side by side.
class Stroke {
public:
    Stroke(Project project, LevelId level, Paint paint, CellPos start);

    void moveTo(CellPos cell);
    const Project& draft() const { return m_draft; }
    /// What the latest dab covers.
    CellRect footprint() const { return dabAt(m_last); }

private:
    CellRect dabAt(CellPos cell) const;

    Project m_draft;
    LevelId m_level;
    Paint m_paint;
    CellRect m_first;
    CellPos m_last;
};

} // namespace scrollwork
