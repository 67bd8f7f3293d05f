#include "tests/fuzz/project_parsers.h"

#include "core/edit/merge.h"
#include "core/formats/file_error.h"
#include "core/formats/project/change_log.h"
#include "core/formats/project/level_file.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/rich_project.h"

namespace scrollwork::test {
namespace {

struct ProjectInMemory {
    explicit ProjectInMemory(const Project& project) {
        Listings listings;
        for (const SideKey key : sideKeysOf(project)) {
            Listing& listing = listings[key] = {std::to_string(sideFiles.size())};
            sideFiles[listing.path] = encodeSideFile(project, key, listing.frameRects);
        }
        projectFile = encodeProjectFile(project, listings);
    }

    SideSource source() const {
        return {[this](const std::string& path, std::size_t) {
            if (!sideFiles.contains(path))
                throw FileError(path, "the file is missing");
            return NamedBuffer{path, sideFiles.at(path)};
        }};
    }

    Bytes projectFile;
    std::map<std::string, Bytes> sideFiles;
};

const ProjectInMemory& richFiles() {
    static const ProjectInMemory files(richProject());
    return files;
}

} // namespace

void readProjectFile(const Bytes& input) {
    const DecodedProject decoded = decodeProject({"A.scrollwork", input}, richFiles().source(), Progress::ignored());
    encodeProjectFile(decoded.project, decoded.listings);
}

std::vector<Bytes> projectFileSeeds() {
    return {richFiles().projectFile};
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
    decodeChangeLog({"changes", log}, richFiles().source(), Progress::ignored());
}

std::vector<Bytes> changeLogSeeds() {
    const Bytes step = ChangeLog().step(richProject(), {});
    return {Bytes(step.begin() + std::ssize(sealedStep({})), step.end())};
}

} // namespace scrollwork::test
