#include "app/cli/command.h"
#include "core/export/export_folder.h"

#include <iostream>

namespace scrollwork {
namespace {

ExitStatus runExport(const Invocation& call) {
    const ExportTarget target = call.exportTarget().target;
    const ExportOptions options{call.operand(1), asOnDisk(call.operand(0)), call.options().isSet("replace")};
    Build result;
    try {
        result = exportProject(call.open(0).project, target, options);
    } catch (const ExportRefused& refusal) {
        std::cerr << "error: " << refusal.what() << ".\nNothing was written. Choose another folder, or add --replace, "
                  << "which keeps a copy in " << exportBackupFolder << ".\n";
        return ExitStatus::InputHasProblems;
    }
    printProblems(result.report.problems);
    if (result.report.hasErrors()) {
        std::cerr << "Nothing was written.\n";
        return ExitStatus::InputHasProblems;
    }
    return ExitStatus::Done;
}

} // namespace

Command exportCommand() {
    return {
        "export",
        "--target T FILE DIR [--replace]",
        "Builds FILE for a target, into the folder DIR.",
        2,
        {targetOption(), {"replace", "Also replaces another export's files, links, and art that has no other copy."}},
        runExport};
}

} // namespace scrollwork
