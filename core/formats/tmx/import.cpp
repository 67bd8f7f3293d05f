#include "core/formats/tmx/import.h"

#include "core/formats/project/spellings.h"
#include "core/formats/tmx/markup.h"
#include "core/formats/tmx/properties.h"
#include "core/formats/tmx/readers.h"
#include "core/paint/stamps.h"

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

PixelRect levelAreaOf(const Map& map, int side) {
    const CellRect cells = cellsUnder({map.bounds.x * map.grid.width, map.bounds.y * map.grid.height,
                                       map.bounds.width * map.grid.width, map.bounds.height * map.grid.height},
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

bool hasSolidTiles(const Project& project, const Level& level) {
    bool found = false;
    for (const Layer& layer : level.layers)
        layer.forEachGrid([&](LibraryId id, const Grid& cells) {
            const Library& library = project.libraries[id];
            const auto isSolid = [](const Tile& tile) { return tile.attributes & solidSides; };
            if (!found && std::ranges::any_of(library.tiles, isSolid))
                found = std::ranges::any_of(distinctTiles(cells, library),
                                            [&](int tile) { return isSolid(library.tiles[tile]); });
        });
    return found;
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
    MapLibraries libraries(map, sources, project, title, notes);
    const Conversion conversion{map, libraries, notes, progress, area, side};
    Level level{.id = {takeNumber(properties, key::levelId, 1, 1, 1 << 29)},
                .name = takeText(properties, key::levelName, title),
                .palette = project.palettes[0].id,
                .layers = convertLayers(conversion, map.layers),
                .rooms = {{takeNumber(properties, key::roomsX, 0, -maxPixelCoordinate, maxPixelCoordinate),
                           takeNumber(properties, key::roomsY, 0, -maxPixelCoordinate, maxPixelCoordinate)}},
                .tileOrder = map.order};
    addMarkup(conversion, project, level);
    libraries.removeReplacedLibraries();
    const int backdrop = takeNumber(properties, key::backdrop, -1, 0, paletteSize - 1);
    level.backdrop = libraries.finishPalette(backdrop < 0 ? std::nullopt : std::optional<std::uint8_t>(backdrop));
    if (std::ranges::any_of(map.objects, [&](const MapObject& each) { return isCollisionBox(map, each); }))
        addCollisionLayer(conversion, project, level);
    if (level.layerCount() > maxLayers)
        throw FileError(
            map.file,
            Words::tr("the level would have %1 layers, and the limit is %2").with(level.layerCount(), maxLayers));

    if (!statesRules && !hasSolidTiles(project, level)) {
        project.rules.set = RuleSet::TopDown;
        const char* sentence = QT_TRANSLATE_NOOP("Words", "no tile is marked solid, so the map plays top-down; for a "
                                                          "platformer, mark the ground and change the rules");
        notes.add(sentence).isResolved = [](const Project& now) {
            const auto isSolid = [](const Tile& tile) { return tile.attributes & solidSides; };
            const auto hasSolid = [&](const Library& library) { return std::ranges::any_of(library.tiles, isSolid); };
            return now.rules.set != RuleSet::TopDown || std::ranges::any_of(now.libraries, hasSolid);
        };
    }
    // Another's map keeps even the properties that have been taken for settings.
    properties.erase(key::signature);
    level.properties = fieldsOf(map.isOurs ? properties : map.properties, map.isOurs, notes);
    project.levels.append(std::move(level));
    return {std::move(project), notes.problems(map.file)};
}

} // namespace scrollwork::tmx
