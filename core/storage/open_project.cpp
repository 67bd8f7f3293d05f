#include "core/storage/open_project.h"

#include "core/formats/project/level_file.h"
#include "core/formats/project/manifest.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

struct StampedFile {
    std::filesystem::path path;
    std::optional<FileStamp> stamp;
};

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

/// A later version of a level will do, unless it belongs with a later project file.
NamedBuffer readLateLevel(const StampedFile& level, const StampedFile& project) {
    NamedBuffer file = readFile(level.path, maxLevelFileSize);
    if (stampOf(level.path) != level.stamp && stampOf(project.path) != project.stamp)
        throw FileError(file.name, Words::tr("it changed while the project was being opened, and needs a reload"));
    return file;
}

/// What `last` would save in place of a file; none if that may not suit the project file as it is now.
std::optional<Bytes> ownCopyOf(const Stored& last, const std::string& listed) {
    for (const auto& [key, listing] : last.listings) {
        if (listing.path != listed || placeholderFor(last.placeholders, last.project, key))
            continue;
        std::vector<PixelRect> frameRects;
        Bytes bytes = encodeSideFile(last.project, key, frameRects);
        if (key.kind == SideKind::Level ||
            (!last.hasChanged(utf8Of(last.file.filename())) && frameRects == listing.frameRects))
            return bytes;
    }
    return std::nullopt;
}

} // namespace

Opened openProject(const std::filesystem::path& path, const Stored* last, LevelReading levels, Progress& progress,
                   const std::set<std::string>& replaced) {
    Stored stored{isCompiledIn(path) ? path : std::filesystem::absolute(path).lexically_normal()};
    // Each stamp is taken before its file is read, so that a change in between is noticed later.
    const auto stampedPlace = [&](const std::string& listed) {
        if (pathOfUtf8(listed).has_root_path())
            throw FileError(utf8Of(path), Words::tr("the path \"%1\" must be relative to the project").with(listed));
        std::filesystem::path place = asOnDisk((path.parent_path() / pathOfUtf8(listed)).lexically_normal());
        stored.stamps[listed] = stampOf(place);
        return place;
    };
    std::vector<std::filesystem::path> sources;
    const auto fetch = [&](const std::string& listed, std::size_t limit) {
        const std::filesystem::path& place = sources.emplace_back(stampedPlace(listed));
        if (std::optional<Bytes> own = last && replaced.contains(listed) ? ownCopyOf(*last, listed) : std::nullopt)
            return NamedBuffer{utf8Of(place), std::move(*own)};
        return readFile(place, limit);
    };
    const std::string name = utf8Of(path.filename());
    const auto beginLevel = [&](const std::string& listed) {
        const StampedFile level{stampedPlace(listed), stored.stamps[listed]};
        return FileStart{
            readStart(level.path, levelHeadingSize),
            [level, project = StampedFile{stored.file, stored.stamps[name]}] { return readLateLevel(level, project); }};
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
    DecodedProject decoded = decodeProject(fetch(name, maxManifestSize), source, progress);

    for (const Library& library : decoded.project.libraries)
        if (const Library* known = last && !replaced.empty() ? last->project.libraries.find(library.id) : nullptr;
            known && known->numbering != library.numbering)
            throw FileError(utf8Of(path), Words::tr("its tiles have been renumbered"));

    stored.project = decoded.project;
    stored.listings = std::move(decoded.listings);
    stored.mended = std::move(decoded.mended);
    for (const auto& [key, listing] : stored.listings)
        if (replaced.contains(listing.path))
            stored.mended.insert(key);
    stored.placeholders = std::move(decoded.placeholders);
    stored.deferred = std::move(decoded.deferred);
    for (Placeholder& placeholder : stored.placeholders)
        placeholder.listing.path = utf8Of(stored.speltPlaceOf(placeholder.listing.path));
    if (last)
        stored.placeholders.insert(stored.placeholders.end(), last->placeholders.begin(), last->placeholders.end());
    return {std::move(decoded.project), std::move(stored), std::move(decoded.notes), std::move(sources)};
}

} // namespace scrollwork
