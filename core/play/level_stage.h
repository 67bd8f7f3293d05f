#pragma once

#include "core/play/level_map.h"
#include "core/play/level_sprites.h"

#include <memory>

namespace scrollwork {

/// One level as the game reads it. Making one takes time in proportion to its objects and tiles, not to its cells.
/// Its functions may be called from several threads at once.
class LevelStage final : game::TileMap {
public:
    /// Reuses what it can of `earlier`, the same level before an edit.
    LevelStage(Project project, LevelId level, const LevelStage* earlier = nullptr);
    LevelStage(const LevelStage&) = delete;
    LevelStage& operator=(const LevelStage&) = delete;

    const game::Stage& stage() const { return m_stage; }
    const LevelMap& map() const { return m_map; }
    const LevelSprites& sprites() const { return *m_sprites; }

private:
    game::Traits traitsAt(CellPos cell, int damage) const override { return m_map.traitsAt(cell, damage); }
    game::Start start() const override;
    void loadObjects();

    Project m_project;
    const Level& m_level;
    LevelMap m_map;
    std::shared_ptr<const LevelSprites> m_sprites;
    std::vector<game::PlacedObject> m_doors;
    std::vector<game::PlacedObject> m_switches;
    std::vector<game::PlacedObject> m_enemies;
    std::vector<HalfScreen> m_blocks;
    std::vector<EventAction> m_events;
    game::Stage m_stage;
};

} // namespace scrollwork
