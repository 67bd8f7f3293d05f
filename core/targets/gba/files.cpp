#include "core/targets/gba/files.h"

#include "core/flatten/flatten.h"
#include "core/targets/gba/compile.h"
#include "core/targets/gba/rom.h"
#include "core/targets/gba/sources.h"
#include "core/targets/problem_counter.h"
#include "core/video/compositor.h"

namespace scrollwork::gba {

std::vector<NamedBuffer> compileGame(const Project& project, const Outputs& outputs, Report& report,
                                     Progress& progress) {
    if (!takesTiles(project.tileSize)) {
        addError(report, Words::tr("The project's tiles are %1 pixels, but the Game Boy Advance needs 8 or 16.")
                             .with(project.tileSize));
        return {};
    }
    if (shownScreen(project) != gbaScreen)
        addWarning(report, Words::tr("The project's screen is %1, but the Game Boy Advance shows %2. Choose it as "
                                     "the project's target to see that in the preview.")
                               .with(project.screen, gbaScreen));
    if (outputs.rom && outputs.player.empty())
        report.problems.push_back(
            {outputs.sources ? Severity::Warning : Severity::Error,
             Words::tr("There is no ROM, because this copy of Scrollwork was built without the ARM cross compiler "
                       "(arm-none-eabi-g++) and so has no player to put in one.")});

    for (const Level& level : project.levels)
        if (std::ranges::any_of(level.objects, [&](const scrollwork::Object& object) {
                return drawsPictureOf(object, ObjectPictures::Scenery) && pictureOf(object, project.types);
            }))
            addWarning(report,
                       Words::tr("Level \"%1\" has objects with pictures, which the Game Boy Advance does not show.")
                           .with(level.name),
                       {level.id});
    const Project fitted = onGba(flattened(project, Target::Gba, report, progress));
    RomWriter rom(fitted);
    const auto romSize = [&] { return int(outputs.player.size() + rom.dataBytes()); };
    std::vector<NamedBuffer> files;
    bool allCompiled = true;
    for (const Level& level : fitted.levels) {
        const LevelStage stage(fitted, level.id);
        const std::optional<CompiledLevel> compiled = compileLevel(fitted, level, stage, report, progress);
        allCompiled = allCompiled && compiled;
        if (!compiled)
            continue;
        rom.add(stage, *compiled);
        if (romSize() > romBytes) {
            addError(report,
                     Words::tr("Level \"%1\" brings the ROM to %2 KiB, but a cartridge holds %3. "
                               "Remove levels, or make them smaller.")
                         .with(level.name, ceilDiv(romSize(), 1024), romBytes / 1024),
                     {level.id});
            break;
        }
        if (outputs.sources && !report.hasErrors())
            appendSources(files, fitted, level, *compiled);
    }
    // Without a refused level the size would look smaller than it is.
    if (allCompiled)
        report.budgets.push_back({Words::tr("ROM KiB"), ceilDiv(romSize(), 1024), romBytes / 1024});
    if (report.hasErrors())
        return {};

    if (outputs.sources)
        files.push_back(typesHeader());
    if (outputs.rom && !outputs.player.empty())
        files.insert(files.begin(), {std::string(romName), rom.finish(outputs.player, outputs.firstLevel)});
    return files;
}

} // namespace scrollwork::gba
