#include "core/targets/target.h"

#include "core/targets/soundness.h"

namespace scrollwork {

Report check(const Project& project, Target, Progress& progress) {
    return checkSoundness(project, progress);
}

Build build(const Project& project, ExportTarget, Progress& progress) {
    Build result{checkSoundness(project, progress)};
    result.report.problems.push_back({Severity::Error, "This build cannot export DOS games."});
    return result;
}

} // namespace scrollwork
