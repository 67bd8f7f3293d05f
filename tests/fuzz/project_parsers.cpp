#include "tests/fuzz/project_parsers.h"

#include "core/edit/merge.h"
#include "core/formats/file_error.h"
#include "core/formats/project/change_log.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/packed.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/rich_project.h"

namespace scrollwork::test {
namespace {

const std::vector<Bytes>& richFiles() {
    static const std::vector<Bytes> files = packProject(richProject());
    return files;
}

NamedBuffer richFile(const std::string& path, std::size_t) {
    if (path.size() != 1 || std::size_t(path[0] - '0') >= richFiles().size())
        throw FileError(path, "the file is missing");
    return {path, richFiles()[path[0] - '0']};
}

} // namespace

void readProjectFile(const Bytes& input) {
    const DecodedProject decoded = decodeProject({"A.scrollwork", input}, {richFile}, Progress::ignored());
    encodeProjectFile(decoded.project, decoded.listings);
}

std::vector<Bytes> projectFileSeeds() {
    return {richFiles()[0]};
}

void readLevelFile(const Bytes& input) {
    static const Project rich = richProject();
    const Level level = decodeLoneLevel({"a.json", input});
    require(decodeLoneLevel({"b.json", encodeDisputedLevel(level, level)}) == level);
    const MergedLevel merged = mergeLevels(rich.levels[0], level, rich.levels[1]);
    encodeDisputedLevel(merged.ours, merged.theirs);
}

std::vector<Bytes> levelFileSeeds() {
    return {encodeLevel(richProject().levels[0], richProject())};
}

/// The input is read as it is, and as one step that has the right checksum.
void readChangeLog(const Bytes& input) {
    Bytes log = sealedStep(input);
    append(log, input);
    decodeChangeLog({"changes", log}, {richFile}, Progress::ignored());
}

std::vector<Bytes> changeLogSeeds() {
    const Bytes step = ChangeLog().step(richProject(), {});
    return {Bytes(step.begin() + std::ssize(sealedStep({})), step.end())};
}

} // namespace scrollwork::test
