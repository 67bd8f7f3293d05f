#pragma once

#include "core/game/player.h"
#include "core/proof/allowance.h"
#include "core/proof/cell_mask.h"
#include "core/proof/flight.h"
#include "core/proof/flood.h"
#include "core/proof/quest.h"

namespace scrollwork::proof {

/// All that a player could reach who changed speed at once, and for whom each breakable block was both there and gone.
/// He can do whatever a real one can, so what lies outside his reach is proved to be out of reach. What lies inside is
/// not proved to be within it.
struct Envelope {
    enum class Finding : std::uint8_t {
        Closed,    ///< The goal is outside.
        Open,      ///< It is inside.
        ByEnemies, ///< It is inside only if he bounces off enemies.
        ByQuirks,  ///< It may be, only if he uses the classic kick and shot to pass through air and walls.
        Unruly,    ///< He meets blocks whose effect cannot be bounded.
        TooLarge,
    };

    Finding finding = Finding::Closed;
    /// Whether the two sets are final. The loose fit leaves the classic kick and shot out of them.
    bool complete = false;
    CellMask touched; ///< What the body comes within a pixel of.
    CellMask floors;
};

/// Works envelopes out with the game's own collision tests, and with speeds that are measured from its step.
class Surveyor {
public:
    Surveyor(const Quest& quest, Progress& progress);

    /// Under the classic rules, the snug fit is the one that follows kicks and shots.
    Envelope fromStart(Allowance& allowance, Fit fit) const;
    /// Closed when a player who stands there can neither leave the level nor die.
    Envelope escapeOf(const game::Player& player, Allowance& allowance) const;

private:
    const Quest& m_quest;
    Flight m_flight;
    CellMask m_haunts;
};

/// One envelope that is asked for. With `trapped`, it is Open as soon as that player can leave or die.
struct Survey {
    const Quest& quest;
    const Flight& flight;
    const CellMask& haunts;
    const game::Player* trapped;
    Allowance& allowance;
    Fit fit = Fit::Loose;

    /// Whether a body somewhere in `area` may be at the goal. `felt` has the traits of the cells in and around it.
    bool arrives(PixelRect area, game::Traits felt) const;
    bool exits(PixelRect area, game::Traits felt) const;
};

Envelope modernEnvelope(const Survey& survey);
Envelope classicEnvelope(const Survey& survey);

} // namespace scrollwork::proof
