#include "tests/app/gba/emulator.h"

// No other header of mGBA's includes this one, and without it mCore has another layout.
#include <mgba/flags.h>

#include <mgba-util/vfs.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/gba/core.h>

#include <bit>

namespace scrollwork::test {
namespace {

std::string logged;

void noteComplaint(mLogger* /*logger*/, int /*category*/, mLogLevel level, const char* format, va_list arguments) {
    if (!(level & (mLOG_FATAL | mLOG_ERROR | mLOG_WARN | mLOG_GAME_ERROR)) || logged.size() > 1000)
        return;
    std::array<char, 200> line{};
    std::vsnprintf(line.data(), line.size(), format, arguments);
    (logged += line.data()) += '\n';
}

} // namespace

Emulator::Emulator(Bytes rom) : m_rom(std::move(rom)), m_core(GBACoreCreate()) {
    static mLogger logger{noteComplaint, nullptr};
    mLogSetDefaultLogger(&logger);
    logged.clear();
    m_core->init(m_core);
    mCoreInitConfig(m_core, nullptr);
    m_core->setVideoBuffer(m_core, m_screen.data(), gbaScreen.width);
    m_core->loadROM(m_core, VFileFromMemory(m_rom.data(), m_rom.size()));
    m_core->reset(m_core);
}

Emulator::~Emulator() {
    mCoreConfigDeinit(&m_core->config);
    m_core->deinit(m_core);
}

void Emulator::runFrame(Input input, bool start) {
    constexpr std::array<int, keyCount> buttonOfKey{5, 4, 6, 7, 0, 1, 8};
    std::uint32_t buttons = start ? 1 << 3 : 0;
    for (int key = 0; key < keyCount; ++key)
        buttons |= std::uint32_t(input.holds(Key(key))) << buttonOfKey[key];
    m_core->setKeys(m_core, buttons);
    m_core->runFrame(m_core);
}

gba::Gauges Emulator::gauges() const {
    std::array<std::uint32_t, sizeof(gba::Gauges) / 4> words{};
    for (std::uint32_t index = 0; index < words.size(); ++index)
        words[index] = m_core->rawRead32(m_core, 0x02000000 + 4 * index, -1);
    return std::bit_cast<gba::Gauges>(words);
}

const std::string& Emulator::complaints() {
    return logged;
}

} // namespace scrollwork::test
