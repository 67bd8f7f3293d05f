#include "core/formats/tmx/markup.h"

#include "core/formats/project/spellings.h"
#include "core/formats/tmx/document.h"
#include "core/model/block_lattice.h"

namespace scrollwork::tmx {
namespace {

constexpr std::pair<ObjectKind, std::string_view> kindWords[] = {
    {ObjectKind::Start, "start player spawn playerstart playerspawn spawnpoint startpoint hero"},
    {ObjectKind::Checkpoint, "checkpoint savepoint"},
    {ObjectKind::Walker, "walker walkerleft walkerright enemy"},
    {ObjectKind::Hopper, "hopper jumper"},
    {ObjectKind::Exit, "exit goal finish win levelend"},
    {ObjectKind::Warp, "warp"},
    {ObjectKind::Trigger, "trigger"},
};

ObjectKind kindOf(const MapObject& object) {
    for (const auto& [kind, words] : kindWords)
        if (isOneOf(object.type.empty() ? object.name : object.type, words))
            return kind;
    return ObjectKind::Marker;
}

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
    const BlockPos block = BlockLattice(level.rooms, screen).blockAt(object.bounds.centre());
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

Object objectOf(const Conversion& conversion, const Project& project, MapObject& source) {
    Properties& properties = source.properties;
    Object object{.kind = kindOf(source), .bounds = source.bounds, .name = source.name};
    if (!conversion.map.isOurs) {
        if ((object.kind == ObjectKind::Warp && !properties.contains(key::toX)) ||
            (object.kind == ObjectKind::Trigger && !properties.contains(key::event)))
            object.kind = ObjectKind::Marker;
        if (object.kind == ObjectKind::Marker && !source.type.empty())
            conversion.notes
                .add(QT_TRANSLATE_NOOP("Words", "objects of classes that play does not know are markers"), source.type)
                .isResolved =
                untilNoObject([](const Object& each, const Project&) { return each.kind == ObjectKind::Marker; });
        const int side = conversion.side;
        if (PixelRect& bounds = object.bounds; bounds.size() == PixelSize())
            bounds = {bounds.x - side / 2, bounds.y - (object.kind == ObjectKind::Marker ? side / 2 : side), side,
                      side};
        object.bounds.width = std::max(1, object.bounds.width);
        object.bounds.height = std::max(1, object.bounds.height);
    }
    if (takeFlag(properties, key::marker) ||
        (object.kind == ObjectKind::Marker && source.type != codec::objectNames[int(ObjectKind::Marker)])) {
        object.kind = ObjectKind::Marker;
        object.name = MarkerLabel{source.name, source.type}.text();
    }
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
    else if (!source.isBox)
        conversion.notes.add(
            QT_TRANSLATE_NOOP("Words",
                              "polygons, lines, ellipses, texts and rotated objects become the boxes round them"),
            source.layer);
    return object;
}

} // namespace

void addMarkup(const Conversion& conversion, const Project& project, Level& level) {
    for (MapObject source : conversion.map.objects) {
        source.bounds = source.bounds.moved(PixelPos{} - conversion.area.corner());
        if (!conversion.map.isOurs || source.properties.contains(key::marker) ||
            !addRoomMarkup(source, project.screen, level))
            level.objects.append(objectOf(conversion, project, source));
        for (const auto& property : source.properties)
            conversion.notes.add(propertiesLeftOut, property.first);
    }
}

bool isCollisionBox(const Map& map, const MapObject& object) {
    return object.isBox && object.gid == 0 && !object.bounds.empty() && !map.isOurs &&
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
        const PixelRect box = object.bounds.moved(PixelPos{side / 2, side / 2} - conversion.area.corner());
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
