#include "core/formats/project/difference_text.h"

#include "core/formats/project/level_file.h"
#include "core/formats/wording.h"
#include "core/objects/values.h"

namespace scrollwork {
namespace {

LineSink within(const std::string& subject, const LineSink& say) {
    return [subject, &say](const std::string& line) { say(subject + ": " + line); };
}

template <class T>
void sayIfChanged(const LineSink& say, const char* what, const T& before, const T& after) {
    if (before != after)
        say(concat(what, " changed"));
}

template <class T>
void sayValues(const LineSink& say, const std::string& what, const T& before, const T& after) {
    if (before != after)
        say(concat(what, ' ', before, " -> ", after));
}

/// Names what was added, removed, renamed or moved, and calls compare(before, after, sink) for what both have.
template <class List, class Compare>
void describeList(const char* noun, const List& before, const List& after, const Counterparts& found,
                  const LineSink& say, Compare compare) {
    const auto subject = [&](const auto& thing) { return concat(noun, ' ', inQuotes(thing.name)); };
    for (const int gone : unmatchedPositions(found, before.size()))
        say(subject(before[gone]) + ": removed");
    int previous = -1;
    for (int index = 0; index < int(after.size()); ++index) {
        const LineSink sayOfIt = within(subject(after[index]), say);
        if (found[index] < 0) {
            sayOfIt("added");
            continue;
        }
        if (std::exchange(previous, found[index]) > found[index])
            sayOfIt("moved down the list");
        sayValues(sayOfIt, "name", inQuotes(before[found[index]].name), inQuotes(after[index].name));
        compare(before[found[index]], after[index], sayOfIt);
    }
}

void describeFields(const char* noun, const Fields& before, const Fields& after, const LineSink& say) {
    describeList(noun, before, after, counterparts(before, after, &Field::name), say,
                 [](const Field& was, const Field& is, const LineSink& to) {
                     sayIfChanged(to, "kind", std::tie(was.type, was.required), std::tie(is.type, is.required));
                     if (was.value != is.value)
                         to(inQuotes(valueText({}, {}, was.value)) + " -> " + inQuotes(valueText({}, {}, is.value)));
                 });
}

void describeProperties(const Fields& before, const Fields& after, const LineSink& say) {
    describeFields("property", before, after, say);
}

void describeObjectType(const ObjectType& before, const ObjectType& after, const LineSink& say) {
    const auto settings = [](ObjectType type) {
        type.name.clear();
        type.fields.clear();
        type.foreign.clear();
        return type;
    };
    sayIfChanged(say, "settings", settings(before), settings(after));
    describeFields("field", before.fields, after.fields, say);
}

void describeLayer(const Layer& before, const Layer& after, const LineSink& say) {
    const auto settings = [](const Layer& layer) {
        return std::tie(layer.library, layer.depth, layer.parallax, layer.hidden, layer.locked, layer.foreign,
                        layer.kind, layer.parent, layer.collision, layer.style, layer.image);
    };
    sayIfChanged(say, "settings", settings(before), settings(after));
    describeProperties(before.properties, after.properties, say);
    const auto spelled = [](const Layer& layer, CellPos pos) {
        const auto [library, cell] = layer.at(pos);
        return library == layer.library ? spellCell(cell) : concat(spellCell(cell), " of library ", library.value);
    };
    forEachChangedCell(before, after, [&](CellPos cell) {
        say("cell " + std::to_string(cell.x) + ',' + std::to_string(cell.y) + ": " + spelled(before, cell) + " -> " +
            spelled(after, cell));
    });
}

void describeObjects(const ObjectList& before, const ObjectList& after, const LineSink& say) {
    const Counterparts found = objectCounterparts(before, after);
    for (const int gone : unmatchedPositions(found, before.size()))
        say("object removed: " + spellObject(before[gone]));
    for (std::size_t index = 0; index < after.size(); ++index) {
        if (found[index] < 0)
            say("object added: " + spellObject(after[index]));
        else if (!sameButForId(before[found[index]], after[index]))
            say("object changed: " + spellObject(before[found[index]]) + " -> " + spellObject(after[index]));
    }
}

void describeLibrary(const Library& before, const Library& after, const LineSink& say) {
    const auto settings = [](const Library& each) {
        return std::tie(each.palette, each.columns, each.transparent, each.format, each.collection, each.offset);
    };
    sayIfChanged(say, "settings", settings(before), settings(after));
    sayValues(say, "tiles", before.tileCount(), after.tileCount());
    describeProperties(before.properties, after.properties, say);
    sayIfChanged(say, "terrains", before.terrains, after.terrains);
    for (int index = 0; index < std::min(before.tileCount(), after.tileCount()); ++index) {
        const Tile& was = before.tiles[index];
        const Tile& is = after.tiles[index];
        const LineSink sayOfIt = within(concat("tile ", index), say);
        sayValues(sayOfIt, "attributes", concat("0x", std::hex, was.attributes), concat("0x", std::hex, is.attributes));
        sayIfChanged(sayOfIt, "pixels", was.pixels, is.pixels);
        sayIfChanged(sayOfIt, "animation", was.animation, is.animation);
        sayIfChanged(sayOfIt, "what it leaves", was.leaves, is.leaves);
        sayValues(sayOfIt, "weight", was.weight, is.weight);
        sayIfChanged(sayOfIt, "collision shapes", was.collision, is.collision);
        describeProperties(was.properties, is.properties, sayOfIt);
    }
}

void describePalette(const Palette& before, const Palette& after, const LineSink& say) {
    for (int index = 0; index < paletteSize; ++index)
        if (before.colours[index] != after.colours[index])
            say(concat("colour ", index, " changed"));
}

} // namespace

void describeDifferences(const Level& before, const Level& after, const LineSink& say) {
    sayValues(say, "size", before.size(), after.size());
    sayIfChanged(say, "palette", before.palette, after.palette);
    sayIfChanged(say, "sprites", before.sprites, after.sprites);
    sayIfChanged(say, "tile order", before.tileOrder, after.tileOrder);
    sayIfChanged(say, "backdrop", before.backdrop, after.backdrop);
    describeList("layer", before.layers, after.layers, layerCounterparts(before.layers, after.layers), say,
                 describeLayer);
    describeProperties(before.properties, after.properties, say);
    describeObjects(before.objects, after.objects, say);
    sayIfChanged(say, "rooms", before.rooms, after.rooms);
    sayIfChanged(say, "events", before.events, after.events);
    sayIfChanged(say, "other programs' fields", before.foreign, after.foreign);
}

void describeDifferences(const Project& before, const Project& after, const LineSink& say) {
    sayIfChanged(say, "target", before.target, after.target);
    sayValues(say, "tile size", before.tileSize, after.tileSize);
    sayValues(say, "screen", before.screen, after.screen);
    sayIfChanged(say, "rules", before.rules, after.rules);
    sayIfChanged(say, "attribute names or behaviours", before.attributes, after.attributes);
    sayIfChanged(say, "stamps", before.stamps, after.stamps);
    sayIfChanged(say, "what came from DOS", before.dosOrigin, after.dosOrigin);
    sayIfChanged(say, "other programs' fields", before.foreign, after.foreign);
    describeProperties(*before.properties, *after.properties, say);
    const auto describe = [&](const char* noun, auto member, auto compare) {
        const auto& old = std::invoke(member, before);
        const auto& now = std::invoke(member, after);
        describeList(noun, old, now, namedCounterparts(old, now), say,
                     [&](const auto& was, const auto& is, const LineSink& to) {
                         compare(was, is, to);
                         if constexpr (!std::is_same_v<decltype(was), const Level&>)
                             sayIfChanged(to, "other programs' fields", was.foreign, is.foreign);
                     });
    };
    describe("palette", &Project::palettes, describePalette);
    describe("library", &Project::libraries, describeLibrary);
    describe("sprite list", &Project::spriteLists, [](const SpriteList& was, const SpriteList& is, const LineSink& to) {
        sayIfChanged(to, "palette", was.palette, is.palette);
        sayIfChanged(to, "frames", was.frames, is.frames);
    });
    describe("sprite set", &Project::spriteSets, [](const SpriteSet& was, const SpriteSet& is, const LineSink& to) {
        sayIfChanged(to, "lists", was.lists, is.lists);
    });
    describe("enum", &Project::enums, [](const EnumType& was, const EnumType& is, const LineSink& to) {
        sayIfChanged(to, "values", was.values, is.values);
    });
    describe(
        "type", [](const Project& project) { return project.types.stored; }, describeObjectType);
    describe("level", &Project::levels,
             [](const Level& was, const Level& is, const LineSink& to) { describeDifferences(was, is, to); });
}

} // namespace scrollwork
