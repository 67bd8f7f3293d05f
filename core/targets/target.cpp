#include "core/targets/target.h"

#include "core/play/block_budget.h"
#include "core/targets/dos/dos_game.h"
#include "core/targets/dos/traps.h"
#include "core/targets/gba/files.h"
#include "core/targets/integrity.h"
#include "core/targets/tmx/files.h"

namespace scrollwork {
namespace {

Report checkBeforeCompiling(const Project& project, Target target, Progress& progress) {
    Report report = checkIntegrity(project, progress);
    const Report play = checkPlay(project);
    report.problems.insert(report.problems.end(), play.problems.begin(), play.problems.end());
    report.budgets = play.budgets;
    warnOfClassicTraps(project, target, report);
    return report;
}

/// Puts errors first, and forgets the places that only a flattened project has.
void finishReport(const Project& project, Report& report) {
    for (Problem& problem : report.problems)
        if (problem.place.library && !project.libraries.contains(problem.place.library))
            problem.place = {problem.place.level};
    std::ranges::stable_sort(report.problems, {}, &Problem::severity);
}

} // namespace

Report check(const Project& project, Target target, Progress& progress) {
    Report report = checkBeforeCompiling(project, target, progress);
    if (target == Target::Dos)
        compileDos(project, report, progress);
    if (target == Target::Gba)
        gba::compileGame(project, {}, report, progress);
    finishReport(project, report);
    return report;
}

const ExportChoice& choiceOf(ExportTarget target) {
    return *std::ranges::find(exportTargets, target, &ExportChoice::target);
}

Build build(const Project& project, ExportTarget target, Progress& progress, const NameCheck& isFree) {
    const Target machine = choiceOf(target).machine;
    Build result{checkBeforeCompiling(project, machine, progress)};
    switch (target) {
    case ExportTarget::Dos:
        if (const std::optional<DosGame> game = compileDos(project, result.report, progress))
            result.files = encodeDosGame(*game, *project.dosOrigin);
        break;
    case ExportTarget::Gba:
        result.files = gba::compileGame(project, {.rom = true, .sources = true}, result.report, progress);
        break;
    case ExportTarget::Tmx: result.files = tmx::exportFiles(project, result.report, progress, isFree); break;
    }
    finishReport(project, result.report);
    return result;
}

} // namespace scrollwork
