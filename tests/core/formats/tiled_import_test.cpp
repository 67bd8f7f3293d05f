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
                      .run("pngtopnm Art/Tiles.png | pamdepth 3 | pamdepth 255 | " + encoder +
                           " && HOME=$PWD XDG_CONFIG_HOME=$PWD QT_QPA_PLATFORM=offscreen "
                           "tiled --export-tileset json set.tsx set.tsj")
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

TEST_F(TiledImport, SeenColoursStayExactThoughTheSheetHasMore) {
    const Opened opened = open(mapOf(ground));
    EXPECT_EQ(
        wrongPixels(renderOf(opened.project).copy(0, 0, 8, 8), pictureIn(folder / "Art/Tiles.png").copy(0, 0, 8, 8)),
        0);
    EXPECT_EQ(opened.project.libraries[0].sheetSize(), (CellSize{4, 2}));
    EXPECT_THAT(messagesOf(opened.notes), HasSubstr("nearest colours"));
}

TEST_F(TiledImport, OfTooManyTilesTheUsedOnesAreKept) {
    drawSheet({1024, 520});
    const Project project = open(mapOf(layerOf("encoding='csv'>8300,0,1,8300"))).project;
    EXPECT_EQ(project.libraries[0].tileCount(), 2);
    EXPECT_EQ(textOf(project.levels[0].layers[0].cells), (TextGrid{"0.", "10"}));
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
    EXPECT_THAT(messagesOf(opened.notes), HasSubstr("left out: \"sound\""));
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
    EXPECT_TRUE(level.objects[0] == (Object{ObjectKind::Walker, {9, 2, 4, 6}}));
    EXPECT_TRUE(level.objects[1] == (Object{ObjectKind::Marker, {8, 8, 8, 8}, "chest"}));
    EXPECT_EQ(textOf(level.layers.at(1).cells), (TextGrid{"...", "0.."}));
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

TEST_F(TiledImport, JoinedObjectLayersGetANoteUnderTheFilesName) {
    const Opened opened = open(mapOf(ground + R"(<objectgroup name='a'><object name='guard' type='NPC'/></objectgroup>
        <objectgroup name='b'><object type='Bat'/></objectgroup>)"));
    EXPECT_EQ(opened.project.levels[0].objects[0].name, "guard (NPC)");
    EXPECT_THAT(messagesOf(opened.notes), HasSubstr("object layers are joined: \"a\", \"b\""));
    EXPECT_THAT(opened.notes.at(0).message, testing::StartsWith("map.tmx: "));
}

} // namespace
} // namespace scrollwork::test
