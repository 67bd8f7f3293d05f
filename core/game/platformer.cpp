#include "core/game/moves.h"

namespace scrollwork::game {
namespace {

/// One frame of the platformer rules.
class PlatformerStep {
public:
    PlatformerStep(Player& player, const CollisionMap& collision, Input input, StepResult& result)
        : m_player(player), m_moves(player.modern), m_collision(collision), m_stage(collision.stage()),
          m_physics(m_stage.physics), m_input(input), m_result(result) {}

    void run() {
        turn();
        const Traits floor = m_player.action == Action::Stand ? floorTraits() : Traits{};
        grabLadder();
        takeOff(floor);
        if (m_player.action == Action::Climb) {
            climb();
            return;
        }
        moveAcross(floor);
        if (rising())
            rise();
        else
            descend();
    }

private:
    FineRect body() const { return fineBodyOf(m_player, m_stage); }
    bool rising() const { return m_moves.arcFrame < 0; }

    Traits floorTraits() const {
        const FineRect area = body();
        return m_collision.under({area.x, area.bottom(), area.width, 1});
    }

    /// True when the whole distance was free.
    bool move(Axis axis, int distance) {
        const int free = m_collision.sweep(body(), axis, distance, m_player.action == Action::Climb);
        m_player.foot = m_player.foot + onAxis<FinePos>(axis, free);
        return free == distance;
    }

    void become(Action action, int arcFrame = 0) {
        m_player.action = action;
        m_moves.arcFrame = std::int16_t(arcFrame);
    }

    void turn() {
        if (m_input.across() != 0)
            m_player.facesLeft = m_input.across() < 0;
        if (m_input.down() != 0 && m_input.across() == 0)
            m_moves.aim = m_input.down() < 0 ? Side::Up : Side::Down;
        else
            m_moves.aim = m_player.facesLeft ? Side::Left : Side::Right;
    }

    bool ladderAt(int top, int bottom) const {
        return has(m_collision.under({body().centre().x, top, 1, bottom - top}), Behaviour::Ladder);
    }
    bool onLadder() const { return ladderAt(body().y, body().bottom()); }

    void grabLadder() {
        if (m_input.down() == 0 || m_player.action == Action::Climb || (rising() && m_input.holds(Key::Jump)))
            return;
        const int feet = body().bottom();
        if (m_input.down() < 0 ? onLadder() : ladderAt(feet, feet + 1)) {
            become(Action::Climb);
            m_moves.speedAcross = 0;
        }
    }

    void takeOff(Traits floor) {
        const bool supported = m_player.action == Action::Stand || m_player.action == Action::Climb;
        const bool pressed = m_input.without(m_moves.held).holds(Key::Jump);
        const bool wanted = pressed || m_moves.bufferFrames > 0;
        const bool allowed = supported || m_moves.coyoteFrames > 0;
        m_moves.bufferFrames = pressed ? m_stage.rules.bufferFrames : std::max(0, m_moves.bufferFrames - 1);
        m_moves.coyoteFrames = supported ? m_stage.rules.coyoteFrames : std::max(0, m_moves.coyoteFrames - 1);

        const FineRect area = body();
        if (!rising() && has(floor | m_collision.at(FinePos{area.centre().x, area.bottom() - 1}), Behaviour::Spring))
            become(Action::Spring, -m_physics.spring.frames);
        else if (wanted && allowed)
            become(Action::Jump, -m_physics.jump.frames);
        else
            return;
        m_moves.bufferFrames = m_moves.coyoteFrames = 0;
        if (magnitude(m_moves.speedAcross) >= m_physics.runSpeed)
            m_moves.speedAcross = std::int16_t(signOf(m_moves.speedAcross) * m_physics.airSpeed);
    }

    void climb() {
        const int speed = m_physics.climbSpeed;
        if (m_input.across() != 0) {
            move(Axis::Across, m_input.across() * speed);
        } else if (m_input.down() != 0) {
            const int middle = body().centre().x;
            const int tile = m_stage.tileSize * finePixel;
            const int ladderMiddle = m_stage.inTiles(middle >> fineShift) * tile + tile / 2;
            move(Axis::Across, std::clamp(ladderMiddle - middle, -speed, speed));
        }

        const int feetBefore = m_player.foot.y;
        const bool landed = !move(Axis::Down, m_input.down() * speed) && m_input.down() > 0;
        if (onLadder() && !landed)
            return;
        // Undo any climb past the ladder's top, so that he stands on it.
        become(Action::Fall);
        move(Axis::Down, std::max(0, feetBefore - m_player.foot.y));
        if (m_collision.supports(body()))
            become(Action::Stand);
    }

    void moveAcross(Traits floor) {
        const bool standing = m_player.action == Action::Stand;
        const int wanted = m_input.across() * (standing ? m_physics.runSpeed : m_physics.airSpeed);
        int grip = standing ? gripOn(floor, m_physics) : m_physics.acceleration;
        const bool braking = m_moves.speedAcross != 0 && signOf(wanted) != signOf(m_moves.speedAcross);
        if (braking && (standing || wanted != 0))
            grip += grip / 2;
        m_moves.speedAcross = std::int16_t(approach(m_moves.speedAcross, wanted, grip));

        const int distance = m_moves.speedAcross + (standing ? conveyedBy(floor, m_physics) : 0);
        if (!move(Axis::Across, distance) && signOf(distance) == signOf(m_moves.speedAcross))
            m_moves.speedAcross = 0;
    }

    void rise() {
        const Arc& arc = m_player.action == Action::Spring ? m_physics.spring : m_physics.jump;
        int frames = std::min(-m_moves.arcFrame, arc.frames);
        if (m_player.action == Action::Jump && !m_input.holds(Key::Jump))
            frames = std::min(frames, arc.frames * 3 / 8 + 1);
        become(frames > 1 ? m_player.action : Action::Fall, 1 - frames);

        const int goal = m_player.foot.y - (std::min(arc.drop(frames), arc.height) - arc.drop(frames - 1));
        if (move(Axis::Down, goal - m_player.foot.y))
            return;
        const int shift = m_collision.cornerShift(body(), Axis::Down, -1, m_stage.tileSize * finePixel / 4);
        if (shift != 0 && signOf(shift) != -m_input.across()) {
            m_player.foot.x += shift;
            if (move(Axis::Down, goal - m_player.foot.y))
                return;
        }
        m_result.struck = beside(pixelsOf(body()), Side::Up, 1);
        become(Action::Fall);
    }

    void descend() {
        if (m_player.action == Action::Stand && m_collision.supports(body()))
            return;
        const int frame = std::min(m_moves.arcFrame + 1, m_physics.fastestFallFrame);
        become(Action::Fall, frame);
        if (!move(Axis::Down, m_physics.fall.drop(frame) - m_physics.fall.drop(frame - 1)) ||
            m_collision.supports(body()))
            become(Action::Stand);
    }

    Player& m_player;
    ModernMoves& m_moves;
    const CollisionMap& m_collision;
    const Stage& m_stage;
    const Physics& m_physics;
    Input m_input;
    StepResult& m_result;
};

} // namespace

void stepPlatformer(Player& player, const CollisionMap& collision, Input input, StepResult& result) {
    PlatformerStep(player, collision, input, result).run();
}

void bounce(Player& player, const Physics& physics) {
    player.action = Action::Jump;
    player.modern.arcFrame = std::int16_t(-physics.jump.frames);
    player.modern.coyoteFrames = 0;
}

} // namespace scrollwork::game
