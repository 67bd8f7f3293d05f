#include "core/formats/wording.h"
#include "tests/core/formats/tiled_checks.h"

#include <random>

namespace scrollwork::test {
namespace {

/// Writes map.tmx with a seeded mix of all that decides where Tiled draws what.
class MapMaker {
public:
    MapMaker(const ScratchFolder& folder, int seed) : m_folder(folder), m_random(seed) {
        constexpr PixelSize grids[] = {{8, 8}, {16, 16}, {8, 8}, {16, 8}, {8, 24}, {4, 4}, {10, 15}};
        constexpr const char* orders[] = {"right-down", "right-up", "left-down", "left-up"};
        m_grid = grids[below(7)];
        m_infinite = below(4) == 0;
        std::string text =
            concat("<map orientation='orthogonal' width='7' height='5' tilewidth='", m_grid.width, "' tileheight='",
                   m_grid.height, "' renderorder='", orders[below(4)], "' infinite='", m_infinite, "'>");
        for (int count = 1 + below(3); count > 0; --count)
            text += below(3) == 0 ? collection() : sheet();
        for (int count = below(4) == 0 ? 11 : 1 + below(3); count > 0; --count)
            text += below(4) == 0 ? concat("<group", look(), '>', layer(), "</group>") : layer();
        writeTree(folder.path(), {{"map.tmx", text + "</map>"}});
    }

private:
    int below(int limit) { return int(m_random() % limit); }

    /// Where several of the map's cells share one of ours, overlapping tiles do not keep their order.
    bool mayOverlap() const { return m_grid.width >= minTileSize; }

    /// Of an even size, since Tiled turns other tiles about half a pixel.
    PixelSize tileSize() {
        return below(2) || !mayOverlap() ? m_grid : PixelSize{2 + 2 * below(12), 2 + 2 * below(12)};
    }

    std::string image(PixelSize size, bool keyed) {
        QImage picture(size.width, size.height, QImage::Format_ARGB32);
        const QRgb clear = keyed ? 0xffff00ff : 0;
        forEachPoint(PixelRect::at({}, size), [&](PixelPos at) {
            picture.setPixel(at.x, at.y, below(3) ? qRgb(below(5) * 50, below(5) * 50, below(4) * 60) : clear);
        });
        const std::string name = concat("art", ++m_pictures, keyed && below(2) ? ".bmp" : ".png");
        picture.save(QString::fromStdString((m_folder / name).string()));
        return concat("<image source='", name, keyed ? "' trans='ff00ff'/>" : "'/>");
    }

    std::string tileset(PixelSize size, const std::string& rest) {
        const std::string offset =
            below(4) == 0 && mayOverlap() ? concat("<tileoffset x='", below(9) - 4, "' y='", below(9) - 4, "'/>") : "";
        return concat("<tileset name='set' firstgid='", std::exchange(m_next, m_next + 6), "' tilewidth='", size.width,
                      "' tileheight='", size.height, "' ", rest, offset, "</tileset>");
    }

    std::string sheet() {
        const PixelSize size = tileSize();
        const int margin = below(3);
        const int spacing = below(3);
        const char* animation = "<tile id='1'><animation><frame tileid='4' duration='90'/><frame tileid='1' "
                                "duration='90'/></animation></tile>";
        return tileset(
            size, concat("margin='", margin, "' spacing='", spacing, "'>",
                         image({margin + 3 * size.width + 2 * spacing, margin + 2 * size.height + spacing}, below(2)),
                         animation));
    }

    std::string collection() {
        std::string tiles = ">";
        for (int id = 0; id < 6; ++id)
            tiles += concat("<tile id='", id, "'>", image(tileSize(), false), "</tile>");
        return tileset({24, 24}, tiles);
    }

    std::string look() {
        const int kind = below(8);
        return kind == 0   ? " visible='0'"
               : kind == 1 ? concat(" offsetx='", below(20), "' offsety='", below(20), "'")
               : kind == 2 ? concat(" offsetx='", m_grid.width, "' parallaxx='0.5'")
                           : "";
    }

    std::string layer() {
        std::string cells;
        for (int cell = 0; cell < 35; ++cell)
            cells += concat(cell ? "," : "",
                            below(3) ? (1 + below(m_next - 1)) | std::uint32_t(below(2) ? below(8) : 0) << 29 : 0);
        if (m_infinite)
            cells = concat("<chunk x='", below(9) - 9, "' y='-3' width='7' height='5'>", cells, "</chunk>");
        return concat("<layer name='layer' width='7' height='5'", look(), "><data encoding='csv'>", cells,
                      "</data></layer>");
    }

    const ScratchFolder& m_folder;
    std::mt19937 m_random;
    PixelSize m_grid;
    bool m_infinite = false;
    int m_next = 1;
    int m_pictures = 0;
};

class GeneratedMap : public testing::TestWithParam<int> {};

TEST_P(GeneratedMap, LooksAsTiledDrawsItAlsoOnceTiledHasSavedItAsJson) {
    const ScratchFolder folder;
    const MapMaker maker(folder, GetParam());
    const QImage ours = renderOf(openFile(folder / "map.tmx").project);
    EXPECT_EQ(wrongPixels(ours, drawnByTiled(folder, "map.tmx")), 0) << contentsOf(folder / "map.tmx");
    if (GetParam() % 4 != 0)
        return;
    ASSERT_EQ(folder.run(tiledEnvironment(folder) + "tiled --export-map json map.tmx map.tmj").status, 0);
    EXPECT_EQ(wrongPixels(renderOf(openFile(folder / "map.tmj").project), ours), 0);
}

INSTANTIATE_TEST_SUITE_P(Seeds, GeneratedMap, testing::Range(0, 40));

} // namespace
} // namespace scrollwork::test
