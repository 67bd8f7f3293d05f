#include "core/targets/gba/sources.h"

#include "core/formats/wording.h"
#include "core/targets/gba/run_store.h"

namespace scrollwork::gba {
namespace {

constexpr std::string_view typesText =
    R"(/* Written by Scrollwork. Its manual describes these tables under "Game Boy Advance". */
#ifndef SCROLLWORK_TYPES_H
#define SCROLLWORK_TYPES_H

typedef struct {
    unsigned int map;                     /* in bytes from the start of the layer's MetaMap */
    unsigned short left, right, up, down; /* 0xFFFF where there is no neighbour */
    unsigned short event;
    unsigned char lock;                   /* bits 0-3: left, right, up, down */
    unsigned char type;                   /* 1: byte metatiles, 2: 16-bit metatiles */
} SwHalfScreen;

typedef struct { short x, y; } SwPlace;
typedef struct { unsigned int firstEnd, frames, firstTile, tiles, firstPixel; } SwAnimation;
typedef struct { unsigned short traits, leaves, layer, topLeft, topRight, bottomLeft, bottomRight; } SwCellKind;
typedef struct { int kind, x, y, width, height, facesLeft, event, toLevel, toX, toY; } SwObject;
typedef struct { int event, pans, blockX, blockY, side, toX, toY, holdFrames; } SwEventAction;

#endif
)";

/// A C type, and the size in bytes of each of its fields.
struct ItemType {
    std::string_view name;
    std::string_view fields;
    bool isSigned = false;
};

constexpr ItemType byteType{"unsigned char", "1"};
constexpr ItemType shortType{"unsigned short", "2"};
constexpr ItemType wordType{"unsigned int", "4"};
constexpr ItemType halfScreenType{"SwHalfScreen", "42222211"};
constexpr ItemType placeType{"SwPlace", "22", true};
constexpr ItemType animationType{"SwAnimation", "44444"};
constexpr ItemType kindType{"SwCellKind", "2222222"};
constexpr ItemType objectType{"SwObject", "4444444444", true};
constexpr ItemType actionType{"SwEventAction", "44444444", true};

/// The number keeps two levels apart, and keeps the name from being one that C or a file system has reserved.
std::string stemOf(const Level& level, int number) {
    constexpr std::size_t longest = 48;
    std::string stem = concat("level", number, '_');
    for (const char letter : upperCase(level.name))
        if (letter >= 'A' && letter <= 'Z')
            stem += char(letter - 'A' + 'a');
        else if (letter >= '0' && letter <= '9')
            stem += letter;
        else if (stem.back() != '_')
            stem += '_';
    stem.resize(std::min(stem.size(), longest));
    if (stem.back() == '_')
        stem.pop_back();
    return stem;
}

void appendNumber(std::string& text, ByteView bytes, bool isSigned) {
    if (isSigned) {
        text += std::to_string(bytes.size() == 2 ? wordAt(bytes, 0)
                                                 : wordAt(bytes, 2) * 0x10000 + (wordAt(bytes, 0) & 0xffff));
        return;
    }
    constexpr std::string_view digits = "0123456789ABCDEF";
    text += "0x";
    std::for_each(bytes.rbegin(), bytes.rend(),
                  [&](std::uint8_t byte) { (text += digits[byte >> 4]) += digits[byte & 15]; });
}

class SourceWriter {
public:
    SourceWriter(std::vector<NamedBuffer>& files, std::string stem) : m_files(files), m_stem(std::move(stem)) {}

    /// `part` is empty for the level's own tables, or names one of its layers.
    void define(const std::string& part, std::string_view name, int value) {
        m_header += concat("#define ", m_stem, part, name, value < 0 ? " (" : " ", value, value < 0 ? ")\n" : "\n");
    }

    void table(const std::string& part, std::string_view name, std::string_view extension, ItemType type,
               ByteView bytes) {
        define(part, concat(name, "Len"), int(bytes.size()));
        if (bytes.empty())
            return;
        m_files.push_back({concat(m_stem, part, '.', extension, ".bin"), Bytes(bytes.begin(), bytes.end())});

        const bool isStruct = type.fields.size() > 1;
        std::string items;
        int count = 0;
        for (; !bytes.empty(); ++count) {
            items += isStruct ? "\n    {" : count % (type.fields == "4" ? 8 : 15) == 0 ? "\n    " : "";
            for (const char size : type.fields) {
                appendNumber(items, bytes.first(size - '0'), type.isSigned);
                items += ',';
                bytes = bytes.subspan(size - '0');
            }
            if (isStruct)
                items.replace(items.size() - 1, 1, "},");
        }
        const std::string declaration = concat("const ", type.name, ' ', m_stem, part, name, '[', count, ']');
        m_header += "extern " + declaration + ";\n";
        m_source += concat('\n', declaration, " __attribute__((aligned(4))) = {", items, "\n};\n");
    }

    void finish() {
        const std::string guard = "SCROLLWORK_" + upperCase(m_stem) + "_H";
        const auto write = [this](const char* extension, const std::string& text) {
            m_files.push_back({m_stem + extension, {}});
            append(m_files.back().bytes, "/* Written by Scrollwork. */\n" + text);
        };
        write(".h", concat("#ifndef ", guard, "\n#define ", guard, "\n\n#include \"", typesHeader().name,
                           "\"\n\n#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n", m_header,
                           "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n"));
        write(".c", "#include \"" + m_stem + ".h\"\n" + m_source);
    }

private:
    std::vector<NamedBuffer>& m_files;
    std::string m_stem;
    std::string m_header;
    std::string m_source;
};

void writeLayer(SourceWriter& writer, const CompiledLayer& layer, std::size_t index) {
    const std::string part = concat("_layer", index + 1);
    writer.define(part, "ParallaxX", layer.parallax.across);
    writer.define(part, "ParallaxY", layer.parallax.down);
    writer.define(part, "InFront", layer.inFront);
    writer.table(part, "MetaTiles", "map", shortType, bytesOf(layer.bank));
    writer.table(part, "MetaMap", "meta", layer.mapType() == MapType::ByteMetatiles ? byteType : shortType, layer.maps);
    writer.table(part, "Screens", "screens", halfScreenType, bytesOf(layer.records));
    writer.table(part, "Places", "places", placeType, bytesOf(layer.places));
}

void writeMarkup(SourceWriter& writer, const Project& project, const Level& level) {
    std::vector<std::int32_t> objects;
    for (const scrollwork::Object& object : level.objects)
        objects.insert(objects.end(), {int(object.kind), object.bounds.x, object.bounds.y, object.bounds.width,
                                       object.bounds.height, object.facesLeft, object.event,
                                       project.levels.indexOf(object.toLevel) + 1, object.to.x, object.to.y});
    writer.table("", "Objects", "objects", objectType, bytesOf(objects));
    std::vector<std::int32_t> actions;
    for (const EventAction& action : level.events)
        actions.insert(actions.end(), {action.event, int(action.kind), action.block.x, action.block.y, int(action.side),
                                       action.to.x, action.to.y, action.holdFrames});
    writer.table("", "Events", "events", actionType, bytesOf(actions));
}

} // namespace

NamedBuffer typesHeader() {
    return {"scrollwork_types.h", Bytes(typesText.begin(), typesText.end())};
}

void appendSources(std::vector<NamedBuffer>& files, const Project& project, const Level& level,
                   const CompiledLevel& compiled) {
    SourceWriter writer(files, stemOf(level, project.levels.indexOf(level.id) + 1));
    const CompiledCollision& collision = compiled.collision;
    for (const auto& [name, value] : {std::pair{"Columns", level.size().width},
                                      {"Rows", level.size().height},
                                      {"CellSize", project.tileSize},
                                      {"Layers", int(compiled.layers.size())},
                                      {"OriginX", compiled.origin.x},
                                      {"OriginY", compiled.origin.y},
                                      {"PatchX", collision.patchArea.x},
                                      {"PatchY", collision.patchArea.y},
                                      {"PatchColumns", collision.patchArea.width},
                                      {"PatchRows", collision.patchArea.height}})
        writer.define("", name, value);

    writer.table("", "Tiles", "img", wordType, compiled.tiles.pixels);
    writer.table("", "Pal", "pal", shortType, bytesOf(compiled.palette));
    for (std::size_t index = 0; index < compiled.layers.size(); ++index)
        writeLayer(writer, compiled.layers[index], index);
    writer.table("", "Anims", "anims", animationType, bytesOf(compiled.tiles.animations));
    writer.table("", "AnimEnds", "animends", wordType, bytesOf(compiled.tiles.frameEnds));
    writer.table("", "AnimSlots", "animslots", shortType, bytesOf(compiled.tiles.animatedTiles));
    writer.table("", "AnimPixels", "animpixels", wordType, compiled.tiles.animatedPixels);
    writer.table("", "PatchMap", "patchmap", shortType, bytesOf(collision.patchMap));
    writer.table("", "Patches", "patches", shortType, bytesOf(collision.patches));
    writer.table("", "Kinds", "kinds", kindType, bytesOf(collision.kinds));
    writeMarkup(writer, project, level);
    writer.finish();
}

} // namespace scrollwork::gba
