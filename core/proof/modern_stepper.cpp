#include "core/proof/modern_stepper.h"

namespace scrollwork::proof {

using game::Axis;
using game::finePixel;

ModernStepper::ModernStepper(const TraitCache& cache, const Flight& flight, Precision precision)
    : m_stage(cache.stage()), m_leastSolid(cache.leastSolid()), m_mostSolid(cache.mostSolid()), m_flight(flight),
      m_size(m_stage.sprites->player.size), m_firstRise(m_stage.rules.coyoteFrames + 1),
      m_firstFall(m_firstRise + int(flight.rises.size())),
      m_flood({m_stage.tileSize * finePixel, {0, 1 - m_size.width * finePixel}},
              {m_stage.tileSize * finePixel, {1, m_size.height * finePixel}}, m_firstFall + int(flight.drops.size()),
              m_firstFall, precision) {}

game::FineRect ModernStepper::bodies(FootRect feet) const {
    return body(feet.x, feet.y).united(body(feet.right() - 1, feet.bottom() - 1));
}

FootRect ModernStepper::spread(FootRect feet, Axis axis, int reach, bool climbing) const {
    const int back = m_leastSolid.sweep(body(feet.x, feet.y), axis, -reach, climbing);
    const int forth = m_leastSolid.sweep(body(feet.right() - 1, feet.bottom() - 1), axis, reach, climbing);
    return feet.moved(game::onAxis<game::FinePos>(axis, back))
        .united(feet.moved(game::onAxis<game::FinePos>(axis, forth)));
}

FootRect ModernStepper::whereTouching(FootRect feet, game::FineRect probe, Behaviour behaviour) const {
    const int tile = m_stage.tileSize * finePixel;
    const CellRect cells = m_stage.cellsUnder(game::pixelsOf(bodies(feet)).grown(2));
    FootRect touching;
    forEachPoint(cells, [&](CellPos cell) {
        if (game::has(m_mostSolid.at(cell), behaviour))
            touching = touching.united(feet.intersected(
                FootRect::fromEdges(cell.x * tile - probe.right() + 1, cell.y * tile - probe.bottom() + 1,
                                    (cell.x + 1) * tile - probe.x, (cell.y + 1) * tile - probe.y)));
    });
    return touching;
}

void ModernStepper::advance(FootRect feet, int phase, game::Traits nearby) {
    const game::Physics& physics = m_stage.physics;
    const bool conveyed = game::has(nearby, Behaviour::ConveyorLeft) || game::has(nearby, Behaviour::ConveyorRight);
    const int carried = conveyed && phase == standing ? physics.conveyorSpeed : 0;
    if (m_stage.topDown())
        return walk(feet, physics.runSpeed + carried);

    const game::FineRect own = body(0, 0);
    const auto spring = [this](FootRect from) {
        if (const FootRect on = whereTouching(from, {0, -1, m_size.width * finePixel, 2}, Behaviour::Spring);
            !on.empty())
            rise(on, m_flight.firstOfSpring);
    };
    const bool rising = phase >= m_firstRise && phase < m_firstFall;
    if (game::has(nearby, Behaviour::Ladder))
        if (const FootRect on = whereTouching(feet, {own.centre().x, own.y, 1, own.height + 1}, Behaviour::Ladder);
            !on.empty()) {
            climb(on);
            jump(on);
            if (rising && game::has(nearby, Behaviour::Spring))
                spring(on);
        }
    if (rising)
        return rise(feet, phase - m_firstRise);
    if (game::has(nearby, Behaviour::Spring))
        spring(feet);

    const int lastFall = int(m_flight.drops.size()) - 1;
    const bool mayJump = phase < m_firstRise;
    const int step = mayJump ? phase : phase - m_firstFall;
    const int next = mayJump && phase + 1 < m_firstRise ? phase + 1 : m_firstFall + std::min(step + 1, lastFall);
    const std::pair drops = mayJump ? std::pair{m_flight.drop(step), m_flight.drop(step)} : m_flight.dropsFrom(step);
    if (mayJump)
        jump(feet);
    const int reach = phase == standing ? m_flight.running.right + carried : m_flight.falling.right;
    m_flood.split(spread(feet, Axis::Across, reach), [&](FootRect part) { descend(part, drops, next); });
}

void ModernStepper::walk(FootRect feet, int reach) {
    // Corner correction adds a further move along each axis.
    const int slip = m_stage.physics.climbSpeed;
    m_flood.split(spread(feet, Axis::Across, reach), [&](FootRect across) {
        m_flood.split(spread(across, Axis::Down, m_stage.physics.runSpeed + slip), [&](FootRect down) {
            m_flood.split(spread(down, Axis::Across, slip), [this](FootRect part) { land(part); });
        });
    });
}

void ModernStepper::climb(FootRect feet) {
    const int speed = m_stage.physics.climbSpeed;
    m_flood.split(spread(feet, Axis::Across, speed, true),
                  [&](FootRect part) { m_flood.add(spread(part, Axis::Down, speed, true), standing); });
}

void ModernStepper::rise(FootRect feet, int step) {
    const Flight::Choice& choice = m_flight.rises[step];
    m_flood.split(spread(feet, Axis::Across, m_flight.rising.right), [&](FootRect part) {
        riseBy(part, choice.held, true);
        if (choice.released.next != choice.held.next)
            riseBy(part, choice.released, true);
    });
}

void ModernStepper::riseBy(FootRect feet, Flight::Rise rise, bool slips) {
    const int goal = feet.y - rise.height;
    const int highest = feet.y + m_leastSolid.sweep(body(feet.x, feet.y), Axis::Down, -rise.height);
    m_flood.add(FootRect::fromEdges(feet.x, highest, feet.right(), feet.bottom() - rise.height),
                m_firstRise + rise.next);

    // Each ceiling on the way, breakable or not, may end the rise or turn it aside.
    for (int y = feet.y; y >= highest; --y) {
        y += m_mostSolid.sweep(body(feet.x, y), Axis::Down, goal - y);
        if (y == goal || y < highest)
            return;
        m_flood.add({feet.x, y, feet.width, 1}, m_firstFall);
        if (!slips)
            continue;
        // Both ways round are tried, since which one is free depends on the blocks that are left.
        const FootRect zone = m_flood.zoneAround(feet.corner());
        const int tile = m_stage.tileSize * finePixel;
        const int width = m_size.width * finePixel;
        for (const int x : {(floorDiv(zone.x, tile) + 1) * tile, floorDiv(zone.x + width - 1, tile) * tile - width}) {
            const int from = std::clamp(x, feet.x, feet.right() - 1);
            if (game::magnitude(x - from) > tile / 4 ||
                m_leastSolid.sweep(body(from, y), Axis::Across, x - from) != x - from ||
                m_leastSolid.sweep(body(x, y), Axis::Down, -1) == 0)
                continue;
            const int top = y + m_leastSolid.sweep(body(x, y), Axis::Down, goal - y);
            m_flood.add(FootRect::fromEdges(x, top, x + 1, y + 1), m_firstRise + rise.next);
            riseBy({x, y, 1, 1}, {y - goal, rise.next}, false);
        }
    }
}

void ModernStepper::descend(FootRect feet, std::pair<int, int> drops, int nextPhase) {
    const int last = feet.bottom() - 1;
    const int free = m_leastSolid.sweep(body(feet.x, last), Axis::Down, drops.second + 1);
    m_flood.add(FootRect::fromEdges(feet.x, feet.y + drops.first, feet.right(), last + free), nextPhase);

    const int lowest = last + std::min(free, drops.second);
    for (int y = last; y <= lowest; ++y) {
        y += m_mostSolid.sweep(body(feet.x, y), Axis::Down, lowest + 1 - y);
        if (y <= lowest)
            land({feet.x, y, feet.width, 1});
    }
}

void ModernStepper::land(FootRect feet) {
    // He can walk anywhere in a zone without hazards, so the whole zone is added at once.
    FootRect zone = m_flood.zoneAround(feet.corner());
    if (!m_stage.topDown())
        zone = {zone.x, feet.y, zone.width, 1};
    const bool safe = !game::has(m_leastSolid.under(bodies(zone).grown(finePixel)), Behaviour::Hazard);
    m_flood.add(safe ? zone : feet, standing);
}

} // namespace scrollwork::proof
