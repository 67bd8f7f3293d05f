#pragma once

#include "core/proof/pawn.h"

#include <map>

namespace scrollwork::proof {

/// Simulates only the player, with game::stepPlayer: no enemies, bullets or camera. He breaks blocks and takes warps.
class LonePawn final : public Pawn {
public:
    explicit LonePawn(const Quest& quest);

    game::Ground ground() const override { return m_here->ground(); }
    Outcome step(Input keys) override;
    Pose keep() override { return m_pose; }
    void resume(const Pose& pose) override;
    std::uint64_t surroundings() const override;
    int cost() const override { return stepCost(m_here->stage()); }
    int mostPoses() const override { return 1'500'000; }

private:
    /// A linked list of destroyed blocks, whose head is the snapshot's savedIndex. It omits those that do not affect
    /// movement, like coins.
    struct Break {
        CellPos cell;
        game::LevelKey level = 0;
        int wear = 0;
        int earlier = 0;
        int count = 0;
    };

    class Worn final : public Restaged {
    public:
        Worn(const LonePawn& pawn, const Terrain& terrain)
            : Restaged(terrain.stage()), m_pawn(pawn), m_terrain(terrain) {}

    private:
        game::Traits traitsAt(CellPos cell, int) const override;

        const LonePawn& m_pawn;
        const Terrain& m_terrain;
    };

    void enter(game::LevelKey level);
    int wearOf(CellPos cell) const;
    void destroy(PixelRect area, Behaviour behaviour);

    const Quest& m_quest;
    std::map<game::LevelKey, Terrain> m_elsewhere;
    std::map<game::LevelKey, Worn> m_levels;
    const Worn* m_here = nullptr;
    std::vector<Break> m_breaks{1};
    /// Set when a step reads a block with `altersMovement`, so that other steps can skip looking for one.
    mutable bool m_sawChanging = false;
};

} // namespace scrollwork::proof
