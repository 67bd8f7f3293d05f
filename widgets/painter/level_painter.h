#pragma once

#include "core/model/project.h"
#include "core/paint/region.h"
#include "widgets/painter/square_picture_cache.h"
#include "widgets/painter/viewport.h"

#include <QImage>

#include <map>

namespace scrollwork {

struct LevelDrawOptions {
    std::optional<int> undimmedLayer; ///< If set, all other layers fade.
    bool attributes = false;
    const Region* selection = nullptr;
};

/// Draws a level at any zoom. The cost depends on the number of dots drawn, not on the size of the level.
class LevelPainter {
public:
    /// Draws the part of `area` that the level covers. `level` need not be one of the project's.
    void paint(QPainter& painter, const QRectF& area, const Viewport& view, const Project& project, const Level& level,
               const LevelDrawOptions& options = {});

    /// Renders the cells of `part` at the largest scale that fits into `dots`.
    QImage picture(const Project& project, const Level& level, CellRect part, QSize dots);

private:
    void draw(QImage& target, QPoint firstDot, const Viewport& view, const Project& project, const Level& level,
              const LevelDrawOptions& options);
    void forgetStalePictures(const Project& project, const Colours& colours, int tileSide, int markSide);
    SquarePictureCache& tilePictures(LibraryId library, bool dimmed);

    Catalogue<Library> m_libraries; ///< Keeps alive the libraries that the tile caches refer to.
    Colours m_colours{};
    int m_tileSide = 0;
    std::map<std::pair<LibraryId, bool>, SquarePictureCache> m_tiles;
    std::optional<SquarePictureCache> m_attributeMarks;
    std::optional<SquarePictureCache> m_selectionMarks;
};

/// Wraps `cells` in a level with `like`'s palette, for drawing a stamp or a sheet.
Level singleLayerLevel(const Grid& cells, LibraryId library, const Level& like);

} // namespace scrollwork
