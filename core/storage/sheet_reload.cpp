#include "core/storage/sheet_reload.h"

#include "core/formats/file_error.h"
#include "core/formats/picture.h"
#include "core/library/repainted_art.h"

namespace scrollwork {
namespace {

/// Changes nothing if it throws.
void reloadSheet(Stored& stored, Project& project, SideKey key, ReloadScope scope, Reloaded& outcome) {
    const Listing& listing = stored.listings.at(key);
    const std::filesystem::path path = stored.pathOf(key);
    // Before the file is read, so that a change in between is noticed later.
    const std::optional<FileStamp> stamp = stampOf(path);
    Imported repainted{stored.project};
    decodeArt({utf8Of(path.filename()), readFile(path, maxPictureFileSize).bytes}, key, listing, repainted);

    Project merged = project;
    const Repainting repainting{stored.project, repainted.project, scope == ReloadScope::Everything,
                                scope == ReloadScope::Unedited};
    outcome.clashed |= key.kind == SideKind::TileSheet ? applyRepaintedTiles(merged, {key.owner}, repainting)
                                                       : applyRepaintedFrames(merged, {key.owner}, repainting);

    for (const SideKey other : sideKeysOf(stored.project))
        if (other.kind == SideKind::Level && !sameSideFile(stored.project, repainted.project, other))
            stored.mended.insert(other);
    stored.project = std::move(repainted.project);
    stored.stamps[listing.path] = stamp;
    project = std::move(merged);
    std::ranges::move(repainted.notes, std::back_inserter(outcome.notes));
}

} // namespace

Reloaded reloadSheets(Stored& stored, Project& project, ReloadScope scope, Progress& progress) {
    Reloaded reloaded;
    const std::vector<SideKey> sheets = stored.sheets();
    for (const SideKey& key : sheets) {
        progress.report(&key - sheets.data(), std::ssize(sheets));
        const std::string& listed = stored.listings.at(key).path;
        if (!hasSideFile(project, key) || (scope != ReloadScope::Everything && !stored.hasChanged(listed)))
            continue;
        const std::string name = utf8Of(pathOfUtf8(listed).filename());
        try {
            reloadSheet(stored, project, key, scope, reloaded);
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
