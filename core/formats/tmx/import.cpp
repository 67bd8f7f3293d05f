#include "core/formats/tmx/import.h"

#include "core/formats/project/spellings.h"
#include "core/formats/tmx/colours.h"
#include "core/formats/tmx/layer_plans.h"
#include "core/formats/tmx/markup.h"
#include "core/formats/tmx/readers.h"

#include <numeric>

namespace scrollwork::tmx {
namespace {

/// The largest square that divides the grid. Failing that, one that at least lines up with its shorter side.
int cellSideFor(PixelSize grid) {
    const int common = std::gcd(grid.width, grid.height);
    for (int side = std::min(common, maxTileSize); side >= minTileSize; --side)
        if (common % side == 0)
            return side;
    const int shorter = std::min(grid.width, grid.height);
    return std::min(maxTileSize, ceilDiv(minTileSize, shorter) * shorter);
}

/// As in Tiled's own pictures, layers' offsets add to the map's size.
PixelRect levelAreaOf(const Map& map, int side) {
    const CellRect cells =
        cellsUnder(PixelRect::fromEdges(map.bounds.x * map.grid.width + map.offsets.x,
                                        map.bounds.y * map.grid.height + map.offsets.y,
                                        map.bounds.right() * map.grid.width + map.offsets.right(),
                                        map.bounds.bottom() * map.grid.height + map.offsets.bottom()),
                   side);
    if (std::max(cells.width, cells.height) > maxLevelSide)
        throw FileError(
            map.file,
            Words::tr("the level would be %1 cells, and the limit is %2 a side").with(cells.size(), maxLevelSide));
    return pixelsOf(cells, side);
}

/// About 20 cells across, but no more than the level.
PixelSize screenFor(PixelSize level, int side) {
    const PixelSize fallback = side < 12 ? PixelSize{240, 160} : PixelSize{20 * side, 25 * side / 2};
    return {std::clamp(std::min(fallback.width, level.width), minScreenSide, maxScreenSide),
            std::clamp(std::min(fallback.height, level.height), minScreenSide, 1200)};
}

void takeSettings(Properties& properties, Project& project) {
    PixelSize& screen = project.screen;
    screen = {takeNumber(properties, key::screenWidth, screen.width, minScreenSide, maxScreenSide),
              takeNumber(properties, key::screenHeight, screen.height, minScreenSide, maxScreenSide)};
    Rules& rules = project.rules;
    rules.set = takeChoice(properties, key::rules, codec::ruleSetNames, rules.set);
    rules.camera = takeChoice(properties, key::camera, codec::cameraNames, rules.camera);
    rules.classicRate = takeNumber(properties, key::classicRate, rules.classicRate, 1, 70);
    for (std::size_t index = 0; index < std::size(ruleRanges); ++index) {
        const auto [field, least, most] = ruleRanges[index];
        rules.*field = takeNumber(properties, codec::tuningNames[index], rules.*field, least, most);
    }
    for (int bit = firstFreeBit; bit < attributeBitCount; ++bit)
        project.attributes.edit()[bit] = {
            takeText(properties, bitKey(bit) + ".name"),
            takeChoice(properties, bitKey(bit) + ".behaviour", codec::behaviourNames, Behaviour::None)};
}

bool hasSolidTiles(const std::vector<LibraryDraft>& drafts) {
    for (const LibraryDraft& draft : drafts)
        for (int tile = 0; tile < draft.library.tileCount(); ++tile)
            if (draft.entries[tile].priority != ColourPriority::Spare &&
                (draft.library.tiles[tile].attributes & solidSides))
                return true;
    return false;
}

/// Our export lists layers as they are drawn, and notes their own order. That holds unless Tiled has reordered them.
void restoreOrder(std::vector<LayerPlan>& plans) {
    const auto drawn = [](const LayerPlan& plan) { return std::pair(plan.layer.depth, plan.order); };
    if (std::ranges::is_sorted(plans, {}, drawn))
        std::ranges::stable_sort(plans, {}, &LayerPlan::order);
}

} // namespace

Imported importMap(NamedBuffer file, const std::string& title, const Sources& sources, Progress& progress) {
    Notes notes;
    Map map = readMap(std::move(file), sources, notes, progress);
    const int side = cellSideFor(map.grid);
    if (map.grid != PixelSize{side, side})
        notes.add(Words::tr("the grid of %1 pixels becomes square cells of %2").with(map.grid, side));
    const PixelRect area = levelAreaOf(map, side);
    if (area.corner() != PixelPos())
        notes.add(Words::tr("the level's top left is the map's pixel %1, %2").with(area.x, area.y));

    Project project{.tileSize = side, .screen = screenFor(area.size(), side)};
    Properties properties = map.properties;
    const bool statesRules = properties.contains(key::rules);
    takeSettings(properties, project);
    TileArt art(map, sources, side);
    TileTraits traits(map, art, project.attributes.edit(), notes);
    Conversion conversion{map, art, traits, notes, progress, area};

    const bool hasBoxes =
        std::ranges::any_of(map.objects, [&](const MapObject& each) { return isCollisionBox(map, each); });
    std::vector<LayerPlan> plans = planMapLayers(map, mostImportedLayers - hasBoxes, notes);
    std::vector<LibraryDraft> drafts = fillLayers(conversion, plans);
    if (!statesRules && !hasBoxes && !hasSolidTiles(drafts)) {
        project.rules.set = RuleSet::TopDown;
        const char* sentence = QT_TRANSLATE_NOOP("Words", "no tile is marked solid, so the map plays top-down; for a "
                                                          "platformer, mark the ground and change the rules");
        notes.add(sentence).isResolved = [](const Project& now) {
            const auto isSolid = [](const Tile& tile) { return tile.attributes & solidSides; };
            const auto hasSolid = [&](const Library& library) { return std::ranges::any_of(library.tiles, isSolid); };
            return now.rules.set != RuleSet::TopDown || std::ranges::any_of(now.libraries, hasSolid);
        };
    }
    for (LibraryDraft& draft : drafts)
        draft.finish(conversion);
    const int backdrop = takeNumber(properties, key::backdrop, -1, 0, paletteSize - 1);
    const Indexing indexing =
        indexLibraries(conversion, drafts, backdrop < 0 ? std::nullopt : std::optional<std::uint8_t>(backdrop));

    Level level{.id = {takeNumber(properties, key::levelId, 1, 1, 1 << 29)},
                .name = takeText(properties, key::levelName, title),
                .palette = add(project, Palette{.name = title, .colours = indexing.colours}),
                .backdrop = indexing.backdrop,
                .rooms = {{takeNumber(properties, key::roomsX, 0, -maxPixelCoordinate, maxPixelCoordinate),
                           takeNumber(properties, key::roomsY, 0, -maxPixelCoordinate, maxPixelCoordinate)}}};
    for (LibraryDraft& draft : drafts) {
        draft.library.palette = level.palette;
        add(project, std::move(draft.library));
    }
    restoreOrder(plans);
    for (LayerPlan& plan : plans) {
        plan.layer.library = project.libraries[plan.libraryIndex].id;
        level.layers.push_back(std::move(plan.layer));
    }
    if (hasBoxes)
        addCollisionLayer(conversion, project, level);
    addMarkup(conversion, project.screen, level);
    project.levels.append(std::move(level));

    properties.erase(key::signature);
    for (const Tileset& tileset : map.tilesets)
        for (const auto& property : tileset.properties)
            if (property.first != key::tileCount && property.first != key::backdrop)
                properties.insert(property);
    for (const auto& property : properties)
        notes.add(propertiesLeftOut, property.first);
    return {std::move(project), notes.problems(map.file)};
}

} // namespace scrollwork::tmx
