#include "app/cli/command.h"
#include "core/storage/save.h"

#include <iostream>

namespace scrollwork {
namespace {

ExitStatus runExport(const Invocation& call) {
    const ExportTarget target = call.exportTarget().target;
    const Build result = build(call.openProject(), target);
    printProblems(result.report.problems);
    if (result.report.hasErrors()) {
        std::cerr << "Nothing was written.\n";
        return ExitStatus::InputHasProblems;
    }
    printProblems(writeExport(result.files, call.operand(1)));
    return ExitStatus::Done;
}

} // namespace

Command exportCommand() {
    return {"export", "--target T FILE DIR", "Builds FILE for a target, into the folder DIR.",
            2,        {targetOption()},      runExport};
}

} // namespace scrollwork
