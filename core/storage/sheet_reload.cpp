#include "core/storage/sheet_reload.h"

#include "core/formats/file_error.h"
#include "core/formats/picture.h"
#include "core/library/repainted_art.h"

namespace scrollwork {
namespace {

/// Changes nothing if it throws.
void reloadSheet(DiskSnapshot& snapshot, Project& project, SideKey key, ReloadScope scope, Reloaded& outcome) {
    Listing listing = snapshot.listings.at(key);
    const std::filesystem::path path = snapshot.pathOf(key);
    // Before the file is read, so that a change in between is noticed later.
    const std::optional<FileStamp> stamp = stampOf(path);
    Imported repainted{snapshot.project};
    decodeArt({utf8Of(path.filename()), readFile(path, maxPictureFileSize).bytes}, key, listing, repainted);

    Project merged = project;
    const Repainting repainting{snapshot.project, repainted.project, scope == ReloadScope::Everything,
                                scope == ReloadScope::Unedited};
    outcome.clashed |= key.kind == SideKind::TileSheet ? applyRepaintedTiles(merged, {key.owner}, repainting)
                                                       : applyRepaintedFrames(merged, {key.owner}, repainting);

    for (const SideKey other : sideKeysOf(snapshot.project))
        if (other.kind == SideKind::Level && !sameSideFile(snapshot.project, repainted.project, other))
            snapshot.needRewriting.insert(other);
    snapshot.project = std::move(repainted.project);
    snapshot.stamps[listing.path] = stamp;
    snapshot.listings[key] = std::move(listing);
    project = std::move(merged);
    std::ranges::move(repainted.notes, std::back_inserter(outcome.notes));
}

} // namespace

Reloaded reloadSheets(DiskSnapshot& snapshot, Project& project, ReloadScope scope, Progress& progress) {
    Reloaded reloaded;
    const std::vector<SideKey> sheets = snapshot.sheets();
    for (const SideKey& key : sheets) {
        progress.report(&key - sheets.data(), std::ssize(sheets));
        const std::string listed = snapshot.listings.at(key).path;
        if (!hasSideFile(project, key) || (scope != ReloadScope::Everything && !snapshot.hasChanged(listed)))
            continue;
        const std::string name = utf8Of(pathOfUtf8(listed).filename());
        try {
            reloadSheet(snapshot, project, key, scope, reloaded);
            reloaded.files.push_back(name);
        } catch (const FileError& error) {
            reloaded.failures.emplace_back(error.what());
        } catch (const std::length_error& error) {
            reloaded.failures.push_back(name + ": " + error.what());
        }
    }
    progress.report(1, 1);
    return reloaded;
}

} // namespace scrollwork
