#include "core/storage/open.h"

#include "core/formats/dos/game.h"
#include "core/formats/letter_case.h"
#include "core/formats/tmx/import.h"
#include "core/formats/tmx/notes.h"
#include "core/rip/ripper.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

namespace fs = std::filesystem;

DosFolder folderOf(const fs::path& file, const FileReader& read) {
    const fs::path folder = file.parent_path();
    return {fileNamesIn(folderOfFile(file)),
            [folder, read](const std::string& name) { return read(folder / pathOfUtf8(name), maxDosFileSize); }};
}

Imported readDosGame(const fs::path& path, const FileReader& read, Progress& progress) {
    return importDosGame(utf8Of(path.filename()), folderOf(path, read), progress);
}

Imported readDosLevel(const fs::path& path, const FileReader& read, Progress&) {
    return importDosLevel(utf8Of(path.filename()), folderOf(path, read));
}

Imported readTiledMap(const fs::path& path, const FileReader& read, Progress& progress) {
    tmx::Notes notes;
    const auto fetch = [&](const std::string& referrer, std::string name) {
        std::ranges::replace(name, '\\', '/');
        const fs::path folder = pathOfUtf8(referrer).parent_path();
        fs::path place = asOnDisk((folder / pathOfUtf8(name)).lexically_normal());
        // Maps often name a folder that only their author's computer has.
        if (std::error_code unreadable; !fs::exists(place, unreadable))
            if (const auto beside = asOnDisk(folder / place.filename()); fs::exists(beside, unreadable)) {
                notes.add(QT_TRANSLATE_NOOP("Words", "files that are not where the map says were found beside it"),
                          name);
                place = beside;
            }
        return read(place, maxPictureFileSize);
    };
    Imported imported = tmx::importMap(read(path, tmx::maxMapFileSize), utf8Of(path.stem()), {fetch}, progress);
    std::ranges::move(notes.problems(utf8Of(path)), std::back_inserter(imported.notes));
    return imported;
}

Imported ripPicture(const fs::path& path, const FileReader& read, Progress& progress) {
    Picture picture = decodePicture(read(path, maxPictureFileSize), TrueColours::KeepIfNeeded);
    Imported imported;
    if (const std::optional<std::string> note = colourNote(picture, utf8Of(path.filename())))
        imported.notes.push_back({Severity::Warning, *note});
    try {
        imported.project = projectOfPicture(
            {utf8Of(path.stem()), std::move(picture.image), picture.colours, picture.transparent}, progress);
    } catch (const std::length_error& error) {
        throw FileError(utf8Of(path), error.what());
    }
    return imported;
}

struct Reader {
    std::string_view extension;
    Imported (*read)(const fs::path&, const FileReader&, Progress&);
};

constexpr Reader readers[] = {
    {".dat", readDosGame},  {".lev", readDosLevel},  {".tmx", readTiledMap},
    {".tmj", readTiledMap}, {".json", readTiledMap}, {".png", ripPicture},
    {".pcx", ripPicture},   {".bmp", ripPicture},    {".gif", ripPicture},
};

} // namespace

Opened openFile(const fs::path& file, Progress& progress) {
    std::optional<FolderLock> lock;
    if (const fs::path folder = asOnDisk(folderOfFile(file)); stampOf(folder) && !isCompiledIn(file))
        lock.emplace(folder, FolderLock::Purpose::Reading, progress);
    const fs::path path = asOnDisk(file);
    if (hasExtension(path, projectExtension))
        return openProject(path, lock ? &*lock : nullptr, nullptr, progress);
    std::string known(projectExtension);
    for (const Reader& reader : readers) {
        if (hasExtension(path, reader.extension)) {
            std::vector<fs::path> sources;
            const auto read = [&](const fs::path& source, std::size_t limit) {
                sources.push_back(source);
                return readFile(lock ? lock->versionToRead(source) : source, limit);
            };
            Imported imported = reader.read(path, read, progress);
            return {std::move(imported.project), std::nullopt, std::move(imported.notes), std::move(sources)};
        }
        known += concat(", ", reader.extension);
    }
    throw FileError(utf8Of(path), Words::tr("Scrollwork opens only files that end in %1").with(known));
}

Opened reopen(const DiskSnapshot& last, Progress& progress, const std::set<std::string>& replaced) {
    const FolderLock lock(last.file.parent_path(), FolderLock::Purpose::Reading, progress);
    return openProject(last.file, &lock, &last, progress, replaced);
}

std::vector<std::string> openableExtensions() {
    std::vector<std::string> extensions{std::string(projectExtension)};
    for (const Reader& reader : readers)
        extensions.emplace_back(reader.extension);
    return extensions;
}

Picture openPicture(const fs::path& path, TrueColours trueColours) {
    return decodePicture(readFile(path, maxPictureFileSize), trueColours);
}

const char* nameOf(Sample sample) {
    constexpr std::array names{"Lantern", "Garden", "Ember"};
    return names.at(int(sample));
}

Project openSample(Sample sample) {
    constexpr std::array folders{"lantern", "garden", "ember"};
    return openFile(concat(":/samples/", folders.at(int(sample)), '/', nameOf(sample), projectExtension)).project;
}

} // namespace scrollwork
