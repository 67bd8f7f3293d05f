#include "app/cli/command.h"
#include "core/formats/letter_case.h"
#include "core/formats/project/difference_text.h"
#include "core/formats/project/level_file.h"
#include "core/formats/wording.h"
#include "core/targets/difference_picture.h"

#include <iostream>

namespace scrollwork {
namespace {

/// Tiled's maps may end in .json too.
bool isLevelFile(const std::filesystem::path& file) {
    return hasExtension(file, ".json") &&
           asText(readFile(file, maxLevelFileSize).bytes).find("\"tilewidth\":") == std::string_view::npos;
}

/// The level that --level names, or else the first that differs.
void drawDifference(const Invocation& call, const Project& before, const Project& after) {
    const Counterparts found = namedCounterparts(before.levels, after.levels);
    int index = after.levels.indexOf(call.level(after).id);
    for (int each = after.levels.size() - 1; each >= 0 && !call.options().isSet("level"); --each)
        if (found[each] >= 0 && before.levels[found[each]] != after.levels[each])
            index = each;
    const Level& level = after.levels[index];
    const Level nothing{.palette = level.palette,
                        .layers = {{.cells = Grid({1, 1}), .library = level.layers[0].library}}};
    const LevelVersion old =
        found[index] < 0 ? LevelVersion{after, nothing} : LevelVersion{before, before.levels[found[index]]};
    writeFile(call.pathOption("draw"), [&](const ByteSink& sink) { renderDifferencePng(old, {after, level}, sink); });
}

ExitStatus runDiff(const Invocation& call) {
    const bool draws = call.options().isSet("draw");
    if (draws)
        requireFitPictureName(call.pathOption("draw"));
    std::int64_t count = 0;
    const LineSink say = [&](const std::string& line) {
        std::cout << line << '\n';
        ++count;
    };
    if (isLevelFile(call.operand(1))) {
        if (draws)
            throw UsageError("a level file has no art to draw; give the two projects");
        const auto level = [&](int index) { return decodeLoneLevel(readFile(call.operand(index), maxLevelFileSize)); };
        const Level before = level(0);
        const Level after = level(1);
        if (before.name != after.name)
            say("name " + inQuotes(before.name) + " -> " + inQuotes(after.name));
        describeDifferences(before, after, say);
    } else {
        const Opened before = call.open(0);
        const Opened after = call.open(1);
        if (draws) {
            requireNoSource(call.pathOption("draw"), before);
            requireNoSource(call.pathOption("draw"), after);
            drawDifference(call, before.project, after.project);
        }
        describeDifferences(before.project, after.project, say);
    }
    std::cerr << (count == 0 ? "No differences" : counted(count, "difference")) << ".\n";
    return ExitStatus::Done;
}

} // namespace

Command diffCommand() {
    return {"diff",
            "A B [--draw OUT.png] [--level N]",
            "Lists what differs between two FILEs, or two level files.",
            2,
            {{"draw", "Draws the first level that differs, or level N.", "OUT.png"}, levelOption()},
            runDiff};
}

} // namespace scrollwork
