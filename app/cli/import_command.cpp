#include "app/cli/command.h"
#include "core/edit/merge_projects.h"
#include "core/formats/wording.h"
#include "core/storage/disk.h"
#include "core/storage/save.h"

namespace scrollwork {
namespace {

ExitStatus runImport(const Invocation& call) {
    const int last = int(call.options().positionalArguments().size()) - 1;
    if (upperCase(utf8Of(call.operand(last).extension())) != upperCase(std::string(projectExtension)))
        throw UsageError(phrase("the project's name must end in ", projectExtension));
    Project project = call.openProject();
    for (int index = 1; index < last; ++index) {
        Opened opened = openFile(call.operand(index));
        const bool joined = !addLevelsFrom(project, opened.project, opened.notes).empty();
        printProblems(opened.notes);
        if (!joined || Report{opened.notes}.hasErrors())
            return ExitStatus::InputHasProblems;
    }
    saveProject(project, call.operand(last));
    return ExitStatus::Done;
}

} // namespace

Command importCommand() {
    return {"import", "FILE... OUT.scrollwork", "Saves the levels of each FILE as one project.", 2, {}, runImport,
            true};
}

} // namespace scrollwork
