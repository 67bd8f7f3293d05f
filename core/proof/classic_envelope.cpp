#include "core/game/classic_probe.h"
#include "core/proof/classic_tricks.h"
#include "core/proof/envelope.h"
#include "core/proof/flood.h"

namespace scrollwork::proof {
namespace {

using game::finePixel;

PixelSize largestOf(const Shapes& shapes) {
    PixelSize size;
    for (const game::Shape& shape : shapes)
        size = {std::max(size.width, shape.size.width), std::max(size.height, shape.size.height)};
    return size;
}

/// Floods a level by the classic rules, with rectangles of whole pixels. The phases are: on a floor, each step of a
/// jump, each step of a fall.
class ClassicFlood {
public:
    ClassicFlood(const EnvelopeQuery& query, bool quirks)
        : m_query(query), m_flight(query.flight), m_collision(query.task.cache().mostSolid()),
          m_stage(m_collision.stage()), m_quirks(quirks), m_running(shapesOf(*m_stage.sprites, {Role::Run})),
          m_rising(shapesOf(*m_stage.sprites, {Role::Rise, quirks ? Role::RiseGun : Role::Rise})),
          m_falling(shapesOf(*m_stage.sprites, {Role::Fall, quirks ? Role::FallGun : Role::Fall})),
          m_largest(largestOf(
              quirks ? shapesOf(*m_stage.sprites, {Role::Stand, Role::Run, Role::Rise, Role::Fall, Role::RiseGun,
                                                   Role::FallGun, Role::KickLeft, Role::KickRight, Role::DrawGun,
                                                   Role::Fire, Role::Recoil, Role::RunGun})
                     : shapesOf(*m_stage.sprites, {Role::Stand, Role::Run, Role::Rise, Role::Fall}))),
          m_firstFall(firstRise + int(m_flight.rises.size())),
          m_flood(zonesOf(game::Axis::Across), zonesOf(game::Axis::Down), m_firstFall + int(m_flight.drops.size()),
                  m_firstFall),
          m_envelope{.touched = CellMask(m_stage.size), .floors = CellMask(m_stage.size)} {}

    /// The envelope of running and jumping only.
    Envelope from(const game::Player& player) {
        const PixelRect place = PixelRect::at(game::pixelOf(player.foot));
        touch(place);
        // A level begins with a run, which cannot turn into a jump without a floor.
        player.action == game::Action::Run ? run(place) : add(place, onFloor);
        return runFlood();
    }

    /// Kicks and shots let the player stand in mid-air, glide down and back through walls. So this assumes that he can
    /// stand anywhere at or below the highest floor reached, and follows only his jumps from there.
    Envelope anywhereBelow(int y) {
        if (const std::optional<int> left = leftmostByTricks(m_query)) {
            m_leftmost = *left;
            standAnywhereBelow(y);
            return runFlood();
        }
        return {Envelope::Result::MaybeReachable};
    }

    /// Bounds how far the tricks take him sideways, as anywhereBelow bounds how high.
    Envelope byTricksFrom(const game::Player& player) {
        m_envelope.complete = followTricks(m_query, game::pixelOf(player.foot), [this](PixelRect places) {
            m_query.budget.spend(int(m_stage.cellsUnder(areaOf(places)).size().area()) / 16);
            touch(places);
            return !m_reached;
        });
        return finished();
    }

    int highestFloor() const { return m_highest; }

private:
    static constexpr int onFloor = 0;
    static constexpr int firstRise = 1;

    /// Zones end wherever a probe of an airborne frame crosses into the next cell. Above the level the head's probe
    /// rounds the other way, which adds one more boundary.
    AxisZones zonesOf(game::Axis axis) const {
        std::vector<int> offsets{0, axis == game::Axis::Across ? 1 : -1};
        for (const Shapes* shapes : {&m_rising, &m_falling})
            for (const game::Shape& shape : *shapes)
                if (axis == game::Axis::Across)
                    offsets.insert(offsets.end(), {-shape.size.width, -shape.boundWidth});
                else
                    offsets.insert(offsets.end(), {shape.size.height, shape.size.height + 1, shape.size.height + 2});
        for (int& offset : offsets)
            offset *= finePixel;
        return {m_stage.tileSize * finePixel, std::move(offsets)};
    }

    static FootRect feetOf(PixelRect places) {
        return FootRect::at(game::fineOf(places.corner()), {places.width * finePixel, places.height * finePixel});
    }
    void add(PixelRect places, int phase) { m_flood.add(feetOf(places), phase); }
    template <class Visit>
    void split(PixelRect places, Visit visit) const {
        m_flood.split(feetOf(places), [&](FootRect part) { visit(game::pixelsOf(part)); });
    }
    game::ClassicProbe probe(PixelPos at, const game::Shape& shape) const { return {m_stage, at, shape}; }

    Envelope runFlood() {
        constexpr int costOfRect = 6;
        const auto advance = [this](FootRect feet, int phase) {
            const PixelRect places = game::pixelsOf(feet);
            touch(places);
            if (phase == onFloor)
                stand(places);
            else if (phase < m_firstFall)
                rise(places, phase - firstRise);
            else
                fall(places, phase - m_firstFall);
            return !(m_reached && (m_quirks || m_query.trapped));
        };
        m_envelope.complete = m_flood.run(m_query.budget, costOfRect + stepCost(m_stage), advance);
        return finished();
    }

    Envelope finished() {
        using enum Envelope::Result;
        m_envelope.result = m_reached ? MaybeReachable : m_envelope.complete ? Unreachable : TooLarge;
        return std::move(m_envelope);
    }

    PixelRect areaOf(PixelRect places) const {
        return PixelRect::fromEdges(places.x, places.y + 1 - m_largest.height, places.right() - 1 + m_largest.width,
                                    places.bottom());
    }

    void touch(PixelRect places) {
        m_envelope.touched.add(m_stage.cellsUnder(areaOf(places).grown(1)));
        testGoal(areaOf(places));
    }

    void testGoal(PixelRect area) {
        const game::Traits nearby = m_collision.traitsIn(m_stage.cellsUnder(area.grown(1)));
        m_reached = m_reached || m_query.reachesGoal(area, nearby);
    }

    /// A frame that moves by more than half a tile also touches all that lies between its two heights.
    void touchBetween(PixelRect to, PixelRect from) {
        const int top = std::min(to.y, from.y);
        const int bottom = std::max(to.bottom(), from.bottom());
        if (bottom - top - 1 > m_stage.tileSize / 2 && (!m_query.task.cell() || m_query.trapped))
            testGoal(areaOf(PixelRect::fromEdges(to.x, top, to.right(), bottom)));
    }

    void stand(PixelRect places) {
        if (m_quirks)
            return standAnywhereBelow(places.y);
        m_envelope.floors.add(m_stage.cellsUnder({places.x, places.y, places.width + m_largest.width - 1, 1}));
        add(places, firstRise);
        for (int y = places.y; y < places.bottom(); ++y)
            run({places.x, y, places.width, 1});
    }

    /// Running frames differ in size, so each pixel is tried with each of them.
    void run(PixelRect places) {
        m_highest = std::min(m_highest, places.y);
        const auto some = [this](PixelPos at, Side side, bool blocked) {
            return std::ranges::any_of(
                m_running, [&](const game::Shape& shape) { return probe(at, shape).blocked(side) == blocked; });
        };
        PixelRect reach = places;
        forEachPoint(places, [&](PixelPos at) {
            if (some(at, Side::Left, false))
                reach = reach.united(PixelRect::at(at - PixelPos{m_flight.running.left / finePixel, 0}));
            if (some(at, Side::Right, false))
                reach = reach.united(PixelRect::at(at + PixelPos{m_flight.running.right / finePixel, 0}));
        });
        forEachPoint(reach, [&](PixelPos at) {
            if (some(at, Side::Down, true))
                add(PixelRect::at(at), onFloor);
            if (some(at, Side::Down, false))
                add(PixelRect::at(at), m_firstFall);
        });
    }

    PixelRect drifted(PixelRect places, const game::Shape& shape, Flight::Drift most) const {
        const int left = probe(places.corner(), shape).sweep(Side::Left, most.left / finePixel);
        const int right = probe({places.right() - 1, places.y}, shape).sweep(Side::Right, most.right / finePixel);
        return PixelRect::fromEdges(places.x - left, places.y, places.right() + right, places.bottom());
    }

    void rise(PixelRect places, int step) {
        const Flight::Choice& choice = m_flight.rises[step];
        const int fall = int(m_flight.rises.size());
        for (const game::Shape& shape : m_rising)
            split(drifted(places, shape, m_flight.rising), [&](PixelRect part) {
                const int headroom = probe(part.corner(), shape).sweep(Side::Up, choice.held.height / finePixel);
                for (const Flight::Rise wish : {choice.held, choice.released}) {
                    const int height = wish.height / finePixel;
                    if (headroom >= height && !probe(part.corner(), shape).blocked(Side::Up)) {
                        add(part.moved({0, -height}), firstRise + wish.next);
                        touchBetween(part.moved({0, -height}), part);
                        continue;
                    }
                    // A rise that a ceiling cuts short goes on at the lesser speed.
                    for (int y = part.y; y < part.bottom(); ++y) {
                        const int risen = probe({part.x, y}, shape).sweep(Side::Up, height);
                        add({part.x, y - risen, part.width, 1}, firstRise + fall - risen);
                        touchBetween({part.x, y - risen, part.width, 1}, {part.x, y, part.width, 1});
                    }
                }
            });
    }

    void fall(PixelRect places, int step) {
        if (m_quirks && places.y >= m_highest)
            return;
        const auto [least, most] = m_flight.dropsFrom(step);
        const int next = m_firstFall + std::min(step + 1, int(m_flight.drops.size()) - 1);
        const PixelRect lower = places.moved({0, least / finePixel}).united(places.moved({0, most / finePixel}));
        for (const game::Shape& shape : m_falling)
            split(lower, [&](PixelRect dropped) {
                split(drifted(dropped, shape, m_flight.falling), [&](PixelRect part) {
                    const bool lands = probe(part.corner(), shape).blocked(Side::Down);
                    if (lands)
                        part = {part.x, m_stage.inTiles(part.y + 1) * m_stage.tileSize, part.width, 1};
                    add(part, lands ? onFloor : next);
                    touchBetween(part, places);
                });
            });
    }

    void standAnywhereBelow(int y) {
        const int top = m_stage.inTiles(y) * m_stage.tileSize;
        if (top >= m_highest)
            return;
        // There is nothing to collide with right of the level, so one tile of that space is enough.
        const int right = m_stage.bounds().right() + m_stage.tileSize;
        const int bottom = std::min(m_highest, m_stage.bounds().bottom() + m_stage.tileSize);
        m_query.budget.spend(m_stage.size.width * ceilDiv(bottom - top + m_largest.height, m_stage.tileSize) / 8);
        testGoal(areaOf(PixelRect::fromEdges(m_leftmost - game::classic::backOffFacingRight,
                                             top - game::classic::kickLift, right, bottom)));
        const int jumpHeight = m_flight.totalRise() / finePixel;
        if (!m_reached)
            add(PixelRect::fromEdges(m_leftmost, top, right, std::min(bottom, top + jumpHeight + 1)), firstRise);
        m_highest = top;
    }

    const EnvelopeQuery& m_query;
    const Flight& m_flight;
    game::CollisionMap m_collision;
    const game::Stage& m_stage;
    bool m_quirks;
    Shapes m_running;
    Shapes m_rising;
    Shapes m_falling;
    PixelSize m_largest;
    int m_firstFall;
    Flood m_flood;
    Envelope m_envelope;
    int m_highest = INT32_MAX;
    int m_leftmost = 0;
    bool m_reached = false;
};

} // namespace

Envelope classicEnvelope(const EnvelopeQuery& query) {
    const game::Player player = query.trapped ? *query.trapped : game::playerAtStart(query.task.cache().mostSolid());
    if (query.precision == Precision::Fine)
        return ClassicFlood(query, true).byTricksFrom(player);
    ClassicFlood plain(query, false);
    Envelope envelope = plain.from(player);
    if (envelope.result == Envelope::Result::Unreachable && !query.trapped &&
        ClassicFlood(query, true).anywhereBelow(plain.highestFloor()).result != Envelope::Result::Unreachable)
        envelope.result = Envelope::Result::ByQuirks;
    return envelope;
}

} // namespace scrollwork::proof
