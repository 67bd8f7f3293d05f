#include "core/formats/project/object_codecs.h"

#include "core/formats/project/codecs.h"
#include "core/formats/project/spellings.h"
#include "core/objects/values.h"

#include <iomanip>

namespace scrollwork::codec {
namespace {

constexpr auto coordinate = real(-maxCoordinate, maxCoordinate);
constexpr auto anything = [](const JsonNode& node, Value& value) { node.anything(value); };

void coordinates(const JsonNode& node, std::initializer_list<double*> values) {
    if (node.items(values.size(), maxJsonListLength) != values.size())
        node.fail(Words::tr("this must be a list of %1 numbers").with(values.size()));
    std::size_t index = 0;
    for (double* value : values)
        coordinate(node.item(index++), *value);
}

void box(const JsonNode& node, Box& value) {
    coordinates(node, {&value.x, &value.y, &value.width, &value.height});
}

void vertex(const JsonNode& node, Vertex& value) {
    coordinates(node, {&value.x, &value.y});
}

void shapeMembers(const JsonNode& node, Shape& value) {
    node.required("bounds", value.box, box);
    node.optional("shapeKind", value.kind, named(shapeNames));
    node.optional("shapeRotation", value.rotation, coordinate);
    node.optional("shapePoints", value.points, listOf(vertex));
}

auto picture(const Catalogue<Library>* libraries) {
    return maybe([libraries](const JsonNode& node, ObjectTile& value) {
        if (node.items(2, maxJsonListLength) != 2)
            node.fail(Words::tr("this must be a list of a library's id and a tile in quotes"));
        libraries ? idIn(*libraries, noSuchLibrary)(node.item(0), value.library) : id(node.item(0), value.library);
        cellWord(node.item(1), value.cell);
    });
}

void field(const JsonNode& node, Field& value, const char* valueKey) {
    constexpr double largest = std::numeric_limits<double>::max();
    FieldType& type = value.type;
    node.required("name", value.name, text);
    node.required("kind", type.kind, named(fieldKindNames));
    node.optional("list", type.isList, flag);
    node.optional("enum", type.choices, id);
    node.optional("class", type.members, id);
    node.optional("min", type.least, maybe(real(-largest, largest)));
    node.optional("max", type.most, maybe(real(type.least.value_or(-largest), largest)));
    node.optional("required", value.required, flag);
    node.optional(valueKey, value.value, anything);
    node.others(value.foreign);
}

auto fieldList(const char* valueKey) {
    return [valueKey](const JsonNode& node, Fields& values) {
        listOf([&](const JsonNode& item, Field& each) { field(item, each, valueKey); }, maxFields)(node, values);
        for (const Field& each : values)
            if (findField(values, each.name) != &each)
                node.fail(Words::tr("the name \"%1\" is used twice").with(each.name));
    };
}

void record(const JsonNode& node, Record& members) {
    Value value{std::move(members)};
    node.anything(value);
    if (!value.as<Record>())
        node.fail(Words::tr("this must be a JSON object"));
    members = std::move(*value.as<Record>());
}

void colour(const JsonNode& node, Rgb& value) {
    std::string written =
        concat('#', std::hex, std::setfill('0'), std::setw(6), value.red << 16 | value.green << 8 | value.blue);
    node.text(written);
    if (written.size() != 7 || fitted({}, {FieldKind::Colour}, {written}).isNull())
        node.fail(Words::tr("this must be a colour such as #ff8000"));
    const int bits = std::stoi(written.substr(1), nullptr, 16);
    value = {std::uint8_t(bits >> 16), std::uint8_t(bits >> 8), std::uint8_t(bits)};
}

void objectSize(const JsonNode& node, PixelSize& size) {
    numbers(node, {&size.width, &size.height}, 0, maxLevelSide * maxTileSize);
}

} // namespace

void properties(const JsonNode& node, Fields& value) {
    node.optional("customProperties", value, fieldList("value"));
}

void shape(const JsonNode& node, Shape& value) {
    shapeMembers(node, value);
    node.others(value.foreign);
}

void object(const JsonNode& node, Object& value, const Catalogue<Library>* libraries) {
    node.required("kind", value.kind, named(objectNames));
    uid(node, value.id);
    node.optional("typeName", value.typeName, text);
    node.optional("typeUid", value.type, id);
    Shape geometry = value.geometry();
    shapeMembers(node, geometry);
    value.setGeometry(std::move(geometry));
    node.optional("shapeTile", value.tile, picture(libraries));
    node.optional("hidesPicture", value.hidesPicture, flag);
    node.optional("shapeText", value.text, text);
    node.optional("shapeTextSize", value.textSize, number(1, maxTextSize), defaultTextSize);
    node.optional("name", value.name, text);
    node.optional("facesLeft", value.facesLeft, flag);
    node.optional("toLevel", value.toLevel, id);
    node.optional("toLevelUnsure", value.isToLevelUnsure, flag);
    node.optional("to", value.to, point);
    node.optional("event", value.event, number(0, maxEvent));
    node.optional("layerUid", value.layer, id);
    node.optional("fieldValues", value.fields, record);
    properties(node, value.properties);
    node.others(value.foreign);
}

void objectType(const JsonNode& node, ObjectType& value, const Catalogue<Library>& libraries) {
    node.required("id", value.id, id);
    node.required("name", value.name, text);
    node.optional("colour", value.colour, colour, ObjectType().colour);
    node.optional("actsAs", value.actsAs, named(objectNames), ObjectKind::Marker);
    node.optional("shape", value.shape, named(shapeNames));
    node.optional("size", value.size, objectSize);
    node.optional("limit", value.limit, number(0, maxTypeLimit));
    node.optional("placeable", value.isPlaceable, flag, true);
    node.optional("picture", value.picture, picture(&libraries));
    node.optional("sprite", value.sprite, named(roleNames));
    node.optional("fields", value.fields, fieldList("default"));
    node.others(value.foreign);
    if (isBuiltIn(value.id) && value.id != builtInTypeId(value.actsAs))
        node.fail(Words::tr("the id %1 belongs to the built-in type \"%2\"")
                      .with(value.id.value, objectNames[value.id.value - 1]));
}

void enumType(const JsonNode& node, EnumType& value) {
    node.required("id", value.id, id);
    node.required("name", value.name, text);
    node.required("values", value.values, listOf(text));
    node.others(value.foreign);
}

} // namespace scrollwork::codec
