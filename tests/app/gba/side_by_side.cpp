#include "tests/app/gba/side_by_side.h"

#include "core/flatten/flatten.h"
#include "core/formats/keys.h"
#include "core/storage/disk.h"
#include "core/targets/gba/compile.h"
#include "core/targets/gba/files.h"
#include "core/video/renderer.h"
#include "tests/support/places.h"

#include <gtest/gtest.h>

namespace scrollwork::test {
namespace {

bool samePixels(const std::vector<std::uint32_t>& screen, const Image& frame, const Colours& colours) {
    std::uint32_t words[paletteSize];
    for (int index = 0; index < paletteSize; ++index)
        words[index] = colours[index].red | colours[index].green << 8 | colours[index].blue << 16;
    const std::uint8_t* index = frame.row(0);
    const std::uint32_t* const end = screen.data() + screen.size();
    for (const std::uint32_t* pixel = screen.data(); pixel != end; ++pixel)
        if ((*pixel & 0xffffff) != words[*index++])
            return false;
    return true;
}

} // namespace

Bytes romOf(const Project& project, LevelId firstLevel) {
    Report report;
    const std::vector<NamedBuffer> files = gba::compileGame(project, {.rom = true, .firstLevel = firstLevel}, report);
    if (files.empty())
        throw std::runtime_error(std::ranges::min(report.problems, {}, &Problem::severity).message);
    return files.front().bytes;
}

int budgetOf(const Report& report, std::string_view name, LevelId level) {
    for (const Budget& budget : report.budgets)
        if (budget.name == name && (!level || budget.level == level))
            return budget.used;
    return -1;
}

Comparison playSideBySide(const Bytes& rom, const Project& project, const std::vector<Input>& inputs, int level,
                          const FrameCallback& onFrame) {
    Report ignored;
    const Project previewed = gba::onGba(flattened(project, Target::Gba, ignored));
    PlaySession session(previewed, previewed.levels[level].id);
    Renderer renderer(previewed);
    Emulator emulator(rom);
    Comparison result;

    // At 70 frames a second a blank may bring two steps, which then have the same keys.
    std::vector<Input> played;
    for (std::size_t blanks = 0; played.size() < inputs.size() && blanks < 3 * inputs.size() + 100; ++blanks) {
        const Input input = inputs[played.size()];
        emulator.runFrame(input);
        const gba::Gauges gauges = emulator.gauges();
        played.resize(gauges.steps, input);
        result.droppedFrames = int(gauges.droppedFrames);
        if (gauges.blankCycles == 0 || gauges.shownFrame < 0 ||
            (result.frames > 0 && gauges.shownFrame == session.frame()))
            continue;

        while (session.frame() < gauges.shownFrame)
            session.step(played[session.frame()]);
        if (onFrame)
            onFrame(session);
        renderer.draw(session.scene());
        const Colours colours = shownColours(previewed, previewed.levels[session.level()]);
        if (!samePixels(emulator.screen(), renderer.surface(), colours) && result.wrongFrames++ == 0)
            result.firstWrongFrame = session.frame();
        result.gauges.push_back(gauges);
        ++result.frames;
    }
    return result;
}

Comparison expectSamePlay(const Project& project, const std::vector<Input>& inputs, int level,
                          const FrameCallback& onFrame) {
    Comparison result = playSideBySide(romOf(project, project.levels[level].id), project, inputs, level, onFrame);
    EXPECT_GE(result.frames, inputs.size() * 5 / 6 - 2);
    EXPECT_EQ(result.wrongFrames, 0) << "the first is frame " << result.firstWrongFrame;
    EXPECT_EQ(result.droppedFrames, 0);
    EXPECT_EQ(Emulator::complaints(), "");
    if (result.frames > 0)
        std::cout << result.frames << " frames; the worst took " << result.most(&gba::Gauges::frameCycles)
                  << " cycles, the worst blank " << result.most(&gba::Gauges::blankCycles) << " and the worst reload "
                  << result.most(&gba::Gauges::reloadCycles) << ".\n";
    return result;
}

std::vector<Input> replayNamed(const std::string& name) {
    return decodeKeys(readFile(sourceFolder() / "tests/replays" / (name + ".keys"), maxKeysBytes));
}

} // namespace scrollwork::test
