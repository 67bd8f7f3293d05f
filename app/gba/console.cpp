#include "app/gba/console.h"

namespace scrollwork::gba::console {
namespace {

constexpr std::uint16_t blankInterrupt = 1;

enum class Button { A, B, Select, Start, Right, Left, Up, Down, R, L };

bool isHeld(Button button, unsigned keys) {
    return !(keys >> int(button) & 1);
}

} // namespace

void startUp() {
    constexpr std::uint16_t quickCartridge = 0x4317;
    constexpr std::uint16_t signalBlanks = 1 << 3;
    constexpr std::uint16_t timerRuns = 1 << 7;
    constexpr std::uint16_t timerCountsOverflows = 1 << 2;
    at(waitStates) = quickCartridge;
    at(displayStatus) = signalBlanks;
    // The master interrupt enable stays off: the interrupt only wakes the processor, and needs no handler.
    at(interruptsEnabled) = blankInterrupt;
    at(timers + 6) = timerRuns | timerCountsOverflows;
    at(timers + 2) = timerRuns;
}

bool awaitBlank() {
    const bool missed = at(interruptsRaised) & blankInterrupt;
    at(interruptsRaised) = blankInterrupt;
    // The BIOS's Halt.
    asm volatile("swi 2" ::: "r0", "r1", "r2", "r3", "memory");
    at(interruptsRaised) = blankInterrupt;
    return !missed;
}

Input heldKeys() {
    constexpr struct {
        Button button;
        Key key;
    } bindings[] = {{Button::Left, Key::Left}, {Button::Right, Key::Right}, {Button::Up, Key::Up},
                    {Button::Down, Key::Down}, {Button::A, Key::Jump},      {Button::B, Key::Shoot},
                    {Button::R, Key::Kick},    {Button::L, Key::Kick}};
    const unsigned keys = at(keypad);
    Input input;
    for (const auto binding : bindings)
        if (isHeld(binding.button, keys))
            input = input.with(binding.key);
    return input;
}

bool startIsHeld() {
    return isHeld(Button::Start, at(keypad));
}

} // namespace scrollwork::gba::console
