#pragma once

#include "core/game/collision_map.h"
#include "core/play/level_stage.h"

namespace scrollwork::proof {

/// Two flags that TraitCache adds to a cell's traits. Destroying an `altersMovement` cell changes how the player moves.
/// Destroying an `unpredictable` one also adds a solid side or changes a ladder, which can push him anywhere nearby.
constexpr game::Traits altersMovement = 1 << 14;
constexpr game::Traits unpredictable = 1 << 15;
static_assert(game::traitOf(Behaviour::FalseWall) < altersMovement);

/// A copy of a stage whose cell traits come from the subclass.
class StageView : protected game::TileMap {
public:
    StageView(const StageView&) = delete;
    StageView& operator=(const StageView&) = delete;
    virtual ~StageView() = default;

    const game::Stage& stage() const { return m_stage; }
    game::CollisionMap collision() const { return game::CollisionMap(m_stage); }

protected:
    explicit StageView(const game::Stage& original) : m_original(original), m_stage(original) { m_stage.map = this; }
    game::Stage& editStage() { return m_stage; }

private:
    game::Start start() const override;

    const game::Stage& m_original;
    game::Stage m_stage;
    mutable std::optional<game::Start> m_start;
};

/// A level's traits, computed chunk by chunk on demand. Not thread-safe.
class TraitCache {
public:
    struct CellTraits {
        game::Traits intact;
        game::Traits leastSolid; ///< As mostSolid, less the sides and hazards that can be destroyed.
        game::Traits mostSolid;  ///< Every trait that the cell has at any damage.
    };

    explicit TraitCache(const LevelStage& level);

    const LevelStage& level() const { return m_level; }
    const game::Stage& stage() const { return m_level.stage(); }
    game::CollisionMap leastSolid() const { return m_leastSolid.collision(); }
    game::CollisionMap mostSolid() const { return m_mostSolid.collision(); }

    /// Whether a cell can ever be stood on.
    bool canStandOn(CellPos cell) const {
        return stage().topDown() || (mostSolid().at(cell) & (solidTop | game::traitOf(Behaviour::Ladder)));
    }

    /// The cell must be inside the level.
    const CellTraits& at(CellPos cell) const {
        const auto x = unsigned(cell.x);
        const auto y = unsigned(cell.y);
        std::unique_ptr<Patch>& patch = m_patches[y / chunkSide * m_patchesAcross + x / chunkSide];
        if (!patch)
            patch = read({cell.x / chunkSide, cell.y / chunkSide});
        return (*patch)[y % chunkSide * chunkSide + x % chunkSide];
    }

private:
    using Patch = std::array<CellTraits, chunkSide * chunkSide>;

    class View final : public StageView {
    public:
        View(const TraitCache& cache, game::Traits CellTraits::*which)
            : StageView(cache.stage()), m_cache(cache), m_which(which) {}

    private:
        game::Traits traitsAt(CellPos cell, int) const override { return m_cache.at(cell).*m_which; }

        const TraitCache& m_cache;
        game::Traits CellTraits::*m_which;
    };

    std::unique_ptr<Patch> read(ChunkPos chunk) const;

    const LevelStage& m_level;
    unsigned m_patchesAcross;
    mutable std::vector<std::unique_ptr<Patch>> m_patches;
    View m_leastSolid{*this, &CellTraits::leastSolid};
    View m_mostSolid{*this, &CellTraits::mostSolid};
};

/// The budget cost of a step, which tests every door of the level.
inline int stepCost(const game::Stage& stage) {
    return 1 + int(stage.doors.size()) / 32;
}

} // namespace scrollwork::proof
