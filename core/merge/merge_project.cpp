#include "core/library/library_edits.h"
#include "core/library/tile_keys.h"
#include "core/merge/three_way.h"

namespace scrollwork {
namespace {

template <class T>
Versions<T> contentsOf(Versions<Shared<T>> shared) {
    return {*shared.base, *shared.ours, *shared.theirs};
}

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
    merge.members(library, merged, subject, &Library::format, &Library::collection, &Library::offset, &Library::keys);
    const int count = library.base.tileCount();
    if (std::min(library.ours.tileCount(), library.theirs.tileCount()) < count ||
        (library.ours.tileCount() > count && library.theirs.tileCount() > count)) {
        merge.members(library, merged, tiles, &Library::tiles);
        return merged;
    }
    merged.tiles = library.ours.tileCount() > count ? library.ours.tiles : library.theirs.tiles;
    for (int tile = 0; tile < count; ++tile) {
        const Versions<Tile> each{library.base.tiles[tile], library.ours.tiles[tile], library.theirs.tiles[tile]};
        merge.members(each, merged.tiles[tile], tiles, &Tile::pixels, &Tile::attributes, &Tile::animation,
                      &Tile::leaves, &Tile::weight, &Tile::foreign, &Tile::collision);
        merged.tiles[tile].properties = merge.properties(each[&Tile::properties], tiles);
    }
    return merged;
}

template <class T, std::size_t Count>
std::array<T, Count> mergeEntries(ThreeWay& merge, Versions<std::array<T, Count>> entries, const std::string& subject) {
    std::array<T, Count> merged;
    for (std::size_t index = 0; index < Count; ++index)
        merged[index] =
            merge.whole(Versions<T>{entries.base[index], entries.ours[index], entries.theirs[index]}, subject);
    return merged;
}

Palette mergePalettes(ThreeWay& merge, Versions<Palette> palette) {
    const std::string subject = subjectOf("palette", palette.ours);
    Palette merged{.colours = mergeEntries(merge, palette[&Palette::colours], "a colour of " + subject)};
    merge.members(palette, merged, subject, &Palette::id, &Palette::name, &Palette::foreign);
    return merged;
}

WithForeign<Rules> mergeRules(ThreeWay& merge, Versions<WithForeign<Rules>> given) {
    const Versions<Rules> rules{given.base, given.ours, given.theirs};
    WithForeign<Rules> merged;
    merge.members<Rules>(rules, merged, "the rules", &Rules::set, &Rules::camera, &Rules::classicRate);
    for (const auto& range : ruleRanges)
        merge.members<Rules>(rules, merged, "the rules", range.field);
    merged.foreign = merge.named(given[&WithForeign<Rules>::foreign], &ForeignField::key, "the field", " of the rules");
    return merged;
}

/// Where just one side has renumbered a library, the other two versions are renumbered likewise.
void shareRenumberings(Project& base, Project& ours, Project& theirs) {
    for (const LibraryId id : base.libraries.ids()) {
        if (!ours.libraries.contains(id) || !theirs.libraries.contains(id))
            continue;
        const auto hasRenumbered = [&](const Project& side) {
            return side.libraries[id].keys != base.libraries[id].keys;
        };
        if (hasRenumbered(ours) == hasRenumbered(theirs))
            continue;
        const Library later = (hasRenumbered(ours) ? ours : theirs).libraries[id];
        Project& other = hasRenumbered(ours) ? theirs : ours;
        std::array followers{base, other};
        const std::array used{tilesInUse(base, id), tilesInUse(other, id)};
        const auto table = translation(base.libraries[id], later);
        bool losesWork = !table || used[0].size() != used[1].size();
        for (std::size_t tile = 0; tile < used[0].size() && !losesWork; ++tile)
            losesWork = (*table)[tile].empty() && ((used[1][tile] && !used[0][tile]) ||
                                                   base.libraries[id].tiles[tile] != other.libraries[id].tiles[tile]);
        if (!losesWork && followRenumbering(followers[0], later) && followRenumbering(followers[1], later))
            std::tie(base, other) = std::tie(followers[0], followers[1]);
    }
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

constexpr const char* everything =
    "everything, since one side has changed tile numbers, or deleted art or a level, that the other's edits rely on";

/// Whether the tile numbers in one side's edits mean the same on the other.
bool agreeOnNumbers(Versions<Project> project) {
    return project.ours.tileSize == project.theirs.tileSize &&
           std::ranges::all_of(project.base.libraries, [&](const Library& library) {
               const Library* ours = project.ours.libraries.find(library.id);
               const Library* theirs = project.theirs.libraries.find(library.id);
               return !ours || !theirs || (ours->numbering == theirs->numbering && ours->keys == theirs->keys);
           });
}

/// Whether neither side has deleted art that the other still has, and may have used.
bool keepsArt(Versions<Project> project) {
    const auto keepsAll = [&](auto member) {
        return std::ranges::all_of(project.base.*member, [&](const auto& thing) {
            return (project.ours.*member).contains(thing.id) == (project.theirs.*member).contains(thing.id);
        });
    };
    return keepsAll(&Project::palettes) && keepsAll(&Project::libraries) && keepsAll(&Project::spriteLists) &&
           keepsAll(&Project::spriteSets);
}

bool warpsAreValid(const Project& project) {
    const auto isValid = [&](const Object& object) { return !object.toLevel || project.levels.find(object.toLevel); };
    return std::ranges::all_of(project.levels,
                               [&](const Level& level) { return std::ranges::all_of(level.objects, isValid); });
}

} // namespace

Project ThreeWay::project(Versions<Project> given) {
    if (!given.bothChanged())
        return whole(given, {});
    std::array sides{given.base, given.ours, given.theirs};
    shareRenumberings(sides[0], sides[1], sides[2]);
    const Versions<Project> all{sides[0], sides[1], sides[2]};
    if (!agreeOnNumbers(all))
        return resolve(given.ours, given.theirs, {everything});

    Project merged;
    members(all, merged, "the project's settings", &Project::target, &Project::tileSize, &Project::screen,
            &Project::dosOrigin);
    merged.attributes = mergeEntries(*this, contentsOf(all[&Project::attributes]), "the meaning of an attribute");
    merged.foreign = named(contentsOf(all[&Project::foreign]), &ForeignField::key, "the field", {});
    merged.rules = mergeRules(*this, all[&Project::rules]);
    merged.stamps = named(contentsOf(all[&Project::stamps]), &SavedStamp::name, "the stamp", {});
    merged.properties = properties(contentsOf(all[&Project::properties]), "the project");
    const auto each = [this](const char* noun, auto things, auto join) {
        return mergeCatalogues(*this, noun, things, [&](auto thing) { return join(*this, thing); });
    };
    merged.enums = each("enum", all[&Project::enums], mergeEnums);
    merged.types.stored = each("type", all[&Project::types][&TypeCatalogue::stored], mergeTypes);
    merged.palettes = each("palette", all[&Project::palettes], mergePalettes);
    merged.libraries = each("library", all[&Project::libraries], mergeLibraries);
    merged.spriteLists = mergeAsWholes(*this, "sprite list", all[&Project::spriteLists]);
    merged.spriteSets = mergeAsWholes(*this, "sprite set", all[&Project::spriteSets]);
    merged.levels = mergeCatalogues(*this, "level", all[&Project::levels], [this](Versions<Level> versions) {
        enter(versions.ours.name);
        Level joined = level(versions);
        enter({});
        return joined;
    });
    return merged;
}

MergedProject mergeProjects(const Project& base, const Project& ours, const Project& theirs) {
    const Versions<Project> versions{base, ours, theirs};
    ThreeWay merge(ThreeWay::Winner::Ours);
    const Project merged = merge.project(versions);
    const std::vector<Conflict>& listed = merge.conflicts().listed;
    const bool isWhole = listed.empty() || listed.front().subject != everything;
    if (isWhole &&
        (merged == ours || merged == theirs || (keepsArt(versions) && !merged.levels.empty() && warpsAreValid(merged))))
        return {merged, merge.conflicts()};
    return {std::nullopt, {{{everything}}, 1}};
}

} // namespace scrollwork
