#include "core/levels/add_levels.h"

#include "core/colours/colour_fitting.h"
#include "core/library/library_edits.h"
#include "core/model/unused_name.h"
#include "core/objects/owners.h"
#include "core/objects/transfer.h"
#include "core/text/words.h"

#include <map>
#include <set>

namespace scrollwork {
namespace {

/// The one of `things` that differs from `thing` only in its id, name and palette.
template <class Thing>
Id<Thing> findEqual(const Catalogue<Thing>& things, Thing thing) {
    for (const Thing& each : things) {
        thing.id = each.id;
        thing.name = each.name;
        if constexpr (requires { thing.palette; })
            thing.palette = each.palette;
        if (thing == each)
            return each.id;
    }
    return {};
}

template <class Thing>
Id<Thing> sharedOrAdded(Project& project, const Catalogue<Thing>& things, Thing thing) {
    if (const Id<Thing> equal = findEqual(things, thing))
        return equal;
    thing.name = unusedName(things, thing.name);
    return addWithUid(project, std::move(thing));
}

bool looksTheSame(const Library& one, const Library& other) {
    return one.transparent == other.transparent && one.format == other.format && one.collection == other.collection &&
           one.offset == other.offset && one.columns == other.columns &&
           std::ranges::equal(one.tiles, other.tiles, {}, &Tile::pixels, &Tile::pixels);
}

/// Merges two libraries, unless a level would then look or play differently. A tile takes the other's attributes,
/// animation and so on only if it has none and is unused.
std::optional<Library> joinedLibrary(const Project& into, Library ours, const Project& from, const Library& theirs) {
    if (!looksTheSame(ours, theirs))
        return {};
    const std::vector<bool> weUse = tilesInUse(into, ours.id);
    const std::vector<bool> theyUse = tilesInUse(from, theirs.id);
    for (int index = 0; index < ours.tileCount(); ++index) {
        Tile& tile = ours.tiles[index];
        const Tile& other = theirs.tiles[index];
        const Tile plain{tile.pixels};
        if (tile == plain && !weUse[index])
            tile = other;
        else if (tile != other && (other != plain || theyUse[index]))
            return {};
    }
    for (Terrain terrain : theirs.terrains)
        if (std::ranges::count(ours.terrains, terrain.pieces, &Terrain::pieces) == 0) {
            terrain.name = unusedName(ours.terrains, terrain.name);
            ours.terrains.push_back(std::move(terrain));
        }
    return ours;
}

/// Maps each library of `from` that can be shared to its equivalent in `into`.
std::map<LibraryId, LibraryId> shareLibraries(Project& into, const Project& from) {
    std::map<LibraryId, LibraryId> shared;
    // `into` does not have the new levels yet, so a second join could change tiles that they use.
    std::set<LibraryId> claimed;
    for (const Library& library : from.libraries)
        if (const LibraryId equal = findEqual(into.libraries, library))
            claimed.insert(shared[library.id] = equal);
    for (const Library& library : from.libraries)
        for (int index = 0; index < into.libraries.size() && !shared.contains(library.id); ++index) {
            if (claimed.contains(into.libraries[index].id))
                continue;
            if (std::optional<Library> joined = joinedLibrary(into, into.libraries[index], from, library)) {
                claimed.insert(shared[library.id] = joined->id);
                into.libraries.edit(index) = std::move(*joined);
            }
        }
    return shared;
}

Attributes bitsInUse(const Project& project) {
    Attributes bits = 0;
    for (const Library& library : project.libraries)
        for (const Tile& tile : library.tiles)
            bits |= tile.attributes;
    return bits;
}

/// Renumbers the bits of `from`'s tiles, and gives `into` the meanings that it lacks.
void alignAttributes(Project& into, Project& from, std::vector<Problem>& notes) {
    std::array<Attributes, attributeBitCount> moved{solidTop, solidBottom, solidLeft, solidRight};
    const Attributes wanted = bitsInUse(from);
    Attributes taken = bitsInUse(into);
    for (int bit = firstFreeBit; bit < attributeBitCount; ++bit) {
        const AttributeMeaning& meaning = (*from.attributes)[bit];
        if (!(wanted & attributeBit(bit)))
            continue;
        const auto fitness = [&](int place) {
            const AttributeMeaning& there = (*into.attributes)[place];
            if (there == meaning && (place == bit || !meaning.name.empty()))
                return place == bit ? 5 : 4;
            if (there.behaviour == meaning.behaviour && meaning.behaviour != Behaviour::None)
                return 3;
            return there == AttributeMeaning() && !(taken & attributeBit(place)) ? 1 + (place == bit) : 0;
        };
        int best = firstFreeBit;
        for (int place = firstFreeBit; place < attributeBitCount; ++place)
            best = fitness(place) > fitness(best) ? place : best;
        if (fitness(best) == 0) {
            notes.push_back(
                {Severity::Warning,
                 Words::tr("No bit is free for the attribute \"%1\", so it is left out.").with(meaning.name)});
            continue;
        }
        if ((*into.attributes)[best] == AttributeMeaning())
            into.attributes.edit()[best] = meaning;
        taken |= moved[bit] = attributeBit(best);
    }
    for (int index = 0; index < from.libraries.size(); ++index)
        for (Tile& tile : from.libraries.edit(index).tiles) {
            const Attributes old = std::exchange(tile.attributes, 0);
            for (int bit = 0; bit < attributeBitCount; ++bit)
                tile.attributes |= old & attributeBit(bit) ? moved[bit] : 0;
        }
}

/// A project with one palette, remapped to another.
struct Recoloured {
    Project project;
    bool isExact = true;
};

Recoloured recoloured(const Project& from, Target target, Colours colours, IndexSet taken) {
    const Colours& source = from.palettes[0].colours;
    Recoloured result{from};
    for (const Library& library : from.libraries)
        taken.set(library.transparent.value_or(0));
    const auto place = [&](IndexSet wanted, std::optional<std::uint8_t> transparent) {
        const IndexMap map = allocateColours(colours, target, taken, source, wanted, transparent);
        const Colours shown = shownOn(target, colours);
        for (int index = 0; index < paletteSize; ++index)
            if (wanted[index]) {
                taken.set(map[index]);
                result.isExact &= colours[map[index]] == source[index] || shown[map[index]] == source[index];
            }
        return map;
    };
    for (int index = 0; index < from.libraries.size(); ++index) {
        Library& library = result.project.libraries.edit(index);
        const IndexMap map = place(indicesIn(library), library.transparent);
        for (Tile& tile : library.tiles)
            tile.pixels = remapped(*tile.pixels, map);
    }
    for (int index = 0; index < from.levels.size(); ++index)
        if (std::optional<std::uint8_t>& backdrop = result.project.levels.edit(index).backdrop)
            backdrop = place(IndexSet().set(*backdrop), std::nullopt)[*backdrop];
    result.project.palettes.edit(0).colours = colours;
    return result;
}

/// Two maps with the same tileset seldom have the same colour indices. Remaps `from` to a palette of `into` that has
/// room, if any.
void alignColours(Project& into, Project& from, std::vector<Problem>& notes) {
    const auto isKnown = [&](const Library& library) { return bool(findEqual(into.libraries, library)); };
    if (from.palettes.size() != 1 || !from.spriteLists.empty() || findEqual(into.palettes, from.palettes[0]) ||
        std::ranges::all_of(from.libraries, isKnown))
        return;
    const IndexSet taken = indicesInUse(into);
    for (int index = 0; index < into.palettes.size(); ++index)
        if (Recoloured fitted = recoloured(from, into.target, into.palettes[index].colours, taken); fitted.isExact) {
            from = std::move(fitted.project);
            into.palettes.edit(index).colours = from.palettes[0].colours;
            return;
        }
    Recoloured alone = recoloured(from, into.target, from.palettes[0].colours, {});
    if (!alone.isExact)
        notes.push_back({Severity::Warning,
                         Words::tr("Level \"%1\" has colours that the target cannot show, so the nearest stand in.")
                             .with(from.levels[0].name)});
    from = std::move(alone.project);
}

} // namespace

std::vector<LevelId> addLevelsFrom(Project& into, const Project& from, std::vector<Problem>& notes) {
    if (from.tileSize != into.tileSize) {
        notes.push_back(
            {Severity::Error, Words::tr("\"%1\" has tiles of %2 pixels, so it cannot join a project with tiles of %3.")
                                  .with(from.levels[0].name, from.tileSize, into.tileSize)});
        return {};
    }
    Project source = from;
    alignAttributes(into, source, notes);
    alignColours(into, source, notes);

    std::map<PaletteId, PaletteId> palettes;
    for (const Palette& palette : source.palettes)
        palettes[palette.id] = sharedOrAdded(into, into.palettes, palette);
    const auto importArt = [&]<class Art>(const Catalogue<Art>& known, Art art) {
        art.palette = palettes[art.palette];
        return sharedOrAdded(into, known, std::move(art));
    };
    std::map<LibraryId, LibraryId> libraries = shareLibraries(into, source);
    for (const Library& library : source.libraries)
        if (!libraries.contains(library.id))
            libraries[library.id] = importArt(into.libraries, library);
    std::map<SpriteSetId, SpriteSetId> spriteSets;
    for (SpriteSet set : source.spriteSets) {
        for (SpriteListId& list : set.lists)
            list = importArt(into.spriteLists, source.spriteLists[list]);
        spriteSets[set.id] = sharedOrAdded(into, into.spriteSets, set);
    }

    std::map<LevelId, LevelId> levels;
    std::vector<LevelId> added;
    for (Level level : source.levels) {
        level.name = unusedName(into.levels, level.name);
        level.palette = palettes[level.palette];
        level.sprites = spriteSets[level.sprites];
        if (const auto alike = std::ranges::find(into.levels, level.palette, &Level::palette);
            !level.sprites && alike != into.levels.end())
            level.sprites = alike->sprites;
        for (Layer& layer : level.layers)
            layer.changeLibraries([&](LibraryId library) { return libraries[library]; });
        for (const Layer& layer : level.layers)
            adoptTypesOf(into, source, layer.properties);
        adoptTypesOf(into, source, level.properties);
        std::vector<Object> objects = level.objects.all();
        for (Object& object : objects) {
            const bool hadPicture = pictureOf(object, source.types).has_value();
            adoptObject(into, source, object, [&](ObjectTile tile) {
                return ObjectTile{libraries[tile.library], tile.cell};
            });
            // The level must look as it did, though our type of that name has a picture.
            object.hidesPicture |= !hadPicture && pictureOf(object, into.types);
        }
        level.objects = std::move(objects);
        // Every map from another editor has the id 1, so a map that another branch adds would have it too.
        const LevelId old = level.id;
        const bool keepsId = old.value > 1 && !into.levels.find(old);
        if (keepsId)
            into.levels.append(level);
        added.push_back(levels[old] = keepsId ? old : addWithUid(into, level));
    }
    const auto follow = [&](LevelId& id, LevelId holder) {
        if (levels.contains(id) && std::ranges::count(added, holder) > 0)
            id = levels[id];
    };
    editObjects(
        into, [](const Object& object) { return bool(object.toLevel); },
        [&](Object& warp, LevelId holder) { follow(warp.toLevel, holder); });
    editAllReferences(into, [&](Reference& reference, LevelId holder) { follow(reference.level, holder); });
    if (from.screen != into.screen &&
        std::ranges::any_of(from.levels, [](const Level& level) { return !level.rooms.blocks.empty(); }))
        notes.push_back(
            {Severity::Warning,
             Words::tr("The rooms of \"%1\" were laid out for another screen size.").with(from.levels[0].name),
             {added[0]}});
    return added;
}

} // namespace scrollwork
