#include "core/levels/objects.h"

#include "core/levels/shape_edits.h"

namespace scrollwork {
namespace {

struct Extent {
    int first;
    int end;
};

Extent draggedExtent(Extent extent, int side, int by, int step, Extent limits) {
    const int least = std::min(step, extent.end - extent.first);
    if (side < 0)
        return {std::min(std::max(extent.first + by, limits.first), extent.end - least), extent.end};
    if (side > 0)
        return {extent.first, std::max(std::min(extent.end + by, limits.end), extent.first + least)};
    by = std::max(std::min(by, limits.end - extent.end), limits.first - extent.first);
    return {extent.first + by, extent.end + by};
}

/// Whether the object's picture has a clear pixel there. A small one has none, or it would be hard to hit.
bool isClearAt(const Project& project, const Object& object, Vertex place) {
    const std::optional<ObjectTile>& picture = pictureOf(object, project.types);
    const Library* library = picture && !object.hidesPicture ? project.libraries.find(picture->library) : nullptr;
    const Tile* tile = library && library->offset == PixelPos() ? library->tileOf(picture->cell) : nullptr;
    const Box box = object.box();
    if (!tile || std::min(box.width, box.height) <= 2 * project.tileSize)
        return false;
    const Flips flips = picture->cell.flips();
    const Vertex local = object.geometry().toLocal(place);
    Vertex part{flips.horizontal ? 1 - local.x / box.width : local.x / box.width,
                flips.vertical ? 1 - local.y / box.height : local.y / box.height};
    if (flips.diagonal)
        std::swap(part.x, part.y);
    const Image& image = *tile->pixels;
    const PixelPos pixel{int(part.x * image.width()), int(part.y * image.height())};
    return image.bounds().contains(pixel) &&
           (image.isTrueColour() ? alphaOf(image.pixel(pixel)) == 0 : image.at(pixel) == library->transparent);
}

} // namespace

Object objectStandingIn(CellPos cell, const ObjectType& type, int tileSize) {
    const ObjectKind kind = type.actsAs;
    const bool low = kind == ObjectKind::Walker || kind == ObjectKind::Hopper || kind == ObjectKind::Marker;
    const int rows = low || cell.y == 0 || type.picture ? 1 : 2;
    const PixelSize size = type.size == PixelSize() ? PixelSize{tileSize, rows * tileSize} : type.size;
    Object object{.kind = kind,
                  .bounds = PixelRect::at({cell.x * tileSize, (cell.y + 1) * tileSize - size.height}, size),
                  .type = isBuiltIn(type.id) ? TypeId() : type.id};
    if (kind == ObjectKind::Warp)
        object.to = bottomCentreOf(object.bounds) + PixelPos{(cell.x < 3 ? 3 : -3) * tileSize, 0};
    object.setGeometry(reshaped(object.geometry(), type.shape));
    if (type.shape == ShapeKind::Text)
        object.text = isBuiltIn(type.id) ? "Text" : type.name;
    return object;
}

bool isAtLimit(const Level& level, const ObjectType& type) {
    return type.limit > 1 && std::ranges::count(level.objects, type.id, typeIdOf) >= type.limit;
}

int placeObject(Level& level, Object object, const TypeCatalogue& types) {
    std::vector<Object>& objects = level.objects.edit();
    if (object.kind == ObjectKind::Start)
        std::erase_if(
            objects, [&](const Object& other) { return other.kind == ObjectKind::Start && other.type != object.type; });
    if (const auto only = std::ranges::find(objects, typeIdOf(object), typeIdOf);
        only != objects.end() && (object.kind == ObjectKind::Start || types.of(object).limit == 1)) {
        only->setGeometry(object.geometry());
        return int(only - objects.begin());
    }
    appendObjects(level.objects, {std::move(object)});
    return int(level.objects.size()) - 1;
}

std::optional<int> objectAt(const Project& project, const Level& level, Vertex place, double reach) {
    std::optional<int> found;
    double smallest = 0;
    for (int index = 0; index < std::ssize(level.objects); ++index) {
        const Object& object = level.objects[index];
        const double area = object.shape == ShapeKind::Polyline ? 0 : object.box().width * object.box().height;
        if ((!found || area <= smallest) && object.extent().grown(int(reach) + 1).contains(place.rounded()) &&
            object.geometry().isAt(place, reach) && level.isEditable(object) && !isClearAt(project, object, place)) {
            found = index;
            smallest = area;
        }
    }
    return found;
}

PixelRect draggedBounds(PixelRect bounds, Grip grip, PixelPos by, int step, PixelRect limits) {
    const auto along = [&](int side, int distance) {
        return grip == Grip{} || side != 0 ? floorDiv(distance + step / 2, step) * step : 0;
    };
    const Extent across = draggedExtent({bounds.x, bounds.right()}, grip.across, along(grip.across, by.x), step,
                                        {limits.x, limits.right()});
    const Extent down = draggedExtent({bounds.y, bounds.bottom()}, grip.down, along(grip.down, by.y), step,
                                      {limits.y, limits.bottom()});
    return PixelRect::fromEdges(across.first, down.first, across.end, down.end);
}

void redirectWarp(Project& project, LevelId level, int index, LevelId toLevel) {
    const Level& destination = project.levels[toLevel ? toLevel : level];
    const auto start = std::ranges::find(destination.objects, ObjectKind::Start, &Object::kind);
    const PixelPos to = start == destination.objects.end() ? pixelsOf(destination.bounds(), project.tileSize).centre()
                                                           : bottomCentreOf(start->bounds);
    Object& warp = project.levels.edit(level).objects.edit().at(index);
    warp.isToLevelUnsure = false;
    warp.toLevel = toLevel == level ? LevelId{} : toLevel;
    warp.to = to;
}

} // namespace scrollwork
