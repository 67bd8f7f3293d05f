#include "core/storage/tmx/tiled_map.h"

#include "core/formats/tmx/import.h"
#include "core/formats/tmx/notes.h"
#include "core/text/words.h"

namespace scrollwork {

Imported readTiledMap(const std::filesystem::path& path, const FileReader& read, Progress& progress) {
    tmx::Notes notes;
    const auto fetch = [&](const std::string& referrer, std::string name) {
        std::ranges::replace(name, '\\', '/');
        const std::filesystem::path folder = pathOfUtf8(referrer).parent_path();
        std::filesystem::path place = asOnDisk((folder / pathOfUtf8(name)).lexically_normal());
        // Maps often name a folder that only their author's computer has.
        if (std::error_code unreadable; !std::filesystem::exists(place, unreadable))
            if (const auto beside = asOnDisk(folder / place.filename()); std::filesystem::exists(beside, unreadable)) {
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

} // namespace scrollwork
