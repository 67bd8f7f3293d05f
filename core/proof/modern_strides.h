#pragma once

#include "core/proof/flight.h"
#include "core/proof/flood.h"
#include "core/proof/terrain.h"

namespace scrollwork::proof {

/// Steps a whole rectangle of positions by one frame of the platformer or top-down rules, for all inputs at once.
/// Everything that game::stepPlayer can reach from those positions is added to the flood.
class ModernStrides {
public:
    /// The phase on a floor or a ladder, or just after spawning. Later phases count coyote time, a rise and a fall.
    static constexpr int standing = 0;

    ModernStrides(const Terrain& terrain, const Flight& flight, Fit fit);

    Flood& flood() { return m_flood; }
    /// The bounding box of the body over all the positions.
    game::FineRect bodies(Feet feet) const;

    /// `feet` lies in one zone, and `nearby` has the traits of the cells in and around its bodies.
    void advance(Feet feet, int phase, game::Traits felt);
    void jump(Feet feet) { rise(feet, 0); }

private:
    game::FineRect body(int x, int y) const { return game::bodyAt({x, y}, m_size); }
    Feet spread(Feet feet, game::Axis axis, int reach, bool climbing = false) const;
    /// Calls `visit` with the places from which `probe`, given relative to the foot, touches a cell with the behaviour.
    template <class Visit>
    void whereTouching(Feet feet, game::FineRect probe, Behaviour behaviour, Visit visit) const;

    void walk(Feet feet, int reach);
    void climb(Feet feet);
    void rise(Feet feet, int step);
    void riseBy(Feet feet, Flight::Rise rise, bool slips);
    void descend(Feet feet, std::pair<int, int> drops, int nextPhase);
    void land(Feet feet);

    const game::Stage& m_stage;
    game::Ground m_open;
    game::Ground m_firm;
    const Flight& m_flight;
    PixelSize m_size;
    int m_firstRise;
    int m_firstFall;
    Flood m_flood;
};

} // namespace scrollwork::proof
