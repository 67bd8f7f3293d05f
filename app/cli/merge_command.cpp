#include "app/cli/command.h"
#include "core/formats/conflict_marks.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/merge_files.h"
#include "core/formats/wording.h"

#include <iostream>

namespace scrollwork {
namespace {

void printConflicts(const std::string& subject, const Conflicts& conflicts) {
    for (const Conflict& conflict : conflicts.listed) {
        std::cerr << "conflict in " << subject << ": " << conflict.subject;
        if (conflict.cell)
            std::cerr << ", cell " << conflict.cell->x << ',' << conflict.cell->y << ": ours "
                      << spellCell(conflict.ours) << ", theirs " << spellCell(conflict.theirs);
        std::cerr << '\n';
    }
    std::cerr << counted(conflicts.count, "conflict")
              << ". Everything else is merged, and the file has both sides of each between marks.\n";
}

ExitStatus runMerge(const Invocation& call) {
    const auto read = [&](int operand) { return readFile(call.operand(operand), maxLevelFileSize); };
    const std::array files{read(0), read(1), read(2)};
    if (files[1].bytes == files[2].bytes)
        return ExitStatus::Done;
    MergedFile merged;
    try {
        merged = mergeFiles(files[0].bytes, files[1].bytes, files[2].bytes);
    } catch (const FileError& obstacle) {
        writeFile(call.operand(1), withConflictMarks(asText(files[1].bytes), asText(files[2].bytes)));
        std::cerr << "conflict in " << obstacle.what()
                  << ".\nNothing is merged. The file has both sides between marks.\n";
        return ExitStatus::InputHasProblems;
    }
    writeFile(call.operand(1), merged.bytes);
    if (merged.conflicts.count == 0)
        return ExitStatus::Done;
    printConflicts(merged.name.empty() ? "the project file" : inQuotes(merged.name), merged.conflicts);
    return ExitStatus::InputHasProblems;
}

} // namespace

Command mergeCommand() {
    return {"merge",
            "BASE OURS THEIRS",
            "Merges two versions of a level or project file into OURS, as a git merge driver.",
            3,
            {},
            runMerge};
}

} // namespace scrollwork
