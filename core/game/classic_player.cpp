#include "core/game/classic_probe.h"
#include "core/game/moves.h"

namespace scrollwork::game {
namespace {

/// One frame of the 1994 game's player. The numbers, including the asymmetric ones, are that game's.
class ClassicStep {
public:
    ClassicStep(Player& player, const Stage& stage, Input input, StepResult& result)
        : m_player(player), m_moves(player.classic), m_stage(stage), m_input(input), m_result(result) {}

    void run(int ticks) {
        // No threshold is higher. Capping the timers keeps equivalent states equal.
        constexpr int longestWait = 17;
        m_moves.timer = std::uint8_t(std::min(m_moves.timer + ticks, longestWait));
        m_moves.sinceShot = std::uint8_t(std::min(m_moves.sinceShot + ticks, longestWait));
        m_result.cameraAnchor = at();
        const bool settingUp = m_moves.settingUp;
        m_moves.settingUp = false;
        switch (m_player.action) {
        case Action::Run: return runOn();
        case Action::Jump: return settingUp ? setUpJump() : jump();
        case Action::Fall: return settingUp ? setUpFall() : fall();
        case Action::Kick: return settingUp ? setUpKick() : kick();
        case Action::Shoot: return settingUp ? setUpShot() : shoot();
        default: return stand();
        }
    }

private:
    PixelPos at() const { return pixelOf(m_player.foot); }
    ClassicProbe probe() const { return {m_stage, at(), m_stage.sprites->shape(m_moves.role, m_moves.index)}; }
    bool holds(Key key) const { return m_input.holds(key); }
    bool holdsArrow() const { return holds(Key::Left) || holds(Key::Right); }
    bool holdsForward() const { return holds(m_player.facesLeft ? Key::Left : Key::Right); }
    bool onFloor() const { return probe().blocked(Side::Down); }

    void show(Role role, int index = 0) {
        m_moves.role = role;
        m_moves.index = std::uint8_t(index);
    }

    void become(Action action) {
        m_player.action = action;
        m_moves.settingUp = action != Action::Stand && action != Action::Run;
        m_moves.speed = m_moves.thrust = 0;
        m_moves.count = 0;
    }

    bool timerPassed(int threshold) {
        if (m_moves.timer <= threshold)
            return false;
        m_moves.timer = 0;
        return true;
    }

    void shift(PixelPos by) { m_player.foot = m_player.foot + fineOf(by); }

    /// Moves the player, and asks the camera to follow.
    void go(Side side, int distance) {
        shift(towards<PixelPos>(side, distance));
        m_result.scroll = m_result.scroll + towards<PixelPos>(side, distance);
        const bool anchorsBeforeMove = m_player.action == Action::Jump && side == Side::Right;
        if (side == Side::Up || side == Side::Down)
            m_result.cameraAnchor.y = at().y;
        else if (!anchorsBeforeMove)
            m_result.cameraAnchor.x = at().x;
    }
    void sweep(Side side, int most) { go(side, probe().sweep(side, most)); }

    /// Tests for a wall only once, before moving the whole distance.
    void stride(int distance) {
        if (!probe().blocked(m_player.front()))
            go(m_player.front(), distance);
    }
    void strideSweptRightward(int distance) { m_player.facesLeft ? stride(distance) : sweep(Side::Right, distance); }

    bool startsAct() {
        if (holds(Key::Kick))
            become(Action::Kick);
        else if (holds(Key::Jump))
            become(Action::Jump);
        else if (holds(Key::Shoot))
            become(Action::Shoot);
        return m_moves.settingUp;
    }

    void startRunning() {
        become(Action::Run);
        m_moves.speed = 1;
        show(Role::Run);
    }

    void stand() {
        show(Role::Stand);
        if (holdsArrow()) {
            m_player.facesLeft = !holds(Key::Right);
            startRunning();
        } else if (!startsAct()) {
            m_result.look = holds(Key::Down) ? 1 : -int(holds(Key::Up));
        }
    }

    void runOn() {
        m_moves.speed = std::int8_t(std::min(m_moves.speed + 1, 8));
        stride(m_moves.speed);
        if (timerPassed(3))
            show(Role::Run, m_moves.index < 5 ? m_moves.index + 1 : 0);

        if (!holdsArrow()) {
            become(Action::Stand);
        } else if (m_player.facesLeft != holds(Key::Left)) {
            m_player.facesLeft = holds(Key::Left);
            m_moves.speed = 0;
        }
        if (!onFloor())
            become(Action::Fall);
        else
            startsAct();
    }

    void setUpFlight(Role role, int speed, int thrust) {
        show(role);
        m_moves.speed = std::int8_t(speed);
        m_moves.thrust = std::int8_t(holdsArrow() ? thrust : 0);
        m_moves.sinceShot = 0;
    }
    void setUpJump() { setUpFlight(Role::Rise, -15, 50); }
    void setUpFall() { setUpFlight(Role::Fall, 1, 100); }

    void shootInFlight(Role unarmed, Role armed) {
        show(holds(Key::Shoot) ? armed : unarmed);
        if (holds(Key::Shoot) && m_moves.sinceShot > 15) {
            m_result.shoots = true;
            m_moves.sinceShot = 0;
        }
    }

    void drift(int fastAbove, int fast, int middling, int slow) {
        sweep(m_player.front(), m_moves.thrust > fastAbove ? fast : m_moves.thrust > 0 ? middling : slow);
        m_moves.thrust = std::int8_t(std::max(0, m_moves.thrust - 1));
    }

    void jump() {
        if (!timerPassed(5))
            return;
        shootInFlight(Role::Rise, Role::RiseGun);
        if (holdsArrow()) {
            m_player.facesLeft = holds(Key::Left);
            drift(m_player.facesLeft ? 30 : 50, 12, 6, 3);
        }
        const int speed = holds(Key::Jump) ? m_moves.speed + 1 : m_moves.speed / 4;
        const int rise = probe().sweep(Side::Up, -speed);
        m_moves.speed = std::int8_t(-rise);
        go(Side::Up, rise);
        if (rise == 0)
            become(Action::Fall);
    }

    void fall() {
        if (!timerPassed(5))
            return;
        shootInFlight(Role::Fall, Role::FallGun);
        if (m_moves.speed < 15)
            m_moves.speed = std::int8_t(m_moves.speed + m_moves.count++);
        go(Side::Down, m_moves.speed);
        if (holdsForward())
            drift(50, 3, 2, 1);
        if (onFloor()) {
            shift({0, m_stage.inTiles(at().y + 1) * m_stage.tileSize - at().y});
            become(Action::Stand);
        }
    }

    void backOff() { shift(probe().backedOff(m_player.front()) - at()); }

    void setUpKick() {
        m_moves.timer = 0;
        show(m_player.facesLeft ? Role::KickLeft : Role::KickRight);
        backOff();
    }

    void dropToBase() {
        shift({0, m_moves.lift});
        m_moves.lift = 0;
    }

    /// `count` is the frame of the kick in its low three bits, and the steps spent on the hold frame above them.
    void kick() {
        if (!timerPassed(10))
            return;
        constexpr int mostHolds = 8;
        const int holdFrame = m_player.facesLeft ? 3 : 1;
        const int lastFrame = m_player.facesLeft ? 5 : 3;
        int frame = m_moves.count & 7;
        int held = m_moves.count >> 3;
        if (frame != holdFrame || !holds(Key::Kick) || held == mostHolds)
            ++frame;
        if (frame > lastFrame) {
            dropToBase();
            return become(Action::Stand);
        }
        if (m_player.facesLeft)
            show(Role::KickLeft, frame);
        else
            show(frame == lastFrame ? Role::Stand : Role::KickRight, frame == holdFrame);
        strideSweptRightward(holdsForward() ? classic::kickStride : 1);

        if (frame == holdFrame) {
            // The player is back at his base y on reaching the hold frame, and after each bounce.
            const bool rises = ++held % 2 == 1;
            dropToBase();
            if ((held == 1 || !rises) && !onFloor())
                return become(Action::Fall);
            m_moves.lift = std::uint8_t(rises ? probe().sweep(Side::Up, classic::kickLift) : 0);
            shift({0, -m_moves.lift});
        }
        m_moves.count = std::uint8_t(held << 3 | frame);
    }

    void setUpShot() {
        m_moves.timer = 0;
        if (!m_player.facesLeft && holds(Key::Right))
            backOff();
    }

    void shoot() { holdsArrow() ? shootRunning() : shootAtRest(); }

    void shootAtRest() {
        if (timerPassed(16)) {
            const Role shown = m_moves.role;
            m_result.shoots = shown == Role::DrawGun || shown == Role::Fire || shown == Role::Recoil;
            show(!m_result.shoots ? Role::DrawGun : shown == Role::Fire ? Role::Recoil : Role::Fire);
        }
        if (!holds(Key::Shoot))
            become(Action::Stand);
        else if (!onFloor())
            become(Action::Fall);
        else if (holds(Key::Jump))
            become(Action::Jump);
    }

    void shootRunning() {
        if (m_player.facesLeft == holds(Key::Right)) {
            m_player.facesLeft = !m_player.facesLeft;
            return become(Action::Shoot);
        }
        if (timerPassed(3)) {
            show(Role::RunGun, m_moves.role == Role::RunGun && m_moves.index < 2 ? m_moves.index + 1 : 0);
            m_result.shoots = m_moves.index == 1;
            strideSweptRightward(classic::shotStride);
        }
        if (!holds(Key::Shoot))
            startRunning();
        else if (!onFloor())
            sweep(Side::Down, classic::glideDrop);
        else if (holds(Key::Jump))
            become(Action::Jump);
    }

    Player& m_player;
    ClassicMoves& m_moves;
    const Stage& m_stage;
    Input m_input;
    StepResult& m_result;
};

} // namespace

void stepClassic(Player& player, const Stage& stage, Input input, int ticks, StepResult& result) {
    ClassicStep(player, stage, input, result).run(ticks);
}

} // namespace scrollwork::game
