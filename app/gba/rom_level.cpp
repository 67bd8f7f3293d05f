#include "app/gba/rom_level.h"

#include "core/gba/scroller.h"

namespace scrollwork::gba {
namespace {

/// Two entries at a time, which halves the writes to slow memory.
template <class Number>
void expandMetatiles(const Number* map, const Metatile* bank, MapEntry* entries) {
    constexpr int rowBytes = 2 * sizeof(MapEntry);
    entries = static_cast<MapEntry*>(__builtin_assume_aligned(entries, 4));
    for (int y = 0; y < metatilesDown; ++y, entries += 2 * screenBlockSide)
        for (int x = 0; x < 2 * metatilesAcross; x += 2) {
            const Metatile metatile = bank[*map++];
            __builtin_memcpy(entries + x, metatile.entries, rowBytes);
            __builtin_memcpy(entries + x + screenBlockSide, metatile.entries + 2, rowBytes);
        }
}

} // namespace

void RomLevel::open(game::LevelKey key) {
    const GameData& whole = m_data.game();
    const LevelData& level = m_data[whole.levels][key - 1];
    m_level = &level;
    m_patchArea = level.patchArea;
    m_patchMap = m_data[level.patchMap].data();
    m_patches = m_data[level.patches].data();
    m_kinds = m_data[level.kinds].data();

    m_sprites.shapes = m_data[level.shapes];
    std::ranges::copy(m_data[level.clips], m_sprites.clips);
    m_sprites.player = level.player;
    m_sprites.walker = level.walker;
    m_sprites.hopper = level.hopper;

    m_stage.key = key;
    m_stage.next = key < int(whole.levels.count) ? key + 1 : 0;
    m_stage.configure(m_data[whole.rules].front(), whole.tileSize, gbaScreen, whole.block);
    m_stage.size = level.size;
    m_stage.map = this;
    m_stage.sprites = &m_sprites;
    m_stage.doors = m_data[level.doors];
    m_stage.switches = m_data[level.switches];
    m_stage.enemies = m_data[level.enemies];
    m_stage.roomOrigin = level.roomOrigin;
    m_stage.blocks = m_data[level.blocks];
    m_stage.events = m_data[level.events];
}

const CellKind* RomLevel::kindAt(CellPos cell) const {
    const int x = (cell.x >> patchShift) - m_patchArea.x;
    const int y = (cell.y >> patchShift) - m_patchArea.y;
    if (unsigned(x) >= unsigned(m_patchArea.width) || unsigned(y) >= unsigned(m_patchArea.height))
        return m_kinds;
    const int row = m_patchMap[y * m_patchArea.width + x] * patchSide + (cell.y & (patchSide - 1));
    return m_kinds + m_patches[row * patchSide + (cell.x & (patchSide - 1))];
}

game::Traits RomLevel::traitsAt(CellPos cell, int damage) const {
    const CellKind* kind = kindAt(cell);
    for (; damage > 0; --damage)
        kind = m_kinds + kind->leaves;
    return kind->traits;
}

void RomLevel::expand(int layer, BlockPos block, MapEntry* entries) const {
    const LayerData& stored = m_data[m_level->layers][layer];
    const std::span places = m_data[stored.places];
    const auto blockOf = [](HalfScreenPlace place) { return BlockPos{place.x, place.y}; };
    const auto place = std::ranges::lower_bound(places, block, blockPrecedes, blockOf);
    if (place == places.end() || blockOf(*place) != block) {
        std::fill_n(entries, expandedEntries, 0);
        return;
    }

    const HalfScreenRecord& record = m_data[stored.records][place - places.begin()];
    const std::uint8_t* map = m_data[stored.maps].data() + record.map;
    if (record.type == MapType::ByteMetatiles)
        expandMetatiles(map, m_data[stored.bank].data(), entries);
    else
        expandMetatiles(reinterpret_cast<const std::uint16_t*>(map), m_data[stored.bank].data(), entries);
    if (!stored.parallax.any())
        applyDamage(layer, block, entries);
}

CellRect RomLevel::cellsOf(BlockPos block) const {
    return m_stage.cellsUnder(pixelsOfBlock(block).moved(m_level->origin));
}

void RomLevel::writeRemains(const CellKind& kind, CellPos cell, MapEntry* entries) const {
    const int index = cell.y * screenBlockSide + cell.x;
    if (m_stage.tileSize == tileSide) {
        entries[index] = kind.entries[0];
        return;
    }
    for (int quarter = 0; quarter < 4; ++quarter)
        entries[2 * index + quarter / 2 * screenBlockSide + quarter % 2] = kind.entries[quarter];
}

void RomLevel::applyDamage(int layer, BlockPos block, MapEntry* entries) const {
    const CellRect cells = cellsOf(block);
    m_stage.damageIndex->forEachIn(cells, [&](const game::DamageIndex::Entry& entry) {
        const CellKind* latest = nullptr;
        forEachDestroyedKind(entry.cell(), entry.damage, [&](const CellKind& kind) {
            if (kind.layer == layer)
                latest = &kind;
        });
        if (latest)
            writeRemains(*latest, entry.cell() - cells.corner(), entries);
    });
}

const RomLevel& RomWorld::level(game::LevelKey key) const {
    if (m_open[m_latest].stage().key != key)
        m_latest = 1 - m_latest;
    if (m_open[m_latest].stage().key != key)
        m_open[m_latest].open(key);
    return m_open[m_latest];
}

} // namespace scrollwork::gba
