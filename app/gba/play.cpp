#include "app/gba/console.h"
#include "app/gba/display.h"
#include "core/game/game.h"

#include <new>

/// The linker script puts this at the player's end.
extern "C" const std::uint8_t gameData[];

namespace scrollwork::gba {
namespace {

class Player {
public:
    Player(Data data, WorkRam& ram) : m_data(data), m_ram(ram), m_world(data, ram.damageIndex), m_display(data, ram) {}

    /// Returns when the game is finished and Start is pressed.
    void playGame() {
        game::begin(m_ram.state, m_world.stage(m_data.game().firstLevel));
        const int rate = game::framesPerSecond(m_data[m_data.game().rules].front());
        game::LevelKey loaded = 0;
        std::uint32_t blankStart = 0;
        while (!m_ram.state.finished || !console::startIsHeld()) {
            const bool loads = loaded != m_ram.state.level;
            const RomLevel& level = m_world.level(loaded = m_ram.state.level);
            if (loads) {
                console::awaitBlank();
                m_ram.gauges.shownFrame = -1;
                m_display.load(level);
            }
            m_display.prepare(level);
            m_ram.gauges.frameCycles = loads ? 0 : console::cycles() - blankStart;

            m_ram.gauges.droppedFrames += !console::awaitBlank() && !loads;
            blankStart = console::cycles();
            m_display.show();
            m_ram.gauges.shownFrame = std::int32_t(m_ram.state.frame);
            stepAt(rate);
        }
    }

private:
    /// The classic rules run at other rates, so a blank may bring zero or two steps. A tap between steps is kept.
    void stepAt(int rate) {
        m_pressed.bits |= console::heldKeys().bits;
        const Input input = m_pressed;
        for (m_owed += rate; m_owed >= refreshRate; m_owed -= refreshRate) {
            m_pressed = {};
            m_ram.gauges.steps = m_ram.state.frame + 1;
            game::step(m_ram.state, m_world, input);
        }
    }

    Data m_data;
    WorkRam& m_ram;
    RomWorld m_world;
    Display m_display;
    Input m_pressed;
    int m_owed = 0;
};

} // namespace

extern "C" [[noreturn]] void play() {
    console::startUp();
    static Player player(Data(gameData), *new (reinterpret_cast<void*>(console::workRam)) WorkRam);
    for (;;)
        player.playGame();
}

} // namespace scrollwork::gba
