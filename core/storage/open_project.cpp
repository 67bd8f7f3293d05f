#include "core/formats/project/manifest.h"
#include "core/storage/open.h"
#include "core/text/words.h"

#include <mutex>

namespace scrollwork {
namespace {

/// By listed path. A level's ids and tile numbers hold only for as long as the project file and the art do.
std::map<std::string, const Level*> unchangedLevels(const DiskSnapshot& last) {
    std::map<std::string, const Level*> levels;
    if (last.hasChanged(utf8Of(last.file.filename())))
        return levels;
    for (const auto& [key, listing] : last.listings)
        if (key.kind == SideKind::Level && !last.needRewriting.contains(key) && !last.hasChanged(listing.path) &&
            !placeholderFor(last.placeholders, last.project, key))
            levels[listing.path] = last.project.levels.find({key.owner});
    return levels;
}

/// What `last` would save in place of a file; none if that may not suit the project file as it is now.
std::optional<Bytes> ownCopyOf(const DiskSnapshot& last, const std::string& listed) {
    for (const auto& [key, listing] : last.listings) {
        if (listing.path != listed || placeholderFor(last.placeholders, last.project, key))
            continue;
        Listing own;
        Bytes bytes = encodeSideFile(last.project, key, own);
        if (key.kind == SideKind::Level ||
            (!last.hasChanged(utf8Of(last.file.filename())) && own.rects == listing.rects))
            return bytes;
    }
    return std::nullopt;
}

} // namespace

Opened openProject(const std::filesystem::path& path, const FolderLock* lock, const DiskSnapshot* last,
                   Progress& progress, const std::set<std::string>& replaced) {
    DiskSnapshot snapshot{isCompiledIn(path) ? path : std::filesystem::absolute(path).lexically_normal()};
    std::vector<std::filesystem::path> sources;
    std::mutex mutex;
    const auto fetch = [&](const std::string& listed, std::size_t limit) {
        if (pathOfUtf8(listed).has_root_path())
            throw FileError(utf8Of(path), Words::tr("the path \"%1\" must be relative to the project").with(listed));
        const std::filesystem::path place = asOnDisk((path.parent_path() / pathOfUtf8(listed)).lexically_normal());
        const std::filesystem::path version = lock ? lock->versionToRead(place) : place;
        // The stamp is taken before the file is read, so that a change in between is noticed later.
        const std::optional<FileStamp> stamp = stampOf(version);
        {
            const std::scoped_lock guard(mutex);
            snapshot.stamps[listed] = stamp;
            sources.push_back(place);
        }
        if (std::optional<Bytes> own = last && replaced.contains(listed) ? ownCopyOf(*last, listed) : std::nullopt)
            return NamedBuffer{utf8Of(place), std::move(*own)};
        return readFile(version, limit);
    };

    const auto unchanged = last ? unchangedLevels(*last) : std::map<std::string, const Level*>();
    const auto knownLevel = [&](const std::string& listed) -> const Level* {
        if (!unchanged.contains(listed))
            return nullptr;
        const std::scoped_lock guard(mutex);
        snapshot.stamps[listed] = last->stamps.at(listed);
        return unchanged.at(listed);
    };

    DecodedProject decoded =
        decodeProject(fetch(utf8Of(path.filename()), maxManifestSize), {fetch, knownLevel}, progress);
    for (const Library& library : decoded.project.libraries)
        if (const Library* known = last && !replaced.empty() ? last->project.libraries.find(library.id) : nullptr;
            known && known->numbering != library.numbering)
            throw FileError(utf8Of(path), Words::tr("its tiles have been renumbered"));

    snapshot.project = decoded.project;
    snapshot.listings = std::move(decoded.listings);
    snapshot.needRewriting = std::move(decoded.needRewriting);
    std::string borrowedFolder;
    for (const auto& [key, listing] : snapshot.listings) {
        if (replaced.contains(listing.path))
            snapshot.needRewriting.insert(key);
        if (snapshot.isInOtherProjectsFolder(listing.path) &&
            !placeholderFor(decoded.placeholders, decoded.project, key))
            borrowedFolder = utf8Of(pathOfUtf8(listing.path).parent_path());
    }
    if (!borrowedFolder.empty())
        decoded.notes.push_back(
            {Severity::Warning,
             Words::tr(
                 "%1 has been renamed or copied, and still uses %2. Saving gives it folders of its own, and leaves "
                 "the old ones as they are.")
                 .with(utf8Of(path.filename()), borrowedFolder)});
    snapshot.placeholders = std::move(decoded.placeholders);
    for (Placeholder& placeholder : snapshot.placeholders)
        placeholder.listing.path = utf8Of(snapshot.literalPathOf(placeholder.listing.path));
    if (last)
        snapshot.placeholders.insert(snapshot.placeholders.end(), last->placeholders.begin(), last->placeholders.end());
    return {std::move(decoded.project), std::move(snapshot), std::move(decoded.notes), std::move(sources)};
}

} // namespace scrollwork
