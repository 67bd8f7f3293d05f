#include "core/formats/json_outline.h"
#include "core/formats/tmx/document.h"

#include <nlohmann/json.hpp>

namespace scrollwork::tmx {
namespace {

using Tree = nlohmann::json;

constexpr JsonDialect tiledDialect{
    .maxDepth = 2 * maxNesting, .maxMembers = maxJsonListLength, .cellsKey = "data", .hasRows = false};

std::string spelled(const Tree& value) {
    return value.is_string() ? value.get<std::string>() : value.is_null() ? "" : value.dump();
}

std::string member(const Tree& object, const char* key) {
    return object.contains(key) ? spelled(object[key]) : "";
}

pugi::xml_node childOf(pugi::xml_node node, const char* name) {
    return node.child(name) ? node.child(name) : node.append_child(name);
}

void setText(pugi::xml_node node, const char* key, const std::string& text) {
    node.append_attribute(key).set_value(text.c_str());
}

/// Before Tiled 1.2, properties and tiles were objects with the names and ids as keys.
void modernise(Tree& object) {
    if (object.contains("tileproperties") && (!object.contains("tiles") || object["tiles"].is_object()))
        for (const auto& entry : object["tileproperties"].items())
            if (Tree& tile = object["tiles"][entry.key()]; tile.is_null() || tile.is_object())
                tile["properties"] = entry.value();
    for (const bool isTiles : {true, false}) {
        const auto old = object.find(isTiles ? "tiles" : "properties");
        if (old == object.end() || !old->is_object())
            continue;
        Tree list = Tree::array();
        for (const auto& entry : old->items())
            if (!isTiles)
                list.push_back({{"name", entry.key()}, {"value", entry.value()}});
            else if (entry.value().is_object())
                list.emplace_back(entry.value())["id"] = entry.key();
        *old = std::move(list);
    }
}

/// The XML element for each item of a JSON list, and the element that wraps them, if any.
const std::map<std::string_view, std::pair<const char*, const char*>> listElements{
    {"animation", {"frame", "animation"}},      {"chunks", {"chunk", "data"}},
    {"colors", {"wangcolor", nullptr}},         {"cornercolors", {"wangcornercolor", nullptr}},
    {"edgecolors", {"wangedgecolor", nullptr}}, {"layers", {"layer", nullptr}},
    {"objects", {"object", nullptr}},           {"properties", {"property", "properties"}},
    {"terrains", {"terrain", "terraintypes"}},  {"tiles", {"tile", nullptr}},
    {"tilesets", {"tileset", nullptr}},         {"wangsets", {"wangset", "wangsets"}},
    {"wangtiles", {"wangtile", nullptr}},
};

/// Base64, or numbers with commas between them.
void setCells(pugi::xml_node holder, const Tree& value, const JsonOutline& outline) {
    const std::string text = spelled(value);
    const std::string_view own = value.is_array() ? std::string_view(text).substr(1, text.size() - 2) : text;
    const std::string_view cells = outline.cellsOf(value).value_or(own);
    if (!holder.text().set(cells.data(), cells.size()))
        throw std::bad_alloc();
}

void fillElement(pugi::xml_node node, Tree& object, const JsonOutline& outline) {
    if (!object.is_object())
        return;
    modernise(object);
    const std::string_view element = node.name();
    if (const std::string type = member(object, "type"); element == "layer" && !type.empty() && type != "tilelayer")
        node.set_name(type.c_str());
    for (const auto& entry : object.items()) {
        const std::string& key = entry.key();
        Tree& value = entry.value();
        if (const auto list = listElements.find(key); list != listElements.end() && value.is_array()) {
            const auto [item, wrapper] = list->second;
            pugi::xml_node parent = wrapper ? childOf(node, wrapper) : node;
            for (Tree& each : value)
                fillElement(parent.append_child(item), each, outline);
        } else if (key == "data" && !value.is_null()) {
            setCells(element == "chunk" ? node : childOf(node, "data"), value, outline);
        } else if (key == "image") {
            setText(childOf(node, "image"), "source", spelled(value));
            setText(node.child("image"), "trans", member(object, "transparentcolor"));
        } else if (key == "polygon" || key == "polyline") {
            std::string points;
            for (const Tree& point : value)
                points += member(point, "x") + ',' + member(point, "y") + ' ';
            setText(node.append_child(key.c_str()), "points", points);
        } else if (value.is_object() || ((key == "ellipse" || key == "point") && value == true)) {
            fillElement(node.append_child(key.c_str()), value, outline);
        } else {
            setText(node, key.c_str(), spelled(value));
        }
    }
    if (const pugi::xml_node data = node.child("data")) {
        setText(data, "encoding", object.contains("encoding") ? member(object, "encoding") : "csv");
        setText(data, "compression", member(object, "compression"));
    }
}

} // namespace

void readJsonAsXml(const NamedBuffer& file, pugi::xml_node root) {
    const JsonOutline outline(file.name, asText(file.bytes), tiledDialect);
    auto tree = outline.parse<Tree>();
    fillElement(root, tree, outline);
}

} // namespace scrollwork::tmx
