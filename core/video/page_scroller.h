#pragma once

#include "core/video/video_memory.h"
#include "core/video/visible_layers.h"

namespace scrollwork {

/// What one frame cost. Tiles are counted by the cell, however many layers it has.
struct PageWork {
    /// With `warp`, which of the ten cases ran: the origin stayed, or moved by one tile in one of eight directions.
    CellPos shift;
    bool warp = false;
    int newTiles = 0;      ///< Background that a scroll or a warp exposed.
    int repairedTiles = 0; ///< Background under a dirty mark.
    int foregroundTiles = 0;
    int sprites = 0;
    int pageCopies = 0;

    int backgroundTiles() const { return newTiles + repairedTiles; }
};

/// Page flipping with dirty tiles. Each frame equals redraw()'s, but only what has changed is drawn.
class PageScroller {
public:
    /// All layers share the pages, so none may move at a speed of its own.
    static bool canDraw(const Level& level);

    explicit PageScroller(Project project) : m_project(std::move(project)) {}

    /// The next frame shows the changes.
    void setProject(const Project& project);
    /// Updates the hidden page and flips to it. Requires canDraw() for the scene's level.
    void draw(const Scene& scene);

    const VideoMemory& memory() const { return m_memory; }
    int shownPage() const { return m_shown; }
    /// The part of video memory that the screen shows.
    PixelRect window() const { return m_window; }
    CellRect pageCells() const { return CellRect::at({}, m_size); }
    /// `cell` counts from the page's top-left.
    bool isDirty(int page, CellPos cell) const { return m_marks[page][indexOf(cell)] != Mark::Clean; }
    const PageWork& work() const { return m_work; }

private:
    /// The last two occur only within a frame. A bare cell has its background again, but not yet its foreground.
    enum class Mark : std::uint8_t { Clean, Dirty, Exposed, Bare };

    void load(const Level& level);
    void markOnBothPages(CellRect levelCells);
    void scroll(CellPos origin);
    void drawBackground();
    void drawAndMark(std::span<const SceneSprite> sprites, PixelPos offset);
    void drawForeground();
    void flip(PixelPos fine);

    int hiddenPage() const { return 1 - m_shown; }
    int indexOf(CellPos cell) const { return cell.y * m_size.width + cell.x; }
    PixelPos hiddenCornerOf(CellPos cell) const;

    Project m_project;
    LevelId m_level; ///< None when video memory must be loaded again.
    std::uint8_t m_backdrop = 0;
    VisibleLayers m_layers;
    VideoMemory m_memory;

    CellSize m_size;
    std::optional<CellPos> m_origin; ///< Of both pages; none while they hold nothing.
    std::array<std::vector<Mark>, 2> m_marks;
    int m_shown = 0;
    PixelRect m_window;
    PageWork m_work;
};

} // namespace scrollwork
