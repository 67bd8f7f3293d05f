#pragma once

#include "core/proof/pawn.h"

#include <map>

namespace scrollwork::proof {

/// The player alone, moved by game::stepPlayer: no enemies, bullets or camera. He breaks blocks and takes warps.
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
    /// A pose's memo names the last of a chain of these. Blocks whose loss changes no move, like coins, are left out.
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
    /// Set by any look at such a block, which spares the other steps the search for one.
    mutable bool m_sawChanging = false;
};

} // namespace scrollwork::proof
