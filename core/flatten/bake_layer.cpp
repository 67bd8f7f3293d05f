#include "core/flatten/bake_layer.h"

#include "core/base/hash.h"
#include "core/game/traits.h"
#include "core/model/collision_grids.h"
#include "core/video/compositor.h"

#include <unordered_map>

namespace scrollwork {
namespace {

/// Whether much of it shows what is behind, as a shadow does and a soft edge does not.
bool isTranslucent(const Surface& surface) {
    int seen = 0;
    int partial = 0;
    for (const Pixel colour : surface.pixels()) {
        seen += alphaOf(colour) >= 16;
        partial += alphaOf(colour) >= 16 && alphaOf(colour) < 240;
    }
    return partial > seen / 8;
}

class LayerBaker {
public:
    LayerBaker(const Project& project, const Level& level, int layer, std::span<const FlatLayer* const> behind)
        : m_project(project), m_level(level), m_index(layer), m_look(layerLooks(level)[layer]), m_behind(behind),
          m_side(project.tileSize), m_colours(shownColours(project, level)),
          m_collision(collisionGrids(project, level.layers[layer], m_look)),
          m_flat{Grid(level.size()), {.name = level.layers[layer].name, .format = PixelFormat::TrueColour}} {}

    FlatLayer run(Progress& progress) && {
        addTileKeys();
        addImageKeys();
        if (m_keys.empty())
            return std::move(m_flat);
        prepare(m_compositor, m_level);
        std::vector<Cell> row(m_level.size().width);
        for (int y = 0; y < m_level.size().height && !m_flat.overflowed; ++y) {
            progress.report(y, m_level.size().height);
            for (int x = 0; x < m_level.size().width; ++x)
                row[x] = bakedAt({x, y});
            m_flat.cells.writeRow({0, y}, row);
        }
        return std::move(m_flat);
    }

private:
    int indexOf(CellPos pos) const { return pos.y * m_level.size().width + pos.x; }

    void addToKey(CellPos pos, std::initializer_list<int> values) {
        m_keys.resize(m_level.size().area());
        std::uint64_t& key = m_keys[indexOf(pos)];
        for (const int value : values)
            key = mixHash(key, std::uint32_t(value));
    }

    void addTileKeys() {
        m_level.layers[m_index].forEachGrid([&](LibraryId id, const Grid& cells) {
            const Library& library = m_project.libraries[id];
            cells.forEachTile([&](CellPos from, Cell cell) {
                const Tile* tile = library.tileOf(cell);
                if (!tile || m_look.depth == Depth::Unseen)
                    return;
                const PixelRect drawn =
                    library.boundsOf(cell, m_side).moved(cornerOf(from, m_side) + m_look.offset.rounded());
                forEachPoint(cellsUnder(drawn, m_side).intersected(m_level.bounds()), [&](CellPos pos) {
                    addToKey(pos, {id.value, cell.bits(), pos.x - from.x, pos.y - from.y});
                    if (!tile->animation.empty())
                        m_animated[indexOf(pos)] = tile;
                });
            });
        });
        for (const CollisionGrid& grid : m_collision)
            grid.cells.forEachTile([&](CellPos pos, Cell cell) {
                addToKey(pos, {grid.library->id.value, cell.bits(), grid.isOverhang});
            });
    }

    void addImageKeys() {
        const Layer& layer = m_level.layers[m_index];
        const Library& library = m_project.libraries[layer.library];
        const Tile* tile = layer.image ? library.tileOf(Cell(layer.image->tile)) : nullptr;
        if (!tile || m_look.depth == Depth::Unseen)
            return;
        const PixelRect picture = tile->pixels->bounds();
        forEachPoint(m_level.bounds(), [&](CellPos pos) {
            PixelPos inside = cornerOf(pos, m_side) - m_look.offset.rounded() - library.offset;
            inside = {layer.image->repeatsAcross ? floorMod(inside.x, picture.width) : inside.x,
                      layer.image->repeatsDown ? floorMod(inside.y, picture.height) : inside.y};
            if (picture.grown(m_side).contains(inside))
                addToKey(pos, {1, inside.x, inside.y});
        });
    }

    void prepare(Compositor& compositor, const Level& level) const {
        compositor.prepare(m_project, level, pixelsOf(level.bounds(), m_side),
                           {.objects = ObjectPictures::None, .onlyLayer = m_index});
    }

    Surface drawn(const Compositor& compositor, CellPos pos, std::int64_t milliseconds) const {
        Surface surface;
        surface.reset(pixelsOf(CellRect::at(pos), m_side));
        compositor.draw(surface, milliseconds);
        return surface;
    }

    Cell bakedAt(CellPos pos) {
        std::uint64_t key = m_keys[indexOf(pos)];
        if (key == 0)
            return {};
        const auto [blends, isFirst] = m_blends.try_emplace(key);
        if (isFirst)
            blends->second = isTranslucent(drawn(m_compositor, pos, 0));
        for (const FlatLayer* layer : blends->second ? m_behind : m_behind.first(0))
            key = mixHash(key, layer->cells.at(pos).bits());
        const auto [cell, isNew] = m_cells.try_emplace(key);
        if (isNew)
            cell->second = bake(m_level, m_compositor, pos, blends->second ? pictureBehind(pos) : Image(), 0);
        return cell->second;
    }

    Image pictureBehind(CellPos pos) const {
        Image picture({m_side, m_side}, PixelFormat::TrueColour, colourOf(m_colours[m_level.backdrop.value_or(0)]));
        for (const FlatLayer* layer : m_behind) {
            const Cell cell = layer->cells.at(pos);
            if (const Tile* tile = layer->library.tileOf(cell)) {
                const Image over =
                    inTrueColour(tile->pixels->turned(cell.flips()), m_colours, layer->library.transparent);
                blendRow(picture.colourRow(0), over.colourRow(0), m_side * m_side);
            }
        }
        return picture;
    }

    /// A faint pixel in front of the sprites must not hide them.
    Image hardened(const Surface& surface, const Image& behind) {
        const bool blends = behind.isTrueColour();
        const int leastAlpha = blends && m_look.depth == Depth::Behind ? 16 : 128;
        Image picture = surface.colours();
        for (std::size_t index = 0; index < picture.colours().size(); ++index) {
            Pixel& colour = picture.colours()[index];
            m_flat.lostAlpha |= alphaOf(colour) % 255 != 0;
            colour = alphaOf(colour) < leastAlpha ? 0
                     : blends                     ? blended(behind.colours()[index], surface.pixels()[index])
                                                  : colour | 0xff000000;
        }
        return picture;
    }

    /// `level` has the cell as it is after being broken or collected `damage` times.
    Cell bake(const Level& level, const Compositor& compositor, CellPos pos, const Image& behind, int damage) {
        const CellPos ownPos = pos - m_look.cellShift(m_side);
        const LibraryCell own = level.layers[m_index].at(ownPos);
        const Library& library = m_project.libraries[own.library];
        Tile tile{hardened(drawn(compositor, pos, 0), behind), library.attributesOf(own.cell)};
        for (const CollisionGrid& grid : m_collision)
            tile.attributes |= grid.isOverhang ? grid.library->attributesOf(grid.cells.at(pos)) : 0;

        const Tile* source = library.tileOf(own.cell);
        const auto covering = m_animated.find(indexOf(pos));
        const Tile* animated = damage > 0 ? source : covering == m_animated.end() ? nullptr : covering->second;
        std::int64_t time = 0;
        for (const AnimationFrame& frame : animated ? animated->animation : std::vector<AnimationFrame>()) {
            tile.animation.push_back({numberOf({hardened(drawn(compositor, pos, time), behind)}), frame.milliseconds});
            time += frame.milliseconds;
        }

        if (source && source->leaves && damage < game::maxDamage) {
            Level broken = level;
            broken.layers[m_index].editCellsFrom(own.library).set(ownPos, Cell(*source->leaves, own.cell.flips()));
            Compositor other;
            prepare(other, broken);
            if (const Cell remains = bake(broken, other, pos, behind, damage + 1); !remains.empty())
                tile.leaves = remains.tile();
        }
        if (tile == Tile{Image({m_side, m_side}, PixelFormat::TrueColour)})
            return {};
        return Cell(numberOf(std::move(tile)));
    }

    /// Equal tiles are shared.
    int numberOf(Tile tile) {
        std::uint64_t hash = tile.attributes;
        for (const Pixel colour : tile.pixels->colours())
            hash = mixHash(hash, colour);
        std::vector<Tile>& tiles = m_flat.library.tiles;
        for (auto [known, end] = m_numbers.equal_range(hash); known != end; ++known)
            if (tiles[known->second] == tile)
                return known->second;
        if (tiles.size() == maxTiles) {
            m_flat.overflowed = true;
            return 0;
        }
        tiles.push_back(std::move(tile));
        return m_numbers.emplace(hash, int(tiles.size()) - 1)->second;
    }

    const Project& m_project;
    const Level& m_level;
    int m_index;
    LayerLook m_look;
    std::span<const FlatLayer* const> m_behind;
    int m_side;
    Colours m_colours;
    std::vector<CollisionGrid> m_collision;
    FlatLayer m_flat;
    Compositor m_compositor;

    /// For each cell, a hash of all that draws or collides there. Cells with equal keys are baked once.
    std::vector<std::uint64_t> m_keys;
    std::unordered_map<int, const Tile*> m_animated; ///< By cell. Where several overlap, one sets the pace.
    std::unordered_map<std::uint64_t, bool> m_blends;
    std::unordered_map<std::uint64_t, Cell> m_cells;
    std::unordered_multimap<std::uint64_t, int> m_numbers;
};

} // namespace

FlatLayer bakeLayer(const Project& project, const Level& level, int layer, std::span<const FlatLayer* const> behind,
                    Progress& progress) {
    return LayerBaker(project, level, layer, behind).run(progress);
}

} // namespace scrollwork
