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

/// Throws FileError if the files cannot be merged cell by cell.
MergedLevel mergeFiles(const NamedBuffer& baseFile, const NamedBuffer& ourFile, const NamedBuffer& theirFile) {
    if (baseFile.bytes.empty())
        throw FileError("both sides", "they have each added this file");
    // Git's names for the three files tell nobody which is which.
    const Level ours = decodeLoneLevel({"our version", ourFile.bytes});
    const Level theirs = decodeLoneLevel({"their version", theirFile.bytes});
    // In a criss-cross merge the base is a merge too. If that had conflicts, either side of them may be the true base.
    const Level base = decodeLoneLevel({"the base", withoutConflictMarks(asText(baseFile.bytes), true)});
    const Level otherBase = decodeLoneLevel({"the base", withoutConflictMarks(asText(baseFile.bytes), false)});
    if (ours.id != theirs.id && ours != base && theirs != base)
        throw FileError("both sides",
                        concat("ours is ", inQuotes(ours.name), " with the id ", ours.id.value, ", and theirs is ",
                               inQuotes(theirs.name), " with the id ", theirs.id.value,
                               ". If one side has deleted level ", base.id.value,
                               " and added one like it, git has taken that for a rename: keep the new level"));
    MergedLevel merged = mergeLevels(base, ours, theirs);
    if (otherBase == base)
        return merged;
    const MergedLevel other = mergeLevels(otherBase, ours, theirs);
    if (merged.ours != other.ours || merged.theirs != other.theirs)
        throw FileError("the base", "an earlier conflict has been settled differently on the two sides");
    return merged;
}

ExitStatus runMerge(const Invocation& call) {
    const auto read = [&](int operand) { return readFile(call.operand(operand), maxLevelFileSize); };
    const std::array files{read(0), read(1), read(2)};
    if (files[1].bytes == files[2].bytes)
        return ExitStatus::Done;
    MergedLevel merged;
    try {
        merged = mergeFiles(files[0], files[1], files[2]);
    } catch (const FileError& obstacle) {
        writeFile(call.operand(1), withConflictMarks(asText(files[1].bytes), asText(files[2].bytes)));
        std::cerr << "conflict in " << obstacle.what()
                  << ".\nNothing is merged. The file has both sides between marks.\n";
        return ExitStatus::InputHasProblems;
    }
    writeFile(call.operand(1), encodeDisputedLevel(merged.ours, merged.theirs));
    if (merged.conflicts.count == 0)
        return ExitStatus::Done;
    printConflicts(merged.ours.name, merged.conflicts);
    return ExitStatus::InputHasProblems;
}

} // namespace

Command mergeCommand() {
    return {"merge", "BASE OURS THEIRS", "Merges two versions of a level file into OURS, as a git merge driver.", 3, {},
            runMerge};
}

} // namespace scrollwork
