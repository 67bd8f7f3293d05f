#include "core/video/still.h"

#include "core/model/block_lattice.h"
#include "core/sprites/stand_in.h"

namespace scrollwork {
namespace {

PixelPos withinLevel(const Project& project, const Level& level, PixelPos view) {
    const PixelRect pixels = pixelsOf(level.bounds(), project.tileSize);
    return {std::max(0, std::min(view.x, pixels.width - shownScreen(project).width)),
            std::max(0, std::min(view.y, pixels.height - shownScreen(project).height))};
}

} // namespace

std::vector<SpriteFrame> framesOrStandIns(const Project& project, const Level& level) {
    std::vector<SpriteFrame> frames = spriteFrames(project, level);
    if (!frames.empty())
        return frames;
    // Each view asks again after every edit, and drawing them takes a millisecond.
    thread_local std::pair<int, Colours> drawnFor;
    thread_local std::vector<SpriteFrame> standIns;
    if (const std::pair wanted{project.tileSize, shownColours(project, level)};
        std::exchange(drawnFor, wanted) != wanted)
        standIns = standInFrames(wanted.first, wanted.second);
    return standIns;
}

std::optional<SceneSprite> standingSprite(const Object& object, Role role, std::span<const SpriteFrame> frames) {
    if (role == Role::None)
        return std::nullopt;
    const auto frame = std::ranges::find(frames, role, &SpriteFrame::role);
    if (frame == frames.end())
        return std::nullopt;
    return SceneSprite{frame->pixels, standingIn(object.bounds, frame->pixels->size()).corner(), object.facesLeft};
}

Scene stillScene(const Project& project, const Level& level, PixelPos view) {
    view = withinLevel(project, level, view);
    Scene scene{.level = level.id, .camera = Camera::showing(view, project.tileSize)};
    if (level.objects.empty())
        return scene;
    const std::vector<SpriteFrame> frames = framesOrStandIns(project, level);
    for (const Object& object : level.objects) {
        const bool inPlay = project.rules.set != RuleSet::Classic || object.kind == ObjectKind::Exit;
        if (auto sprite = standingSprite(object, builtInType(object.kind).sprite, frames);
            inPlay && sprite && sprite->bounds().intersects(PixelRect::at(view, shownScreen(project))))
            scene.sprites.push_back(std::move(*sprite));
    }
    return scene;
}

PixelPos viewFollowing(const Project& project, const Level& level, PixelPos view, PixelPos spot) {
    const PixelRect screen = PixelRect::at(view, shownScreen(project));
    const PixelRect middle = screen.grown(-std::min(screen.width, screen.height) / 5);
    return withinLevel(project, level, view + spot - (screen.contains(spot) ? middle.nearest(spot) : screen.centre()));
}

PixelPos openingView(const Project& project, const Level& level) {
    const auto start = std::ranges::find(level.objects, ObjectKind::Start, &Object::kind);
    const PixelPos spot =
        start == level.objects.end() ? PixelPos{0, level.size().height * project.tileSize} : start->bounds.corner();
    const PixelSize screen = shownScreen(project);
    PixelPos view = spot - PixelRect::at({}, screen).centre();

    // A start is near a room's floor, and what lies under that is not meant to be seen.
    const BlockLattice lattice(level.rooms, project.screen);
    const BlockPos below = lattice.blockAt(spot) + BlockPos{0, 1};
    if (!level.rooms.blocks.empty() && std::ranges::count(level.rooms.blocks, below, &HalfScreen::at) == 0)
        view.y = std::min(view.y, lattice.pixelsOf(below).y - screen.height);
    return withinLevel(project, level, view);
}

} // namespace scrollwork
