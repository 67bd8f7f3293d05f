#include "core/formats/project/project_files.h"

#include "core/formats/file_error.h"
#include "core/formats/picture.h"
#include "core/formats/project/level_file.h"
#include "core/formats/project/manifest.h"
#include "core/formats/project/sheets.h"
#include "core/model/parallel_for.h"
#include "core/objects/field_checks.h"
#include "core/objects/owners.h"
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
        : m_name(projectFile.name), m_manifest(decodeManifest(projectFile)), m_source(source), m_progress(progress),
          m_total(std::ssize(m_manifest.paths())), m_result{{m_manifest.project}, m_manifest.art} {}

    DecodedProject read() {
        readLevels();
        const Project asInFiles = project();
        readArt();
        dropLostDestinations();
        for (const SideKey key : sideKeysOf(project()))
            if (key.kind == SideKind::Level && !sameSideFile(asInFiles, project(), key))
                m_result.needRewriting.insert(key);
        noteWrongValues();
        // One copy serves all the notes, however many files are missing.
        const auto opened = std::make_shared<const Project>(project());
        for (std::size_t index = 0; index < m_result.placeholders.size(); ++index) {
            Placeholder& placeholder = m_result.placeholders[index];
            placeholder.shown = project();
            const SideKey key = placeholder.key;
            m_result.notes.insert(
                m_result.notes.begin() + std::ptrdiff_t(index),
                {.message = Words::tr("%1. A placeholder stands in for it.").with(placeholder.cause),
                 .place = {.level = {key.kind == SideKind::Level ? key.owner : 0},
                           .library = {key.kind == SideKind::TileSheet ? key.owner : 0}},
                 .isResolved = [opened, key](const Project& now) { return !sameDrawing(now, *opened, key); }});
        }
        return std::move(m_result);
    }

private:
    struct LevelFile {
        int position = 0;
        Level level;
        std::optional<std::string> failure;
        Translated translated;
    };

    Project& project() { return m_result.project; }

    NamedBuffer fetch(const std::string& path, std::size_t limit) {
        m_progress.report(m_done++, m_total);
        return m_source.fetch(path, limit);
    }

    void addPlaceholder(SideKey key, const std::string& cause) {
        m_result.placeholders.push_back({key, m_result.listings[key], cause});
    }

    LevelFile readLevel(int position) {
        const std::string& path = m_manifest.levelFiles[position];
        try {
            const Level* known = m_source.knownLevel(path);
            LevelFile file{position};
            file.level =
                known ? *known : decodeLevel(fetch(path, maxLevelFileSize), m_manifest.project, &file.translated);
            return file;
        } catch (const FileError& error) {
            if (m_manifest.project.libraries.empty())
                throw;
            return {position, placeholderLevel(m_manifest.project, path), error.what()};
        }
    }

    void noteTranslated(const LevelFile& file) {
        const std::string& path = m_manifest.levelFiles[file.position];
        m_result.needRewriting.insert({SideKind::Level, file.level.id.value});
        m_result.notes.push_back(
            {Severity::Warning,
             file.translated.lost == 0
                 ? Words::tr("%1 has tile numbers from before a renumbering. It opens rightly, and a save brings the "
                             "file up to date.")
                       .with(path)
                 : Words::tr("%1 uses tiles that another branch has deleted, so %n place(s) are now empty.", nullptr,
                             file.translated.lost)
                       .with(path),
             {.level = file.level.id}});
    }

    void readLevels() {
        std::vector<LevelFile> files(m_manifest.levelFiles.size());
        parallelFor(int(files.size()), [&](int position) { files[position] = readLevel(position); });

        // A level needs an id if its file is unreadable, or if two people gave their new levels the same one.
        std::vector<LevelFile> withoutId;
        for (LevelFile& file : files) {
            const SideKey key{SideKind::Level, file.level.id.value};
            if (file.translated.changed)
                noteTranslated(file);
            if (!file.failure &&
                m_result.listings.try_emplace(key, Listing{m_manifest.levelFiles[file.position]}).second)
                project().levels.append(std::move(file.level));
            else
                withoutId.push_back(std::move(file));
        }
        std::set<LevelId> danglingIds = lostDestinations(project());
        for (LevelFile& file : withoutId)
            addUnderNewId(std::move(file), danglingIds);
    }

    /// A placeholder takes an id that dangling warps lead to, so that the warps are kept.
    void addUnderNewId(LevelFile file, std::set<LevelId>& danglingIds) {
        LevelId& id = file.level.id;
        if (file.failure && !danglingIds.empty())
            id = danglingIds.extract(danglingIds.begin()).value();
        const std::string& path = m_manifest.levelFiles[file.position];
        if (id && !project().levels.find(id))
            project().levels.append(file.level);
        else
            id = addUnderCountedId(file);
        project().levels.move(id, file.position);

        const SideKey key{SideKind::Level, id.value};
        m_result.listings[key] = {path};
        if (file.failure)
            return addPlaceholder(key, *file.failure);
        m_result.needRewriting.insert(key);
        m_result.notes.push_back(
            {Severity::Warning,
             Words::tr("%1 had the id of an earlier level. Warps to that id lead to the earlier one.").with(path),
             {.level = id}});
    }

    /// Nothing tells which level a warp to a repeated id is meant for, so each is marked until the user says.
    LevelId addUnderCountedId(const LevelFile& file) {
        const LevelId repeated = file.level.id;
        const LevelId id = add(project(), file.level);
        editObjects(
            project(), [=](const Object& object) { return repeated && object.toLevel == repeated; },
            [](Object& warp, LevelId) { warp.isToLevelUnsure = true; });
        for (const Level& level : project().levels)
            if (repeated && std::ranges::any_of(level.objects, &Object::isToLevelUnsure))
                m_result.needRewriting.insert({SideKind::Level, level.id.value});
        return id;
    }

    void noteWrongValues() {
        const auto fileOf = [&](const Place& place) {
            return place.level ? m_result.listings.at({SideKind::Level, place.level.value}).path : m_name;
        };
        for (Problem& problem : findWrongValues(project(), fileOf)) {
            problem.isResolved = [place = problem.place](const Project& now) { return !hasWrongValues(now, place); };
            m_result.notes.push_back(std::move(problem));
        }
    }

    void readArt() {
        const Project& listed = m_manifest.project;
        // A sheet with new colours is read again once it is known which entries all the others use.
        std::vector<SideKey> waiting;
        for (const SideKey key : sideKeysOf(listed)) {
            const Imported before = m_result;
            readArtFile(key);
            if (project().palettes != before.project.palettes) {
                m_result.listings[key] = m_manifest.art.at(key);
                static_cast<Imported&>(m_result) = before;
                waiting.push_back(key);
            }
        }
        for (const SideKey key : waiting)
            readArtFile(key);
        for (const Library& library : listed.libraries)
            if (project().libraries[library.id].tileCount() != library.tileCount())
                m_result.needRewriting.insert({SideKind::TileSheet, library.id.value});
    }

    void readArtFile(SideKey key) {
        Listing& listing = m_result.listings[key];
        try {
            decodeArt(fetch(listing.path, maxPictureFileSize), key, listing, m_result);
            if (listing.repeatsTransparentColour)
                m_result.needRewriting.insert(key);
        } catch (const FileError& error) {
            if (key.kind != SideKind::Carried)
                numberArt(project(), key, listing.rects);
            addPlaceholder(key, error.what());
        }
    }

    /// A merge or an edit by hand may have removed a level that others lead to.
    void dropLostDestinations() {
        const std::set<LevelId> lost = lostDestinations(project());
        editObjects(
            project(), [&](const Object& object) { return lost.contains(object.toLevel); },
            [&](Object& object, LevelId level) {
                object.toLevel = {};
                m_result.notes.push_back(
                    {Severity::Warning,
                     Words::tr("A warp in \"%1\" led to a level that is gone. It now stays in its own level.")
                         .with(project().levels[level].name),
                     {.level = level, .cell = cellAt(object.bounds.centre(), project().tileSize)}});
            });
    }

    const std::string m_name;
    const Manifest m_manifest;
    const SideSource& m_source;
    Progress& m_progress;
    const std::int64_t m_total;
    std::atomic<int> m_done = 0;
    DecodedProject m_result;
};

} // namespace

void decodeArt(const NamedBuffer& file, SideKey key, Listing& listing, Imported& imported) {
    Listing updated = listing;
    Imported next{imported.project};
    Project& project = next.project;
    if (key.kind == SideKind::TileSheet)
        decodeTileSheet(file, project, LibraryId{key.owner}, updated, next.notes);
    else if (key.kind == SideKind::SpriteSheet)
        decodeSpriteSheet(file, project, SpriteListId{key.owner}, updated, next.notes);
    else
        project.dosOrigin.edit().carried[key.owner].bytes = file.bytes;
    requireArtWithinLimits(file.name, project);
    listing = std::move(updated);
    imported.project = std::move(project);
    imported.notes.insert(imported.notes.end(), next.notes.begin(), next.notes.end());
}

DecodedProject decodeProject(const NamedBuffer& projectFile, const SideSource& source, Progress& progress) {
    return ProjectReader(projectFile, source, progress).read();
}

Bytes encodeProjectFile(const Project& project, const Listings& listings) {
    Manifest manifest{project, listings};
    for (const Level& level : project.levels)
        manifest.levelFiles.push_back(listings.at({SideKind::Level, level.id.value}).path);
    return encodeManifest(std::move(manifest));
}

std::vector<Bytes> packProject(const Project& project) {
    std::vector<Bytes> parts(1);
    Listings listings;
    for (const SideKey key : sideKeysOf(project)) {
        listings[key].path = std::to_string(parts.size());
        parts.push_back(encodeSideFile(project, key, listings[key]));
    }
    parts[0] = encodeProjectFile(project, listings);
    return parts;
}

Project unpackProject(const std::vector<Bytes>& parts, const std::string& name) {
    const auto fetch = [&](const std::string& path, std::size_t) {
        for (std::size_t index = 0; index < parts.size(); ++index)
            if (path == std::to_string(index))
                return NamedBuffer{name, parts[index]};
        throw FileError(name, Words::tr("a part is missing"));
    };
    DecodedProject decoded = decodeProject(fetch("0", 0), {fetch}, Progress::ignored());
    if (!decoded.placeholders.empty())
        throw FileError(name, Words::tr("a part is damaged"));
    return std::move(decoded.project);
}

Imported relinked(Project project, const Placeholder& placeholder, const NamedBuffer& file) {
    Imported imported{std::move(project)};
    if (placeholder.key.kind != SideKind::Level) {
        Listing listing = placeholder.listing;
        decodeArt(file, placeholder.key, listing, imported);
        return imported;
    }
    Catalogue<Level>& levels = imported.project.levels;
    const LevelId temporaryId{placeholder.key.owner};
    Level level = decodeLevel(file, imported.project);
    // Of several missing levels, which one a warp leads to was only guessed.
    for (const Level& owner : levels)
        for (const Object& warp : owner.objects)
            if (level.id != temporaryId && (warp.toLevel == temporaryId || warp.toLevel == level.id))
                imported.notes.push_back(
                    {Severity::Warning,
                     Words::tr("A warp in \"%1\" may now lead to the wrong one of the levels that were missing.")
                         .with(owner.name),
                     {.level = owner.id, .cell = cellAt(warp.bounds.centre(), imported.project.tileSize)}});
    if (levels.find(level.id))
        level.id = temporaryId;
    const LevelId id = level.id;
    levels.edit(temporaryId) = std::move(level);
    const std::set<LevelId> lost = lostDestinations(imported.project);
    editObjects(
        imported.project, [&](const Object& object) { return lost.contains(object.toLevel); },
        [&](Object& object, LevelId) { object.toLevel = object.toLevel == temporaryId ? id : LevelId(); });
    return imported;
}

} // namespace scrollwork
