#include "core/targets/gba/level_parts.h"

#include "core/levels/rooms.h"
#include "core/targets/gba/run_store.h"

namespace scrollwork::gba {
namespace {

using MetatileMap = std::array<std::uint16_t, halfScreenMetatiles>;

/// The entries of one half-screen, as metatiles by rows.
std::array<Metatile, halfScreenMetatiles> metatilesOf(const Level& level, CellRect area, LayerArt& art) {
    std::array<Metatile, halfScreenMetatiles> metatiles;
    const std::vector<int>& sources = art.plan().sources;
    std::array<std::array<Cell, halfScreenEntries.width>, maxPlannedSources> rows;
    CellStack previous{};
    Metatile entries;
    for (int y = 0; y < area.height; ++y) {
        for (std::size_t source = 0; source < sources.size(); ++source)
            level.layers[sources[source]].cells.readRow({area.x, area.y + y},
                                                        std::span(rows[source]).first(area.width));
        for (int x = 0; x < area.width; ++x) {
            CellStack cells{};
            for (std::size_t source = 0; source < sources.size(); ++source)
                cells[source] = rows[source][x];
            if (std::exchange(previous, cells) != cells)
                entries = art.entriesOf(cells);
            if (area.width == metatilesAcross)
                metatiles[y * metatilesAcross + x] = entries;
            else
                metatiles[y / 2 * metatilesAcross + x / 2].entries[y % 2 * 2 + x % 2] = entries.entries[0];
        }
    }
    return metatiles;
}

/// Links each record to its neighbours, and locks the edges at which it has none.
void link(std::vector<HalfScreenRecord>& records, const Coverage& coverage) {
    for (int index = 0; index < coverage.count(); ++index)
        for (const Side side : everySide) {
            const int beyond = coverage.indexOf(coverage[index] + game::towards<BlockPos>(side));
            records[index].neighbours[int(side)] = beyond < 0 ? noNeighbour : std::uint16_t(beyond);
            if (beyond < 0)
                records[index].locks |= lockBit(side);
        }
}

/// A lock holds from both sides, so both records carry it.
void markRooms(std::vector<HalfScreenRecord>& records, const Coverage& coverage, const Rooms& rooms) {
    for (const HalfScreen& block : rooms.blocks) {
        const int index = coverage.indexOf(block.at);
        if (index < 0)
            continue;
        HalfScreenRecord& record = records[index];
        record.event = block.event;
        record.locks |= block.locks;
        for (const Side side : everySide)
            if (const int beyond = record.neighbours[int(side)]; beyond != noNeighbour && (block.locks & lockBit(side)))
                records[beyond].locks |= lockBit(game::opposite(side));
    }
}

} // namespace

CompiledLayer compileLayer(const Project& project, const Level& level, LayerArt& art, Progress& progress) {
    const Coverage& coverage = art.coverage();
    const PixelPos origin = halfScreenOrigin(project, level);
    CompiledLayer layer{.parallax = art.plan().parallax, .inFront = art.plan().inFront};
    RunStore<Metatile> bank;
    RunStore<std::uint16_t> maps;
    for (int index = 0; index < coverage.count() && bank.items().size() <= maxMetatiles; ++index) {
        progress.report(index, coverage.count());
        const BlockPos block = coverage[index];
        const CellRect area = cellsUnder(pixelsOfBlock(block).moved(origin), project.tileSize);
        MetatileMap map;
        std::ranges::transform(metatilesOf(level, area, art), map.begin(),
                               [&](const Metatile& metatile) { return std::uint16_t(bank.add(metatile)); });
        layer.records.push_back({.map = std::uint32_t(maps.add(map))});
        layer.places.push_back({std::int16_t(block.x), std::int16_t(block.y)});
    }
    layer.bank = bank.items();
    layer.records.resize(coverage.count());

    const bool wide = layer.mapType() == MapType::WideMetatiles;
    if (wide)
        append(layer.maps, bytesOf(maps.items()));
    else
        layer.maps.assign(maps.items().begin(), maps.items().end());
    for (HalfScreenRecord& record : layer.records) {
        record.map *= wide ? 2 : 1;
        record.type = layer.mapType();
    }
    link(layer.records, coverage);
    if (!layer.parallax.any() && roomsAreHalfScreens(project, level))
        markRooms(layer.records, coverage, level.rooms);
    return layer;
}

} // namespace scrollwork::gba
