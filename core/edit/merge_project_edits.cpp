#include "core/edit/three_way.h"

namespace scrollwork {
namespace {

template <class T, class Join>
Catalogue<T> mergeCatalogues(ThreeWay& merge, Versions<Catalogue<T>> things, Join join) {
    if (!things.bothChanged())
        return merge.whole(things, {});
    const auto listOf = [](const Catalogue<T>& each) { return std::vector<T>(each.begin(), each.end()); };
    const std::array lists{listOf(things.base), listOf(things.ours), listOf(things.theirs)};
    const auto sameIds = [](const auto& before, const auto& after) { return counterparts(before, after, &T::id); };
    Catalogue<T> merged;
    for (T& thing :
         merge.list(Versions<std::vector<T>>{lists[0], lists[1], lists[2]}, sameIds, std::mem_fn(&T::name), join))
        merged.append(std::move(thing));
    return merged;
}

Library mergeLibraries(ThreeWay& merge, Versions<Library> library) {
    Library merged;
    merge.members(library, merged, {}, &Library::id, &Library::name, &Library::palette, &Library::columns,
                  &Library::transparent, &Library::terrains);
    const int count = library.base.tileCount();
    if (library.ours.tileCount() != count || library.theirs.tileCount() != count) {
        merge.members(library, merged, {}, &Library::tiles);
        return merged;
    }
    for (int tile = 0; tile < count; ++tile)
        merge.members(Versions<Tile>{library.base.tiles[tile], library.ours.tiles[tile], library.theirs.tiles[tile]},
                      merged.tiles.emplace_back(), {}, &Tile::pixels, &Tile::attributes, &Tile::animation,
                      &Tile::leaves, &Tile::weight);
    return merged;
}

/// Whether the other side's edits still mean what they did: all that they may refer to is there, under its number.
bool keepsReferences(const Project& base, const Project& side, const Project& other) {
    const auto keepsAll = [&](auto member) {
        return std::ranges::all_of(base.*member, [&](const auto& thing) {
            return (side.*member).find(thing.id) || !(other.*member).find(thing.id);
        });
    };
    const auto keepsNumbers = [&](const Library& library) {
        const Library* ours = side.libraries.find(library.id);
        const Library* theirs = other.libraries.find(library.id);
        return !ours || !theirs || ours->columns == theirs->columns;
    };
    return side.tileSize == other.tileSize && keepsAll(&Project::palettes) && keepsAll(&Project::libraries) &&
           keepsAll(&Project::spriteLists) && keepsAll(&Project::spriteSets) &&
           std::ranges::all_of(base.libraries, keepsNumbers);
}

bool warpsArrive(const Project& project) {
    const auto arrives = [&](const Object& object) { return !object.toLevel || project.levels.find(object.toLevel); };
    return std::ranges::all_of(project.levels,
                               [&](const Level& level) { return std::ranges::all_of(level.objects, arrives); });
}

} // namespace

std::optional<Project> mergeProjects(const Project& base, const Project& ours, const Project& theirs) {
    const Versions<Project> project{base, ours, theirs};
    ThreeWay merge(ThreeWay::Winner::Ours);
    if (!project.bothChanged())
        return merge.whole(project, {});

    const auto asWhole = [&](auto thing) { return merge.whole(thing, {}); };
    Project merged;
    merge.members(project, merged, {}, &Project::target, &Project::tileSize, &Project::screen, &Project::rules,
                  &Project::attributes, &Project::stamps, &Project::dosOrigin);
    merged.palettes = mergeCatalogues(merge, project[&Project::palettes], asWhole);
    merged.spriteLists = mergeCatalogues(merge, project[&Project::spriteLists], asWhole);
    merged.spriteSets = mergeCatalogues(merge, project[&Project::spriteSets], asWhole);
    merged.libraries = mergeCatalogues(merge, project[&Project::libraries],
                                       [&](Versions<Library> library) { return mergeLibraries(merge, library); });
    merged.levels =
        mergeCatalogues(merge, project[&Project::levels], [&](Versions<Level> level) { return merge.level(level); });
    const bool sound = merged == ours || (keepsReferences(base, ours, theirs) && keepsReferences(base, theirs, ours) &&
                                          !merged.levels.empty() && warpsArrive(merged));
    return sound && merge.conflicts().count == 0 ? std::optional(merged) : std::nullopt;
}

} // namespace scrollwork
