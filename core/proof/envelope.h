#pragma once

#include "core/game/player.h"
#include "core/proof/allowance.h"
#include "core/proof/cell_mask.h"
#include "core/proof/flight.h"
#include "core/proof/flood.h"
#include "core/proof/quest.h"

namespace scrollwork::proof {

/// An upper bound on where the player can go. It assumes that he changes speed instantly, and that each breakable block
/// is both present and gone. Anything outside it is proved unreachable; anything inside may or may not be reachable.
struct Envelope {
    enum class Finding : std::uint8_t {
        Closed,    ///< The goal is outside.
        Open,      ///< It is inside.
        ByEnemies, ///< It is inside only if he bounces off enemies.
        ByQuirks,  ///< It may be inside, but only by the classic kick and shot tricks.
        Unruly,    ///< He touches blocks whose effect cannot be bounded.
        TooLarge,
    };

    Finding finding = Finding::Closed;
    /// Whether the two masks are final. At coarse precision they leave out the classic kick and shot.
    bool complete = false;
    CellMask touched; ///< The cells that the body comes within a pixel of.
    CellMask floors;
};

/// Computes envelopes with the game's own collision tests, and with speeds measured by stepping the game.
class Surveyor {
public:
    Surveyor(const Quest& quest, Progress& progress);

    /// Under the classic rules, only fine precision includes kicks and shots.
    Envelope fromStart(Allowance& allowance, Fit fit) const;
    /// Unreachable when the player, from there, can neither leave the level nor die.
    Envelope escapeOf(const game::Player& player, Allowance& allowance) const;

private:
    const Quest& m_quest;
    Flight m_flight;
    CellMask m_haunts;
};

/// The inputs for one envelope. With `trapped`, the goal is for that player to leave the level or die.
struct Survey {
    const Quest& quest;
    const Flight& flight;
    const CellMask& haunts;
    const game::Player* trapped;
    Allowance& allowance;
    Fit fit = Fit::Loose;

    /// Whether a body somewhere in `area` may be at the goal. `nearby` has the traits of the cells in and around it.
    bool arrives(PixelRect area, game::Traits felt) const;
    bool exits(PixelRect area, game::Traits felt) const;
};

Envelope modernEnvelope(const Survey& survey);
Envelope classicEnvelope(const Survey& survey);

} // namespace scrollwork::proof
