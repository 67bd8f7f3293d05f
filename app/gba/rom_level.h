#pragma once

#include "core/game/damage_index.h"
#include "core/gba/layout.h"

namespace scrollwork::gba {

/// One level of a ROM, for the rules and the scroller. It is read in place, so it needs no RAM however large it is.
class RomLevel final : game::TileMap {
public:
    RomLevel(Data data, game::DamageIndex& damageIndex) : m_data(data) { m_stage.damageIndex = &damageIndex; }
    RomLevel(const RomLevel&) = delete;
    RomLevel& operator=(const RomLevel&) = delete;

    void open(game::LevelKey key);

    const game::Stage& stage() const { return m_stage; }
    const LevelData& data() const { return *m_level; }

    /// Writes a half-screen's expandedEntries, with destroyed blocks applied. A half-screen that the layer lacks is
    /// blank.
    void expand(int layer, BlockPos block, MapEntry* entries) const;

    /// Visits each kind that the cell had before one of its `damage` destructions.
    template <class Visit>
    void forEachDestroyedKind(CellPos cell, int damage, Visit visit) const {
        for (const CellKind* kind = kindAt(cell); damage > 0; --damage, kind = m_kinds + kind->leaves)
            visit(*kind);
    }
    /// Writes the destroyed kind's remains into a half-screen's entries. `cell` counts from the half-screen's corner.
    void writeRemains(const CellKind& kind, CellPos cell, MapEntry* entries) const;
    CellRect cellsOf(BlockPos block) const;

private:
    game::Traits traitsAt(CellPos cell, int damage) const override;
    game::Start start() const override { return {m_level->startFeet, m_level->startFacesLeft != 0}; }
    const CellKind* kindAt(CellPos cell) const;
    void applyDamage(int layer, BlockPos block, MapEntry* entries) const;

    Data m_data;
    const LevelData* m_level = nullptr;
    game::Stage m_stage;
    game::SpriteTable m_sprites;

    // Cached, since the rules read hundreds of cells a frame and the cartridge is slow.
    CellRect m_patchArea;
    const std::uint16_t* m_patchMap = nullptr;
    const std::uint16_t* m_patches = nullptr;
    const CellKind* m_kinds = nullptr;
};

/// Only the last two levels that were asked for stay open, which is as many as a step uses.
class RomWorld final : public game::World {
public:
    RomWorld(Data data, game::DamageIndex& damageIndex) : m_open{{data, damageIndex}, {data, damageIndex}} {}

    const RomLevel& level(game::LevelKey key) const;
    const game::Stage& stage(game::LevelKey key) const override { return level(key).stage(); }

private:
    mutable RomLevel m_open[2];
    mutable int m_latest = 0;
};

} // namespace scrollwork::gba
