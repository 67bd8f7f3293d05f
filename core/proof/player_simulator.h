#pragma once

#include "core/proof/simulator.h"

#include <map>

namespace scrollwork::proof {

/// Simulates only the player, with game::stepPlayer: no enemies, bullets or camera. He breaks blocks and takes warps.
class PlayerSimulator final : public Simulator {
public:
    explicit PlayerSimulator(const Task& task);

    game::CollisionMap collision() const override { return m_here->collision(); }
    Outcome step(Input keys) override;
    Snapshot save() override { return m_snapshot; }
    void restore(const Snapshot& snapshot) override;
    std::uint64_t surroundingsKey() const override;
    int cost() const override { return stepCost(m_here->stage()); }
    int mostSnapshots() const override { return 1'500'000; }

private:
    /// A linked list of destroyed blocks, whose head is the snapshot's savedIndex. It omits those that do not affect
    /// movement, like coins.
    struct Break {
        CellPos cell;
        game::LevelKey level = 0;
        int damage = 0;
        int earlier = 0;
        int count = 0;
    };

    class DamagedStage final : public StageView {
    public:
        DamagedStage(const PlayerSimulator& simulator, const TraitCache& cache)
            : StageView(cache.stage()), m_simulator(simulator), m_cache(cache) {}

    private:
        game::Traits traitsAt(CellPos cell, int) const override;

        const PlayerSimulator& m_simulator;
        const TraitCache& m_cache;
    };

    void enter(game::LevelKey level);
    int damageOf(CellPos cell) const;
    void destroy(PixelRect area, Behaviour behaviour);

    const Task& m_task;
    std::map<game::LevelKey, TraitCache> m_elsewhere;
    std::map<game::LevelKey, DamagedStage> m_levels;
    const DamagedStage* m_here = nullptr;
    std::vector<Break> m_breaks{1};
    /// Set when a step reads a block with `altersMovement`, so that other steps can skip looking for one.
    mutable bool m_sawAltering = false;
};

} // namespace scrollwork::proof
