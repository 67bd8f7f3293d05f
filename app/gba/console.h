#pragma once

#include "core/base/input.h"

#include <cstdint>

/// The Game Boy Advance's registers and memories.
namespace scrollwork::gba::console {

constexpr std::uintptr_t workRam = 0x02000000;
constexpr std::uintptr_t backgroundPalette = 0x05000000;
constexpr std::uintptr_t objectPalette = 0x05000200;
constexpr std::uintptr_t backgroundMemory = 0x06000000;
constexpr std::uintptr_t objectMemory = 0x06010000;
constexpr std::uintptr_t objectAttributes = 0x07000000;

constexpr std::uintptr_t displayControl = 0x04000000;
constexpr std::uintptr_t displayStatus = 0x04000004;
constexpr std::uintptr_t backgroundControls = 0x04000008; ///< 16 bits each.
constexpr std::uintptr_t backgroundScrolls = 0x04000010;  ///< 32 bits each, and only to be written.
constexpr std::uintptr_t dmaChannel3 = 0x040000d4;
constexpr std::uintptr_t timers = 0x04000100;
constexpr std::uintptr_t keypad = 0x04000130;
constexpr std::uintptr_t interruptsEnabled = 0x04000200;
constexpr std::uintptr_t interruptsRaised = 0x04000202;
constexpr std::uintptr_t waitStates = 0x04000204;

/// The lowest is in front. Sprites win over backgrounds of their own priority.
constexpr int panelPriority = 0;
constexpr int frontPriority = 1;
constexpr int spritePriority = 2;

template <class T = std::uint16_t>
volatile T& at(std::uintptr_t address) {
    return *reinterpret_cast<volatile T*>(address);
}

/// Copies by DMA, which halts the processor. Both addresses and `bytes` must be multiples of four, and `bytes` not 0.
[[gnu::always_inline]] inline void copy(std::uintptr_t to, const void* from, std::uint32_t bytes) {
    constexpr std::uint32_t wordsAtOnce = 0x84000000;
    asm volatile("" ::: "memory");
    volatile std::uint32_t* channel = &at<std::uint32_t>(dmaChannel3);
    channel[0] = std::uintptr_t(from);
    channel[1] = to;
    channel[2] = wordsAtOnce | bytes / 4;
}

/// Cycles since start-up, from two timers in a chain.
[[gnu::always_inline]] inline std::uint32_t cycles() {
    for (;;) {
        const std::uint32_t high = at(timers + 4);
        const std::uint32_t low = at(timers);
        if (at(timers + 4) == high)
            return high << 16 | low;
    }
}

void startUp();

/// Sleeps until a vertical blank begins. False if one has begun since the last call, and so was missed.
bool awaitBlank();

Input heldKeys();
bool startIsHeld();

} // namespace scrollwork::gba::console
