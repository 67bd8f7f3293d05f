#include "core/formats/project/merge_files.h"

#include "core/formats/conflict_marks.h"
#include "core/formats/file_error.h"
#include "core/formats/project/codecs.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/manifest.h"
#include "core/merge/three_way.h"

namespace scrollwork {
namespace {

bool isProjectFile(const NamedBuffer& file) {
    std::string format;
    JsonNode::read(file, [&](const JsonNode& root) {
        Value stated;
        root.optional("format", stated, [](const JsonNode& node, Value& value) { node.anything(value); });
        format = stated.as<std::string>() ? *stated.as<std::string>() : "";
    });
    return format == "scrollwork";
}

MergedFile mergeLevelFiles(const NamedBuffer& baseFile, const NamedBuffer& ourFile, const NamedBuffer& theirFile) {
    const Level ours = decodeLoneLevel(ourFile);
    const Level theirs = decodeLoneLevel(theirFile);
    const Level base = decodeLoneLevel(baseFile);
    if (ours.id != theirs.id && ours != base && theirs != base)
        throw FileError("both sides",
                        concat("ours is ", inQuotes(ours.name), " with the id ", ours.id.value, ", and theirs is ",
                               inQuotes(theirs.name), " with the id ", theirs.id.value,
                               ". If one side has deleted level ", base.id.value,
                               " and added one like it, git has taken that for a rename: keep the new level"));
    const MergedLevel merged = mergeLevels(base, ours, theirs);
    return {encodeDisputedLevel(merged.ours, merged.theirs), merged.ours.name, merged.conflicts};
}

/// What a listing says of a sheet's pixels goes with whichever side has changed them.
Listings mergeListings(ThreeWay& merge, Versions<Listings> given) {
    Listings merged = given.ours;
    for (const auto& [key, theirs] : given.theirs) {
        const auto [entry, isNew] = merged.try_emplace(key, theirs);
        if (!isNew && given.base.contains(key))
            merge.members(Versions<Listing>{given.base.at(key), given.ours.at(key), theirs}, entry->second,
                          "the layout of " + theirs.path, &Listing::path, &Listing::rects, &Listing::indexHints);
    }
    return merged;
}

MergedFile mergeProjectFiles(const NamedBuffer& baseFile, const NamedBuffer& ourFile, const NamedBuffer& theirFile) {
    const std::array manifests{decodeManifest(baseFile), decodeManifest(ourFile), decodeManifest(theirFile)};
    const Versions<Manifest> given{manifests[0], manifests[1], manifests[2]};
    const auto encoded = [&](ThreeWay& merge) {
        return encodeManifest({merge.project(given[&Manifest::project]), mergeListings(merge, given[&Manifest::art]),
                               merge.texts(given[&Manifest::levelFiles], "the list of levels")});
    };
    ThreeWay forUs(ThreeWay::Winner::Ours);
    ThreeWay forThem(ThreeWay::Winner::Theirs);
    Bytes bytes = encoded(forUs);
    if (forUs.conflicts().count > 0)
        bytes = withConflictMarks(asText(bytes), asText(encoded(forThem)));
    return {std::move(bytes), {}, forUs.conflicts()};
}

} // namespace

MergedFile mergeFiles(ByteView base, ByteView ours, ByteView theirs) {
    if (base.empty())
        throw FileError("both sides", "they have each added this file");
    // Git's names for the three files tell nobody which is which.
    const NamedBuffer ourFile{"our version", {ours.begin(), ours.end()}};
    const NamedBuffer theirFile{"their version", {theirs.begin(), theirs.end()}};
    const auto merge = isProjectFile(ourFile) ? mergeProjectFiles : mergeLevelFiles;
    // In a criss-cross merge the base is a merge too. If that had conflicts, either side of them may be the true base.
    const NamedBuffer baseFile{"the base", withoutConflictMarks(asText(base), true)};
    const NamedBuffer otherBase{"the base", withoutConflictMarks(asText(base), false)};
    MergedFile merged = merge(baseFile, ourFile, theirFile);
    if (otherBase.bytes != baseFile.bytes && merge(otherBase, ourFile, theirFile).bytes != merged.bytes)
        throw FileError("the base", "an earlier conflict has been settled differently on the two sides");
    return merged;
}

} // namespace scrollwork
