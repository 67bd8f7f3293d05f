#pragma once

#include "core/game/ground.h"
#include "core/play/level_stage.h"

namespace scrollwork::proof {

/// Two flags that TraitCache adds to a cell's traits. Destroying an `altersMovement` cell changes how the player moves.
/// Destroying an `unpredictable` one also adds a solid side or changes a ladder, which can push him anywhere nearby.
constexpr game::Traits changesWithWear = 1 << 14;
constexpr game::Traits unruly = 1 << 15;
static_assert(game::traitOf(Behaviour::FalseWall) < changesWithWear);

/// A copy of a stage whose cell traits come from the subclass.
class Restaged : protected game::TileMap {
public:
    Restaged(const Restaged&) = delete;
    Restaged& operator=(const Restaged&) = delete;
    virtual ~Restaged() = default;

    const game::Stage& stage() const { return m_stage; }
    game::Ground ground() const { return game::Ground(m_stage); }

protected:
    explicit Restaged(const game::Stage& original) : m_original(original), m_stage(original) { m_stage.map = this; }
    game::Stage& editStage() { return m_stage; }

private:
    game::Start start() const override;

    const game::Stage& m_original;
    game::Stage m_stage;
    mutable std::optional<game::Start> m_start;
};

/// A level's traits, computed chunk by chunk on demand. Not thread-safe.
class Terrain {
public:
    struct Readings {
        game::Traits whole;
        game::Traits open; ///< As mostSolid, less the sides and hazards that can be destroyed.
        game::Traits firm; ///< Every trait that the cell has at any damage.
    };

    explicit Terrain(const LevelStage& level);

    const LevelStage& level() const { return m_level; }
    const game::Stage& stage() const { return m_level.stage(); }
    game::Ground open() const { return m_open.ground(); }
    game::Ground firm() const { return m_firm.ground(); }

    /// Whether a cell can ever be stood on.
    bool bears(CellPos cell) const {
        return stage().topDown() || (firm().at(cell) & (solidTop | game::traitOf(Behaviour::Ladder)));
    }

    /// The cell must be inside the level.
    const Readings& at(CellPos cell) const {
        const auto x = unsigned(cell.x);
        const auto y = unsigned(cell.y);
        std::unique_ptr<Patch>& patch = m_patches[y / chunkSide * m_patchesAcross + x / chunkSide];
        if (!patch)
            patch = read({cell.x / chunkSide, cell.y / chunkSide});
        return (*patch)[y % chunkSide * chunkSide + x % chunkSide];
    }

private:
    using Patch = std::array<Readings, chunkSide * chunkSide>;

    class Reading final : public Restaged {
    public:
        Reading(const Terrain& terrain, game::Traits Readings::*which)
            : Restaged(terrain.stage()), m_terrain(terrain), m_which(which) {}

    private:
        game::Traits traitsAt(CellPos cell, int) const override { return m_terrain.at(cell).*m_which; }

        const Terrain& m_terrain;
        game::Traits Readings::*m_which;
    };

    std::unique_ptr<Patch> read(ChunkPos chunk) const;

    const LevelStage& m_level;
    unsigned m_patchesAcross;
    mutable std::vector<std::unique_ptr<Patch>> m_patches;
    Reading m_open{*this, &Readings::open};
    Reading m_firm{*this, &Readings::firm};
};

/// The budget cost of a step, which tests every door of the level.
inline int stepCost(const game::Stage& stage) {
    return 1 + int(stage.doors.size()) / 32;
}

} // namespace scrollwork::proof
