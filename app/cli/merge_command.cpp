#include "app/cli/command.h"
#include "core/formats/conflict_marks.h"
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

/// Why the three files cannot be merged cell by cell; empty if they can. Fills `levels`.
std::string obstacleToMerging(const std::array<NamedBuffer, 3>& files, std::array<Level, 3>& levels) {
    if (files[0].bytes.empty())
        return "both sides have added this file";
    for (const int index : {1, 2, 0}) {
        try {
            levels[index] = decodeLoneLevel(files[index]);
        } catch (const FileError& error) {
            // Git's names for the three files tell nobody which is which.
            return concat(std::array{"the base", "our", "their"}[index], " version cannot be read (", error.what(),
                          ')');
        }
    }
    const auto& [base, ours, theirs] = levels;
    if (ours.id == theirs.id || ours == base || theirs == base)
        return {};
    return concat("ours is ", inQuotes(ours.name), " and theirs is ", inQuotes(theirs.name),
                  ", whose ids differ. If one side ", "has deleted ", inQuotes(base.name),
                  " and added a level like it, git has taken that for a rename: keep the new level");
}

ExitStatus runMerge(const Invocation& call) {
    const auto read = [&](int operand) { return readFile(call.operand(operand), maxLevelFileSize); };
    const std::array files{read(0), read(1), read(2)};
    if (files[1].bytes == files[2].bytes)
        return ExitStatus::Done;
    std::array<Level, 3> levels;
    if (const std::string obstacle = obstacleToMerging(files, levels); !obstacle.empty()) {
        writeFile(call.operand(1), withConflictMarks(asText(files[1].bytes), asText(files[2].bytes)));
        std::cerr << "conflict: " << obstacle
                  << ".\nNothing is merged. The file has both sides between marks, so keep all of one.\n";
        return ExitStatus::InputHasProblems;
    }

    const auto& [base, ours, theirs] = levels;
    const MergedLevel merged = mergeLevels(base, ours, theirs);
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
