#include "tests/fuzz/tiled_parsers.h"

#include "core/formats/project/project_files.h"
#include "core/formats/tmx/import.h"

namespace scrollwork::test {
namespace {

Bytes mapAndSideFile(std::string_view map, std::string_view side = {}) {
    Bytes bytes;
    append(bytes, map);
    bytes.push_back(0);
    append(bytes, side);
    return bytes;
}

Picture anyPicture(const NamedBuffer&) {
    Picture picture{Image({16, 16}, PixelFormat::TrueColour)};
    for (int pixel = 0; pixel < picture.image.size().area(); ++pixel)
        picture.image.colours()[pixel] = colourOf({std::uint8_t(pixel), 0, 99}, pixel % 7 ? 255 : pixel);
    return picture;
}

} // namespace

void readTiledMap(const Bytes& input) {
    const auto end = std::ranges::find(input, 0);
    const auto fetch = [&](const std::string&, const std::string& path) {
        return NamedBuffer{path, {end == input.end() ? end : end + 1, input.end()}};
    };
    const Imported imported =
        tmx::importMap({"map", {input.begin(), end}}, "Map", {fetch, anyPicture}, Progress::ignored());
    if (imported.project.levels[0].size().area() < 10'000)
        packProject(imported.project);
}

std::vector<Bytes> tmxSeeds() {
    return {
        mapAndSideFile(
            R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8"
 backgroundcolor="#102030" renderorder="right-down"><properties><property name="a" type="int" value="1"/></properties>
<tileset firstgid="1" source="a.tsx"/>
<layer name="a" width="2" height="2"><data encoding="csv">1,2,2147483651,0</data></layer>
<group offsetx="3" opacity="0.5" parallaxx="0.5" tintcolor="#ff8080"><layer width="2" height="2">
<data encoding="base64" compression="zlib">eJxjZGBgYAJiZiBmAWIAAGAACw==</data></layer></group>
<imagelayer repeatx="1"><image source="b.png"/></imagelayer>
<objectgroup><object id="1" type="start" x="1" y="2" width="8" height="8"/><object gid="2" x="0" y="8" rotation="90"/>
<object x="4" y="4"><polygon points="0,0 4,0 4,4"/></object></objectgroup></map>)",
            R"(<tileset name="t" tilewidth="8" tileheight="8" tilecount="4" columns="2" margin="0" spacing="0">
<tileoffset x="0" y="0"/><image source="a.png" trans="ff00ff" width="16" height="16"/>
<tile id="1" probability="0.5"><properties><property name="solid" type="bool" value="true"/></properties>
<objectgroup><object x="0" y="0" width="8" height="8"/></objectgroup>
<animation><frame tileid="0" duration="90"/><frame tileid="2" duration="9"/></animation></tile>
<wangsets><wangset name="w" type="mixed"><wangcolor name="c"/><wangtile tileid="0" wangid="1,1,1,0,0,0,0,0"/></wangset>
</wangsets></tileset>)"),
        mapAndSideFile(R"(<map orientation="orthogonal" infinite="1" width="1" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" tilewidth="16" tileheight="16"><terraintypes><terrain name="g"/></terraintypes>
<tile id="0" terrain="0,0,,0"><image source="a.png"/></tile></tileset>
<layer><data><chunk x="-2" y="0" width="2" height="1"><tile gid="1"/><tile/></chunk></data></layer>
<objectgroup><object template="a.tx" x="1" y="1"/></objectgroup></map>)",
                       R"(<template><object name="e" type="exit" width="8" height="8"/></template>)")};
}

std::vector<Bytes> tmjSeeds() {
    return {mapAndSideFile(R"({"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8,
"tileheight": 8, "infinite": false, "properties": [{"name": "a", "type": "int", "value": 1}],
"tilesets": [{"firstgid": 1, "source": "a.tsj"}], "layers": [
{"type": "tilelayer", "width": 2, "height": 2, "opacity": 1, "visible": true, "data": [1, 2, 2147483651, 0]},
{"type": "group", "layers": [{"type": "tilelayer", "width": 2, "height": 2, "encoding": "base64",
"compression": "zlib", "data": "eJxjZGBgYAJiZiBmAWIAAGAACw=="}]}, {"type": "imagelayer", "image": "b.png"},
{"type": "objectgroup", "objects": [{"type": "start", "x": 1.5, "y": 2, "polygon": [{"x": 0, "y": 0}]}]}]})",
                           R"({"type": "tileset", "tilewidth": 8, "tileheight": 8, "tilecount": 4, "columns": 2,
"image": "a.png", "tiles": [{"id": 1, "animation": [{"tileid": 0, "duration": 90}]}], "wangsets": [{"name": "w",
"type": "corner", "colors": [{"name": "c"}], "wangtiles": [{"tileid": 0, "wangid": [0, 1, 0, 1, 0, 0, 0, 0]}]}]})"),
            mapAndSideFile(R"({"orientation": "orthogonal", "infinite": true, "tilewidth": 8, "tileheight": 8,
"tilesets": [{"firstgid": 1, "tilewidth": 8, "tileheight": 8, "image": "a.png", "tileproperties": {"0": {"a": "b"}}}],
"layers": [{"type": "tilelayer", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 1, "data": [1, 0]}]}]})")};
}

} // namespace scrollwork::test
