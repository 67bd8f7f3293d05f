#include "core/storage/open.h"

#include "core/formats/dos/game.h"
#include "core/formats/dos/names.h"
#include "core/formats/project/manifest.h"
#include "core/formats/project/project_files.h"
#include "core/formats/wording.h"
#include "core/storage/disk.h"

namespace scrollwork {
namespace {

namespace fs = std::filesystem;

/// The name on disk, where one that was typed differs only by letter case.
fs::path asOnDisk(const fs::path& path) {
    if (std::error_code unreadable; fs::exists(path, unreadable))
        return path;
    const std::optional<std::string> name = matchName(fileNamesIn(path.parent_path()), utf8Of(path.filename()));
    return name ? path.parent_path() / pathOfUtf8(*name) : path;
}

Imported readProject(const fs::path& path, Progress& progress) {
    const auto fetch = [&](const std::string& listed, std::size_t limit) {
        const fs::path relative = pathOfUtf8(listed);
        if (relative.has_root_path())
            throw FileError(utf8Of(path), "the path " + inQuotes(listed) + " must be relative to the project");
        return readFile(asOnDisk((path.parent_path() / relative).lexically_normal()), limit);
    };
    return decodeProject(readFile(path, maxManifestSize), fetch, progress);
}

DosFolder folderOf(const fs::path& file) {
    const fs::path folder = file.parent_path();
    return {fileNamesIn(folder),
            [folder](const std::string& name) { return readFile(folder / pathOfUtf8(name), maxDosFileSize); }};
}

Imported readDosGame(const fs::path& path, Progress& progress) {
    return importDosGame(utf8Of(path.filename()), folderOf(path), progress);
}

Imported readDosLevel(const fs::path& path, Progress&) {
    return importDosLevel(utf8Of(path.filename()), folderOf(path));
}

struct Reader {
    std::string_view extension;
    Imported (*read)(const fs::path&, Progress&);
};

constexpr Reader readers[] = {
    {projectExtension, readProject},
    {".dat", readDosGame},
    {".lev", readDosLevel},
};

} // namespace

Opened openFile(const fs::path& file, Progress& progress) {
    const fs::path path = asOnDisk(file);
    std::string known;
    for (const Reader& reader : readers) {
        if (upperCase(std::string(reader.extension)) == upperCase(utf8Of(path.extension()))) {
            Imported imported = reader.read(path, progress);
            return {std::move(imported.project),
                    reader.extension == projectExtension ? std::optional(path) : std::nullopt,
                    std::move(imported.notes)};
        }
        known += phrase(known.empty() ? "" : ", ", reader.extension);
    }
    throw FileError(utf8Of(path), "Scrollwork opens only files that end in " + known);
}

std::vector<std::string> openableExtensions() {
    std::vector<std::string> extensions;
    for (const Reader& reader : readers)
        extensions.emplace_back(reader.extension);
    return extensions;
}

Picture openPicture(const fs::path& path) {
    return decodePicture(readFile(path, maxPictureFileSize));
}

Project openSample(Sample sample) {
    return openFile(sample == Sample::Lantern ? ":/samples/lantern/Lantern.scrollwork"
                                              : ":/samples/garden/Garden.scrollwork")
        .project;
}

} // namespace scrollwork
