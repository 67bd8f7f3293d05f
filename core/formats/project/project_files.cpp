#include "core/formats/project/project_files.h"

#include "core/formats/file_error.h"
#include "core/formats/picture.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/manifest.h"
#include "core/formats/project/sheets.h"
#include "core/text/words.h"

namespace scrollwork {
namespace {

std::set<LevelId> lostDestinations(const Project& project) {
    std::set<LevelId> lost;
    for (const Level& level : project.levels)
        for (const Object& object : level.objects)
            if (object.toLevel)
                lost.insert(object.toLevel);
    for (const Level& level : project.levels)
        lost.erase(level.id);
    return lost;
}

class ProjectReader {
public:
    ProjectReader(const NamedBuffer& projectFile, const SideSource& source, Progress& progress)
        : m_manifest(decodeManifest(projectFile)), m_source(source), m_progress(progress),
          m_total(std::ssize(m_manifest.paths())), m_result{{m_manifest.project}} {}

    DecodedProject read() {
        if (!m_source.beginLevel || !deferLevels())
            readLevels();
        const Project asInFiles = project();
        readArt();
        if (m_result.deferred.empty())
            dropLostDestinations();
        for (const SideKey key : sideKeysOf(project()))
            if (key.kind == SideKind::Level && !sameSideFile(asInFiles, project(), key))
                m_result.mended.insert(key);
        for (Placeholder& placeholder : m_result.placeholders)
            placeholder.shown = project();
        return std::move(m_result);
    }

private:
    /// A level that has no id of its own yet: its file is unread, or two people gave their new levels the same one.
    struct Newcomer {
        int position;
        Level level;
        std::optional<std::string> failure;
    };

    Project& project() { return m_result.project; }

    NamedBuffer fetch(const std::string& path, std::size_t limit) {
        m_progress.report(m_done++, m_total);
        return m_source.fetch(path, limit);
    }

    void standIn(SideKey key, const std::string& cause, const Place& place) {
        m_result.placeholders.push_back({key, m_result.listings[key], cause});
        m_result.notes.push_back(noteOfPlaceholder(cause, place));
    }

    /// False if any heading is unreadable or has another's id. Which id such a level gets depends on all the others.
    bool deferLevels() {
        const auto setting = std::make_shared<DeferredLevel::Setting>(DeferredLevel::Setting{project()});
        DecodedProject result{{project()}};
        for (const std::string& path : m_manifest.levelFiles) {
            m_progress.report(0, 1);
            FileStart file;
            try {
                file = m_source.beginLevel(path);
            } catch (const FileError&) {
                return false;
            }
            const std::optional<Level> heading = decodeLevelHeading(std::move(file.start));
            if (!heading || !setting->levels.insert(heading->id).second || project().libraries.empty())
                return false;
            const SideKey key{SideKind::Level, heading->id.value};
            result.listings[key] = {path};
            result.deferred[key] = std::make_shared<DeferredLevel>(*heading, path, std::move(file.whole), setting);
            result.project.levels.append(*heading, result.deferred[key]);
        }
        m_result = std::move(result);
        return true;
    }

    void readLevels() {
        std::vector<Newcomer> newcomers;
        for (int position = 0; position < std::ssize(m_manifest.levelFiles); ++position) {
            const std::string& path = m_manifest.levelFiles[position];
            try {
                const Level* known = m_source.knownLevel(path);
                Level level = known ? *known : decodeLevel(fetch(path, maxLevelFileSize), project());
                if (m_result.listings.try_emplace({SideKind::Level, level.id.value}, Listing{path}).second)
                    project().levels.append(std::move(level));
                else
                    newcomers.push_back({position, std::move(level)});
            } catch (const FileError& error) {
                if (project().libraries.empty())
                    throw;
                newcomers.push_back({position, placeholderLevel(project(), path), error.what()});
            }
        }
        std::set<LevelId> awaited = lostDestinations(project());
        for (Newcomer& newcomer : newcomers)
            admit(std::move(newcomer), awaited);
    }

    /// A placeholder takes an id that warps await, so that they stay as they are.
    void admit(Newcomer newcomer, std::set<LevelId>& awaited) {
        LevelId& id = newcomer.level.id;
        if (newcomer.failure && !awaited.empty())
            id = awaited.extract(awaited.begin()).value();
        const std::string& path = m_manifest.levelFiles[newcomer.position];
        if (id && !project().levels.find(id))
            project().levels.append(newcomer.level);
        else
            id = add(project(), newcomer.level);
        project().levels.move(id, newcomer.position);

        const SideKey key{SideKind::Level, id.value};
        m_result.listings[key] = {path};
        if (newcomer.failure)
            return standIn(key, *newcomer.failure, {.level = id});
        m_result.mended.insert(key);
        m_result.notes.push_back(
            {Severity::Warning,
             Words::tr("%1 had the id of an earlier level. Warps to that id lead to the earlier one.").with(path),
             {.level = id}});
    }

    void readArt() {
        const Project& listed = m_manifest.project;
        for (int index = 0; index < listed.libraries.size(); ++index)
            m_result.listings[{SideKind::TileSheet, listed.libraries[index].id.value}] = {m_manifest.tileSheets[index]};
        for (int index = 0; index < listed.spriteLists.size(); ++index)
            m_result.listings[{SideKind::SpriteSheet, listed.spriteLists[index].id.value}] = {
                m_manifest.spriteSheets[index], m_manifest.frameRects[index]};
        for (int index = 0; index < std::ssize(m_manifest.carriedFiles); ++index)
            m_result.listings[{SideKind::Carried, index}] = {m_manifest.carriedFiles[index]};

        // A sheet with new colours is read again once it is known which entries all the others use.
        std::vector<SideKey> waiting;
        for (const SideKey key : sideKeysOf(listed)) {
            const Imported before = m_result;
            readArtFile(key);
            if (project().palettes != before.project.palettes) {
                static_cast<Imported&>(m_result) = before;
                waiting.push_back(key);
            }
        }
        for (const SideKey key : waiting)
            readArtFile(key);
        for (const Library& library : listed.libraries)
            if (project().libraries[library.id].tileCount() != library.tileCount())
                m_result.mended.insert({SideKind::TileSheet, library.id.value});
    }

    void readArtFile(SideKey key) {
        const Listing& listing = m_result.listings[key];
        try {
            decodeArt(fetch(listing.path, maxPictureFileSize), key, listing, m_result);
        } catch (const FileError& error) {
            if (key.kind != SideKind::Carried)
                numberArt(project(), key, listing.frameRects);
            standIn(key, error.what(), {.library = {key.kind == SideKind::TileSheet ? key.owner : 0}});
        }
    }

    void dropLostDestinations() {
        if (lostDestinations(project()).empty())
            return;
        const std::vector<LevelId> ids = project().levels.ids();
        const std::set<LevelId> present(ids.begin(), ids.end());
        for (int index = 0; index < project().levels.size(); ++index)
            std::ranges::move(dropLostWarps(project().levels.edit(index), present, project().tileSize),
                              std::back_inserter(m_result.notes));
    }

    const Manifest m_manifest;
    const SideSource& m_source;
    Progress& m_progress;
    const std::int64_t m_total;
    int m_done = 0;
    DecodedProject m_result;
};

} // namespace

void decodeArt(const NamedBuffer& file, SideKey key, const Listing& listing, Imported& imported) {
    Imported next{imported.project};
    Project& project = next.project;
    if (key.kind == SideKind::TileSheet)
        decodeTileSheet(file, project, LibraryId{key.owner}, next.notes);
    else if (key.kind == SideKind::SpriteSheet)
        decodeSpriteSheet(file, project, SpriteListId{key.owner}, listing.frameRects, next.notes);
    else
        project.dosOrigin.edit().carried[key.owner].bytes = file.bytes;
    requireArtWithinLimits(file.name, project);
    imported.project = std::move(project);
    imported.notes.insert(imported.notes.end(), next.notes.begin(), next.notes.end());
}

DecodedProject decodeProject(const NamedBuffer& projectFile, const SideSource& source, Progress& progress) {
    return ProjectReader(projectFile, source, progress).read();
}

Bytes encodeProjectFile(const Project& project, const Listings& listings) {
    Manifest manifest{project};
    const std::array paths{&manifest.tileSheets, &manifest.spriteSheets, &manifest.carriedFiles, &manifest.levelFiles};
    for (const SideKey key : sideKeysOf(project)) {
        paths[int(key.kind)]->push_back(listings.at(key).path);
        if (key.kind == SideKind::SpriteSheet)
            manifest.frameRects.push_back(listings.at(key).frameRects);
    }
    return encodeManifest(std::move(manifest));
}

Imported relinked(Project project, const Placeholder& placeholder, const NamedBuffer& file) {
    Imported imported{std::move(project)};
    if (placeholder.key.kind != SideKind::Level) {
        decodeArt(file, placeholder.key, placeholder.listing, imported);
        return imported;
    }
    Catalogue<Level>& levels = imported.project.levels;
    const LevelId standIn{placeholder.key.owner};
    Level level = decodeLevel(file, imported.project);
    // Of several missing levels, which one a warp awaits was only guessed.
    for (const Level& owner : levels)
        for (const Object& warp : owner.objects)
            if (level.id != standIn && (warp.toLevel == standIn || warp.toLevel == level.id))
                imported.notes.push_back(
                    {Severity::Warning,
                     Words::tr("A warp in \"%1\" may now lead to the wrong one of the levels that were missing.")
                         .with(owner.name),
                     {.level = owner.id, .cell = cellAt(warp.bounds.centre(), imported.project.tileSize)}});
    if (levels.find(level.id))
        level.id = standIn;
    const LevelId id = level.id;
    levels.edit(standIn) = std::move(level);
    const std::set<LevelId> lost = lostDestinations(imported.project);
    for (int index = 0; index < levels.size() && !lost.empty(); ++index)
        for (Object& object : levels.edit(index).objects)
            if (lost.contains(object.toLevel))
                object.toLevel = object.toLevel == standIn ? id : LevelId();
    return imported;
}

} // namespace scrollwork
