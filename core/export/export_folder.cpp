#include "core/export/export_folder.h"

#include "core/formats/dos/names.h"
#include "core/formats/letter_case.h"
#include "core/formats/wording.h"
#include "core/storage/open.h"
#include "core/storage/transaction.h"

namespace scrollwork {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestExportedFile = 1024 * mebibyte;

/// What an export folder holds, and whose each file is.
class ExportFolder {
public:
    explicit ExportFolder(const ExportOptions& options) : m_path(options.folder), m_present(fileNamesIn(m_path)) {
        std::error_code absent;
        const bool hasFile = fs::is_regular_file(options.source, absent);
        m_own.source = utf8Of(hasFile ? fs::proximate(options.source, fs::absolute(m_path), absent) : options.source);
        m_own.origin = exportHashOf(utf8Of(hasFile ? fs::absolute(options.source).lexically_normal() : options.source));
        if (const std::optional<std::string> name = matchName(m_present, std::string(exportManifestName)))
            m_others = decodeExportManifest(readFile(m_path / *name, 64 * mebibyte));
        std::erase_if(m_others, [&](const ExportRecord& record) { return adopt(record, options.source); });
    }

    std::string nameOnDisk(const std::string& name) const { return matchName(m_present, name).value_or(name); }
    fs::path pathOf(const std::string& name) const { return m_path / pathOfUtf8(nameOnDisk(name)); }
    bool has(const std::string& name) const { return matchName(m_present, name).has_value(); }

    const ExportRecord* otherOwner(const std::string& name) const {
        const auto owner =
            std::ranges::find_if(m_others, [&](const ExportRecord& record) { return lists(record, name); });
        return owner == m_others.end() ? nullptr : &*owner;
    }

    bool isFreeFor(const NamedBuffer& file) const {
        return !has(file.name) || (lists(m_own, file.name) && !otherOwner(file.name)) ||
               fileHolds(pathOf(file.name), file.bytes);
    }

    bool isAsExported(const std::string& name, ByteView bytes) const {
        return lists(m_own, name) && m_own.hashes.at(upperCase(name)) == exportHashOf(asText(bytes));
    }

    /// A makefile that builds every C file in the folder would take these in.
    std::string leftoversOf(const std::vector<NamedBuffer>& files) const {
        const auto kindOf = [](const std::string& name) { return upperCase(utf8Of(pathOfUtf8(name).extension())); };
        std::set<std::string> names;
        std::set<std::string> kinds;
        for (const NamedBuffer& file : files) {
            names.insert(upperCase(file.name));
            kinds.insert(kindOf(file.name));
        }
        std::string list;
        for (const std::string& name : m_present)
            if (lists(m_own, name) && !names.contains(upperCase(name)) && kinds.contains(kindOf(name)) &&
                !otherOwner(name))
                list += concat(list.empty() ? "" : ", ", name);
        return list;
    }

    Bytes manifestAfter(const std::vector<NamedBuffer>& files) const {
        ExportManifest manifest = m_others;
        manifest.push_back(m_own);
        std::set<std::string> present;
        for (const std::string& name : m_present)
            present.insert(upperCase(name));
        for (ExportRecord& record : manifest)
            std::erase_if(record.hashes, [&](const auto& entry) { return !present.contains(entry.first); });
        for (const NamedBuffer& file : files) {
            const std::string name = upperCase(file.name);
            const std::string& hash = manifest.back().hashes[name] = exportHashOf(asText(file.bytes));
            for (ExportRecord& record : manifest)
                if (lists(record, name) && record.hashes[name] != hash)
                    record.hashes.erase(name);
        }
        std::erase_if(manifest, [](const ExportRecord& record) { return record.hashes.empty(); });
        std::ranges::sort(manifest, {}, &ExportRecord::source);
        return encodeExportManifest(std::move(manifest));
    }

private:
    static bool lists(const ExportRecord& record, const std::string& name) {
        return record.hashes.contains(upperCase(name));
    }

    /// Makes the record's files ours, if it is of this source or of what that was before.
    bool adopt(const ExportRecord& record, const fs::path& source) {
        std::error_code absent;
        const fs::path recorded = m_path / pathOfUtf8(record.source);
        const bool isBeside = fs::equivalent(recorded.parent_path(), folderOfFile(source), absent);
        const bool becameProject = hasExtension(source, projectExtension) &&
                                   !hasExtension(recorded, projectExtension) &&
                                   (isBeside ? recorded.stem() : pathOfUtf8(record.source)) == source.stem();
        const bool isSame = record.source == m_own.source || record.origin == m_own.origin || becameProject;
        // This may be another project after all, so its hashes are dropped and what is replaced gets a backup.
        const bool seemsRenamed = isBeside && !fs::exists(recorded, absent);
        if (!isSame && !seemsRenamed)
            return false;
        for (const auto& [name, hash] : record.hashes)
            m_own.hashes[name] = isSame ? hash : "";
        if (record.source == m_own.source)
            m_own.origin = record.origin;
        return true;
    }

    fs::path m_path;
    std::vector<std::string> m_present;
    ExportRecord m_own;
    ExportManifest m_others;
};

/// The first copy has the file's name, and later ones a number too.
void backUp(const std::string& name, const Bytes& bytes, const fs::path& folder, Transaction& transaction) {
    for (int copy = 1;; ++copy) {
        const std::string kept = concat(exportBackupFolder, '/', name, copy > 1 ? concat('.', copy) : "");
        if (fileHolds(folder / pathOfUtf8(kept), bytes))
            return;
        if (!stampOf(folder / pathOfUtf8(kept))) {
            transaction.write(kept, bytes);
            return;
        }
    }
}

/// Why the user must agree before the file is replaced; empty if there is no need.
std::string objectionToReplacing(const std::string& name, const ExportFolder& folder, const Build& build,
                                 const ExportOptions& options) {
    if (const ExportRecord* owner = folder.otherOwner(name))
        return ::scrollwork::Words::tr("this belongs to the export of %1").with(owner->source);
    if (isLink(folder.pathOf(name)))
        return ::scrollwork::Words::tr("this is a link, so the export would write outside its folder");
    // A game that is opened from its DOS files has its art nowhere else.
    if (std::error_code absent; !build.report.droppedTiles.empty() && hasExtension(pathOfUtf8(name), ".pcx") &&
                                !hasExtension(options.source, projectExtension) &&
                                fs::equivalent(folderOfFile(options.source), options.folder, absent))
        return ::scrollwork::Words::
            tr("erased, flipped or layered cells would take the place of %n unused tile(s), such as tile %1, and the "
               "game has the only copy. Save it as a project first, or paint over those cells",
               nullptr, std::ssize(build.report.droppedTiles))
                .with(build.report.droppedTiles[0]);
    return {};
}

} // namespace

void writeExport(Build& build, const ExportOptions& options, Progress& progress) {
    const std::vector<NamedBuffer>& files = build.files;
    for (const NamedBuffer& file : files)
        if (file.name.empty() || file.name.front() == '.' || file.name.find_first_of("/\\:") != std::string::npos)
            throw FileError(file.name, Words::tr("an export cannot write a file of this name"));

    Transaction transaction(options.folder, progress);
    const ExportFolder folder(options);
    int backups = 0;
    for (const NamedBuffer& file : files) {
        progress.report(&file - files.data(), std::ssize(files));
        const std::string name = folder.nameOnDisk(file.name);
        const fs::path path = folder.pathOf(name);
        if (fileHolds(path, file.bytes))
            continue;
        if (folder.has(name)) {
            const std::string objection = objectionToReplacing(name, folder, build, options);
            if (!objection.empty() && !options.replace)
                throw ExportRefused(utf8Of(path), objection);
            if (const Bytes old = readFile(path, largestExportedFile).bytes;
                !objection.empty() || !folder.isAsExported(name, old)) {
                backUp(name, old, options.folder, transaction);
                ++backups;
            }
        }
        transaction.write(name, file.bytes);
    }
    const std::string manifestName = folder.nameOnDisk(std::string(exportManifestName));
    if (const Bytes manifest = folder.manifestAfter(files); !fileHolds(folder.pathOf(manifestName), manifest)) {
        if (isLink(folder.pathOf(manifestName)))
            throw FileError(utf8Of(folder.pathOf(manifestName)),
                            objectionToReplacing(manifestName, folder, build, options));
        transaction.write(manifestName, manifest);
    }
    transaction.commit();

    if (backups > 0)
        build.report.problems.push_back(
            {Severity::Warning,
             Words::tr("The export has replaced %n file(s) that it did not write. The old contents are kept in %1.",
                       nullptr, backups)
                 .with(utf8Of(options.folder / exportBackupFolder))});
    if (const std::string leftovers = folder.leftoversOf(files); !leftovers.empty())
        build.report.problems.push_back(
            {Severity::Warning,
             Words::tr("The folder still holds files from an earlier export that this one does not use: %1.")
                 .with(leftovers)});
}

Build exportProject(const Project& project, ExportTarget target, const ExportOptions& options, Progress& progress) {
    const ExportFolder folder(options);
    Build built = build(project, target, progress, [&](const NamedBuffer& file) { return folder.isFreeFor(file); });
    if (!built.report.hasErrors())
        writeExport(built, options, progress);
    return built;
}

} // namespace scrollwork
