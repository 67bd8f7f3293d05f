#include "core/formats/dos/game_reader.h"

#include "core/formats/dos/frame_list.h"
#include "core/formats/dos/map.h"
#include "core/formats/dos/name_list.h"
#include "core/formats/dos/names.h"
#include "core/formats/file_error.h"
#include "core/formats/numbered_tiles.h"
#include "core/formats/pcx.h"

namespace scrollwork {
namespace {

/// Bytes from `firstEmpty` on are empty cells.
Grid gridOfMap(const DosMap& map, const Bytes& numbers, int firstEmpty) {
    Grid cells(map.size);
    std::vector<Cell> row(map.size.width);
    for (int y = 0; y < map.size.height; ++y) {
        for (int x = 0; x < map.size.width; ++x) {
            const int number = numbers[map.offsetOf({x, y})];
            row[x] = number < firstEmpty ? Cell(number) : Cell();
        }
        cells.writeRow({0, y}, row);
    }
    return cells;
}

std::vector<BlankRun> unusualBlanks(const Bytes& foreground) {
    std::vector<BlankRun> runs;
    for (int offset = 0; offset < int(foreground.size()); ++offset) {
        const int byte = foreground[offset];
        if (byte < dosForeground.tileCount || byte == noForeground)
            continue;
        if (runs.empty() || runs.back().byte != byte || runs.back().start + runs.back().length != offset)
            runs.push_back({offset, 0, byte});
        ++runs.back().length;
    }
    return runs;
}

} // namespace

GameReader::GameReader(const DosFolder& folder) : m_folder(folder) {
    project().target = Target::Dos;
    project().rules.set = RuleSet::Classic;
    project().rules.camera = CameraStyle::Page;
}

void GameReader::addLevel(const LevelFiles& files) {
    const DecodedMap decoded = decodeDosMap(read(files.map));
    const DosMap& map = decoded.map;
    if (decoded.variant == MapVariant::Headerless)
        note(Words::tr("%1 has no header, so it was read as a ripper's map of 12 rows.").with(files.map));
    if (decoded.variant == MapVariant::BackgroundOnly)
        note(Words::tr("%1 has no foreground, so that layer starts empty.").with(files.map));

    const LibraryId background = library(dosBackground, files);
    Level level{.name = dosStemOf(onDisk(files.map)), .palette = project().libraries[background].palette};
    level.layers.push_back({"Background", gridOfMap(map, map.background, 256), background});
    level.layers.push_back({"Foreground", gridOfMap(map, map.foreground, dosForeground.tileCount),
                            library(dosForeground, files), Depth::Front});
    if (!files.sprites.empty())
        level.sprites = spriteSet(files.sprites, level.palette);
    const LevelId id = add(project(), std::move(level));
    remember({DosFileKind::Map, id.value, onDisk(files.map), map.trailing, map.size, unusualBlanks(map.foreground)});
}

Imported GameReader::finish() {
    for (const char* name : {dosTitleFile, dosPauseFile})
        if (matchName(m_folder.names, name))
            project().dosOrigin.edit().carried.push_back({onDisk(name), read(name).bytes});
    return std::move(m_imported);
}

std::string GameReader::onDisk(const std::string& name) const {
    return matchName(m_folder.names, name).value_or(name);
}

NamedBuffer GameReader::read(const std::string& name) const {
    if (name.find_first_of("/\\:") != std::string::npos && !matchName(m_folder.names, name))
        throw FileError(name, Words::tr("a game's files must all be in its own folder"));
    return m_folder.read(onDisk(name));
}

int GameReader::ownerOf(DosFileKind kind, const std::string& name) {
    for (const DosFile& file : project().dosOrigin->files)
        if (file.kind == kind && file.name == onDisk(name))
            return file.owner;
    return 0;
}

PaletteId GameReader::paletteWith(const Colours& colours, const std::string& name) {
    const auto same = std::ranges::find(project().palettes, colours, &Palette::colours);
    return same != project().palettes.end() ? same->id : add(project(), Palette{.name = name, .colours = colours});
}

LibraryId GameReader::library(const DosPlane& plane, const LevelFiles& level) {
    const SheetFiles& files = plane.opaque ? level.background : level.foreground;
    LibraryId& id = m_libraries[{plane.sheetKind, onDisk(files.sheet), onDisk(files.attributes)}];
    if (id)
        return id;

    Library made{.name = dosStemOf(onDisk(files.sheet)), .columns = plane.stripColumns};
    if (ownerOf(plane.sheetKind, files.sheet))
        made.name += " with " + onDisk(files.attributes);
    if (!plane.opaque)
        made.transparent = 0;
    if (files.sheet.empty()) {
        note((plane.opaque ? Words::tr("No background sheet was found for %1, so numbered tiles stand in.")
                           : Words::tr("No foreground sheet was found for %1, so numbered tiles stand in."))
                 .with(level.map));
        made.name = concat("Numbered ", plane.name);
        made.tiles = numberedTiles(plane.tileCount, plane.opaque);
        m_imported.notes.back().isResolved = [numbered = made.tiles.back().pixels](const Project& now) {
            return std::ranges::none_of(now.libraries, [&](const Library& each) {
                return std::ranges::count(each.tiles, numbered, &Tile::pixels) > 0;
            });
        };
        made.palette = project().palettes.empty() ? paletteWith(shownOn(Target::Dos, {}), "Fixed colours")
                                                  : project().palettes[0].id;
    } else {
        readSheet(plane, level, made);
    }
    id = add(project(), std::move(made));
    if (!files.sheet.empty())
        remember({plane.sheetKind, id.value, onDisk(files.sheet)});
    if (!files.attributes.empty())
        readAttributes(plane, files.attributes, id);
    return id;
}

void GameReader::readSheet(const DosPlane& plane, const LevelFiles& level, Library& library) {
    const std::string name = onDisk((plane.opaque ? level.background : level.foreground).sheet);
    Picture picture = decodePcx(read(name));
    if (const std::optional<std::string> remark = colourNote(picture, name))
        note(*remark);
    // The game loads the foreground's palette first, and so shows it when the background has none.
    if (picture.source == ColourSource::Missing && plane.opaque && !level.foreground.sheet.empty())
        picture.colours = decodePcx(read(level.foreground.sheet)).colours;
    if (picture.source == ColourSource::Exact || picture.source == ColourSource::Quantised)
        note(Words::tr(
                 "%1 is a true-colour picture, which the DOS game cannot show. Its first 32 colours will be wrong.")
                 .with(name));
    if (picture.image.size() != plane.sheetSize)
        note((plane.opaque ? Words::tr("%1 is %2. As a background sheet it counts, and is exported, as %3.")
                           : Words::tr("%1 is %2. As a foreground sheet it counts, and is exported, as %3."))
                 .with(name, picture.image.size(), plane.sheetSize));

    library.palette = paletteWith(picture.colours, dosStemOf(name));
    for (int tile = 0; tile < plane.tileCount; ++tile)
        library.tiles.push_back({.pixels = picture.image.copied(plane.rectOf(tile))});
}

void GameReader::readAttributes(const DosPlane& plane, const std::string& name, LibraryId id) {
    DosFile origin{plane.attributesKind, id.value, onDisk(name)};
    if (!plane.opaque && !matchName(m_folder.names, name)) {
        note(Words::tr("%1 is missing. The game never reads it, so the foreground tiles start with no attributes.")
                 .with(name));
    } else {
        const NamedBuffer file = read(name);
        if (int(file.bytes.size()) < plane.tileCount)
            throw FileError(file.name, Words::tr("the file ends too soon: it has %n byte(s) for %1 tiles", nullptr,
                                                 std::ssize(file.bytes))
                                           .with(plane.tileCount));
        for (int tile = 0; tile < plane.tileCount; ++tile)
            project().libraries.edit(id).tiles[tile].attributes = file.bytes[tile];
        origin.kept.assign(file.bytes.begin() + plane.tileCount, file.bytes.end());
    }
    remember(std::move(origin));
}

SpriteSetId GameReader::spriteSet(const std::string& name, PaletteId palette) {
    if (const int known = ownerOf(DosFileKind::SpriteIndex, name))
        return {known};
    if (!project().levels.empty() && !matchName(m_folder.names, name)) {
        note(Words::tr("%1 is missing. Its level gets the first level's sprites, as it does in the game.").with(name));
        return project().levels[0].sprites;
    }
    const NamedBuffer file = read(name);
    SpriteSet set{.name = dosStemOf(onDisk(name))};
    int frames = 0;
    for (const std::string& list : decodeNameList(file, spriteIndexShape)) {
        set.lists.push_back(spriteList(list, palette, frames));
        frames += int(project().spriteLists[set.lists.back()].frames.size());
    }
    const SpriteSetId id = add(project(), std::move(set));
    remember({DosFileKind::SpriteIndex, id.value, onDisk(name), file.bytes});
    return id;
}

SpriteListId GameReader::spriteList(const std::string& name, PaletteId palette, int firstFrame) {
    if (const int known = ownerOf(DosFileKind::SpriteList, name))
        return {known};
    DosFrameList list = decodeFrameList(read(name));
    for (std::size_t index = 0; index < list.frames.size() && firstFrame + index < std::size(classicRoles); ++index)
        list.frames[index].role = classicRoles[firstFrame + index];
    const SpriteListId id = add(project(), SpriteList{{}, dosStemOf(onDisk(name)), palette, std::move(list.frames)});
    remember({DosFileKind::SpriteList, id.value, onDisk(name), list.trailing});
    return id;
}

} // namespace scrollwork
