#include "core/export/export_folder.h"
#include "core/levels/add_levels.h"
#include "core/levels/layers.h"
#include "core/storage/save_project.h"
#include "core/targets/target.h"
#include "tests/core/formats/tiled_checks.h"
#include "tests/support/places.h"
#include "tests/support/text_grid.h"
#include "tests/support/true_colour_art.h"

namespace scrollwork::test {
namespace {

using testing::HasSubstr;

/// Exports, has Tiled draw each map, and opens them all again as one project.
Project throughTiled(const Project& project) {
    const ScratchFolder folder;
    const Build built = exportProject(project, ExportTarget::Tmx, {folder.path()});
    std::optional<Project> all;
    std::vector<Problem> notes;
    int level = 0;
    for (const NamedBuffer& file : built.files) {
        if (!file.name.ends_with(".tmx"))
            continue;
        EXPECT_EQ(wrongPixels(renderOf(project, level++), drawnByTiled(folder, file.name)), 0) << file.name;
        const Project map = openFile(folder / file.name).project;
        if (all)
            addLevelsFrom(*all, map, notes);
        else
            all = map;
    }
    EXPECT_EQ(messagesOf(notes), "");
    return all.value();
}

void expectSameMaps(const Project& before, const Project& after) {
    ASSERT_EQ(after.levels.size(), before.levels.size());
    EXPECT_EQ(after.rules, before.rules);
    EXPECT_EQ(after.screen, before.screen);
    EXPECT_TRUE(after.attributes == before.attributes);
    for (const Level& original : before.levels) {
        Level level = after.levels[original.id];
        EXPECT_TRUE(shownColours(after, level) == shownColours(before, original));
        ASSERT_EQ(level.layerCount(), original.layerCount());
        for (int index = 0; index < level.layerCount(); ++index) {
            const Library& old = before.libraries[original.layers[index].library];
            const Library& library = after.libraries[std::exchange(level.layers[index].library, old.id)];
            EXPECT_TRUE(library.tiles == old.tiles) << old.name;
            EXPECT_TRUE(library.terrains == old.terrains) << old.name;
            EXPECT_EQ(library.transparent, old.transparent);
            EXPECT_EQ(library.columns, old.columns);
        }
        level.palette = original.palette;
        level.sprites = original.sprites;
        EXPECT_TRUE(level == original) << original.name;
    }
}

TEST(TiledExport, TheSamplesComeBackTheSame) {
    for (const Sample sample : {Sample::Lantern, Sample::Garden})
        expectSameMaps(openSample(sample), throughTiled(openSample(sample)));
}

TEST(TiledExport, OddNamesOrdersAndPalettesComeBackTheSame) {
    Project project = projectOf({"01.", "2.3"});
    project.target = Target::Dos;
    project.attributes.edit()[5] = {"solid", Behaviour::Ice};
    project.libraries.edit(0).tiles[1].attributes = solidLeft | attributeBit(5) | attributeBit(15);
    project.libraries.edit(0).tiles[2].animation = {{3, 40}, {2, 50}};
    Level level = project.levels[0];
    level.name = "../CON <&\"地図>";
    level.backdrop = 77;
    level.layers.push_back(level.layers[0]);
    level.layers[0].depth = Depth::Unseen;
    level.layers[2].cells.set({2, 0}, Cell(1, turnedLeft));
    level.layers[2].hidden = true;
    level.layers[2].parallax = {33, -50};
    level.objects = {
        {.kind = ObjectKind::Warp, .bounds = {-3, 4, 5, 6}, .name = "a\n<b>", .toLevel = level.id, .to = {7, 8}}};
    level.rooms = {{16, -32}, {HalfScreen{{-1, 2}, 5, 9}}};
    level.events = {EventAction{.event = 9, .kind = EventAction::Kind::Pan, .to = {30, 20}}};
    Palette other = project.palettes[0];
    other.colours[77] = {200, 100, 4};
    level.palette = add(project, other);
    add(project, level);
    const Project after = throughTiled(project);
    expectSameMaps(project, after);
    EXPECT_EQ(after.libraries.size(), 1);
}

TEST(TiledExport, ALevelTooLargeForCsvComesBackTheSame) {
    Project project = projectOf({"0"});
    project.levels.edit(0).layers.resize(1);
    Grid& cells = project.levels.edit(0).layers[0].cells = Grid({2048, 1025});
    cells.set({2047, 1024}, Cell(7, mirrored));
    const ScratchFolder folder;
    const Build built = exportProject(project, ExportTarget::Tmx, {folder.path()});
    EXPECT_TRUE(openFile(folder / built.files.back().name).project.levels[0].layers[0].cells == cells);
}

TEST(TiledExport, AMarkerGivesBackItsNameAndClass) {
    Project project = projectOf({"0"});
    for (const char* name : {"guard (NPC)", "(Bat)", "back (exit)", "(pan)", "a (marker)", "f(x)", " (x)", "()", ""})
        project.levels.edit(0).objects.append({ObjectKind::Marker, {0, 0, 8, 8}, name});
    const Build built = build(project, ExportTarget::Tmx);
    EXPECT_THAT(std::string(asText(built.files.back().bytes)), HasSubstr(R"(name="guard" type="NPC")"));
    expectSameMaps(project, throughTiled(project));
}

TEST(TiledExport, ShapesPropertiesAndTypeNamesComeBack) {
    Project project = projectOf({"01"});
    const Fields properties{{"depth", {FieldKind::Real}, {2.5}},
                            {"note", {FieldKind::Lines}, {std::string("<a>\n&")}},
                            {"solid", {FieldKind::Bool}, {true}}};
    const Shape wedge{ShapeKind::Polygon, {0.5, 1, 6, 4}, 45, {{0, 4}, {6, 0}, {6, 4}}};
    const TypeId door{firstUid};
    project.types.stored.append({.id = door, .name = "warp door", .actsAs = ObjectKind::Exit});
    Object object{.kind = ObjectKind::Exit, .type = door, .properties = properties};
    object.setGeometry(wedge);
    Level& level = project.levels.edit(0);
    level.objects = {object};
    level.properties = level.layers[0].properties = properties;
    project.libraries.edit(0).tiles[1].properties = properties;
    project.libraries.edit(0).tiles[1].collision = {wedge};

    const Project after = throughTiled(project);
    const Object& back = after.levels[0].objects[0];
    EXPECT_EQ(back.geometry(), wedge);
    EXPECT_EQ(back.kind, ObjectKind::Exit);
    EXPECT_EQ(after.types.of(back).name, "warp door");
    const auto sorted = [](Fields fields) {
        std::ranges::sort(fields, {}, &Field::name);
        return fields;
    };
    const Tile& tile = after.libraries[0].tiles[1];
    for (const Fields& each :
         {back.properties, after.levels[0].properties, after.levels[0].layers[0].properties, tile.properties})
        EXPECT_TRUE(sorted(each) == properties);
    EXPECT_TRUE(tile.collision == project.libraries[0].tiles[1].collision);
    EXPECT_EQ(tile.attributes, project.libraries[0].tiles[1].attributes);
}

TEST(TiledExport, TurnedAndStretchedPicturesOnAnOffsetLayerDrawAlikeInTiled) {
    Project project = projectOf({"........", "........", "........"});
    Image picture({4, 2}, PixelFormat::TrueColour, 0xff00ff00);
    picture.set({0, 0}, 0xffff0000);
    const LibraryId library = add(
        project, Library{.name = "Flag", .tiles = {{picture}}, .format = PixelFormat::TrueColour, .collection = true});
    Level& level = project.levels.edit(0);
    Layer& things = level.layers[addLayer(level, 0, LayerKind::Objects)];
    things.style.offset = {3, 0};
    for (int bits = 0; bits < 8; ++bits) {
        const Cell cell(0, {.horizontal = bits % 2 == 1, .vertical = bits / 2 % 2 == 1, .diagonal = bits > 3});
        level.objects.append({.bounds = {4 + 6 * bits, 4, bits > 3 ? 2 : 4, bits > 3 ? 4 : 2},
                              .layer = things.id,
                              .shape = ShapeKind::Tile,
                              .tile = ObjectTile{library, cell}});
    }
    const ScratchFolder folder;
    const std::string map = exportProject(project, ExportTarget::Tmx, {folder.path()}).files.back().name;
    const QImage ours = renderOf(project, 0, RenderedParts::WithObjects);
    EXPECT_EQ(wrongPixels(ours, drawnByTiled(folder, map)), 0);
    EXPECT_EQ(wrongPixels(renderOf(openFile(folder / map).project, 0, RenderedParts::WithObjects), ours), 0);
}

TEST(TiledExport, StylesLibrariesAndPicturesComeBackTheSame) {
    Project project = projectOf({"01.", "2.3"});
    const LibraryId colours = addColours(project, {0xff102030, 0xffa0b0c0});
    Library trees{
        .name = "Trees", .columns = 2, .format = PixelFormat::TrueColour, .collection = true, .offset = {2, -3}};
    for (const PixelSize size : {PixelSize{20, 30}, {6, 4}})
        trees.tiles.push_back({Image(size, PixelFormat::TrueColour, 0xff00ff00 + size.width)});
    const LibraryId collection = add(project, trees);
    Level& level = project.levels.edit(0);
    level.tileOrder = TileOrder::LeftUp;
    level.layers[0].editCellsFrom(colours).set({2, 0}, Cell(1));
    level.layers[0].editCellsFrom(collection).set({1, 1}, Cell(0, turnedLeft));
    level.layers[groupLayer(level, 0)].style.offset = {5, 2};
    Layer& image = level.layers[addLayer(level, 1, LayerKind::Image)];
    image.library = colours;
    image.image = {1, true, false};
    const LayerId things = level.layers[addLayer(level, 2, LayerKind::Objects)].id;
    level.objects = {
        {.bounds = {20, 8, 12, 8}, .layer = things, .shape = ShapeKind::Tile, .tile = ObjectTile{collection, Cell(1)}}};
    level.layers.back().style = {40, 0xff336699};

    const ScratchFolder folder;
    const std::string map = exportProject(project, ExportTarget::Tmx, {folder.path()}).files.back().name;
    const QImage ours = renderOf(project, 0, RenderedParts::WithObjects);
    EXPECT_EQ(wrongPixels(ours, drawnByTiled(folder, map)), 0);
    const Project after = openFile(folder / map).project;
    EXPECT_EQ(wrongPixels(renderOf(after, 0, RenderedParts::WithObjects), ours), 0);
    const auto settings = [](const Layer& layer) { return std::tie(layer.id, layer.parent, layer.kind, layer.style); };
    EXPECT_TRUE(std::ranges::equal(after.levels[0].layers, level.layers, {}, settings, settings));
    EXPECT_TRUE(after.libraries[2].tiles == trees.tiles);
}

TEST(AddLevels, AnotherTileSizeIsRefused) {
    Project project = projectOf({"0"});
    std::vector<Problem> notes;
    EXPECT_TRUE(addLevelsFrom(project, projectOf({"0"}, 8), notes).empty());
    EXPECT_THAT(messagesOf(notes), HasSubstr("tiles of 8 pixels"));
    EXPECT_TRUE(project == projectOf({"0"}));
}

TEST(AddLevels, AttributesMoveToTheBitThatMeansTheSame) {
    Project project = projectOf({"0"});
    Project other = project;
    project.attributes.edit()[4] = {"ladder", Behaviour::Ladder};
    project.attributes.edit()[9] = other.attributes.edit()[4] = {"ice", Behaviour::Ice};
    other.libraries.edit(0).tiles[0].attributes = solidTop | attributeBit(4);
    std::vector<Problem> notes;
    const LevelId added = addLevelsFrom(project, other, notes).at(0);
    EXPECT_EQ(project.libraries[project.levels[added].layers[0].library].tiles[0].attributes,
              solidTop | attributeBit(9));
}

TEST(AddLevels, LibrariesThatLookTheSameAreJoinedUnlessALevelWouldChange) {
    Project project = projectOf({"0"});
    Project other = projectOf({"1"});
    project.libraries.edit(0).tiles[0].attributes = solidTop;
    project.libraries.edit(0).terrains = {{"Dirt", {{0, 4}}}};
    other.libraries.edit(0).tiles[1].attributes = solidSides;
    other.libraries.edit(0).terrains = {{"Dirt", {{0, 4}}}, {"Ice", {{0, 5}}}};
    std::vector<Problem> notes;
    addLevelsFrom(project, other, notes);
    ASSERT_EQ(project.libraries.size(), 1);
    EXPECT_TRUE(project.libraries[0].terrains == other.libraries[0].terrains);
    EXPECT_EQ(project.libraries[0].tiles[0].attributes, solidTop);
    EXPECT_EQ(project.libraries[0].tiles[1].attributes, solidSides);

    addLevelsFrom(project, projectOf({"1"}), notes);
    EXPECT_EQ(project.libraries.size(), 2) << "its tile 1 must not become solid";
}

class TiledCorpus : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(root))
            GTEST_SKIP() << noCorpus;
    }

    const std::filesystem::path root = corpusFolder() / "tmx";
};

TEST_F(TiledCorpus, OpaqueMapsLookExactlyAsInTiled) {
    for (const std::string map : {"castle-level01/metatilemaps/level_01.tmx", "tilengine-forest/map.tmx",
                                  "mrrescue-floor/maps/floors/1-1-1.tmx", "hat-wizard-1-5/map/1-5.json",
                                  "dungeon-puzzler/levels/level_squid_intro.tmx", "hexoshi-room0/rooms/0.json",
                                  "tiled-outside/orthogonal-outside.tmx", "rs-infinite/tiled_base64_zlib_infinite.tmx"})
        EXPECT_EQ(wrongPixels(renderOf(openFile(root / map).project),
                              pictureIn(root / map.substr(0, map.find('/')) / "expected-tiles.png"), true),
                  0)
            << map;
}

TEST_F(TiledCorpus, TwoMapsOfOneGameShareTheirArt) {
    Project project = openFile(root / "castle-level01/metatilemaps/level_01.tmx").project;
    const Project other = openFile(root / "castle-level05/metatilemaps/level_05.tmx").project;
    std::vector<Problem> notes;
    addLevelsFrom(project, other, notes);
    EXPECT_EQ(project.palettes.size(), 1);
    EXPECT_EQ(project.libraries.size(), 1);
    EXPECT_EQ(wrongPixels(renderOf(project, 1), renderOf(other)), 0);
}

TEST_F(TiledCorpus, ASavedMapEqualsTheMapOpenedAgain) {
    for (const char* map : {"castle-level01/metatilemaps/level_01.tmx", "tiled-outside/orthogonal-outside.tmx"}) {
        const ScratchFolder folder;
        saveProject(openFile(root / map).project, folder / "a.scrollwork");
        EXPECT_TRUE(openFile(folder / "a.scrollwork").project == openFile(root / map).project) << map;
    }
}

TEST_F(TiledCorpus, AFaultyColourProfilePrintsNothing) {
    testing::internal::CaptureStderr();
    openFile(root / "rs-zstd/tiled_xml.tmx");
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

} // namespace
} // namespace scrollwork::test
