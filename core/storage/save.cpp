#include "core/storage/save.h"

#include "core/formats/dos/names.h"
#include "core/formats/project/manifest.h"
#include "core/formats/project/project_files.h"
#include "core/storage/disk.h"

#include <QRegularExpression>

#include <set>

namespace scrollwork {
namespace {

namespace fs = std::filesystem;

/// Lower-case letters and digits of any script, with hyphens between: a name that every file system takes.
std::string fileStemOf(const std::string& title) {
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const QString composed = QString::fromStdString(title).normalized(QString::NormalizationForm_C);
    const std::string stem = composed.toLower().left(48).split(separators, Qt::SkipEmptyParts).join('-').toStdString();
    if (stem.empty())
        return "untitled";
    return isDosDevice(stem) ? stem + "-1" : stem;
}

std::set<std::string> pathsListedBy(const fs::path& projectFile) {
    try {
        std::set<std::string> paths;
        for (const std::string& listed : decodeManifest(readFile(projectFile, maxManifestSize)).paths())
            paths.insert(utf8Of(pathOfUtf8(listed).lexically_normal()));
        return paths;
    } catch (const FileError&) {
        return {}; // With no readable previous version, no file is known to be ours.
    }
}

} // namespace

void saveProject(const Project& project, const fs::path& path, Progress& progress) {
    const fs::path home = path.parent_path();
    const std::string levelFolder = utf8Of(path.stem()) + ".levels/";
    const std::string artFolder = utf8Of(path.stem()) + ".art/";
    const std::set<std::string> previous = pathsListedBy(path);
    std::set<std::string> current;
    FileChanges changes;

    const auto store = [&](SideFile file) {
        const std::string stem =
            (file.folder == SideFile::Folder::Art ? artFolder : levelFolder) + fileStemOf(file.title);
        for (int attempt = 1;; ++attempt) {
            std::string listed = stem + (attempt > 1 ? '-' + std::to_string(attempt) : "") + file.extension;
            if (current.contains(listed))
                continue;
            const fs::path place = home / pathOfUtf8(listed);
            if (!fileHolds(place, file.bytes)) {
                if (std::error_code unreadable; !previous.contains(listed) && fs::exists(place, unreadable))
                    continue;
                changes.writes.push_back({place, std::move(file.bytes)});
            }
            current.insert(listed);
            return listed;
        }
    };
    if (Bytes manifest = encodeProject(project, store, progress); !fileHolds(path, manifest))
        changes.writes.push_back({path, std::move(manifest)});

    for (const std::string& listed : previous) {
        const std::string folder = utf8Of(pathOfUtf8(listed).parent_path()) + '/';
        if (current.contains(listed) || (folder != levelFolder && folder != artFolder))
            continue;
        // Some file systems take two spellings for one file.
        const fs::path old = home / pathOfUtf8(listed);
        const auto isOld = [&](const std::string& kept) {
            std::error_code missing;
            return fs::equivalent(old, home / pathOfUtf8(kept), missing);
        };
        if (std::ranges::none_of(current, isOld))
            changes.removals.push_back(old);
    }
    commit(changes);
}

void writeExport(const std::vector<NamedBuffer>& files, const fs::path& folder, Progress& progress) {
    const std::vector<std::string> present = fileNamesIn(folder);
    const std::vector<std::string> backedUp = fileNamesIn(folder / exportBackupFolder);
    FileChanges changes;
    std::vector<FileWrite> replacements;
    for (const NamedBuffer& file : files) {
        progress.report(&file - files.data(), std::ssize(files));
        if (file.name.empty() || file.name.front() == '.' || file.name.find_first_of("/\\:") != std::string::npos)
            throw FileError(file.name, "an export cannot write a file of this name");
        const std::optional<std::string> existing = matchName(present, file.name);
        const fs::path name = pathOfUtf8(existing.value_or(file.name));
        if (fileHolds(folder / name, file.bytes))
            continue;
        if (existing && !matchName(backedUp, *existing))
            changes.writes.push_back(
                {folder / exportBackupFolder / name, readFile(folder / name, 1024 * mebibyte).bytes});
        replacements.push_back({folder / name, file.bytes});
    }
    std::ranges::move(replacements, std::back_inserter(changes.writes));
    commit(changes);
}

} // namespace scrollwork
