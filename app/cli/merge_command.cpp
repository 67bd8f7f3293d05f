#include "app/cli/command.h"
#include "core/formats/project/level_file.h"
#include "core/formats/wording.h"
#include "core/merge/merge.h"

#include <iostream>

namespace scrollwork {
namespace {

void printConflicts(const std::string& levelName, const Conflicts& conflicts) {
    for (const Conflict& conflict : conflicts.listed) {
        std::cerr << "conflict in " << inQuotes(levelName) << ": " << conflict.subject;
        if (conflict.cell)
            std::cerr << ", cell " << conflict.cell->x << ',' << conflict.cell->y << ": ours "
                      << spellCell(conflict.ours) << ", theirs " << spellCell(conflict.theirs);
        std::cerr << '\n';
    }
    std::cerr << counted(conflicts.count, "conflict")
              << ". Everything else is merged, and the file has both sides of each between marks.\n";
}

/// Git's names for the three files tell nobody which is which.
Level levelOf(const NamedBuffer& file, const char* version) {
    try {
        return decodeLoneLevel(file);
    } catch (const FileError& error) {
        printProblems({{Severity::Error, error.what()}});
        throw FileError(file.name,
                        concat(version, " version cannot be read, so nothing was merged. Our file is as it was, "
                                        "and has none of their changes"));
    }
}

ExitStatus runMerge(const Invocation& call) {
    const auto read = [&](int operand) { return readFile(call.operand(operand), maxLevelFileSize); };
    const Level ours = levelOf(read(1), "our");
    const Level theirs = levelOf(read(2), "their");
    // Git gives an empty base when both sides have added the file.
    const NamedBuffer base = read(0);
    const MergedLevel merged =
        base.bytes.empty() ? MergedLevel{ours, theirs, ours == theirs ? Conflicts() : Conflicts{{{"both added it"}}, 1}}
                           : mergeLevels(levelOf(base, "the base"), ours, theirs);
    writeFile(call.operand(1), encodeDisputedLevel(merged.ours, merged.theirs));
    if (merged.conflicts.count == 0)
        return ExitStatus::Done;
    printConflicts(ours.name, merged.conflicts);
    return ExitStatus::InputHasProblems;
}

} // namespace

Command mergeCommand() {
    return {"merge", "BASE OURS THEIRS", "Merges two versions of a level file into OURS, as a git merge driver.", 3, {},
            runMerge};
}

} // namespace scrollwork
