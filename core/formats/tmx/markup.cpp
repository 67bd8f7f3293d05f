#include "core/formats/tmx/markup.h"

#include "core/base/hash.h"
#include "core/formats/letter_case.h"
#include "core/formats/project/spellings.h"
#include "core/formats/tmx/document.h"
#include "core/formats/tmx/properties.h"
#include "core/model/block_lattice.h"

#include <cmath>

namespace scrollwork::tmx {
namespace {

constexpr int maxImportedTypes = 2000;

PixelPos takePoint(Properties& properties) {
    return {takeNumber(properties, key::toX, 0, -maxPixelCoordinate, maxPixelCoordinate),
            takeNumber(properties, key::toY, 0, -maxPixelCoordinate, maxPixelCoordinate)};
}

std::uint8_t takeEvent(Properties& properties) {
    return std::uint8_t(takeNumber(properties, key::event, 0, 0, maxEvent));
}

/// False when the object is not one of our export's half-screens or event actions.
bool addRoomMarkup(MapObject& object, PixelSize screen, Level& level) {
    Properties& properties = object.properties;
    const BlockPos block = BlockLattice(level.rooms, screen).blockAt(object.shape.extent().centre());
    if (object.type == halfScreenType) {
        HalfScreen half{.at = block, .event = takeEvent(properties)};
        for (int side = 0; side < 4; ++side)
            half.locks |= takeFlag(properties, key::locks[side]) ? lockBit(Side(side)) : 0;
        level.rooms.blocks.push_back(half);
        return true;
    }
    const auto* action = std::ranges::find(codec::actionNames, object.type);
    if (action == std::end(codec::actionNames))
        return false;
    level.events.emplace_back(
        EventAction{takeEvent(properties), EventAction::Kind(action - codec::actionNames), block,
                    takeChoice(properties, key::side, codec::sideNames, Side::Left), takePoint(properties),
                    takeNumber(properties, key::hold, EventAction().holdFrames, 0, maxPixelCoordinate)});
    return true;
}

/// A warp or a trigger works only with the properties that our export gives it.
ObjectKind takeKind(const Map& map, const MapObject& source, Properties& properties) {
    const ObjectKind called = kindCalled(source.type.empty() ? source.name : source.type);
    if (map.isOurs)
        return takeFlag(properties, key::marker) ? ObjectKind::Marker
                                                 : takeChoice(properties, key::actsAs, codec::objectNames, called);
    return (called == ObjectKind::Warp && !properties.contains(key::toX)) ||
                   (called == ObjectKind::Trigger && !properties.contains(key::event))
               ? ObjectKind::Marker
               : called;
}

/// None for a built-in type. The id comes from the name, so that a game's maps agree on it.
TypeId typeFor(Project& project, const MapObject& source, ObjectKind kind) {
    if (source.type.find_first_not_of(' ') == std::string::npos ||
        sameInAnyCase(source.type, codec::objectNames[int(kind)]))
        return {};
    const std::uint64_t hash = Hash().addText(source.type).add(kind).value();
    std::unordered_set<int> none;
    const TypeId id{takeDerivedUid(hash, none)};
    if (!project.types.stored.contains(id) && project.types.stored.size() < maxImportedTypes)
        project.types.stored.append(
            {.id = id,
             .name = source.type,
             .colour = kind == ObjectKind::Marker ? distinctColour(hash) : builtInType(kind).colour,
             .actsAs = kind,
             .shape = source.shape.kind});
    return project.types.stored.contains(id) ? id : TypeId();
}

Object objectOf(const Conversion& conversion, Project& project, const MapObject& source) {
    const bool isOurs = conversion.map.isOurs;
    Properties properties = source.properties;
    Object object{.kind = takeKind(conversion.map, source, properties), .name = source.name};
    if (isOurs && source.properties.contains(key::marker))
        object.name = MarkerLabel{source.name, source.type}.text();
    else
        object.type = typeFor(project, source, object.kind);
    object.setGeometry(source.shape);
    // Tiled had no points before version 1.1.
    if (!isOurs && object.shape == ShapeKind::Rectangle && source.shape.box.size() == Vertex())
        object.shape = ShapeKind::Point;
    object.text = source.text;
    object.textSize = source.textSize;
    object.hidesPicture = !source.isVisible;
    object.facesLeft =
        takeFlag(properties, key::facesLeft, source.flips.horizontal || wordOf(source.type) == "walkerleft");
    object.toLevel = {takeNumber(properties, key::toLevel, 0, 0, 1 << 30)};
    object.to = takePoint(properties);
    object.event = takeEvent(properties);
    if (const std::string map = takeText(properties, key::toMap); !map.empty())
        conversion.notes
            .add(QT_TRANSLATE_NOOP("Words", "warps to other maps work once those are levels of the same project"), map)
            .isResolved = untilNoObject([](const Object& warp, const Project& now) {
            return warp.kind == ObjectKind::Warp &&
                   (now.levels.size() == 1 || (warp.toLevel && !now.levels.contains(warp.toLevel)));
        });
    object.layer = source.layerId;
    if (source.gid != 0)
        setPicture(conversion, project, source, object);
    // Another's map keeps even the properties that have been taken for settings.
    object.properties = fieldsOf(isOurs ? properties : source.properties, isOurs, conversion.notes);
    return object;
}

/// Gives each type the size of its first object, and that one's picture if all of them have one.
void modelTypesOnObjects(Project& project, const Level& level) {
    std::unordered_set<int> seen;
    for (const Object& object : level.objects) {
        if (!object.type)
            continue;
        ObjectType& type = project.types.edit(object.type);
        if (seen.insert(object.type.value).second) {
            if (!object.bounds.empty() &&
                std::max(object.bounds.width, object.bounds.height) <= maxLevelSide * maxTileSize)
                type.size = object.bounds.size();
            type.picture = object.tile;
        } else if (!object.tile) {
            type.picture.reset();
        }
    }
}

bool hasReference(const Properties& properties) {
    return std::ranges::any_of(properties, [](const auto& entry) { return entry.second.type == "object"; });
}

} // namespace

void addMarkup(const Conversion& conversion, Project& project, Level& level) {
    const Map& map = conversion.map;
    // Our export numbers the objects afresh each time, so there the numbers matter only to references.
    const bool keepsIds = !map.isOurs || hasReference(map.properties) ||
                          std::ranges::any_of(map.layers, hasReference, &MapLayer::properties) ||
                          std::ranges::any_of(map.objects, hasReference, &MapObject::properties);
    std::unordered_set<int> taken;
    for (MapObject source : map.objects) {
        source.shape.box.x -= conversion.area.x;
        source.shape.box.y -= conversion.area.y;
        if (map.isOurs && !source.properties.contains(key::marker) && !source.properties.contains(key::actsAs) &&
            addRoomMarkup(source, project.screen, level))
            continue;
        Object object = objectOf(conversion, project, source);
        if (keepsIds && taken.insert(source.id).second)
            object.id = objectIdOf(source.id);
        level.objects.append(std::move(object));
    }
    modelTypesOnObjects(project, level);
}

bool isCollisionBox(const Map& map, const MapObject& object) {
    const Shape& shape = object.shape;
    return shape.kind == ShapeKind::Rectangle && std::fmod(shape.rotation, 90) == 0 && object.gid == 0 &&
           !shape.extent().empty() && !map.isOurs &&
           (object.type.empty() ? namesCollision(object.layer)
                                : namesCollision(object.type) || isOneOf(object.type, "wall floor"));
}

void addCollisionLayer(const Conversion& conversion, Project& project, Level& level) {
    const int side = project.tileSize;
    Grid cells(level.size());
    const std::vector<Cell> run(level.size().width, Cell(0));
    for (const MapObject& object : conversion.map.objects) {
        if (!isCollisionBox(conversion.map, object))
            continue;
        const Box around = Box::around(object.shape.outline());
        const PixelPos corner = around.corner().rounded();
        const PixelPos end = (around.corner() + around.size()).rounded();
        const PixelRect box = PixelRect::fromEdges(corner.x, corner.y, end.x, end.y)
                                  .moved(PixelPos{side / 2, side / 2} - conversion.area.corner());
        const CellPos from = cellAt(box.corner(), side);
        const CellPos to = cellAt({box.right(), box.bottom()}, side);
        const CellRect area = CellRect::fromEdges(from.x, from.y, to.x, to.y).intersected(cells.bounds());
        for (int y = area.y; y < area.bottom(); ++y)
            cells.writeRow({area.x, y}, std::span(run).first(area.width));
    }
    Image frame({side, side}, nearestIndex(project.palettes[level.palette].colours, {255, 0, 85}, 1));
    frame.fill(frame.bounds().grown(-1), 0);
    const LibraryId library = add(project, Library{.name = "Collision",
                                                   .palette = level.palette,
                                                   .transparent = 0,
                                                   .tiles = {{.pixels = frame, .attributes = solidSides}}});
    level.layers.push_back(
        {.name = "Collision", .cells = cells, .library = library, .depth = Depth::Unseen, .hidden = true});
    conversion.notes.add(
        QT_TRANSLATE_NOOP("Words", "collision boxes are rounded to cells in the unseen layer \"Collision\""));
}

} // namespace scrollwork::tmx
