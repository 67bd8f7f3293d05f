#include "core/formats/tmx/layer_plans.h"

#include <cmath>

namespace scrollwork::tmx {
namespace {

class LayerFiller {
public:
    LayerFiller(Conversion& conversion, std::vector<LayerPlan>& plans) : m_conversion(conversion), m_plans(plans) {}

    std::vector<LibraryDraft> run() && {
        for (std::size_t index = 0; index < m_plans.size(); ++index) {
            m_conversion.progress.report(std::int64_t(m_plans.size() + index), 2 * std::ssize(m_plans));
            fill(m_plans[index], {std::span(m_plans).first(index), m_drafts});
        }
        for (const Tileset& tileset : m_conversion.map.tilesets)
            if (!m_used.contains(&tileset))
                addUnused(tileset);
        return std::move(m_drafts);
    }

private:
    /// The tilesets whose cell-sized tiles the layer uses. An empty layer gets the one that it names, or else the
    /// first.
    std::vector<const Tileset*> tilesetsOf(const LayerPlan& plan) {
        const Map& map = m_conversion.map;
        std::set<const Tileset*> fitting;
        bool isEmpty = true;
        for (const TileLayer* source : plan.sources)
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
        Properties properties = plan.sources[0]->properties;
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
        if (tileset.properties.contains(key::backdrop) && m_conversion.map.isOurs)
            return;
        if (isUsableSheet(tileset) && m_conversion.art.layoutOf(tileset).area() <= maxTiles / 2)
            m_drafts.emplace_back().addWhole(m_conversion, tileset);
        else
            m_conversion.notes.add(QT_TRANSLATE_NOOP("Words", "tilesets that no tile layer uses are left out"),
                                   tileset.name);
    }

    /// Whether each cell can simply keep its tile.
    bool isPlain(const LayerPlan& plan, bool blends) {
        const TileLayer& source = *plan.sources[0];
        const PixelPos corner = cornerInLevel(m_conversion, source);
        TileArt& art = m_conversion.art;
        return plan.sources.size() == 1 && corner.x % art.side() == 0 && corner.y % art.side() == 0 &&
               std::ranges::all_of(source.gids, [&](Gid gid) {
                   return art.sourceOf(gid).empty() ||
                          (art.fits(gid) && !(blends && (source.style.tint.alpha < 255 || art.isTranslucent(gid))));
               });
    }

    Grid renumbered(TileLayer& source, LibraryDraft& draft, ColourPriority priority) {
        std::vector<Cell> table(1 << 16);
        for (int index = 0; index < int(source.gids.size()); ++index)
            if (m_conversion.art.fits(source.gids[index])) {
                const int number = draft.numberOf(m_conversion, source.gids[index]);
                draft.entries[number].priority = std::min(draft.entries[number].priority, priority);
                for (const Flips flips : allFlips)
                    table[Cell(index, flips).bits()] = Cell(number, flips);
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
    bool attempt(LayerPlan& plan, const std::vector<const Tileset*>& tilesets, const LayersBelow* below) {
        Fragment style = baseFragmentOf(m_conversion, *plan.sources[0]);
        style.tint.alpha = 255;
        const auto shared = std::ranges::find_if(m_drafts, [&](const LibraryDraft& draft) {
            return !tilesets.empty() && draft.tilesets == tilesets && draft.tint == style.tint &&
                   draft.solid == style.solid;
        });
        LibraryDraft draft =
            shared == m_drafts.end() ? LibraryDraft{.tint = style.tint, .solid = style.solid} : *shared;
        try {
            for (std::size_t index = draft.tilesets.size(); index < tilesets.size(); ++index)
                draft.addWhole(m_conversion, *tilesets[index]);
            plan.layer.cells =
                isPlain(plan, below)
                    ? renumbered(*plan.sources[0], draft,
                                 plan.layer.depth == Depth::Unseen ? ColourPriority::Used : ColourPriority::Seen)
                    : bakeLayer(m_conversion, plan, draft, below);
        } catch (const LibraryDraft::Full&) {
            return false;
        }
        plan.libraryIndex = int(shared - m_drafts.begin());
        (shared == m_drafts.end() ? m_drafts.emplace_back() : *shared) = std::move(draft);
        return true;
    }

    void fill(LayerPlan& plan, const LayersBelow& below) {
        Notes& notes = m_conversion.notes;
        const auto isSeen = [](const LayerPlan& each) { return each.layer.depth != Depth::Unseen; };
        const bool blends = isSeen(plan) && (m_conversion.map.background || std::ranges::any_of(below.plans, isSeen) ||
                                             plan.sources.size() > 1);
        for (const TileLayer* source : plan.sources) {
            if (!blends && source->style.tint.alpha < 255)
                notes.add(QT_TRANSLATE_NOOP("Words", "layers with nothing behind them are opaque"), source->name);
            if (source->style.tint.rgb() != untinted.rgb())
                notes.add(QT_TRANSLATE_NOOP("Words", "tints are painted into copies of the tiles"), source->name);
            if (baseFragmentOf(m_conversion, *source).solid)
                notes.add(QT_TRANSLATE_NOOP("Words", "every tile is solid in layers named for collision"),
                          source->name);
        }
        const std::vector<const Tileset*> tilesets = tilesetsOf(plan);
        if (attempt(plan, tilesets, blends ? &below : nullptr))
            return;
        notes.add(
            Words::tr("a library holds %1 tiles, so only the used ones are kept, under new numbers").with(maxTiles),
            plan.layer.name);
        if (attempt(plan, {}, blends ? &below : nullptr))
            return;
        notes.add(QT_TRANSLATE_NOOP("Words", "layers are opaque where blending them would take too many tiles"),
                  plan.layer.name);
        if (!blends || !attempt(plan, {}, nullptr))
            throw FileError(m_conversion.map.file, Words::tr("layer \"%1\"").with(plan.layer.name),
                            Words::tr("its picture needs more than the limit of %1 different tiles").with(maxTiles));
    }

    Conversion& m_conversion;
    std::vector<LayerPlan>& m_plans;
    std::vector<LibraryDraft> m_drafts;
    std::set<const Tileset*> m_used;
};

} // namespace

PixelPos cornerInLevel(const Conversion& conversion, const TileLayer& layer) {
    const PixelSize grid = conversion.map.grid;
    return PixelPos{layer.corner.x * grid.width + int(std::lround(layer.style.offset.x)),
                    layer.corner.y * grid.height + int(std::lround(layer.style.offset.y))} -
           conversion.area.corner();
}

Fragment baseFragmentOf(const Conversion& conversion, const TileLayer& layer) {
    return {.tint = layer.style.tint, .solid = namesCollision(layer.name) && !conversion.map.isOurs};
}

std::vector<LibraryDraft> fillLayers(Conversion& conversion, std::vector<LayerPlan>& plans) {
    return LayerFiller(conversion, plans).run();
}

} // namespace scrollwork::tmx
