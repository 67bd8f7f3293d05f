#include "core/video/renderer.h"
#include "tests/support/plain_drawing.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <random>

namespace scrollwork {
namespace {

/// A random project, and random things that happen to it from one frame to the next.
class RandomPlay {
public:
    explicit RandomPlay(unsigned seed) : m_random(seed) {
        const bool classic = oneIn(8);
        project.tileSize = classic ? 16 : std::array{8, 13, 16, 20}[pick(0, 3)];
        project.screen = classic ? PixelSize{320, 200} : PixelSize{pick(64, 100), pick(64, 80)};
        add(project, library());
        add(project, library());
        add(project, level());
        add(project, level());
        scene.level = project.levels[0].id;
    }

    void advance() {
        moveCamera();
        scene.milliseconds = oneIn(20) ? pick(0, 500) : scene.milliseconds + 17;
        scene.sprites = sprites(scene.camera.view(project.tileSize));
        scene.panel = sprites({});
        if (oneIn(3))
            scene.destroyed.push_back({pick(0, 3), cellNearby(), cell()});
        if (oneIn(15))
            scene.destroyed.resize(pick(0, int(scene.destroyed.size())));
        if (oneIn(40))
            scene.level = project.levels[pick(0, 1)].id;
        edit();
    }

    Project project;
    Scene scene;

private:
    int pick(int least, int most) { return std::uniform_int_distribution(least, most)(m_random); }
    bool oneIn(int chances) { return pick(1, chances) == 1; }
    Cell cell() { return oneIn(3) ? Cell() : Cell(pick(0, 24), {oneIn(4), oneIn(4), oneIn(4)}); }
    CellPos cellNearby() { return scene.camera.origin + CellPos{pick(-1, 9), pick(-1, 8)}; }

    Image picture(PixelSize size) {
        Image image(size);
        const int least = pick(0, 1);
        for (std::uint8_t& index : image.pixels())
            index = std::uint8_t(least + m_random() % 5);
        return image;
    }

    Library library() {
        Library made{.transparent = oneIn(4) ? std::nullopt : std::optional<std::uint8_t>(pick(0, 1))};
        for (int count = pick(1, 30); count > 0; --count) {
            made.tiles.push_back({.pixels = picture({project.tileSize, project.tileSize})});
            if (oneIn(6))
                made.tiles.back().animation = {{pick(0, 24), pick(10, 90)}, {pick(0, 24), pick(10, 90)}};
        }
        return made;
    }

    Level level() {
        Level made{.backdrop = oneIn(2) ? std::nullopt : std::optional<std::uint8_t>(9)};
        const CellSize size = oneIn(3) ? CellSize{pick(1, 4), pick(1, 4)} : CellSize{pick(5, 36), pick(5, 20)};
        for (int count = pick(1, 4); count > 0; --count) {
            Layer layer{
                .cells = Grid(size), .library = project.libraries[pick(0, 1)].id, .depth = Depth(pick(0, 4) / 2)};
            forEachPoint(layer.cells.bounds(), [&](CellPos at) { layer.cells.set(at, cell()); });
            made.layers.push_back(layer);
        }
        return made;
    }

    std::vector<SceneSprite> sprites(PixelPos view) {
        std::vector<SceneSprite> made;
        for (int count = pick(0, 2); count > 0; --count)
            made.push_back({picture({pick(1, 24), pick(1, 24)}), view + PixelPos{pick(-50, 120), pick(-50, 100)},
                            oneIn(2), oneIn(4) ? std::optional<std::uint8_t>(7) : std::nullopt});
        return made;
    }

    void moveCamera() {
        Camera& camera = scene.camera;
        if (oneIn(12))
            camera.origin = {pick(-4, 16), pick(-4, 10)};
        else if (oneIn(2))
            camera.origin = camera.origin + CellPos{pick(-1, 1), pick(-1, 1)};
        const int most = (oneIn(20) ? 4 : 2) * project.tileSize;
        camera.fine = {pick(0, most), pick(0, most)};
    }

    void edit() {
        Level& edited = project.levels.edit(scene.level);
        Layer& layer = edited.layers[pick(0, edited.layerCount() - 1)];
        if (oneIn(3))
            layer.cells.set(cellNearby(), cell());
        if (oneIn(40))
            layer.depth = Depth(pick(0, 2));
        if (oneIn(40))
            layer.parallax.across = layer.parallax.any() ? 100 : 50;
        if (oneIn(40))
            project.libraries.edit(layer.library).tiles[0].pixels = picture({project.tileSize, project.tileSize});
        if (oneIn(60))
            edited.layers = level().layers;
    }

    std::mt19937 m_random;
};

RC_GTEST_PROP(PageFlipping, EqualsThePlainRedrawOnEveryFrame, (unsigned seed)) {
    RandomPlay play(seed);
    Renderer renderer(play.project);
    for (int frame = 0; frame < 40; ++frame) {
        play.advance();
        renderer.setProject(play.project);
        renderer.draw(play.scene);
        const bool equal = renderer.frame() == redraw(play.project, play.scene);
        RC_ASSERT(equal);
        if (const PageScroller* pages = renderer.pages(); pages && !pages->work().warp)
            RC_ASSERT(pages->work().newTiles <= pages->pageCells().width + pages->pageCells().height);
    }
}

} // namespace
} // namespace scrollwork
