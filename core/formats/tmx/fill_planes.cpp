#include "core/formats/tmx/planes.h"

#include "core/text/words.h"

#include <cmath>

namespace scrollwork::tmx {
namespace {

class PlaneFiller {
public:
    PlaneFiller(Conversion& conversion, std::vector<Plane>& planes) : m_conversion(conversion), m_planes(planes) {}

    std::vector<Bank> run() && {
        for (std::size_t index = 0; index < m_planes.size(); ++index) {
            m_conversion.progress.report(std::int64_t(m_planes.size() + index), 2 * std::ssize(m_planes));
            fill(m_planes[index], {std::span(m_planes).first(index), m_banks});
        }
        for (const Tileset& tileset : m_conversion.map.tilesets)
            if (!m_used.contains(&tileset))
                addUnused(tileset);
        return std::move(m_banks);
    }

private:
    /// The tilesets whose cell-sized tiles the layer uses. An empty layer gets the one that it names, or else the
    /// first.
    std::vector<const Tileset*> tilesetsOf(const Plane& plane) {
        const Map& map = m_conversion.map;
        std::set<const Tileset*> fitting;
        bool isEmpty = true;
        for (const TileLayer* source : plane.sources)
            for (const Gid gid : source->gids) {
                isEmpty = false;
                m_used.insert(map.tilesetOf(gid));
                if (m_conversion.art.fits(gid))
                    fitting.insert(map.tilesetOf(gid));
                else if (m_conversion.art.sourceOf(gid).empty())
                    m_conversion.notes.add(
                        QT_TRANSLATE_NOOP("Words", "cells with a number that no tileset has are left empty"),
                        source->name);
            }
        Properties properties = plane.sources[0]->properties;
        const Tileset* named = map.tilesetOf(takeNumber(properties, key::tileset, 1, 1, maxGid));
        if (isEmpty && named && isUsableSheet(*named)) {
            fitting.insert(named);
            m_used.insert(named);
        }
        return {fitting.begin(), fitting.end()};
    }

    bool isUsableSheet(const Tileset& tileset) {
        try {
            return (tileset.sheet || tileset.failure) && m_conversion.art.fits(tileset.first);
        } catch (const FileError& error) {
            m_conversion.notes.add(Words::tr("a tileset that no layer uses cannot be read (%1)").with(error.what()));
            return false;
        }
    }

    void addUnused(const Tileset& tileset) {
        if (tileset.properties.contains(key::backdrop) && m_conversion.map.properties.contains(key::signature))
            return;
        if (isUsableSheet(tileset) && m_conversion.art.layoutOf(tileset).area() <= maxTiles / 2)
            m_banks.emplace_back().addWhole(m_conversion, tileset);
        else
            m_conversion.notes.add(QT_TRANSLATE_NOOP("Words", "tilesets that no tile layer uses are left out"),
                                   tileset.name);
    }

    /// Whether each cell can simply keep its tile.
    bool isPlain(const Plane& plane, bool blends) {
        const TileLayer& source = *plane.sources[0];
        const PixelPos corner = cornerInLevel(m_conversion, source);
        TileArt& art = m_conversion.art;
        return plane.sources.size() == 1 && corner.x % art.side() == 0 && corner.y % art.side() == 0 &&
               std::ranges::all_of(source.gids, [&](Gid gid) {
                   return art.sourceOf(gid).empty() ||
                          (art.fits(gid) && !(blends && (source.look.tint.alpha < 255 || art.isTranslucent(gid))));
               });
    }

    Grid renumbered(TileLayer& source, Bank& bank, Need need) {
        std::vector<Cell> table(1 << 16);
        for (int index = 0; index < int(source.gids.size()); ++index)
            if (m_conversion.art.fits(source.gids[index])) {
                const int number = bank.numberOf(m_conversion, source.gids[index]);
                bank.entries[number].need = std::min(bank.entries[number].need, need);
                for (std::uint32_t turn = 0; turn < 8; ++turn)
                    table[Cell(index, flipsOfStored(turn << 29)).bits()] = Cell(number, flipsOfStored(turn << 29));
            }
        Grid cells = std::move(source.cells);
        forEachPoint(chunksUnder(cells.bounds()), [&](ChunkPos pos) {
            if (cells.chunk(pos).sharesWith(Grid::emptyChunk()))
                return;
            Shared<Chunk> chunk = cells.chunk(pos);
            for (Cell& cell : chunk.edit().cells)
                cell = table[cell.bits()];
            cells.setChunk(pos, chunk);
        });
        const CellPos corner = cellAt(cornerInLevel(m_conversion, source), m_conversion.art.side());
        return cells.copied(CellRect::at(CellPos{} - corner, m_conversion.size()));
    }

    /// False, with nothing changed, if the tiles do not fit. With no `tilesets`, only the used tiles are added.
    bool attempt(Plane& plane, const std::vector<const Tileset*>& tilesets, const Beneath* beneath) {
        Piece style = styleOf(m_conversion, *plane.sources[0]);
        style.tint.alpha = 255;
        const auto shared = std::ranges::find_if(m_banks, [&](const Bank& bank) {
            return !tilesets.empty() && bank.tilesets == tilesets && bank.tint == style.tint &&
                   bank.solid == style.solid;
        });
        Bank bank = shared == m_banks.end() ? Bank{.tint = style.tint, .solid = style.solid} : *shared;
        try {
            for (std::size_t index = bank.tilesets.size(); index < tilesets.size(); ++index)
                bank.addWhole(m_conversion, *tilesets[index]);
            plane.layer.cells =
                isPlain(plane, beneath)
                    ? renumbered(*plane.sources[0], bank, plane.layer.depth == Depth::Unseen ? Need::Used : Need::Seen)
                    : bakePlane(m_conversion, plane, bank, beneath);
        } catch (const Bank::Full&) {
            return false;
        }
        plane.bank = int(shared - m_banks.begin());
        (shared == m_banks.end() ? m_banks.emplace_back() : *shared) = std::move(bank);
        return true;
    }

    void fill(Plane& plane, const Beneath& beneath) {
        Notes& notes = m_conversion.notes;
        const auto isSeen = [](const Plane& each) { return each.layer.depth != Depth::Unseen; };
        const bool blends = isSeen(plane) && (m_conversion.map.background ||
                                              std::ranges::any_of(beneath.planes, isSeen) || plane.sources.size() > 1);
        for (const TileLayer* source : plane.sources) {
            if (!blends && source->look.tint.alpha < 255)
                notes.add(QT_TRANSLATE_NOOP("Words", "layers with nothing behind them are opaque"), source->name);
            if (source->look.tint.rgb() != untinted.rgb())
                notes.add(QT_TRANSLATE_NOOP("Words", "tints are painted into copies of the tiles"), source->name);
            if (styleOf(m_conversion, *source).solid)
                notes.add(QT_TRANSLATE_NOOP("Words", "every tile is solid in layers named for collision"),
                          source->name);
        }
        const std::vector<const Tileset*> tilesets = tilesetsOf(plane);
        if (attempt(plane, tilesets, blends ? &beneath : nullptr))
            return;
        notes.add(
            Words::tr("a library holds %1 tiles, so only the used ones are kept, under new numbers").with(maxTiles),
            plane.layer.name);
        if (attempt(plane, {}, blends ? &beneath : nullptr))
            return;
        notes.add(QT_TRANSLATE_NOOP("Words", "layers are opaque where blending them would take too many tiles"),
                  plane.layer.name);
        if (!blends || !attempt(plane, {}, nullptr))
            throw FileError(m_conversion.map.file, Words::tr("layer \"%1\"").with(plane.layer.name),
                            Words::tr("its picture needs more than the limit of %1 different tiles").with(maxTiles));
    }

    Conversion& m_conversion;
    std::vector<Plane>& m_planes;
    std::vector<Bank> m_banks;
    std::set<const Tileset*> m_used;
};

} // namespace

PixelPos cornerInLevel(const Conversion& conversion, const TileLayer& layer) {
    const PixelSize grid = conversion.map.grid;
    return PixelPos{layer.corner.x * grid.width + int(std::lround(layer.look.offset.x)),
                    layer.corner.y * grid.height + int(std::lround(layer.look.offset.y))} -
           conversion.area.corner();
}

Piece styleOf(const Conversion& conversion, const TileLayer& layer) {
    return {.tint = layer.look.tint,
            .solid = namesCollision(layer.name) && !conversion.map.properties.contains(key::signature)};
}

std::vector<Bank> fillPlanes(Conversion& conversion, std::vector<Plane>& planes) {
    return PlaneFiller(conversion, planes).run();
}

} // namespace scrollwork::tmx
