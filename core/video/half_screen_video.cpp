#include "core/video/half_screen_video.h"

#include "core/model/diff.h"
#include "core/video/draw.h"
#include "core/video/subsprites.h"

#include <bit>

namespace scrollwork {
namespace {

/// The subsprites of a scene for which the hardware has room.
class ShownObjects {
public:
    ShownObjects(const Scene& scene, PixelPos view) {
        for (const SceneSprite& sprite : scene.sprites)
            add(sprite, sprite.corner - view, false);
        for (const SceneSprite& sprite : scene.panel)
            add(sprite, sprite.corner, true);
        m_count = m_table.choose(m_shown);
    }

    int count() const { return m_count; }
    int missing() const { return m_table.wanted() - m_count; }

    void draw(Image& screen, bool panel) const {
        for (int index = m_count - 1; index >= 0; --index)
            if (const gba::Object& object = m_shown[index]; object.onPanel == panel)
                drawSprites(screen, {object.x, object.y, gba::subspriteSide, gba::subspriteSide}, {},
                            {&m_sprites[object.art], 1});
    }

private:
    void add(SceneSprite sprite, PixelPos corner, bool onPanel) {
        sprite.corner = corner;
        if (!sprite.bounds().intersects(PixelRect::at({}, gbaScreen)))
            return;
        m_table.add(subspritesOf(*sprite.picture, int(m_sprites.size())), sprite.picture->width(),
                    {.x = std::int16_t(corner.x),
                     .y = std::int16_t(corner.y),
                     .mirrored = sprite.mirrored,
                     .onPanel = onPanel});
        m_sprites.push_back(std::move(sprite));
    }

    std::vector<SceneSprite> m_sprites;
    gba::ObjectTable m_table;
    gba::Object m_shown[gba::maxObjects];
    int m_count = 0;
};

} // namespace

void HalfScreenVideo::setProject(const Project& project) {
    const Project before = std::exchange(m_project, project);
    const Level* level = m_project.levels.find(m_level);
    if (!level) {
        m_level = {};
        return;
    }
    const Changes changes = diff(before, project);
    const bool sameShape = !changes.redrawsAllOf(m_level) && before.screen == project.screen &&
                           before.rules.set == project.rules.set && before.levels[m_level].rooms == level->rooms &&
                           std::ranges::equal(planLayers(*level), m_layers, {}, {}, &MappedLayer::plan);
    if (!sameShape)
        m_level = {};
    else if (const LevelChanges* edited = changes.in(m_level))
        for (const CellRect cells : edited->cells)
            invalidate(cells);
}

void HalfScreenVideo::load(const Level& level) {
    m_level = level.id;
    m_origin = halfScreenOrigin(m_project, level);
    m_layers.clear();
    for (const PlannedLayer& plan : planLayers(level))
        m_layers.push_back({plan, Coverage(m_project, level, plan.parallax)});
}

void HalfScreenVideo::invalidate(CellRect cells) {
    const PixelRect changed = pixelsOf(cells, m_project.tileSize).moved(PixelPos{} - m_origin);
    for (MappedLayer& layer : m_layers)
        forEachPoint(gba::residents.moved(layer.scroller.corner()), [&](BlockPos block) {
            if (gba::pixelsOfBlock(block).intersects(changed))
                layer.scroller.invalidate(block);
        });
}

void HalfScreenVideo::takeDestroyed(const std::vector<DestroyedCell>& destroyed) {
    const auto [firstUndone, firstNew] = std::ranges::mismatch(m_destroyed, destroyed);
    if (firstUndone == m_destroyed.end() && firstNew == destroyed.end())
        return;
    const auto touch = [this](const DestroyedCell& gone) {
        for (MappedLayer& layer : m_layers)
            if (std::ranges::count(layer.plan.sources, gone.layer) > 0)
                layer.scroller.invalidate(gba::blockAt(cornerOf(gone.at, m_project.tileSize) - m_origin));
    };
    std::for_each(firstUndone, m_destroyed.end(), touch);
    std::for_each(firstNew, destroyed.end(), touch);
    m_destroyed = destroyed;
}

void HalfScreenVideo::expand(const MappedLayer& layer, BlockPos block, Entry* entries) const {
    std::fill_n(entries, gba::expandedEntries, Entry{});
    if (!layer.coverage.has(block))
        return;
    const int tileSize = m_project.tileSize;
    const CellRect area = cellsUnder(gba::pixelsOfBlock(block).moved(m_origin), tileSize);
    for (std::size_t source = 0; source < layer.plan.sources.size(); ++source) {
        const int index = layer.plan.sources[source];
        Grid cells = m_project.levels[m_level].layers[index].cells.copied(area);
        for (const DestroyedCell& gone : m_destroyed)
            if (gone.layer == index && area.contains(gone.at))
                cells.set(gone.at - area.corner(), gone.leaves);
        forEachPoint(gba::EntryRect::at({}, gba::halfScreenEntries), [&](gba::EntryPos at) {
            const PixelPos pixel{at.x * gba::tileSide, at.y * gba::tileSide};
            Entry& entry = entries[at.y * gba::screenBlockSide + at.x];
            entry.cells[source] = cells.at(cellAt(pixel, tileSize));
            entry.x = std::uint8_t(pixel.x % tileSize);
            entry.y = std::uint8_t(pixel.y % tileSize);
        });
    }
}

void HalfScreenVideo::drawMap(Image& target, const MappedLayer& layer, PixelPos scroll) const {
    const CellRect seen = cellsUnder(target.bounds().moved(scroll), gba::tileSide);
    for (std::size_t source = 0; source < layer.plan.sources.size(); ++source) {
        const Library& library =
            m_project.libraries[m_project.levels[m_level].layers[layer.plan.sources[source]].library];
        forEachPoint(seen, [&](CellPos at) {
            const Entry& entry = layer.map[gba::mapIndex({at.x, at.y})];
            if (entry.cells[source].empty())
                return;
            const PixelPos corner = cornerOf(at, gba::tileSide) - scroll;
            drawCell(target, PixelRect::at(corner, {gba::tileSide, gba::tileSide}), corner - PixelPos{entry.x, entry.y},
                     library, library.animated(entry.cells[source], m_milliseconds));
        });
    }
}

Image HalfScreenVideo::draw(const Scene& scene) {
    if (scene.level != m_level)
        load(m_project.levels[scene.level]);
    takeDestroyed(scene.destroyed);
    m_milliseconds = scene.milliseconds;

    const PixelPos view = scene.camera.view(m_project.tileSize);
    const ShownObjects objects(scene, view);
    m_work = {.objects = objects.count(), .missingObjects = objects.missing()};
    for (MappedLayer& layer : m_layers) {
        layer.scroller.follow(layer.plan.parallax.view(view) - m_origin, [&](BlockPos block, Entry* entries) {
            expand(layer, block, entries);
            ++m_work.expanded;
        });
        layer.copied = layer.scroller.flush(
            [&](const Entry* entries, int index) { std::copy_n(entries, gba::expandedEntries, &layer.map[index]); });
        m_work.copied += std::popcount(unsigned(layer.copied));
    }

    Image screen(gbaScreen, backdrop());
    for (const bool inFront : {false, true}) {
        for (const MappedLayer& layer : m_layers)
            if (layer.plan.inFront == inFront)
                drawMap(screen, layer, layer.scroller.scroll());
        objects.draw(screen, inFront);
    }
    return screen;
}

HalfScreenVideo::LayerState HalfScreenVideo::layer(int index) const {
    const MappedLayer& layer = m_layers[index];
    std::string name;
    for (const int source : layer.plan.sources)
        name += (name.empty() ? "" : " + ") + m_project.levels[m_level].layers[source].name;
    return {name, layer.scroller.corner(), layer.scroller.scroll(), layer.copied};
}

Image HalfScreenVideo::mapPicture(int index) const {
    Image picture({gba::mapBounds.width * gba::tileSide, gba::mapBounds.height * gba::tileSide}, backdrop());
    drawMap(picture, m_layers[index], {});
    return picture;
}

} // namespace scrollwork
