#include "core/levels/reshape.h"

#include "core/model/block_lattice.h"
#include "core/objects/owners.h"
#include "core/paint/blocks.h"
#include "core/paint/terrain.h"

#include <functional>

namespace scrollwork {
namespace {

template <class Unit>
int& along(Lines lines, Point<Unit>& point) {
    return lines == Lines::Columns ? point.x : point.y;
}

template <class Unit>
int lengthAlong(Lines lines, Size<Unit> size) {
    return lines == Lines::Columns ? size.width : size.height;
}

/// Moves the destinations of the level's camera pans and of the warps into it.
void moveDestinations(Project& project, LevelId id, const std::function<PixelPos(PixelPos)>& move) {
    editObjects(
        project, [](const Object& object) { return object.kind == ObjectKind::Warp; },
        [&](Object& warp, LevelId owner) {
            if ((warp.toLevel ? warp.toLevel : owner) == id)
                warp.to = move(warp.to);
        });
    for (EventAction& action : project.levels.edit(id).events)
        if (action.kind == EventAction::Kind::Pan)
            action.to = move(action.to);
}

void dropWhatIsOutside(const Project& project, Level& level, PixelRect formerly) {
    const PixelRect pixels = pixelsOf(level.bounds(), project.tileSize);
    std::vector<Object>& objects = level.objects.edit();
    for (Object& object : objects)
        keepStartInside(object, pixels);
    std::erase_if(objects, [&](const Object& object) {
        return object.extent().intersects(formerly) && !object.extent().intersects(pixels);
    });
    std::erase_if(level.rooms.blocks, [&](const HalfScreen& block) {
        return !BlockLattice(level.rooms, project.screen).pixelsOf(block.at).intersects(pixels);
    });
}

/// Where a coordinate goes when `count` units are inserted at `at`, or removed from there.
struct Splice {
    int at;
    int count;

    int operator()(int coordinate) const { return coordinate < at ? coordinate : std::max(at, coordinate + count); }
    /// For the far edge of something, which stays put when it only touches the splice.
    int end(int coordinate) const { return coordinate <= at ? coordinate : (*this)(coordinate); }
};

Grid spliced(const Grid& grid, Lines lines, Splice splice) {
    const int kept = splice.at + std::max(0, -splice.count);
    const CellSize size = grid.size();
    const bool columns = lines == Lines::Columns;
    Grid result(columns ? CellSize{size.width + splice.count, size.height}
                        : CellSize{size.width, size.height + splice.count});
    std::vector<Cell> row(size.width);
    for (int y = 0; y < size.height; ++y) {
        grid.readRow({0, y}, row);
        if (columns) {
            result.writeRow({0, y}, std::span(row).first(splice.at));
            result.writeRow({splice(kept), y}, std::span(row).subspan(kept));
        } else if (y < splice.at || y >= kept) {
            result.writeRow({0, splice(y)}, row);
        }
    }
    return result;
}

void spliceObjects(Level& level, Lines lines, Splice splice) {
    std::vector<Object> kept;
    for (Object object : level.objects.identified()) {
        PixelPos first = object.bounds.corner();
        PixelPos last{object.bounds.right(), object.bounds.bottom()};
        int& from = along(lines, first);
        int& to = along(lines, last);
        const int length = to - from;
        if (object.kind != ObjectKind::Start && from >= splice.at &&
            from + std::max(length, 1) <= splice.at - splice.count)
            continue;
        // Areas stretch. Characters keep their size and stay on their feet.
        const bool stretches = (object.kind == ObjectKind::Trigger || object.kind == ObjectKind::Marker) &&
                               object.shape == ShapeKind::Rectangle && object.rotation == 0;
        to = length > 0 ? splice.end(to) : splice(to);
        from = stretches ? splice(from) : to - length;
        object.bounds = PixelRect::fromEdges(first.x, first.y, last.x, last.y);
        kept.push_back(std::move(object));
    }
    level.objects = std::move(kept);
}

bool spliceRooms(const Project& project, Level& level, Lines lines, Splice splice) {
    Rooms& rooms = level.rooms;
    const int side = lengthAlong(lines, halfScreenSize(project.screen));
    int& origin = along(lines, rooms.origin);
    const auto startOf = [&](HalfScreen block) { return origin + along(lines, block.at) * side; };
    const auto all = [&](auto holds) { return std::ranges::all_of(rooms.blocks, holds); };
    if (all([&](const HalfScreen& block) { return startOf(block) + side <= splice.at; }))
        return true;
    if (all([&](const HalfScreen& block) { return startOf(block) >= splice.at + std::max(0, -splice.count); })) {
        origin += splice.count;
        return true;
    }

    const auto nearestLine = [&](int pixel) { return floorDiv(pixel - origin + side / 2, side); };
    const Side nearSide = lines == Lines::Columns ? Side::Left : Side::Up;
    const Side farSide = lines == Lines::Columns ? Side::Right : Side::Down;
    const auto linesOf = [&](const HalfScreen& block) {
        return std::pair{nearestLine(splice.end(startOf(block))), nearestLine(splice.end(startOf(block) + side))};
    };

    std::vector<WithForeign<HalfScreen>> blocks;
    for (const WithForeign<HalfScreen>& block : rooms.blocks) {
        auto [first, end] = linesOf(block);
        // The last block of a row rounds up, so that the camera still reaches every cell that it did.
        BlockPos next = block.at;
        ++along(lines, next);
        if (std::ranges::find(rooms.blocks, next, &HalfScreen::at) == rooms.blocks.end() && end > first)
            end = ceilDiv(splice.end(startOf(block) + side) - origin, side);
        for (int line = first; line < end; ++line) {
            WithForeign<HalfScreen> copy = block;
            along(lines, copy.at) = line;
            copy.locks &= ~((line > first ? lockBit(nearSide) : 0) | (line + 1 < end ? lockBit(farSide) : 0));
            if (std::ranges::find(blocks, copy.at, &HalfScreen::at) == blocks.end())
                blocks.push_back(copy);
        }
    }
    for (EventAction& action : level.events)
        if (action.kind == EventAction::Kind::Unlock) {
            const auto [first, end] = linesOf({.at = action.block});
            along(lines, action.block) = action.side == farSide ? end - 1 : first;
        }
    rooms.blocks = std::move(blocks);
    return splice.count % side == 0;
}

} // namespace

void reframeLevel(Project& project, LevelId id, CellRect frame) {
    const PixelPos shift = PixelPos{} - cornerOf(frame.corner(), project.tileSize);
    moveDestinations(project, id, [shift](PixelPos place) { return place + shift; });

    Level& level = project.levels.edit(id);
    const PixelRect formerly = pixelsOf(level.bounds(), project.tileSize).moved(shift);
    for (Layer& layer : level.layers) {
        layer.forEachGrid([frame](LibraryId, Grid& cells) { cells = cells.copied(frame); });
        layer.dropBlankGrids();
        if (layer.image)
            layer.style.offset = layer.style.offset + Vertex::at(shift);
    }
    for (Object& object : level.objects.edit())
        object.bounds = object.bounds.moved(shift);
    if (!level.rooms.blocks.empty())
        level.rooms.origin = level.rooms.origin + shift;
    dropWhatIsOutside(project, level, formerly);
}

CellRect anchoredFrame(CellSize from, CellSize to, CellPos anchor) {
    return CellRect::at({(from.width - to.width) * anchor.x / 2, (from.height - to.height) * anchor.y / 2}, to);
}

bool spliceLevel(Project& project, LevelId id, Lines lines, int at, int count, bool retilesTerrain) {
    const int length = lengthAlong(lines, project.levels[id].size());
    at = std::clamp(at, 0, length);
    count = std::clamp(count, std::max(at, 1) - length, maxLevelSide - length);
    if (count == 0)
        return true;

    const Splice pixels{at * project.tileSize, count * project.tileSize};
    moveDestinations(project, id, [&](PixelPos place) {
        // Feet on the line stand on what is below it.
        along(lines, place) = pixels(along(lines, place));
        return place;
    });
    Level& level = project.levels.edit(id);
    const CellRect seam = lines == Lines::Columns ? CellRect{at, 0, 1, maxLevelSide} : CellRect{0, at, maxLevelSide, 1};
    for (Layer& layer : level.layers) {
        layer.forEachGrid([&](LibraryId library, Grid& cells) {
            cells = spliced(cells, lines, {at, count});
            if (count < 0 && retilesTerrain)
                retileTerrains(cells, Region(seam), project.libraries[library], 0);
        });
        layer.dropBlankGrids();
    }
    spliceObjects(level, lines, pixels);
    const bool exact = spliceRooms(project, level, lines, pixels);
    dropWhatIsOutside(project, level, {});
    return exact;
}

} // namespace scrollwork
