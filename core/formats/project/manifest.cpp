#include "core/formats/project/manifest.h"

#include "core/formats/file_error.h"
#include "core/formats/project/art_codecs.h"
#include "core/formats/project/codecs.h"
#include "core/formats/project/object_codecs.h"
#include "core/formats/project/spellings.h"
#include "core/objects/values.h"

#include <set>

namespace scrollwork {
namespace {

/// A few lines of a project file could otherwise ask for terabytes.
class ArtTotal {
public:
    static constexpr int maxPictures = 1 << 20;
    static constexpr int maxPixels = 1 << 28;

    void add(std::int64_t pictures, std::int64_t pixelsEach) {
        m_pictures += pictures;
        m_pixels += pictures * pixelsEach;
    }
    bool tooMuch() const { return m_pictures > maxPictures || m_pixels > maxPixels; }
    static std::string cause() {
        return ::scrollwork::Words::tr("a project's art is limited to %1 tiles and frames, and %2 pixels")
            .with(maxPictures, maxPixels);
    }

private:
    std::int64_t m_pictures = 0;
    std::int64_t m_pixels = 0;
};

} // namespace

namespace codec {
namespace {

constexpr std::size_t maxCatalogueSize = 4096;

constexpr std::string_view targetNames[] = {"dos", "gba", "free"};
constexpr std::string_view dosFileNames[] = {
    "game",         "map",        "background", "background-attributes", "foreground", "foreground-attributes",
    "sprite-index", "sprite-list"};

void rules(const JsonNode& node, WithForeign<Rules>& value) {
    node.optional("set", value.set, named(ruleSetNames), Rules().set);
    node.optional("camera", value.camera, named(cameraNames), Rules().camera);
    node.optional("classicRate", value.classicRate, number(1, 70), Rules().classicRate);
    for (std::size_t index = 0; index < std::size(ruleRanges); ++index) {
        const auto [field, least, most] = ruleRanges[index];
        node.optional(tuningNames[index], value.*field, number(least, most), Rules().*field);
    }
    node.others(value.foreign);
}

void screen(const JsonNode& node, PixelSize& size) {
    numbers(node, {&size.width, &size.height}, minScreenSide, maxScreenSide);
}

void attributeMeanings(const JsonNode& node, std::array<AttributeMeaning, attributeBitCount>& meanings) {
    std::vector<int> bits;
    for (int bit = firstFreeBit; bit < attributeBitCount; ++bit)
        if (meanings[bit] != AttributeMeaning())
            bits.push_back(bit);
    node.optional("attributes", bits, listOf([&](const JsonNode& item, int& bit) {
                      item.required("bit", bit, number(firstFreeBit, attributeBitCount - 1));
                      item.optional("name", meanings[bit].name, text);
                      item.optional("behaviour", meanings[bit].behaviour, named(behaviourNames));
                      item.others(meanings[bit].foreign);
                  }));
}

template <class T, class Codec>
void catalogue(const JsonNode& node, const char* key, Catalogue<T>& things, Codec each) {
    std::vector<T> values(things.begin(), things.end());
    things = {};
    node.optional(key, values,
                  listOf(
                      [&](const JsonNode& item, T& value) {
                          each(item, value);
                          if (things.find(value.id))
                              item.fail(Words::tr("the id %1 is used twice").with(value.id.value));
                          things.append(value);
                      },
                      maxCatalogueSize));
}

void art(const JsonNode& node, Manifest& manifest) {
    Project& project = manifest.project;
    ArtTotal total;
    const auto count = [&](const JsonNode& item, std::size_t pictures) {
        total.add(std::int64_t(pictures), project.tileSize * project.tileSize);
        if (total.tooMuch())
            item.fail(ArtTotal::cause());
    };
    catalogue(node, "palettes", project.palettes, palette);
    catalogue(node, "libraries", project.libraries, [&](const JsonNode& item, Library& each) {
        library(item, each, manifest.art, project.palettes);
        count(item, each.tiles.size());
    });
    catalogue(node, "spriteLists", project.spriteLists, [&](const JsonNode& item, SpriteList& each) {
        spriteList(item, each, manifest.art, project.palettes);
        count(item, each.frames.size());
    });
    catalogue(node, "spriteSets", project.spriteSets, [&](const JsonNode& item, SpriteSet& each) {
        item.required("id", each.id, id);
        item.optional("name", each.name, text);
        item.required("lists", each.lists, listOf(idIn(project.spriteLists, noSuchSpriteList), maxCatalogueSize));
        item.others(each.foreign);
    });
}

void stamps(const JsonNode& node, Project& project) {
    const auto stamp = [&](const JsonNode& item, SavedStamp& each) {
        CellSize size = each.cells.size();
        item.optional("name", each.name, text);
        item.optional("key", each.key, number(0, 9));
        item.optional("library", each.library, idIn(project.libraries, noSuchLibrary));
        item.required("size", size, gridSize);
        if (item.reading())
            each.cells = Grid(size);
        item.required("rows", each.cells, gridRows);
        item.others(each.foreign);
    };
    node.optional("stamps", project.stamps.edit(), listOf(stamp, maxCatalogueSize));
}

void types(const JsonNode& node, Project& project) {
    catalogue(node, "enumTypes", project.enums, enumType);
    catalogue(node, "objectTypes", project.types.stored,
              [&](const JsonNode& item, ObjectType& each) { objectType(item, each, project.libraries); });
    for (const ObjectType& type : project.types.stored)
        for (const Field& field : type.fields)
            if (field.type.kind == FieldKind::Class && containsClass(project, field.type.members, type.id))
                node.fail(
                    Words::tr("the type \"%1\" contains itself, through its field \"%2\"").with(type.name, field.name));
}

void blankRun(const JsonNode& node, BlankRun& run) {
    numbers(node, {&run.start, &run.length, &run.byte}, 0);
}

void dosFile(const JsonNode& node, DosFile& file) {
    node.required("kind", file.kind, named(dosFileNames));
    node.optional("of", file.owner, number(1, maxId));
    node.required("name", file.name, text);
    node.optional("kept", file.kept, hexBytes);
    node.optional("size", file.mapSize, gridSize);
    node.optional("blanks", file.blanks, listOf(blankRun));
    node.others(file.foreign);
}

void dosOrigin(const JsonNode& node, DosOrigin& origin, Listings& listings) {
    int index = 0;
    const auto carried = [&](const JsonNode& item, CarriedFile& file) {
        item.required("name", file.name, text);
        item.required("file", listings[{SideKind::Carried, index++}].path, text);
        item.others(file.foreign);
    };
    node.optional("dosFiles", origin.files, listOf(dosFile));
    node.optional("dosCarried", origin.carried, listOf(carried, 16));
}

void heading(const JsonNode& node) {
    std::string format = node.reading() ? "" : "scrollwork";
    node.optional("format", format, text);
    if (format != "scrollwork")
        node.fail(Words::tr("this is not a Scrollwork project"));
    int version = projectFormatVersion;
    node.required("version", version, number(1, maxId));
    if (version > projectFormatVersion)
        node.fail(Words::tr("a newer Scrollwork saved this in format version %1; this one reads up to version %2")
                      .with(version, projectFormatVersion));
}

void manifest(const JsonNode& node, Manifest& value) {
    Project& project = value.project;
    heading(node);
    node.required("target", project.target, named(targetNames));
    node.optional("tileSize", project.tileSize, number(minTileSize, maxTileSize), Project().tileSize);
    node.optional("screen", project.screen, screen, Project().screen);
    node.optional("rules", project.rules, rules);
    attributeMeanings(node, project.attributes.edit());
    art(node, value);
    stamps(node, project);
    dosOrigin(node, project.dosOrigin.edit(), value.art);
    types(node, project);
    properties(node, project.properties.edit());
    node.required("levels", value.levelFiles, listOf(text, maxCatalogueSize));
    node.others(project.foreign.edit());
    if (value.levelFiles.empty())
        node.fail(Words::tr("a project needs at least one level"));
    if (project.palettes.empty())
        node.fail(Words::tr("a project needs at least one palette"));
    std::set<std::string> listed;
    for (const std::string& path : value.levelFiles)
        if (!listed.insert(path).second)
            node.fail(Words::tr("the level \"%1\" is listed twice").with(path));
}

} // namespace
} // namespace codec

std::vector<std::string> Manifest::paths() const {
    std::vector<std::string> all = levelFiles;
    for (const auto& [key, listing] : art)
        all.push_back(listing.path);
    return all;
}

void requireArtWithinLimits(const std::string& file, const Project& project) {
    ArtTotal total;
    for (const Library& library : project.libraries)
        if (library.collection)
            for (const Tile& tile : library.tiles)
                total.add(1, tile.pixels->size().area());
        else
            total.add(library.tileCount(), project.tileSize * project.tileSize);
    for (const SpriteList& list : project.spriteLists)
        for (const SpriteFrame& frame : list.frames)
            total.add(1, frame.pixels->size().area());
    if (total.tooMuch())
        throw FileError(file, ArtTotal::cause());
}

Manifest decodeManifest(const NamedBuffer& file) {
    Manifest manifest;
    JsonNode::read(file, [&](const JsonNode& root) { codec::manifest(root, manifest); });
    return manifest;
}

Bytes encodeManifest(Manifest manifest) {
    requireArtWithinLimits(Words::tr("The project cannot be saved"), manifest.project);
    return JsonNode::write([&](const JsonNode& root) { codec::manifest(root, manifest); });
}

} // namespace scrollwork
