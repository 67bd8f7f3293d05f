#include "core/merge/three_way.h"

namespace scrollwork {
namespace {

template <class T, class Join>
Catalogue<T> mergeCatalogues(ThreeWay& merge, const char* noun, Versions<Catalogue<T>> things, Join join) {
    if (!things.bothChanged())
        return merge.whole(things, {});
    const auto listOf = [](const Catalogue<T>& each) { return std::vector<T>(each.begin(), each.end()); };
    const std::array lists{listOf(things.base), listOf(things.ours), listOf(things.theirs)};
    const auto sameIds = [](const auto& before, const auto& after) { return counterparts(before, after, &T::id); };
    const auto describe = [noun](const T& thing) { return subjectOf(noun, thing); };
    Catalogue<T> merged;
    for (T& thing : merge.list(Versions<std::vector<T>>{lists[0], lists[1], lists[2]}, sameIds, describe, join))
        merged.append(std::move(thing));
    return merged;
}

template <class T>
Catalogue<T> mergeAsWholes(ThreeWay& merge, const char* noun, Versions<Catalogue<T>> things) {
    return mergeCatalogues(merge, noun, things,
                           [&](Versions<T> thing) { return merge.whole(thing, subjectOf(noun, thing.ours)); });
}

Library mergeLibraries(ThreeWay& merge, Versions<Library> library) {
    const std::string subject = subjectOf("library", library.ours);
    // Tiles of different kinds cannot share a library.
    if (library.ours.format != library.theirs.format || library.ours.collection != library.theirs.collection)
        return merge.whole(library, subject);
    const std::string tiles = "the tiles of " + subject;
    Library merged;
    merge.members(library, merged, subject, &Library::id, &Library::name, &Library::palette, &Library::columns,
                  &Library::transparent, &Library::terrains, &Library::numbering, &Library::foreign);
    merged.properties = merge.properties(library[&Library::properties], subject);
    merge.members(library, merged, subject, &Library::format, &Library::collection, &Library::offset);
    const int count = library.base.tileCount();
    if (library.ours.tileCount() != count || library.theirs.tileCount() != count) {
        merge.members(library, merged, tiles, &Library::tiles);
        return merged;
    }
    for (int tile = 0; tile < count; ++tile)
        merge.members(Versions<Tile>{library.base.tiles[tile], library.ours.tiles[tile], library.theirs.tiles[tile]},
                      merged.tiles.emplace_back(), tiles, &Tile::pixels, &Tile::attributes, &Tile::animation,
                      &Tile::leaves, &Tile::weight, &Tile::foreign, &Tile::collision, &Tile::properties);
    return merged;
}

ObjectType mergeTypes(ThreeWay& merge, Versions<ObjectType> type) {
    const std::string subject = subjectOf("type", type.ours);
    ObjectType merged{.fields = merge.named(type[&ObjectType::fields], &Field::name, "the field", " of " + subject)};
    merge.members(type, merged, subject, &ObjectType::id, &ObjectType::name, &ObjectType::colour, &ObjectType::actsAs,
                  &ObjectType::shape, &ObjectType::size, &ObjectType::limit, &ObjectType::isPlaceable,
                  &ObjectType::picture, &ObjectType::sprite, &ObjectType::foreign);
    return merged;
}

EnumType mergeEnums(ThreeWay& merge, Versions<EnumType> choices) {
    const std::string subject = subjectOf("enum", choices.ours);
    EnumType merged{.values = merge.texts(choices[&EnumType::values], "a value of " + subject)};
    merge.members(choices, merged, subject, &EnumType::id, &EnumType::name, &EnumType::foreign);
    return merged;
}

/// Whether `side` keeps all the art that the edits of `other` may refer to, with the same tile numbers.
bool keepsReferences(const Project& base, const Project& side, const Project& other) {
    const auto keepsAll = [&](auto member) {
        return std::ranges::all_of(base.*member, [&](const auto& thing) {
            return (side.*member).find(thing.id) || !(other.*member).find(thing.id);
        });
    };
    const auto keepsNumbers = [&](const Library& library) {
        const Library* ours = side.libraries.find(library.id);
        const Library* theirs = other.libraries.find(library.id);
        return !ours || !theirs || *ours == *theirs ||
               (ours->columns == theirs->columns && ours->numbering == library.numbering);
    };
    return side.tileSize == other.tileSize && keepsAll(&Project::palettes) && keepsAll(&Project::libraries) &&
           keepsAll(&Project::spriteLists) && keepsAll(&Project::spriteSets) &&
           std::ranges::all_of(base.libraries, keepsNumbers);
}

bool warpsAreValid(const Project& project) {
    const auto isValid = [&](const Object& object) { return !object.toLevel || project.levels.find(object.toLevel); };
    return std::ranges::all_of(project.levels,
                               [&](const Level& level) { return std::ranges::all_of(level.objects, isValid); });
}

} // namespace

MergedProject mergeProjects(const Project& base, const Project& ours, const Project& theirs) {
    const Versions<Project> project{base, ours, theirs};
    ThreeWay merge(ThreeWay::Winner::Ours);
    if (!project.bothChanged())
        return {merge.whole(project, {})};

    Project merged;
    merge.members(project, merged, "the project's settings", &Project::target, &Project::tileSize, &Project::screen,
                  &Project::attributes, &Project::dosOrigin);
    merge.members(project, merged, "fields that Scrollwork does not use", &Project::foreign);
    merge.members(project, merged, "the rules", &Project::rules);
    merge.members(project, merged, "the stamps", &Project::stamps);
    merged.properties = merge.properties({*base.properties, *ours.properties, *theirs.properties}, "the project");
    merged.enums = mergeCatalogues(merge, "enum", project[&Project::enums],
                                   [&](Versions<EnumType> choices) { return mergeEnums(merge, choices); });
    merged.types.stored = mergeCatalogues(merge, "type", project[&Project::types][&TypeCatalogue::stored],
                                          [&](Versions<ObjectType> type) { return mergeTypes(merge, type); });
    merged.palettes = mergeAsWholes(merge, "palette", project[&Project::palettes]);
    merged.spriteLists = mergeAsWholes(merge, "sprite list", project[&Project::spriteLists]);
    merged.spriteSets = mergeAsWholes(merge, "sprite set", project[&Project::spriteSets]);
    merged.libraries = mergeCatalogues(merge, "library", project[&Project::libraries],
                                       [&](Versions<Library> library) { return mergeLibraries(merge, library); });
    merged.levels = mergeCatalogues(merge, "level", project[&Project::levels], [&](Versions<Level> level) {
        merge.enter(level.ours.name);
        Level joined = merge.level(level);
        merge.enter({});
        return joined;
    });
    if (merged == ours || (keepsReferences(base, ours, theirs) && keepsReferences(base, theirs, ours) &&
                           !merged.levels.empty() && warpsAreValid(merged)))
        return {merged, merge.conflicts()};
    return {
        std::nullopt,
        {{{"everything, since one side has renumbered tiles, or deleted art or a level that the other may use"}}, 1}};
}

} // namespace scrollwork
