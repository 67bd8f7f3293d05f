#include "core/video/page_scroller.h"

#include "core/model/diff.h"
#include "core/video/draw.h"

namespace scrollwork {
namespace {

template <class Mark, class Visit>
void forEachMark(std::vector<Mark>& marks, CellSize page, Visit visit) {
    Mark* mark = marks.data();
    for (int y = 0; y < page.height; ++y)
        for (int x = 0; x < page.width; ++x, ++mark)
            if (*mark != Mark::Clean)
                visit(CellPos{x, y}, *mark);
}

} // namespace

bool PageScroller::canDraw(const Level& level) {
    return std::ranges::none_of(level.layers, [](const Layer& layer) {
        return layer.kind == LayerKind::Tiles && layer.depth != Depth::Unseen && layer.parallax.any();
    });
}

void PageScroller::setProject(const Project& project) {
    const Changes changes = diff(m_project, project);
    m_project = project;
    if (!m_project.levels.contains(m_level) || changes.redrawsAllOf(m_level)) {
        m_level = {};
    } else if (const LevelChanges* edited = changes.in(m_level)) {
        m_layers.setCells(m_project.levels[m_level]);
        for (const CellRect cells : edited->cells)
            markOnBothPages(cells);
    }
}

void PageScroller::load(const Level& level) {
    m_level = level.id;
    m_backdrop = level.backdrop.value_or(0);
    m_layers = VisibleLayers(m_project, level);
    m_memory = VideoMemory(m_project, level);
    m_size = pageSize(m_project.screen, m_project.tileSize);
    m_origin.reset();
    m_marks.fill(std::vector<Mark>(m_size.area()));
}

void PageScroller::draw(const Scene& scene) {
    if (scene.level != m_level)
        load(m_project.levels[scene.level]);
    const int tileSize = m_project.tileSize;
    const PixelRect screen = PixelRect::at(scene.camera.fine, m_project.screen);
    const Camera camera = screen.intersected(m_memory.page(0)) == screen
                              ? scene.camera
                              : Camera::showing(scene.camera.view(tileSize), tileSize);

    std::vector<CellPos> changedCells;
    m_layers.advance(scene, m_origin ? pageCells().moved(*m_origin) : CellRect{}, changedCells);
    for (const CellPos changed : changedCells)
        markOnBothPages(CellRect::at(changed));

    scroll(camera.origin);
    drawBackground();
    drawAndMark(scene.sprites, PixelPos{} - cornerOf(camera.origin, tileSize));
    drawForeground();
    drawAndMark(scene.panel, camera.fine);
    flip(camera.fine);
}

void PageScroller::markOnBothPages(CellRect levelCells) {
    forEachPoint(levelCells.moved(CellPos{} - m_origin.value_or(CellPos{})).intersected(pageCells()),
                 [this](CellPos cell) { m_marks[0][indexOf(cell)] = m_marks[1][indexOf(cell)] = Mark::Dirty; });
}

void PageScroller::scroll(CellPos origin) {
    const CellPos shift = origin - m_origin.value_or(origin);
    const bool warp = !m_origin || std::abs(shift.x) > 1 || std::abs(shift.y) > 1;
    m_work = {.shift = warp ? CellPos{} : shift, .warp = warp};
    m_origin = origin;

    std::vector<Mark>& marks = m_marks[hiddenPage()];
    if (warp) {
        std::ranges::fill(marks, Mark::Exposed);
    } else if (shift != CellPos{}) {
        m_memory.copyPage(m_shown, cornerOf(shift, m_project.tileSize));
        ++m_work.pageCopies;
        const CellRect page = pageCells();
        const Mark* shown = m_marks[m_shown].data();
        Mark* mark = marks.data();
        forEachPoint(page.moved(shift),
                     [&](CellPos from) { *mark++ = page.contains(from) ? shown[indexOf(from)] : Mark::Exposed; });
    }
}

PixelPos PageScroller::hiddenCornerOf(CellPos cell) const {
    return m_memory.page(hiddenPage()).corner() + cornerOf(cell, m_project.tileSize);
}

void PageScroller::drawBackground() {
    forEachMark(m_marks[hiddenPage()], m_size, [&](CellPos place, Mark& mark) {
        ++(std::exchange(mark, Mark::Bare) == Mark::Exposed ? m_work.newTiles : m_work.repairedTiles);

        const PixelPos corner = hiddenCornerOf(place);
        bool covered = false;
        const auto drawBackdrop = [&] {
            m_memory.surface().fill(PixelRect::at(corner, {m_project.tileSize, m_project.tileSize}), m_backdrop);
        };
        for (const int layer : m_layers.behind()) {
            const Cell cell = m_layers.at(layer, *m_origin + place);
            if (const VideoMemory::StoredTile* tile = m_memory.tileOf(layer, cell)) {
                if (!std::exchange(covered, true) && tile->transparent)
                    drawBackdrop();
                m_memory.blit(*tile, cell.flips(), corner);
            }
        }
        if (!covered)
            drawBackdrop();
    });
}

void PageScroller::drawAndMark(std::span<const SceneSprite> sprites, PixelPos offset) {
    const PixelRect page = m_memory.page(hiddenPage());
    drawSprites(m_memory.surface(), page, page.corner() + offset, sprites);
    for (const SceneSprite& sprite : sprites) {
        const CellRect under = cellsUnder(sprite.bounds().moved(offset), m_project.tileSize).intersected(pageCells());
        m_work.sprites += !under.empty();
        forEachPoint(under, [this](CellPos place) { m_marks[hiddenPage()][indexOf(place)] = Mark::Dirty; });
    }
}

void PageScroller::drawForeground() {
    forEachMark(m_marks[hiddenPage()], m_size, [&](CellPos place, Mark& mark) {
        if (mark == Mark::Bare)
            mark = Mark::Clean;
        bool drawn = false;
        for (const int layer : m_layers.front()) {
            const Cell cell = m_layers.at(layer, *m_origin + place);
            if (const VideoMemory::StoredTile* tile = m_memory.tileOf(layer, cell)) {
                m_memory.blit(*tile, cell.flips(), hiddenCornerOf(place));
                drawn = true;
            }
        }
        m_work.foregroundTiles += drawn;
    });
}

void PageScroller::flip(PixelPos fine) {
    m_shown = hiddenPage();
    m_window = PixelRect::at(m_memory.page(m_shown).corner() + fine, m_project.screen);
    if (m_work.warp || m_work.shift != CellPos{}) {
        m_memory.copyPage(m_shown, {});
        m_marks[hiddenPage()] = m_marks[m_shown];
        ++m_work.pageCopies;
    }
}

} // namespace scrollwork
