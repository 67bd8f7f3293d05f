#include "core/proof/classic_tricks.h"

#include "core/game/classic_probe.h"
#include "core/proof/spans.h"

#include <set>

namespace scrollwork::proof {
namespace {

using namespace game::classic;
using game::finePixel;

/// A kick moves three steps at most before its first floor test, and three after its last.
constexpr int kickCarries = 3 * kickStride;
/// A running shot's step plus the first step of a run, which ends in a floor test.
constexpr int shotCarries = shotStride + 2;

/// Floods whole spans of a pixel row at once, since the player gets farthest from a span's two ends.
class TrickFlood {
public:
    explicit TrickFlood(const EnvelopeQuery& query)
        : m_budget(query.budget), m_flight(query.flight), m_collision(query.task.cache().mostSolid()),
          m_stage(m_collision.stage()), m_tile(m_stage.tileSize),
          m_stride(std::max(m_flight.running.left / finePixel, shotStride)),
          m_shapes(shapesOf(*m_stage.sprites, {Role::Stand, Role::Run, Role::KickLeft, Role::KickRight, Role::DrawGun,
                                               Role::Fire, Role::Recoil, Role::RunGun, Role::Fall, Role::FallGun})) {
        for (const game::Shape& shape : m_shapes) {
            m_narrowest = std::min(m_narrowest, shape.boundWidth);
            m_widest = std::max(m_widest, shape.boundWidth);
        }
    }

    bool follow(PixelPos start, const std::function<bool(PixelRect)>& touch) {
        if (!leftmost())
            return false;
        stand(start.y, {start.x, start.x + 1});
        // From the top down, so that a row has mostly finished growing before it is processed.
        while (!m_waiting.empty()) {
            const int y = m_waiting.extract(m_waiting.begin()).value();
            for (Span span : m_standing[y].within(wholeRow)) {
                for (Span before; std::exchange(before, span) != span;)
                    span = walked(y, span);
                m_standing[y].add(span);
                glide(y, span);
                if (!jump(y, span, touch) || m_budget.usedUp())
                    return false;
            }
        }
        return true;
    }

    std::optional<int> leftmost() const {
        for (int left = leftmostStride(); left > -m_tile; left -= backOffFacingRight) {
            const CellRect probed =
                m_stage.cellsUnder(PixelRect::fromEdges(std::max(0, left - backOffFacingRight + m_narrowest), 0,
                                                        std::max(1, left + m_widest), m_stage.bounds().bottom()));
            if (probed.right() < m_stage.size.width && !(m_collision.traitsIn(probed) & (solidLeft | solidRight)))
                return left;
        }
        return {};
    }

private:
    static constexpr Span wholeRow{INT32_MIN, INT32_MAX};

    int leftmostStride() const { return m_tile + 1 - m_stride; }
    int rightmostStride() const { return m_stage.bounds().right() + m_stride; }
    /// The row of cells in which a foot at `y` looks for a floor.
    int floorRowAt(int y) const { return m_stage.inTiles(y + 1); }

    void stand(int y, Span span) {
        if (m_standing[y].add(span))
            m_waiting.insert(y);
    }

    Span widened(Span span, int left, int right) const {
        return {std::min(span.left, std::max(span.left - left, leftmostStride())),
                std::max(span.right, std::min(span.right + right, rightmostStride()))};
    }

    /// Where some frame finds a floor in a row of cells.
    const Spans& floorsIn(int row) {
        const auto [entry, isNew] = m_floors.try_emplace(row);
        for (int column = -1; isNew && column * m_tile < rightmostStride(); ++column) {
            const CellRect probed{column - 1, std::max(row, 0), ceilDiv(m_widest, m_tile) + 3, 1};
            const bool mayHaveFloor = row >= m_stage.size.height || (m_collision.traitsIn(probed) & solidTop);
            m_budget.spend(mayHaveFloor ? m_tile / 4 : 1);
            for (int x = column * m_tile; mayHaveFloor && x < (column + 1) * m_tile; ++x)
                if (std::ranges::any_of(m_shapes, [&](const game::Shape& shape) {
                        return game::ClassicProbe(m_stage, {x, row * m_tile}, shape).blocked(Side::Down);
                    }))
                    entry->second.add({x, x + 1});
        }
        return entry->second;
    }

    /// What backing off, running and kicking add to a span.
    Span walked(int y, Span span) {
        m_budget.spend(4 * int(m_shapes.size()));
        Span reach = span;
        for (const game::Shape& shape : m_shapes)
            reach = {std::min(reach.left, game::ClassicProbe(m_stage, {span.left, y}, shape).backedOff(Side::Right).x),
                     std::max(reach.right,
                              game::ClassicProbe(m_stage, {span.right - 1, y}, shape).backedOff(Side::Left).x + 1)};
        const int most = std::max({kickCarries, shotCarries, m_stride});
        const Spans& floors = floorsIn(floorRowAt(y));
        if (const std::vector<Span> near = floors.within(widened(reach, most, most)); !near.empty()) {
            const Span kicked = widened({near.front().left, near.back().right}, kickCarries, kickCarries);
            reach = {std::min(reach.left, kicked.left), std::max(reach.right, kicked.right)};
        }
        return reach;
    }

    void glide(int y, Span span) {
        const int row = floorRowAt(y);
        if (row >= m_stage.size.height)
            return;
        const Span strode = widened(span, shotStride, shotStride);
        stand(y + glideDrop, strode);
        // A glide that a floor cuts short goes on just above it.
        if (floorRowAt(y + glideDrop) > row)
            for (const Span floor : floorsIn(row + 1).within(strode))
                stand((row + 1) * m_tile - 2, floor);
    }

    /// How many steps the slowest fall takes to go farther than `depth`.
    int stepsToPass(int depth) const {
        int steps = 0;
        for (; depth >= 0; ++steps)
            depth -= m_flight.drop(steps) / finePixel;
        return steps;
    }

    bool jump(int y, Span span, const std::function<bool(PixelRect)>& touch) {
        const int apex = y - m_flight.totalRise() / finePixel;
        const int rising = int(m_flight.rises.size());
        // The last step of a fall can take him past the row of the level's bottom.
        const int lowest = std::max(m_stage.size.height + 2, floorRowAt(y));
        for (int row = std::max(-1, floorRowAt(apex)); row <= lowest; ++row) {
            m_budget.spend(2);
            const int falling = stepsToPass((row + 1) * m_tile - apex);
            const int left = (rising * m_flight.rising.left + falling * m_flight.falling.left) / finePixel;
            const int right = (rising * m_flight.rising.right + falling * m_flight.falling.right) / finePixel;
            // Far enough down, a glide gets everywhere that the jump does.
            if ((row * m_tile - y) / glideDrop * shotStride > std::max(left, right))
                break;
            const Span flown = widened(span, left, right);
            if (!m_flown[row].add(flown))
                continue;
            if (!touch(PixelRect::fromEdges(flown.left, row * m_tile - 1, flown.right, (row + 1) * m_tile - 1)))
                return false;
            for (const Span floor : floorsIn(row).within(flown))
                stand(row * m_tile, floor);
        }
        return true;
    }

    StepBudget& m_budget;
    const Flight& m_flight;
    game::CollisionMap m_collision;
    const game::Stage& m_stage;
    int m_tile;
    int m_stride;
    Shapes m_shapes;
    int m_narrowest = INT32_MAX; ///< Of the shapes' boxes.
    int m_widest = 0;

    std::map<int, Spans> m_standing; ///< By rows of pixels.
    std::set<int> m_waiting;
    std::map<int, Spans> m_floors; ///< These two are by rows of cells.
    std::map<int, Spans> m_flown;
};

} // namespace

Shapes shapesOf(const game::SpriteTable& sprites, std::initializer_list<Role> roles) {
    Shapes shapes;
    for (const Role role : roles)
        for (int index = 0; index < sprites.clips[int(role)].count; ++index) {
            const game::Shape& shape = sprites.shape(role, index);
            if (std::ranges::none_of(shapes, [&](const game::Shape& other) {
                    return other.size == shape.size && other.boundWidth == shape.boundWidth;
                }))
                shapes.push_back(shape);
        }
    return shapes;
}

std::optional<int> leftmostByTricks(const EnvelopeQuery& query) {
    return TrickFlood(query).leftmost();
}

bool followTricks(const EnvelopeQuery& query, PixelPos start, const std::function<bool(PixelRect)>& touch) {
    return TrickFlood(query).follow(start, touch);
}

} // namespace scrollwork::proof
