#include "core/formats/project/level_file.h"

#include "core/formats/conflict_marks.h"
#include "core/formats/project/art_codecs.h"
#include "core/formats/project/codecs.h"
#include "core/formats/project/layer_codecs.h"
#include "core/formats/project/object_codecs.h"
#include "core/formats/project/spellings.h"
#include "core/library/tile_keys.h"
#include "core/model/layer_tree.h"

#include <regex>
#include <set>

namespace scrollwork {
namespace codec {
namespace {

constexpr auto eventNumber = number(0, maxEvent);

/// By its id or, for a file from a script, by its name. An object of an unknown type is kept as it is.
void resolveType(Object& object, const TypeCatalogue& types) {
    const ObjectType* type = types.find(object.type);
    if (!type && !object.typeName.empty())
        for (const ObjectType* each : types.all())
            type = !type && each->name == object.typeName ? each : type;
    if (!type)
        return;
    object.type = isBuiltIn(type->id) ? TypeId() : type->id;
    object.kind = type->actsAs;
    object.typeName.clear();
}

void objects(const JsonNode& node, ObjectList& list, const Project* project) {
    std::vector<Object> values = list.all();
    for (Object& each : values)
        if (const ObjectType* type = project ? project->types.find(each.type) : nullptr)
            each.typeName = type->name;
    listOf([&](const JsonNode& item, Object& each) { object(item, each, project ? &project->libraries : nullptr); })(
        node, values);
    if (!node.reading())
        return;
    // A script that copies an object copies its id too. The first keeps it.
    std::unordered_set<int> taken;
    for (Object& each : values) {
        if (each.id && !taken.insert(each.id.value).second)
            each.id = {};
        if (project)
            resolveType(each, project->types);
    }
    list = std::move(values);
}

void locks(const JsonNode& node, std::uint8_t& bits) {
    std::vector<Side> sides;
    for (const Side side : {Side::Left, Side::Right, Side::Up, Side::Down})
        if (bits & lockBit(side))
            sides.push_back(side);
    listOf(named(sideNames))(node, sides);
    for (const Side side : sides)
        bits |= lockBit(side);
}

void halfScreen(const JsonNode& node, WithForeign<HalfScreen>& block) {
    node.required("at", block.at, point);
    node.optional("locks", block.locks, locks);
    node.optional("event", block.event, eventNumber);
    node.others(block.foreign);
}

void rooms(const JsonNode& node, Rooms& value) {
    node.optional("origin", value.origin, point);
    node.optional("blocks", value.blocks, listOf(halfScreen));
    node.others(value.foreign);
}

void eventAction(const JsonNode& node, WithForeign<EventAction>& action) {
    node.required("event", action.event, eventNumber);
    node.required("action", action.kind, named(actionNames));
    node.optional("block", action.block, point);
    node.optional("side", action.side, named(sideNames));
    node.optional("to", action.to, point);
    node.optional("hold", action.holdFrames, number(0, maxCoordinate), EventAction().holdFrames);
    node.others(action.foreign);
}

void numbering(const JsonNode& node, LevelNumbering& value) {
    node.required("library", value.library, id);
    node.optional("numbering", value.count, number(0, maxId));
    tileKeys(node, value.keys);
    node.others(value.foreign);
}

void parallax(const JsonNode& node, Parallax& speed) {
    numbers(node, {&speed.across, &speed.down}, -maxParallax, maxParallax);
}

void level(const JsonNode& node, Level& value, const Project* project) {
    const auto reference = [=](auto catalogue, const char* noSuch) {
        return [=](const JsonNode& item, auto& each) {
            project ? idIn(project->*catalogue, noSuch)(item, each) : id(item, each);
        };
    };
    CellSize size = node.reading() ? CellSize() : value.size();
    const auto layer = [&](const JsonNode& item, Layer& each) {
        item.optional("name", each.name, text);
        uid(item, each.id);
        item.optional("layerKind", each.kind, named(layerKindNames));
        item.optional("groupUid", each.parent, id);
        item.required("library", each.library, reference(&Project::libraries, noSuchLibrary));
        item.optional("numbering", each.numbering, number(0, maxId));
        item.optional("depth", each.depth, named(depthNames));
        item.optional("parallax", each.parallax, parallax);
        item.optional("hidden", each.hidden, flag);
        item.optional("locked", each.locked, flag);
        item.optional("collidesInPlay", each.collision, maybe(flag));
        layerLook(item, each);
        properties(item, each.properties);
        if (item.reading())
            each.cells = Grid(size);
        if (each.kind == LayerKind::Tiles) {
            item.required("rows", each.cells, gridRows);
            extraTiles(item, each, reference(&Project::libraries, noSuchLibrary));
        }
        item.others(each.foreign);
    };
    node.required("id", value.id, id);
    node.optional("name", value.name, text);
    node.required("size", size, gridSize);
    node.required("palette", value.palette, reference(&Project::palettes, noSuchPalette));
    node.optional("sprites", value.sprites, reference(&Project::spriteSets, noSuchSpriteSet));
    node.optional("backdrop", value.backdrop, maybe(byte));
    node.optional("tileDrawOrder", value.tileOrder, named(tileOrderNames));
    properties(node, value.properties);
    node.optional("objects", value.objects,
                  [=](const JsonNode& item, ObjectList& list) { objects(item, list, project); });
    node.optional("rooms", value.rooms, rooms);
    node.optional("events", value.events, listOf(eventAction));
    node.optional("tileNumberings", value.numberings, listOf(numbering));
    node.required("layers", value.layers, listOf(layer, maxLayers));
    node.others(value.foreign);
    if (std::ranges::count(value.layers, LayerKind::Tiles, &Layer::kind) == 0)
        node.fail(Words::tr("a level needs at least one layer of tiles"));
    mendLayerTree(value.layers);
}

} // namespace
} // namespace codec

/// An outdated layer is dated before the library's keys, which would otherwise renumber it a second time.
static int numberingOf(const Layer& layer, const Library& library) {
    const int earliest = library.keys.cells.empty() ? library.numbering : library.keys.since;
    return layer.outdated && earliest > 0 ? earliest - 1 : library.numbering;
}

Level decodeLevel(const NamedBuffer& file, const Project& project, Translated* translated) {
    Level level;
    JsonNode::read(file, [&](const JsonNode& root) { codec::level(root, level, &project); });
    for (const Library& library : project.libraries)
        if (!library.keys.cells.empty()) {
            const Translated done = translateLevel(level, {library.id, library.numbering, library.keys});
            if (translated)
                *translated = {translated->changed || done.changed, translated->lost + done.lost};
        }
    level.numberings.clear();
    for (Layer& layer : level.layers) {
        layer.outdated = std::exchange(layer.numbering, 0) < project.libraries[layer.library].numbering &&
                         layer.cells != Grid(layer.cells.size());
        for (LibraryCells& extra : layer.extraCells)
            layer.outdated |= std::exchange(extra.numbering, 0) < project.libraries[extra.library].numbering;
    }
    return level;
}

Bytes encodeLevel(Level level, const Project& project) {
    std::set<LibraryId> pictured;
    for (const Object& object : level.objects)
        if (object.tile)
            pictured.insert(object.tile->library);
    // Layers state their own count, so a library that has no keys needs an entry only for objects' pictures.
    for (const Library& library : project.libraries)
        if (pictured.contains(library.id) ||
            (!library.keys.cells.empty() &&
             std::ranges::any_of(level.layers, [&](const Layer& layer) { return layer.uses(library.id); })))
            level.numberings.push_back({library.id, library.numbering, library.keys});
    std::ranges::sort(level.numberings, {}, &LevelNumbering::library);
    for (Layer& layer : level.layers) {
        if (const Library* library = project.libraries.find(layer.library))
            layer.numbering = numberingOf(layer, *library);
        for (LibraryCells& extra : layer.extraCells)
            if (const Library* library = project.libraries.find(extra.library))
                extra.numbering = numberingOf(layer, *library);
    }
    return JsonNode::write([&](const JsonNode& root) { codec::level(root, level, &project); });
}

Level decodeLoneLevel(const NamedBuffer& file) {
    Level level;
    JsonNode::read(file, [&](const JsonNode& root) { codec::level(root, level, nullptr); });
    return level;
}

Bytes encodeDisputedLevel(const Level& ours, const Level& theirs) {
    const auto encode = [](Level level) {
        return JsonNode::write([&](const JsonNode& root) { codec::level(root, level, nullptr); });
    };
    return ours == theirs ? encode(ours) : withConflictMarks(asText(encode(ours)), asText(encode(theirs)));
}

std::string spellCell(Cell cell) {
    const Flips flips = cell.flips();
    return cell.empty() ? "."
                        : std::to_string(cell.tile()) + (flips.horizontal ? "h" : "") + (flips.vertical ? "v" : "") +
                              (flips.diagonal ? "d" : "");
}

std::string spellObject(Object object) {
    object.id = {};
    const Bytes lines = JsonNode::write([&](const JsonNode& root) { codec::object(root, object, nullptr); });
    static const std::regex lineBreak("\n *");
    return std::regex_replace(std::string(lines.begin(), lines.end() - 1), lineBreak, " ");
}

} // namespace scrollwork
