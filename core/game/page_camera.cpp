#include "core/game/page_camera.h"

namespace scrollwork::game {
namespace {

constexpr CellSize classicPage{22, 15};

struct PageAxis {
    int origin;
    int fine;
};

PageAxis warpedAxis(const Stage& stage, Axis axis, int view) {
    const int tile = stage.tileSize;
    const int most = along(axis, stage.bounds().size()) - along(axis, stage.screen);
    if (view < tile)
        return {0, std::max(0, view)};
    if (view >= most)
        return {signOf(most) * stage.inTiles(magnitude(most)) - 2, along(axis, pageSlack(stage))};
    const int origin = stage.inTiles(view) - 1;
    return {origin, view - origin * tile};
}

} // namespace

Camera warpedPage(const Stage& stage, PixelPos view) {
    const PageAxis across = warpedAxis(stage, Axis::Across, view.x);
    const PageAxis down = warpedAxis(stage, Axis::Down, view.y);
    return {{across.origin, down.origin}, {across.fine, down.fine}};
}

PixelPos pageFollows(const Camera& camera, const Stage& stage, PixelPos at, PixelPos step) {
    const CellPos inPage = stage.cellAt(at) - camera.origin;
    const auto follows = [&](Axis axis, int below, int above) {
        const int place = along(axis, inPage) * along(axis, classicPage);
        const int page = along(axis, stage.page);
        return along(axis, step) < 0 ? place < below * page : place > above * page;
    };
    return {follows(Axis::Across, 4, 14) ? step.x : 0, follows(Axis::Down, 5, 11) ? step.y : 0};
}

void scrollPage(Camera& camera, const Stage& stage, Axis axis, int distance) {
    const int tile = stage.tileSize;
    const PixelPos by = onAxis<PixelPos>(axis, distance);
    if (magnitude(distance) >= (axis == Axis::Across ? tile + 1 : tile)) {
        camera = warpedPage(stage, camera.view(tile) + by);
        return;
    }
    const int fine = along(axis, camera.fine) + distance;
    const int origin = along(axis, camera.origin);
    if (fine >= 0 && fine <= along(axis, pageSlack(stage))) {
        camera.fine = camera.fine + by;
    } else if (distance < 0 ? origin > 0 : origin < along(axis, stage.size) - along(axis, stage.page)) {
        const CellPos turn = onAxis<CellPos>(axis, signOf(distance));
        camera = {camera.origin + turn, camera.fine + by - cornerOf(turn, tile)};
    }
}

void followClassic(Camera& camera, const Stage& stage, const StepResult& result) {
    PixelPos scroll = pageFollows(camera, stage, result.cameraAnchor, result.scroll);
    const int inPage = result.cameraAnchor.y - camera.origin.y * stage.tileSize;
    if (result.look > 0 ? inPage > 3 * stage.tileSize : inPage < stage.screen.height)
        scroll.y += result.look;
    for (const Axis axis : {Axis::Across, Axis::Down})
        scrollPage(camera, stage, axis, along(axis, scroll));
}

} // namespace scrollwork::game
