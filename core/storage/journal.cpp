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
        if (std::error_code absent; fs::is_symlink(m_folder / above, absent))
            throw FileError(utf8Of(m_folder / above),
                            Words::tr("this is a link, and nothing is written through links"));
    return m_folder / relative;
}

void Journal::writePlan(const Plan& plan) const {
    writeNewFile(planFile(), encodePlan(plan), planFile());
    syncFolder(m_path);
    syncFolder(m_folder);
}

void Journal::syncFoldersOf(const Plan& plan) const {
    std::set<fs::path> folders{m_folder};
    for (const Plan::Change& change : plan.changes)
        folders.insert((m_folder / pathOfUtf8(change.name)).parent_path());
    for (const fs::path& folder : folders)
        if (stampOf(folder))
            syncFolder(folder);
}

void Journal::undo(const Plan::Change& change, std::size_t index) const {
    const fs::path file = place(change.name);
    const std::optional<std::uint32_t> present =
        stampOf(file) ? std::optional(checksumOf(readFile(file, maxLevelFileSize).bytes)) : std::nullopt;
    if (present != change.checksum)
        return;
    constexpr const char* notUndone = QT_TRANSLATE_NOOP("Words", "an unfinished save cannot be undone");
    if (!change.existed)
        removeFile(file, notUndone);
    else if (stampOf(oldFile(index)))
        moveFile(oldFile(index), file, notUndone);
}

void Journal::settle() const {
    if (std::error_code absent; !stampOf(m_path) || fs::is_symlink(m_path, absent))
        return;
    if (stampOf(planFile())) {
        const Plan plan = decodePlan(readFile(planFile(), 64 * mebibyte));
        for (std::size_t index = 0; index < plan.changes.size(); ++index)
            undo(plan.changes[index], index);
        for (const std::string& folder : plan.newFolders)
            if (std::error_code notEmpty; fs::is_directory(fs::symlink_status(place(folder), notEmpty)))
                fs::remove(place(folder), notEmpty);
        syncFoldersOf(plan);
        removeFile(planFile());
    }
    // Without a plan these mean nothing, so they may stay on a disk that cannot be written.
    std::error_code ignored;
    fs::remove_all(m_path, ignored);
}

} // namespace scrollwork
