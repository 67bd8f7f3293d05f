#include "app/cli/command.h"
#include "core/formats/letter_case.h"
#include "core/formats/wording.h"
#include "core/levels/add_levels.h"
#include "core/storage/save_project.h"

namespace scrollwork {
namespace {

namespace fs = std::filesystem;

/// Only the first input lives on whole in the result: the others give just their levels.
void keepWhatIsReplaced(const fs::path& firstInput, const fs::path& out, const Project& result) {
    if (std::error_code missing; fs::equivalent(asOnDisk(firstInput), out, missing))
        return;
    const std::optional<fs::path> copy = keepReplacedProject(out, result);
    if (!copy)
        return;
    const std::string name = inQuotes(utf8Of(out));
    printProblems(
        {{Severity::Warning, concat(name, " held another project, which is kept as ", inQuotes(utf8Of(*copy)),
                                    ". To add levels to a project instead, name it first too: scrollwork import ", name,
                                    " MAP.tmx ", name)}});
}

ExitStatus runImport(const Invocation& call) {
    const int last = int(call.options().positionalArguments().size()) - 1;
    if (!hasExtension(call.operand(last), projectExtension))
        throw UsageError(concat("the project's name must end in ", projectExtension));
    Opened first = call.open(0);
    Project& project = first.project;
    for (int index = 1; index < last; ++index) {
        Opened opened = openFile(call.operand(index));
        const bool joined = !addLevelsFrom(project, opened.project, opened.notes).empty();
        printProblems(opened.notes);
        if (!joined || Report{opened.notes}.hasErrors())
            return ExitStatus::InputHasProblems;
    }
    keepWhatIsReplaced(call.operand(0), call.operand(last), project);
    saveProject(project, call.operand(last), Progress::ignored(), first.snapshot ? &*first.snapshot : nullptr);
    return ExitStatus::Done;
}

} // namespace

Command importCommand() {
    return {"import", "FILE... OUT.scrollwork", "Saves the levels of each FILE as one project.", 2, {}, runImport,
            true};
}

} // namespace scrollwork
