#include "core/formats/wording.h"
#include "tests/core/formats/tiled_checks.h"
#include "tests/support/text_grid.h"

namespace scrollwork::test {
namespace {

using testing::HasSubstr;

/// Maps of 2 x 2 cells of 8 pixels beside Art/Tiles.png, whose every pixel has a colour of its own.
class TiledImport : public testing::Test {
protected:
    TiledImport() { drawSheet({32, 16}); }

    void drawSheet(PixelSize size) {
        QImage sheet(size.width, size.height, QImage::Format_RGB32);
        forEachPoint(PixelRect::at({}, size),
                     [&](PixelPos at) { sheet.setPixel(at.x, at.y, qRgb(at.x % 32 * 8, at.y % 16 * 16, 9)); });
        std::filesystem::create_directory(folder / "Art");
        sheet.save(QString::fromStdString((folder / "Art/Tiles.png").string()));
    }

    static std::string mapOf(const std::string& layers, const std::string& tiles = "", const std::string& more = "") {
        return concat(
            "<map width='2' height='2' tilewidth='8' tileheight='8' ", more, "><tileset firstgid='1' name='set' ",
            "tilewidth='8' tileheight='8'><image source='art\\tiles.PNG'/>", tiles, "</tileset>", layers, "</map>");
    }

    static std::string layerOf(const std::string& data, const std::string& more = "name='ground'") {
        return concat("<layer width='2' height='2' ", more, "><data ", data, "</data></layer>");
    }

    Opened open(const std::string& text) {
        writeTree(folder.path(), {{"map.tmx", text}});
        return openFile(folder / "map.tmx");
    }

    std::string refusalOf(const std::string& text) {
        return failureOf([&] { open(text); });
    }

    const ScratchFolder folder;
    const std::string ground = layerOf("encoding='csv'>1,0,\r\n3,2");
};

TEST_F(TiledImport, EveryEncodingGivesTheSameCells) {
    for (const char* data :
         {"encoding='csv'>\n1, 0,\r\n3,2,\n", "><tile gid='1'/><tile/><tile gid='3'/><tile gid='2'/>",
          "encoding='base64'>\n AQAAAAAAAAADAAAAAgAAAA==\n",
          "encoding='base64' compression='zlib'>eJxjZIAAZiBmAmIAAEAABw==",
          "encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgABmIGYCYgCsFVVmEAAAAA==",
          "encoding='base64' compression='zstd'>KLUv/SAQgQAAAQAAAAAAAAADAAAAAgAAAA=="})
        EXPECT_EQ(textOf(open("\xef\xbb\xbf" + mapOf(layerOf(data)) + "\r\n\x1a").project.levels[0].layers[0].cells),
                  (TextGrid{"0.", "21"}))
            << data;
}

TEST_F(TiledImport, SoDoesAnInfiniteMap) {
    const std::string chunk = layerOf("encoding='csv'><chunk x='-16' y='16' width='2' height='2'>1,0,3,2</chunk>");
    const Grid cells = open(mapOf(chunk, "", "infinite='1'")).project.levels[0].layers[0].cells;
    EXPECT_EQ(textOf(cells.copied({0, 0, 3, 2})), (TextGrid{"0..", "21."}));
}

TEST_F(TiledImport, JsonCellsAreReadHoweverAProgramSpellsThem) {
    const auto mapWith = [](const std::string& data) {
        return R"({"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8.0, "tilesets": [{"firstgid": 1, "image":
            "Art/Tiles.png", "tilewidth": 8, "tileheight": 8}], "layers": [{"width": 2, "height": 2, )" +
               data + "}]}";
    };
    const std::string base64 = R"("encoding": "base64", "data": ")" + std::string(300, ' ');
    for (const std::string& data :
         {std::string(R"("data":[1,0,3,2])"), std::string("\"data\" : [\r\n 1.0,\r\n 0.0, 3.0, 2.0 ]"),
          std::string(R"("d\u0061ta": [1, 0, 3, 2])"), base64 + R"(AQAAAAAAAAADAAAAAgAAAA==")",
          base64 + R"(AQAAAAAAAAAD\nAAAA\u0041gAAAA==")"})
        EXPECT_EQ(textOf(open(mapWith(data)).project.levels[0].layers[0].cells), (TextGrid{"0.", "21"})) << data;

    const std::string asSaved = "\xef\xbb\xbf\r\n" + mapWith(R"("data":[1,0,3,2])") + "\r\n\r\n\x1a";
    EXPECT_EQ(textOf(open(asSaved).project.levels[0].layers[0].cells), (TextGrid{"0.", "21"}));

    for (const char* data : {R"("data": [1, 0.5, 3, 2])", R"("data": [-1, 0, 3, 2])", R"("data": [1, 0, 3, "2"])"})
        EXPECT_THAT(refusalOf(mapWith(data)), HasSubstr("not a tile number"));
    EXPECT_THAT(refusalOf(mapWith("\"data\": [1,\n0,\n3,\n2], ?")),
                HasSubstr("map.tmx, line 5, column 5: syntax error"));
}

TEST_F(TiledImport, ATilesetThatTiledSavedAsJsonLooksAsTiledDrawsItWithAGifOrAJpeg) {
    for (const std::string encoder : {"pamtogif >a.gif", "pnmtojpeg >a.jpg"}) {
        const std::string picture = encoder.substr(encoder.find('>') + 1);
        writeTree(folder.path(),
                  {{"set.tsx", "<tileset name='set' tilewidth='8' tileheight='8'><image source='" + picture + "'/>" +
                                   "<tile id='2' type='solid' probability='0.5'/></tileset>"}});
        ASSERT_EQ(folder
                      .run("pngtopnm Art/Tiles.png | pamdepth 3 | pamdepth 255 | " + encoder + " && " +
                           tiledEnvironment(folder) + "tiled --export-tileset json set.tsx set.tsj")
                      .status,
                  0);
        const Project project = open("<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
                                     "<tileset firstgid='1' source='set.tsj'/>" +
                                     layerOf("encoding='csv'>1,0,3,8") + "</map>")
                                    .project;
        EXPECT_EQ(wrongPixels(renderOf(project), drawnByTiled(folder, "map.tmx")), 0) << picture;
        EXPECT_EQ(project.libraries[0].tiles.at(2).attributes, solidSides);
        EXPECT_EQ(project.libraries[0].tiles.at(2).weight, 50);
    }
}

TEST_F(TiledImport, BadMapsAreRefusedByCause) {
    for (const std::string kind : {"isometric", "staggered", "hexagonal"})
        EXPECT_THAT(refusalOf(mapOf(ground, "", "orientation='" + kind + "'")),
                    HasSubstr("map.tmx: this map is " + kind));
    EXPECT_THAT(refusalOf(mapOf(layerOf("encoding='csv'>1,2,3"))),
                HasSubstr("layer \"ground\": there are too few cells"));
    EXPECT_THAT(refusalOf(mapOf(layerOf("encoding='csv'>1,2,3,4,5"))), HasSubstr("too many cells"));
    EXPECT_THAT(refusalOf(mapOf(layerOf("encoding='base64' compression='zlib'>AAAA"))), HasSubstr("damaged"));
    EXPECT_THAT(refusalOf(mapOf(layerOf("encoding='base64' compression='lzma'>AAAA"))),
                HasSubstr("\"lzma\" is unknown"));
    EXPECT_THAT(refusalOf(mapOf("<layer width='5000' height='1'/>")), HasSubstr("the limit is 4096"));
    EXPECT_THAT(refusalOf(mapOf(ground).substr(0, 200)), HasSubstr("whole XML"));
    EXPECT_THAT(refusalOf(R"({"name": "other"})"), HasSubstr("not a Tiled map"));
    std::filesystem::remove(folder / "Art/Tiles.png");
    EXPECT_THAT(refusalOf(mapOf(ground)), HasSubstr("tiles.PNG: the file is missing"));
}

TEST_F(TiledImport, CellsThatInflatePastTheirLayerAreRefused) {
    // Qt puts the length before the zlib stream.
    const std::string packed = qCompress(QByteArray(1 << 22, '\0')).mid(4).toBase64().toStdString();
    EXPECT_THAT(refusalOf(mapOf(layerOf("encoding='base64' compression='zlib'>" + packed))),
                HasSubstr("too many cells"));
}

TEST_F(TiledImport, EveryColourOfTheSheetStaysExact) {
    const Opened opened = open(mapOf(ground));
    EXPECT_EQ(
        wrongPixels(renderOf(opened.project).copy(0, 0, 8, 8), pictureIn(folder / "Art/Tiles.png").copy(0, 0, 8, 8)),
        0);
    const Library& library = opened.project.libraries[0];
    EXPECT_EQ(library.sheetSize(), (CellSize{4, 2}));
    EXPECT_EQ(library.tiles[7].pixels->pixel({7, 7}), qRgb(248, 240, 9));
    EXPECT_THAT(messagesOf(opened.notes), testing::Not(HasSubstr("colour")));
}

TEST_F(TiledImport, ATilesetWithTooManyTilesIsSplit) {
    drawSheet({1024, 520});
    const Project project = open(mapOf(layerOf("encoding='csv'>8300,0,1,8300"))).project;
    ASSERT_EQ(project.libraries.size(), 2);
    const Layer& layer = project.levels[0].layers[0];
    EXPECT_TRUE(layer.at({0, 1}) == (LibraryCell{project.libraries[0].id, Cell(0)}));
    EXPECT_TRUE(layer.at({0, 0}) == (LibraryCell{project.libraries[1].id, Cell(8299 - 63 * 128)}));
}

TEST_F(TiledImport, GroupsImagesAndStylesAreKeptAsTheyAre) {
    const Project project =
        open(mapOf("<group name='far' opacity='0.5' offsetx='3.5' parallaxx='0.5'>" +
                   layerOf("encoding='csv'>1,0,0,0", "name='hills' tintcolor='#ff8000'") +
                   "<imagelayer name='sky' repeatx='1'><image source='Art/Tiles.png'/></imagelayer></group>"))
            .project;
    const std::vector<Layer>& layers = project.levels[0].layers;
    ASSERT_EQ(layers.size(), 3U);
    EXPECT_TRUE(layers[0].style == (LayerStyle{.tint = 0xffff8000}));
    EXPECT_FALSE(layers[0].collides(RuleSet::Platformer));
    EXPECT_TRUE(layers[1].image == (LayerImage{0, true, false}));
    EXPECT_EQ(project.libraries[layers[1].library].tiles[0].pixels->size(), (PixelSize{32, 16}));
    EXPECT_TRUE(layers[2].style == (LayerStyle{.opacity = 50, .offset = {3.5, 0}}));
    EXPECT_TRUE(layers[0].parent == layers[2].id && layers[1].parent == layers[2].id);
    EXPECT_EQ(project.libraries[0].tileCount(), 8);
}

TEST_F(TiledImport, MoreLayersThanALevelHoldsAreRefused) {
    std::string layers;
    for (int count = 0; count < maxLayers; ++count)
        layers += ground;
    EXPECT_EQ(open(mapOf(layers)).project.levels[0].layerCount(), maxLayers);
    EXPECT_THAT(refusalOf(mapOf(layers + ground)), HasSubstr("the limits are 256 layers"));
}

TEST_F(TiledImport, PropertiesAndShapesBecomeAttributes) {
    const Opened opened = open(mapOf(ground, R"(
        <tile id='0' probability='0.5'><properties><property name='Solid' type='bool' value='true'/></properties></tile>
        <tile id='1'><objectgroup><object x='0' y='0' width='8' height='2'/></objectgroup></tile>
        <tile id='2' class='Ladder'><properties><property name='sound' value='creak'/></properties></tile>)"));
    const std::vector<Tile>& tiles = opened.project.libraries[0].tiles;
    EXPECT_EQ(tiles[0].attributes, solidSides);
    EXPECT_EQ(tiles[0].weight, 50);
    EXPECT_EQ(tiles[1].attributes, solidTop);
    EXPECT_EQ(tiles[2].attributes, attributeBit(4));
    EXPECT_EQ((*opened.project.attributes)[4].behaviour, Behaviour::Ladder);
    EXPECT_EQ(opened.project.rules.set, RuleSet::Platformer);
    EXPECT_TRUE(std::ranges::any_of(tiles, [](const Tile& tile) { return findField(tile.properties, "sound"); }));
}

TEST_F(TiledImport, OldAndNewTerrainsAgree) {
    for (const char* tiles : {"<terraintypes><terrain name='Sand'/></terraintypes><tile id='3' terrain=',,0,0'/>",
                              "<wangsets><wangset><wangcolor name='Sand'/><wangtile tileid='3' "
                              "wangid='0,0,0,1,0,1,0,0'/></wangset></wangsets>",
                              "<wangsets><wangset><wangcornercolor name='Sand'/><wangtile tileid='3' "
                              "wangid='0x101000'/></wangset></wangsets>"})
        EXPECT_TRUE(open(mapOf(ground, tiles)).project.libraries[0].terrains ==
                    (std::vector<Terrain>{{"Sand", {{0x7c, 3}}}}))
            << tiles;
}

TEST_F(TiledImport, ObjectsTakeAfterTheirTemplatesAndBoxesCollide) {
    writeTree(folder.path(), {{"foe.tx", "<template><object type='Enemy' width='4' height='6'/></template>"}});
    const Level level = open(mapOf(ground + R"(<objectgroup offsetx='8'><object template='foe.tx' x='1' y='2'/>
        <object name='chest' gid='1' x='0' y='16'/><object type='Collision' x='-8' y='7' width='9' height='9'/></objectgroup>)"))
                            .project.levels[0];
    EXPECT_EQ(level.objects[0].kind, ObjectKind::Walker);
    EXPECT_EQ(level.objects[0].bounds, (PixelRect{9, 2, 4, 6}));
    EXPECT_EQ(level.objects[1].bounds, (PixelRect{8, 8, 8, 8}));
    EXPECT_TRUE(level.objects[1].tile == (ObjectTile{level.layers[0].library, Cell(0)}));
    EXPECT_EQ(textOf(level.layers.back().cells), (TextGrid{"..", "0."}));
}

TEST_F(TiledImport, ATranslucentTintedLayerIsBlendedWithTheBackground) {
    const Project project = open(mapOf(layerOf("encoding='csv'>1,0,0,0", "opacity='0.5' tintcolor='#000000'"), "",
                                       "backgroundcolor='#c8c8c8'"))
                                .project;
    EXPECT_EQ(renderOf(project).pixel(1, 1), qRgb(100, 100, 100));
    EXPECT_EQ(renderOf(project).pixel(9, 1), qRgb(200, 200, 200));
}

TEST_F(TiledImport, JsonFromBeforeTiled1Opens) {
    const Project project = open(R"({"width":2, "height":1, "tilewidth":8, "tileheight":8,
        "layers":[{"type":"tilelayer", "width":2, "height":1, "data":[2,0], "visible":false}],
        "tilesets":[{"firstgid":1, "image":"Art\/Tiles.png", "tilewidth":8, "tileheight":8,
                     "tileproperties":{"1":{"solid":"true"}}, "tiles":{"1":{"probability":2}}}]})")
                                .project;
    EXPECT_EQ(project.levels[0].layers[0].depth, Depth::Unseen);
    EXPECT_EQ(project.libraries[0].tiles[1].attributes, solidSides);
    EXPECT_EQ(project.libraries[0].tiles[1].weight, 200);
}

TEST_F(TiledImport, PropertiesKeepTheirKindsAndShapesTheirFractions) {
    const Level level = open(mapOf(ground + R"(<objectgroup name='a'>
        <object id='7' type=' ' x='1.5' y='2' rotation='30'><polygon points='0,0 4,0 4,2.25'/><properties>
          <property name='hp' type='int' value='3'/><property name='bad' type='int' value='many'/>
          <property name='key' type='object' value='9'/><property name='tag' type='class' propertytype='Boss'/>
          <property name='drop' type='class'><properties><property name='odds' type='float' value='0.5'/></properties>
          </property></properties></object>
        <object id='9' x='3' y='4'><point/></object></objectgroup>)"))
                            .project.levels[0];
    const Object& object = level.objects[0];
    const auto value = [&](const char* name) { return findField(object.properties, name)->value; };
    EXPECT_FALSE(object.type);
    EXPECT_EQ(object.geometry(), (Shape{ShapeKind::Polygon, {1.5, 2, 4, 2.25}, 30, {{0, 0}, {4, 0}, {4, 2.25}}}));
    EXPECT_EQ(value("hp"), Value{3.0});
    EXPECT_EQ(value("bad"), Value{std::string("many")});
    EXPECT_EQ(value("key"), (Value{Reference{{}, level.objects[1].id}}));
    EXPECT_EQ(value("tag"), Value{std::string("Boss")});
    EXPECT_EQ(value("drop.odds"), Value{0.5});
}

TEST_F(TiledImport, AClassWhoseObjectsAllHavePicturesGetsOne) {
    const Project project = open(mapOf(ground + R"(<objectgroup><object type='gem' gid='2' width='12' height='9'/>
        <object type='door' gid='1' width='8' height='8'/><object type='door' width='8' height='8'/></objectgroup>)"))
                                .project;
    const ObjectList& objects = project.levels[0].objects;
    EXPECT_EQ(project.types.of(objects[0]).picture, objects[0].tile);
    EXPECT_EQ(project.types.of(objects[0]).size, (PixelSize{12, 9}));
    EXPECT_FALSE(project.types.of(objects[1]).picture);
}

TEST_F(TiledImport, ObjectsKeepTheirLayersAndNotesNameTheFile) {
    const Opened opened = open(mapOf(ground + R"(<objectgroup name='a'><object name='guard' type='NPC'/></objectgroup>
        <objectgroup name='b'><object type='Bat'/></objectgroup>)"));
    const Level& level = opened.project.levels[0];
    EXPECT_EQ(level.objects[0].name, "guard");
    EXPECT_EQ(opened.project.types.of(level.objects[0]).name, "NPC");
    EXPECT_EQ(level.layers.at(level.layerIndexOf(level.objects[1].layer)).name, "b");
    EXPECT_THAT(opened.notes.at(0).message, testing::StartsWith("map.tmx: "));
}

} // namespace
} // namespace scrollwork::test
