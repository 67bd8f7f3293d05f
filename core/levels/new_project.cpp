#include "core/levels/new_project.h"

#include "core/levels/levels.h"
#include "core/paint/terrain.h"

namespace scrollwork {
namespace {

void scaleSprites(Project& project, int from, int to) {
    const auto scale = [=](int length) { return (length * to + from / 2) / from; };
    for (int index = 0; index < project.spriteLists.size() && from != to; ++index)
        for (SpriteFrame& frame : project.spriteLists.edit(index).frames) {
            const PixelSize size = frame.pixels->size();
            frame.pixels = frame.pixels->scaled({std::max(1, scale(size.width)), std::max(1, scale(size.height))});
            frame.box = {scale(frame.box.x), scale(frame.box.y), scale(frame.box.width), scale(frame.box.height)};
        }
}

/// The sample with the new settings and with one empty level in place of its own.
Project emptied(const Project& sample, Target target, int tileSize) {
    Project project = sample;
    project.target = target;
    project.tileSize = tileSize;
    // Large tiles need a larger screen to show a jump's worth of level.
    const int zoom = target == Target::Free ? std::clamp(tileSize / 16, 1, 5) : 1;
    project.screen = {defaultScreen(target).width * zoom, defaultScreen(target).height * zoom};
    project.stamps = {};
    scaleSprites(project, sample.tileSize, tileSize);

    const LevelId id = addLevel(project, sample.levels[0].id);
    for (const Level& level : sample.levels)
        project.levels.remove(level.id);
    project.levels.edit(id).name = "Level 1";
    return project;
}

/// Something to stand on, so that the first press of Play is not a fall.
void layFloor(Project& project) {
    Level& level = project.levels.edit(0);
    Layer& layer = level.layers[0];
    const Library& library = project.libraries[layer.library];
    const int floor = std::min(level.size().height - 3, project.screen.height / project.tileSize + 4);
    if (!library.terrains.empty()) {
        const CellRect ground = project.rules.set == RuleSet::TopDown
                                    ? level.bounds()
                                    : CellRect::fromEdges(0, floor, level.size().width, level.size().height);
        paintTerrain(layer.cells, Region(ground), library.terrains[0], library, 0);
    }
    level.objects.append(
        {.kind = ObjectKind::Start, .bounds = pixelsOf(CellRect::at({3, floor - 1}), project.tileSize)});
}

Library libraryOf(const Sheet& sheet, int tileSize, PaletteId palette) {
    Library library{.name = sheet.name,
                    .palette = palette,
                    .columns = ceilDiv(sheet.image.width(), tileSize),
                    .format = sheet.image.format()};
    if (!library.isTrueColour())
        library.transparent = sheet.transparent.value_or(0);
    library.tiles = cutTiles(sheet.image, tileSize, library.transparent.value_or(0));
    library.tiles.resize(std::min(library.tileCount(), maxTiles));
    return library;
}

} // namespace

Project projectFromSample(const Project& sample, Target target, int tileSize) {
    Project project = emptied(sample, target, tileSize);
    for (int index = 0; index < project.libraries.size() && tileSize != sample.tileSize; ++index)
        for (Tile& tile : project.libraries.edit(index).tiles)
            tile.pixels = tile.pixels->scaled({tileSize, tileSize});
    for (int index = 0; index < project.palettes.size() && target != sample.target; ++index)
        project.palettes.edit(index).colours = shownOn(sample.target, sample.palettes[index].colours);
    layFloor(project);
    return project;
}

Project projectFromSheet(const Sheet& sheet, const Project& sample, Target target, int tileSize) {
    Project project = emptied(sample, target, tileSize);
    project.libraries = {};
    project.palettes = {};
    const PaletteId palette = add(project, Palette{.name = sheet.name, .colours = sheet.colours});
    Colours& colours = project.palettes.edit(palette).colours;

    Library library = libraryOf(sheet, tileSize, palette);
    const IndexMap tileMap =
        allocateColours(colours, target, IndexSet().set(0), sheet.colours, indicesIn(library), library.transparent);
    for (Tile& tile : library.tiles)
        tile.pixels = remapped(*tile.pixels, tileMap);
    const IndexSet tileColours = indicesIn(library).set(0).set(library.transparent.value_or(0));
    // A sheet with no transparency of its own shows its index 0 through the backdrop.
    const std::uint8_t sky = sheet.transparent ? 0
                                               : allocateColours(colours, target, tileColours, sheet.colours,
                                                                 IndexSet().set(0), std::nullopt)[0];
    const LibraryId libraryId = add(project, std::move(library));

    IndexSet spriteColours;
    for (const SpriteFrame& frame : spriteFrames(project, project.levels[0]))
        spriteColours |= indicesIn(*frame.pixels);
    const IndexMap spriteMap = allocateColours(colours, target, IndexSet(tileColours).set(sky),
                                               shownColours(sample, sample.levels[0]), spriteColours.reset(0), 0);
    for (int index = 0; index < project.spriteLists.size(); ++index) {
        SpriteList& list = project.spriteLists.edit(index);
        list.palette = palette;
        for (SpriteFrame& frame : list.frames)
            frame.pixels = remapped(*frame.pixels, spriteMap);
    }

    Level& level = project.levels.edit(0);
    level.palette = palette;
    level.backdrop = sheet.transparent || sheet.image.isTrueColour() ? std::nullopt : std::optional(sky);
    for (Layer& layer : level.layers)
        layer.library = libraryId;
    return project;
}

} // namespace scrollwork
