#include "core/storage/open_project.h"

#include "core/formats/project/level_file.h"
#include "core/formats/project/manifest.h"
#include "core/model/words.h"

namespace scrollwork {
namespace {

/// By listed path. A level's ids and tile numbers hold only for as long as the project file and the art do.
std::map<std::string, const Level*> unchangedLevels(const Stored& last) {
    std::map<std::string, const Level*> levels;
    if (last.hasChanged(utf8Of(last.file.filename())))
        return levels;
    for (const auto& [key, listing] : last.listings)
        if (key.kind == SideKind::Level && !last.mended.contains(key) && !last.hasChanged(listing.path) &&
            !placeholderFor(last.placeholders, last.project, key))
            levels[listing.path] = last.project.levels.find({key.owner});
    return levels;
}

/// A later version might number its tiles for other art than the project has.
NamedBuffer readUnchangedLevel(const std::filesystem::path& path, std::optional<FileStamp> stamp) {
    NamedBuffer file = readFile(path, maxLevelFileSize);
    if (stampOf(path) != stamp)
        throw FileError(file.name, Words::tr("the file changed while the project was being opened"));
    return file;
}

} // namespace

Opened openProject(const std::filesystem::path& path, const Stored* last, LevelReading levels, Progress& progress) {
    Stored stored{isCompiledIn(path) ? path : std::filesystem::absolute(path).lexically_normal()};
    // Each stamp is taken before its file is read, so that a change in between is noticed later.
    const auto stampedPlace = [&](const std::string& listed) {
        if (pathOfUtf8(listed).has_root_path())
            throw FileError(utf8Of(path), Words::tr("the path \"%1\" must be relative to the project").with(listed));
        std::filesystem::path place = asOnDisk(path.parent_path(), listed);
        stored.stamps[listed] = stampOf(place);
        return place;
    };
    std::vector<std::filesystem::path> sources;
    const auto fetch = [&](const std::string& listed, std::size_t limit) {
        return readFile(sources.emplace_back(stampedPlace(listed)), limit);
    };
    const auto beginLevel = [&](const std::string& listed) {
        const std::filesystem::path place = stampedPlace(listed);
        return FileStart{readStart(place, levelHeadingSize),
                         [place, stamp = stored.stamps[listed]] { return readUnchangedLevel(place, stamp); }};
    };
    std::map<std::string, const Level*> unchanged;
    if (last)
        unchanged = unchangedLevels(*last);
    const auto knownLevel = [&](const std::string& listed) {
        const Level* level = unchanged[listed];
        if (level)
            stored.stamps[listed] = last->stamps.at(listed);
        return level;
    };
    SideSource source{fetch, knownLevel};
    if (levels == LevelReading::Deferred)
        source.beginLevel = beginLevel;
    DecodedProject decoded = decodeProject(fetch(utf8Of(path.filename()), maxManifestSize), source, progress);

    stored.project = decoded.project;
    stored.listings = std::move(decoded.listings);
    stored.mended = std::move(decoded.mended);
    stored.placeholders = std::move(decoded.placeholders);
    stored.deferred = std::move(decoded.deferred);
    for (Placeholder& placeholder : stored.placeholders)
        placeholder.listing.path = utf8Of(stored.speltPlaceOf(placeholder.listing.path));
    if (last)
        stored.placeholders.insert(stored.placeholders.end(), last->placeholders.begin(), last->placeholders.end());
    return {std::move(decoded.project), std::move(stored), std::move(decoded.notes), std::move(sources)};
}

} // namespace scrollwork
