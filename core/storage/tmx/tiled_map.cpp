#include "core/storage/tmx/tiled_map.h"

#include "core/formats/tmx/import.h"
#include "core/formats/tmx/notes.h"
#include "core/model/words.h"
#include "core/storage/disk.h"

#include <QDir>

namespace scrollwork {
namespace {

/// The path as the disk spells it, where any of its parts differ only by letter case.
std::filesystem::path inCaseOnDisk(const std::filesystem::path& path) {
    const auto qtPath = [](const std::filesystem::path& part) { return QString::fromStdString(utf8Of(part)); };
    if (!path.has_relative_path() || QFileInfo::exists(qtPath(path)))
        return path;
    const std::filesystem::path folder = inCaseOnDisk(path.parent_path());
    const QString wanted = qtPath(path.filename()).normalized(QString::NormalizationForm_C);
    if (!QFileInfo::exists(qtPath(folder / path.filename())))
        for (const QString& name : QDir(qtPath(folder)).entryList(QDir::AllEntries | QDir::Hidden, QDir::Name))
            if (name.normalized(QString::NormalizationForm_C).compare(wanted, Qt::CaseInsensitive) == 0)
                return folder / pathOfUtf8(name.toStdString());
    return folder / path.filename();
}

} // namespace

Imported readTiledMap(const std::filesystem::path& path, std::vector<std::filesystem::path>& named,
                      Progress& progress) {
    tmx::Notes notes;
    const auto fetch = [&](const std::string& referrer, std::string name) {
        std::ranges::replace(name, '\\', '/');
        const std::filesystem::path folder = pathOfUtf8(referrer).parent_path();
        std::filesystem::path place = inCaseOnDisk((folder / pathOfUtf8(name)).lexically_normal());
        // Maps often name a folder that only their author's computer has.
        if (std::error_code unreadable; !std::filesystem::exists(place, unreadable))
            if (const auto beside = inCaseOnDisk(folder / place.filename());
                std::filesystem::exists(beside, unreadable)) {
                notes.add(QT_TRANSLATE_NOOP("Words", "files that are not where the map says were found beside it"),
                          name);
                place = beside;
            }
        named.push_back(place);
        return readFile(place, maxPictureFileSize);
    };
    Imported imported = tmx::importMap(readFile(path, tmx::maxMapFileSize), utf8Of(path.stem()), {fetch}, progress);
    std::ranges::move(notes.problems(utf8Of(path)), std::back_inserter(imported.notes));
    return imported;
}

} // namespace scrollwork
