#include "core/storage/journal.h"

#include "core/formats/checksum.h"
#include "core/formats/file_error.h"
#include "core/formats/project/codecs.h"
#include "core/formats/project/level_file.h"
#include "core/storage/disk.h"
#include "core/storage/durable_steps.h"
#include "core/text/words.h"

#include <set>

namespace scrollwork {
namespace {

namespace fs = std::filesystem;

void planCodec(const JsonNode& root, Plan& plan) {
    const auto checksum = [](const JsonNode& node, std::uint32_t& value) {
        int bits = int(value);
        node.number(bits, std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
        value = bits;
    };
    root.optional("newFolders", plan.newFolders, codec::listOf(codec::text));
    root.required("changes", plan.changes, codec::listOf([&](const JsonNode& node, Plan::Change& change) {
                      node.required("name", change.name, codec::text);
                      node.optional("existed", change.existed, codec::flag);
                      node.optional("checksum", change.checksum, codec::maybe(checksum));
                  }));
}

} // namespace

Bytes encodePlan(Plan plan) {
    return JsonNode::write([&](const JsonNode& root) { planCodec(root, plan); });
}

Plan decodePlan(const NamedBuffer& file) {
    try {
        Plan plan;
        JsonNode::read(file, [&](const JsonNode& root) { planCodec(root, plan); });
        return plan;
    } catch (const FileError&) {
        return {};
    }
}

fs::path Journal::place(const std::string& name) const {
    const fs::path relative = pathOfUtf8(name);
    const auto hidden = [](const fs::path& step) { return step.empty() || utf8Of(step).starts_with('.'); };
    if (name.empty() || name.find('\0') != std::string::npos || relative.has_root_path() ||
        std::any_of(relative.begin(), relative.end(), hidden))
        throw FileError(name, Words::tr("a file that is hidden or in another folder cannot be written"));
    for (fs::path above = relative.parent_path(); !above.empty(); above = above.parent_path())
        if (isLink(m_folder / above))
            throw FileError(utf8Of(m_folder / above),
                            Words::tr("this is a link, and nothing is written through a linked folder"));
    return m_folder / relative;
}

fs::path Journal::target(const Plan::Change& change) const {
    fs::path file = place(change.name);
    if (!change.checksum || !change.existed || !isLink(file))
        return file;
    std::error_code failure;
    fs::path linked = fs::canonical(file, failure);
    requireDone(failure, file);
    return linked;
}

fs::path Journal::staged(const Plan& plan, std::size_t index, const char* extension) const {
    const fs::path file = target(plan.changes[index]);
    if (file == place(plan.changes[index].name))
        return m_path / (std::to_string(index) + extension);
    // A link's target may be on another disk. Also, a forged journal cannot put an "old version" there.
    return file.parent_path() / pathOfUtf8(concat(".scrollwork-", utf8Of(file.filename()), extension));
}

void Journal::writePlan(const Plan& plan) const {
    writeNewFile(planFile(), encodePlan(plan), planFile());
    syncFolder(m_path);
    syncFolder(m_folder);
}

void Journal::syncFoldersOf(const Plan& plan) const {
    std::set<fs::path> folders{m_folder};
    for (const Plan::Change& change : plan.changes)
        folders.insert(target(change).parent_path());
    for (const fs::path& folder : folders)
        if (stampOf(folder))
            syncFolder(folder);
}

Plan Journal::readPlan() const {
    return decodePlan(readFile(planFile(), 64 * mebibyte));
}

bool Journal::isApplied(const Plan::Change& change) const {
    const fs::path file = target(change);
    return change.checksum ==
           (stampOf(file) ? std::optional(checksumOf(readFile(file, maxLevelFileSize).bytes)) : std::nullopt);
}

std::map<fs::path, fs::path> Journal::oldVersions() const {
    std::map<fs::path, fs::path> versions;
    const Plan plan = stampOf(planFile()) ? readPlan() : Plan();
    for (std::size_t index = 0; index < plan.changes.size(); ++index)
        if (const Plan::Change& change = plan.changes[index]; isApplied(change) && stampOf(oldFile(plan, index)))
            versions[place(change.name)] = oldFile(plan, index);
    return versions;
}

void Journal::removeStaged(const Plan& plan) const {
    for (std::size_t index = 0; index < plan.changes.size(); ++index)
        if (std::error_code absent; isLink(place(plan.changes[index].name)))
            for (const fs::path& file : {newFile(plan, index), oldFile(plan, index)})
                fs::remove(file, absent);
}

void Journal::rollBack() const {
    if (!stampOf(m_path) || isLink(m_path))
        return;
    if (stampOf(planFile())) {
        constexpr const char* notUndone = QT_TRANSLATE_NOOP("Words", "an unfinished save cannot be undone");
        const Plan plan = readPlan();
        for (std::size_t index = 0; index < plan.changes.size(); ++index) {
            const Plan::Change& change = plan.changes[index];
            if (!isApplied(change))
                continue;
            if (!change.existed)
                removeFile(target(change), notUndone);
            else if (stampOf(oldFile(plan, index)))
                moveFile(oldFile(plan, index), target(change), notUndone);
        }
        for (const std::string& folder : plan.newFolders)
            if (std::error_code notEmpty; fs::is_directory(fs::symlink_status(place(folder), notEmpty)))
                fs::remove(place(folder), notEmpty);
        syncFoldersOf(plan);
        removeFile(planFile());
        removeStaged(plan);
    }
    // Without a plan these mean nothing, so they may stay on a disk that cannot be written.
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
}

} // namespace scrollwork
