#pragma once

#include "core/base/input.h"
#include "core/formats/bytes.h"
#include "core/gba/work_ram.h"

#include <string>
#include <vector>

struct mCore;

namespace scrollwork::test {

/// A ROM running in mGBA, without a window.
class Emulator {
public:
    explicit Emulator(Bytes rom);
    ~Emulator();
    Emulator(const Emulator&) = delete;
    Emulator& operator=(const Emulator&) = delete;

    /// From the start of one vertical blank to the start of the next.
    void runFrame(Input input, bool start = false);

    /// By rows, with red in the lowest byte. The highest is junk.
    const std::vector<std::uint32_t>& screen() const { return m_screen; }
    gba::Gauges gauges() const;
    /// What mGBA has found wrong with the program, such as reading outside the memory.
    static const std::string& complaints();

private:
    Bytes m_rom;
    std::vector<std::uint32_t> m_screen = std::vector<std::uint32_t>(gbaScreen.area());
    mCore* m_core;
};

} // namespace scrollwork::test
