#include "core/video/redraw.h"

namespace scrollwork {
namespace {

/// The machines have no way to show them.
ObjectPictures picturesInPlay(const Project& project) {
    return project.target == Target::Free ? ObjectPictures::Scenery : ObjectPictures::None;
}

Level withDestroyed(Level level, const std::vector<DestroyedCell>& destroyed, CellRect seen, int tileSize) {
    const std::vector<LayerLook> looks = destroyed.empty() ? std::vector<LayerLook>() : layerLooks(level);
    for (const DestroyedCell& gone : destroyed) {
        if (gone.layer >= level.layerCount() || (!looks[gone.layer].parallax.any() && !seen.contains(gone.at)))
            continue;
        Layer& layer = level.layers[gone.layer];
        const CellPos pos = gone.at - looks[gone.layer].cellShift(tileSize);
        layer.editCellsFrom(layer.at(pos).library).set(pos, gone.leaves);
    }
    return level;
}

void blendSprites(Surface& surface, PixelPos offset, std::span<const SceneSprite> sprites, const ColourTable& colours) {
    for (const SceneSprite& sprite : sprites) {
        const PixelRect place = sprite.bounds().moved(offset);
        const Flips flips{.horizontal = sprite.mirrored};
        forEachPoint(place.intersected(surface.area()), [&](PixelPos at) {
            if (const std::uint8_t index = sprite.picture->at(flips.source(at - place.corner(), place.size())))
                *surface.at(at) = colours[sprite.silhouette.value_or(index)];
        });
    }
}

} // namespace

bool playsPlainly(const Project& project, const Level& level) {
    return hasPlainLayers(project, level) && std::ranges::none_of(level.objects, [&](const Object& object) {
               return drawsPictureOf(object, picturesInPlay(project)) && pictureOf(object, project.types);
           });
}

Image redraw(const Project& project, const Scene& scene, Compositor& compositor) {
    const Level& level = project.levels[scene.level];
    const bool indexed = playsPlainly(project, level);
    const ColourTable colours = indexed ? indexTable({}) : colourTable(shownColours(project, level), {});
    const PixelPos view = scene.camera.view(project.tileSize);
    const PixelRect screen = PixelRect::at(view, shownScreen(project));

    // A large tile may show from a cell that is off the screen.
    const CellRect under = cellsUnder(screen, project.tileSize);
    const CellRect seen = indexed ? under : level.bounds();
    compositor.prepare(project, withDestroyed(level, scene.destroyed, seen, project.tileSize), screen,
                       {.objects = picturesInPlay(project), .camera = view, .indices = indexed});
    Surface surface;
    surface.reset(screen, colours[level.backdrop.value_or(0)]);
    compositor.draw(surface, scene.milliseconds, Depth::Behind);
    blendSprites(surface, {}, scene.sprites, colours);
    compositor.draw(surface, scene.milliseconds, Depth::Front);
    blendSprites(surface, view, scene.panel, colours);
    return indexed ? surface.indices(0) : surface.colours();
}

} // namespace scrollwork
