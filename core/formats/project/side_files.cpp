#include "core/formats/project/side_files.h"

#include "core/formats/project/level_file.h"
#include "core/formats/project/sheets.h"

namespace scrollwork {
namespace {

template <class Picture>
bool samePixels(const std::vector<Picture>& a, const std::vector<Picture>& b) {
    return std::ranges::equal(a, b, {}, &Picture::pixels, &Picture::pixels);
}

bool sameContents(const Level& a, const Level& b) {
    const auto markup = [](const Level& level) { return std::tie(level.objects, level.rooms, level.events); };
    return markup(a) == markup(b) && std::ranges::equal(a.layers, b.layers, {}, &Layer::cells, &Layer::cells) &&
           std::ranges::equal(a.layers, b.layers, {}, &Layer::extraCells, &Layer::extraCells);
}

/// A level's file says in which numbering each layer is, even where renumbering has changed none of its cells. It also
/// names its objects' types.
bool sameLevelFile(const Project& a, const Project& b, LevelId id) {
    const Level* level = a.levels.find(id);
    const Level* twin = b.levels.find(id);
    if (!level || !twin || (level != twin && *level != *twin))
        return false;
    const auto isRenamed = [&](const Object& object) {
        return object.type && a.types.of(object).name != b.types.of(object).name;
    };
    if (a.types != b.types && std::ranges::any_of(level->objects, isRenamed))
        return false;
    return std::ranges::none_of(a.libraries, [&](const Library& library) {
        const Library* other = b.libraries.find(library.id);
        const auto paintsFromIt = [&](const Layer& layer) { return layer.uses(library.id); };
        const auto showsIt = [&](const Object& object) { return object.tile && object.tile->library == library.id; };
        return other && (other->numbering != library.numbering || other->keys != library.keys) &&
               (std::ranges::any_of(level->layers, paintsFromIt) || std::ranges::any_of(level->objects, showsIt));
    });
}

} // namespace

std::vector<SideKey> sideKeysOf(const Project& project) {
    std::vector<SideKey> keys;
    const auto addAll = [&](SideKind kind, const auto& owners) {
        for (const auto owner : owners.ids())
            keys.push_back({kind, owner.value});
    };
    addAll(SideKind::TileSheet, project.libraries);
    addAll(SideKind::SpriteSheet, project.spriteLists);
    for (int index = 0; index < std::ssize(project.dosOrigin->carried); ++index)
        keys.push_back({SideKind::Carried, index});
    addAll(SideKind::Level, project.levels);
    return keys;
}

bool hasSideFile(const Project& project, SideKey key) {
    switch (key.kind) {
    case SideKind::TileSheet: return project.libraries.find({key.owner});
    case SideKind::SpriteSheet: return project.spriteLists.find({key.owner});
    case SideKind::Carried: return key.owner < std::ssize(project.dosOrigin->carried);
    default: return project.levels.contains({key.owner});
    }
}

const std::string& sideTitle(const Project& project, SideKey key) {
    switch (key.kind) {
    case SideKind::TileSheet: return project.libraries[LibraryId{key.owner}].name;
    case SideKind::SpriteSheet: return project.spriteLists[SpriteListId{key.owner}].name;
    case SideKind::Carried: return project.dosOrigin->carried[key.owner].name;
    default: return project.levels[LevelId{key.owner}].name;
    }
}

const Palette& sheetPalette(const Project& project, PaletteId named) {
    return project.palettes.contains(named) ? project.palettes[named] : project.palettes[0];
}

bool sameDrawing(const Project& a, const Project& b, SideKey key) {
    if (!hasSideFile(a, key) || !hasSideFile(b, key))
        return false;
    switch (key.kind) {
    case SideKind::TileSheet:
        return samePixels(a.libraries[LibraryId{key.owner}].tiles, b.libraries[LibraryId{key.owner}].tiles);
    case SideKind::SpriteSheet:
        return samePixels(a.spriteLists[SpriteListId{key.owner}].frames, b.spriteLists[SpriteListId{key.owner}].frames);
    case SideKind::Carried: return a.dosOrigin->carried[key.owner].bytes == b.dosOrigin->carried[key.owner].bytes;
    default: return sameContents(a.levels[LevelId{key.owner}], b.levels[LevelId{key.owner}]);
    }
}

bool sameSideFile(const Project& a, const Project& b, SideKey key) {
    const auto tileLayout = [=](const Project& project) {
        const Library& library = project.libraries[LibraryId{key.owner}];
        return std::tie(library.columns, library.collection, library.transparent,
                        sheetPalette(project, library.palette).colours);
    };
    const auto spriteColours = [=](const Project& project) {
        return sheetPalette(project, project.spriteLists[SpriteListId{key.owner}].palette).colours;
    };
    switch (key.kind) {
    case SideKind::TileSheet: return sameDrawing(a, b, key) && tileLayout(a) == tileLayout(b);
    case SideKind::SpriteSheet: return sameDrawing(a, b, key) && spriteColours(a) == spriteColours(b);
    case SideKind::Carried: return sameDrawing(a, b, key);
    default: return sameLevelFile(a, b, {key.owner});
    }
}

Bytes encodeSideFile(const Project& project, SideKey key, Listing& listing) {
    switch (key.kind) {
    case SideKind::TileSheet: return encodeTileSheet(project, project.libraries[LibraryId{key.owner}], listing);
    case SideKind::SpriteSheet:
        return encodeSpriteSheet(project, project.spriteLists[SpriteListId{key.owner}], listing);
    case SideKind::Carried: return *project.dosOrigin->carried[key.owner].bytes;
    default: return encodeLevel(project.levels[LevelId{key.owner}], project);
    }
}

} // namespace scrollwork
