#include "core/library/tile_keys.h"
#include "core/merge/three_way.h"
#include "core/model/layer_tree.h"

#include <list>
#include <set>

namespace scrollwork {
namespace {

std::string layerSubject(const Layer& layer) {
    return subjectOf("layer", layer);
}

std::string blockSubject(const HalfScreen& block) {
    return "room block " + std::to_string(block.at.x) + ',' + std::to_string(block.at.y);
}

Level withSize(Level level, CellSize size) {
    for (Layer& layer : level.layers) {
        layer.forEachGrid([size](LibraryId, Grid& cells) { cells = cells.copied(CellRect::at({}, size)); });
        layer.dropBlankGrids();
    }
    return level;
}

/// Covers the cells that differ inside the base's edges, in the layers that both have, and all of new layers.
CellRect changedArea(const Level& base, const Level& level) {
    CellRect area;
    const Level cropped = withSize(level, base.size());
    const Counterparts layers = layerCounterparts(base.layers, level.layers);
    for (int index = 0; index < level.layerCount(); ++index)
        forEachChangedCell(layers[index] < 0 ? Layer() : base.layers[layers[index]], cropped.layers[index],
                           [&](CellPos cell) { area = area.united(CellRect::at(cell)); });
    return area;
}

/// Whether the edits can be merged with the resize. A resize may shift cells, so only those before its first changed
/// cell are known not to have moved.
bool survivesResize(const Level& base, const Level& resized, const Level& edited) {
    const CellRect moved = changedArea(base, resized);
    const CellRect painted = changedArea(base, edited);
    const auto markup = [](const Level& level) { return std::tie(level.objects, level.rooms, level.events); };
    const int columns = std::min(resized.size().width, moved.empty() ? maxLevelSide : moved.x);
    const int rows = std::min(resized.size().height, moved.empty() ? maxLevelSide : moved.y);
    return edited.size() == base.size() && (moved.empty() || markup(edited) == markup(base)) &&
           (resized.size().width == base.size().width || painted.right() <= columns) &&
           (resized.size().height == base.size().height || painted.bottom() <= rows);
}

/// `level` with its cells, objects, rooms and events reset to those of `base`.
Level withContentsOf(const Level& base, Level level) {
    const Counterparts found = layerCounterparts(base.layers, level.layers);
    for (int index = 0; index < level.layerCount(); ++index) {
        Layer& layer = level.layers[index];
        layer.cells = found[index] < 0 ? Grid(base.size()) : base.layers[found[index]].cells;
        layer.extraCells = found[index] < 0 ? std::vector<LibraryCells>() : base.layers[found[index]].extraCells;
        if (found[index] >= 0 && layer.library == base.layers[found[index]].library)
            layer.numbering = base.layers[found[index]].numbering;
    }
    level.objects = base.objects;
    level.rooms = base.rooms;
    level.events = base.events;
    return level;
}

/// A layer that has gained an id on one side has not changed by that, so all three versions get it.
void shareLayerIds(Level& base, Level& ours, Level& theirs) {
    const std::array sides{std::pair(&ours, layerCounterparts(base.layers, ours.layers)),
                           std::pair(&theirs, layerCounterparts(base.layers, theirs.layers))};
    for (const bool toBase : {true, false})
        for (const auto& [side, found] : sides)
            for (int index = 0; index < side->layerCount(); ++index)
                if (found[index] >= 0) {
                    LayerId& was = base.layers[found[index]].id;
                    LayerId& is = side->layers[index].id;
                    (toBase ? was : is) = was ? was : is;
                }
}

/// Brings all three into the later numbering of each library. If a side has painted tiles that the other has deleted,
/// that library is left, and the paint conflicts.
void shareNumberings(Level& base, Level& ours, Level& theirs) {
    std::map<LibraryId, LevelNumbering> latest;
    for (const Level* side : {&theirs, &ours})
        for (const LevelNumbering& numbering : side->numberings)
            if (numbering.count >= latest[numbering.library].count)
                latest[numbering.library] = numbering;
    for (const auto& [library, numbering] : latest) {
        std::array levels{base, ours, theirs};
        const std::int64_t lostAnyway = translateLevel(levels[0], numbering).lost;
        if (std::max(translateLevel(levels[1], numbering).lost, translateLevel(levels[2], numbering).lost) <=
            lostAnyway)
            std::tie(base, ours, theirs) = std::tie(levels[0], levels[1], levels[2]);
    }
}

} // namespace

ThreeWay::Keys ThreeWay::order(int baseCount, const Keys& ours, const Keys& theirs) {
    const auto sharedWith = [=](Keys keys, const Keys& other) {
        const std::set<int> present(other.begin(), other.end());
        std::erase_if(keys, [&](int key) { return key >= baseCount || !present.contains(key); });
        return keys;
    };
    const Keys ourOrder = sharedWith(ours, theirs);
    const Keys theirOrder = sharedWith(theirs, ours);
    Keys baseOrder = ourOrder;
    std::ranges::sort(baseOrder);
    const bool oursLeads = whole(Versions<Keys>{baseOrder, ourOrder, theirOrder}, "the order of a list") == ourOrder;

    // An item that only the other side has goes after the item that it follows there.
    const Keys& leading = oursLeads ? ours : theirs;
    std::list<int> merged(leading.begin(), leading.end());
    std::map<int, std::list<int>::iterator> places;
    for (auto place = merged.begin(); place != merged.end(); ++place)
        places[*place] = place;
    auto next = merged.begin();
    for (const int key : oursLeads ? theirs : ours)
        next = std::next(places.contains(key) ? places[key] : merged.insert(next, key));
    return {merged.begin(), merged.end()};
}

Grid ThreeWay::cells(Versions<Layer> layer) {
    const Versions<Grid> grid = layer[&Layer::cells];
    const Versions<int> numbering = layer[&Layer::numbering];
    const bool renumbered = layer.ours.library == layer.theirs.library && numbering.ours != numbering.theirs;
    const std::string subject =
        layerSubject(layer.ours) + (renumbered ? " (one side has renumbered its tiles: paint these again)" : "");
    // A tile that was painted under its old number would turn into another.
    const Grid* outdated = !renumbered ? nullptr : numbering.ours < numbering.theirs ? &grid.ours : &grid.theirs;
    const auto paintsOldNumber = [&](CellPos pos) {
        return outdated && !outdated->at(pos).empty() && outdated->at(pos) != grid.base.at(pos);
    };

    Grid merged = grid.ours;
    forEachChangedCell(grid.ours, grid.theirs, [&](CellPos pos) {
        const Cell base = grid.base.at(pos);
        const Cell ours = grid.ours.at(pos);
        const Cell theirs = grid.theirs.at(pos);
        if ((ours != base && theirs != base) || paintsOldNumber(pos))
            merged.set(pos, resolve(ours, theirs, {subject, pos, ours, theirs}));
        else if (ours == base)
            merged.set(pos, theirs);
    });
    return merged;
}

Level ThreeWay::level(Versions<Level> given) {
    if (!given.bothChanged())
        return whole(given, {});
    const bool weResized = given.ours.size() != given.base.size();
    const Level& resized = weResized ? given.ours : given.theirs;
    const CellSize size = resized.size();
    if (size != given.base.size() && !survivesResize(given.base, resized, weResized ? given.theirs : given.ours)) {
        const bool weWin =
            resolve(true, false, {"all of its cells, objects and rooms, since one side has changed its size"});
        const Level loser = withContentsOf(given.base, weWin ? given.theirs : given.ours);
        return level({given.base, weWin ? given.ours : loser, weWin ? loser : given.theirs});
    }

    std::array sized{withSize(given.base, size), withSize(given.ours, size), withSize(given.theirs, size)};
    shareLayerIds(sized[0], sized[1], sized[2]);
    const Versions<Level> level{sized[0], sized[1], sized[2]};
    Level merged;
    members(level, merged, "the level's name", &Level::id, &Level::name);
    members(level, merged, "the level's palette, sprites or backdrop", &Level::palette, &Level::sprites,
            &Level::backdrop);
    members(level, merged, "the order of the level's tiles", &Level::tileOrder);
    members(level, merged, "the level's events", &Level::events);
    members(level, merged, "the numbering of the level's tiles", &Level::numberings);
    merged.foreign = named(level[&Level::foreign], &ForeignField::key, "the field", {});
    merged.properties = properties(level[&Level::properties], "the level");

    merged.layers = list(level[&Level::layers], layerCounterparts, layerSubject, [this](Versions<Layer> layer) {
        Layer joined = tiles(layer);
        members(layer, joined, "the settings of " + layerSubject(layer.ours), &Layer::name, &Layer::library,
                &Layer::depth, &Layer::parallax, &Layer::hidden, &Layer::locked, &Layer::numbering, &Layer::outdated,
                &Layer::foreign, &Layer::id, &Layer::kind, &Layer::parent, &Layer::collision);
        const std::string look = "the look of " + layerSubject(layer.ours);
        members(layer[&Layer::style], joined.style, look, &LayerStyle::opacity, &LayerStyle::tint, &LayerStyle::offset);
        members(layer, joined, look, &Layer::image);
        // Its own library may have become one from which the other side has painted.
        joined.changeLibraries(std::identity());
        joined.properties = properties(layer[&Layer::properties], layerSubject(layer.ours));
        return joined;
    });
    if (std::ranges::count(merged.layers, LayerKind::Tiles, &Layer::kind) == 0 || merged.layerCount() > maxLayers)
        merged.layers = resolve(level.ours.layers, level.theirs.layers, {"the number of layers"});
    mendLayerTree(merged.layers);
    merged.objects = objects(level[&Level::objects]);

    const Versions<Rooms> rooms = level[&Level::rooms];
    const auto sameBlocks = [](const auto& before, const auto& after) {
        return counterparts(before, after, [](const HalfScreen& block) { return std::pair(block.at.x, block.at.y); });
    };
    const auto joinBlock = [this](Versions<WithForeign<HalfScreen>> block) {
        return whole(block, blockSubject(block.base));
    };
    if (rooms.ours.origin == rooms.theirs.origin)
        merged.rooms = {rooms.ours.origin, list(rooms[&Rooms::blocks], sameBlocks, blockSubject, joinBlock),
                        whole(rooms[&Rooms::foreign], "the rooms")};
    else
        merged.rooms = whole(rooms, "the rooms");
    return merged;
}

MergedLevel mergeLevels(Level base, Level ours, Level theirs) {
    shareNumberings(base, ours, theirs);
    ThreeWay forUs(ThreeWay::Winner::Ours);
    const Level merged = forUs.level({base, ours, theirs});
    if (forUs.conflicts().count == 0)
        return {merged, merged};
    return {merged, ThreeWay(ThreeWay::Winner::Theirs).level({base, ours, theirs}), forUs.conflicts()};
}

} // namespace scrollwork
