#include "core/formats/project/project_files.h"

#include "core/formats/file_error.h"
#include "core/formats/picture.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/manifest.h"
#include "core/formats/project/sheets.h"
#include "core/formats/wording.h"

namespace scrollwork {
namespace {

/// A merge or an edit by hand may have removed a level that others lead to.
void dropLostDestinations(Imported& imported) {
    Catalogue<Level>& levels = imported.project.levels;
    for (int index = 0; index < levels.size(); ++index) {
        Level& level = levels.edit(index);
        for (Object& object : level.objects) {
            if (!object.toLevel || levels.find(object.toLevel))
                continue;
            object.toLevel = {};
            imported.notes.push_back(
                {Severity::Warning,
                 "A warp in " + inQuotes(level.name) + " led to a level that is gone. It now stays in its own level.",
                 {.level = level.id, .cell = cellAt(object.bounds.centre(), imported.project.tileSize)}});
        }
    }
}

} // namespace

Imported decodeProject(const NamedBuffer& projectFile, const FetchFile& fetch, Progress& progress) {
    const Manifest manifest = decodeManifest(projectFile);
    Imported imported{manifest.project};
    Project& project = imported.project;
    if (project.palettes.empty())
        throw FileError(projectFile.name, "a project needs at least one palette");

    const std::int64_t total = std::ssize(manifest.paths());
    int done = 0;
    const auto next = [&](const std::string& path, std::size_t limit = maxPictureFileSize) {
        progress.report(done++, total);
        return fetch(path, limit);
    };
    for (int index = 0; index < project.libraries.size(); ++index)
        decodeTileSheet(next(manifest.tileSheets[index]), project, project.libraries.edit(index), imported.notes);
    for (int index = 0; index < project.spriteLists.size(); ++index)
        decodeSpriteSheet(next(manifest.spriteSheets[index]), project, project.spriteLists.edit(index),
                          manifest.frameRects[index], imported.notes);
    for (std::size_t index = 0; index < manifest.carriedFiles.size(); ++index)
        project.dosOrigin.edit().carried[index].bytes = next(manifest.carriedFiles[index]).bytes;
    for (const std::string& path : manifest.levelFiles) {
        Level level = decodeLevel(next(path, maxLevelFileSize), project);
        if (const Level* other = project.levels.find(level.id))
            throw FileError(path, phrase("the level ", inQuotes(other->name), " has the id ", level.id.value, " too"));
        project.levels.append(std::move(level));
    }
    dropLostDestinations(imported);
    return imported;
}

Bytes encodeProject(const Project& project, const std::function<std::string(SideFile)>& store, Progress& progress) {
    using Folder = SideFile::Folder;
    Manifest manifest{project};
    for (const Library& library : project.libraries)
        manifest.tileSheets.push_back(store({Folder::Art, library.name, ".png", encodeTileSheet(project, library)}));
    for (const SpriteList& list : project.spriteLists)
        manifest.spriteSheets.push_back(store(
            {Folder::Art, list.name, ".png", encodeSpriteSheet(project, list, manifest.frameRects.emplace_back())}));
    for (const CarriedFile& file : project.dosOrigin->carried)
        manifest.carriedFiles.push_back(store({Folder::Art, file.name, ".bin", *file.bytes}));
    for (const Level& level : project.levels) {
        progress.report(std::ssize(manifest.levelFiles), project.levels.size());
        manifest.levelFiles.push_back(store({Folder::Levels, level.name, ".json", encodeLevel(level, project)}));
    }
    return encodeManifest(std::move(manifest));
}

} // namespace scrollwork
