#pragma once

#include "core/proof/flight.h"
#include "core/proof/flood.h"
#include "core/proof/trait_cache.h"

namespace scrollwork::proof {

/// Steps a whole rectangle of positions by one frame of the platformer or top-down rules, for all inputs at once.
/// Everything that game::stepPlayer can reach from those positions is added to the flood.
class ModernStepper {
public:
    /// The phase on a floor or a ladder, or just after spawning. Later phases count coyote time, a rise and a fall.
    static constexpr int standing = 0;

    ModernStepper(const TraitCache& cache, const Flight& flight, Precision precision);

    Flood& flood() { return m_flood; }
    /// The bounding box of the body over all the positions.
    game::FineRect bodies(FootRect feet) const;

    /// `feet` lies in one zone, and `nearby` has the traits of the cells in and around its bodies.
    void advance(FootRect feet, int phase, game::Traits nearby);
    void jump(FootRect feet) { rise(feet, 0); }

private:
    game::FineRect body(int x, int y) const { return game::bodyAt({x, y}, m_size); }
    FootRect spread(FootRect feet, game::Axis axis, int reach, bool climbing = false) const;
    /// The places from which `probe`, given relative to the foot, touches a cell with the behaviour. May be empty.
    FootRect whereTouching(FootRect feet, game::FineRect probe, Behaviour behaviour) const;

    void walk(FootRect feet, int reach);
    void climb(FootRect feet);
    void rise(FootRect feet, int step);
    void riseBy(FootRect feet, Flight::Rise rise, bool slips);
    void descend(FootRect feet, std::pair<int, int> drops, int nextPhase);
    void land(FootRect feet);

    const game::Stage& m_stage;
    game::CollisionMap m_leastSolid;
    game::CollisionMap m_mostSolid;
    const Flight& m_flight;
    PixelSize m_size;
    int m_firstRise;
    int m_firstFall;
    Flood m_flood;
};

} // namespace scrollwork::proof
