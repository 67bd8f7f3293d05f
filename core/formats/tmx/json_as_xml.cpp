#include "core/formats/file_error.h"
#include "core/formats/json_limits.h"
#include "core/formats/tmx/document.h"
#include "core/formats/wording.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace scrollwork::tmx {
namespace {

using Tree = nlohmann::json;

/// Builds the JSON's tree, but with each "data" list as one comma-separated text, which takes a fifth of the memory.
class CompactTree : public nlohmann::json_sax<Tree> {
public:
    CompactTree(Tree& root, const std::string& file) : m_next(&root), m_file(file) {}

    bool null() override { return put(nullptr); }
    bool boolean(bool value) override { return put(value); }
    bool number_integer(number_integer_t value) override { return put(value); }
    bool number_float(number_float_t value, const string_t&) override { return put(value); }
    bool string(string_t& value) override { return put(std::move(value)); }
    bool binary(binary_t&) override { return false; }
    bool start_object(std::size_t) override { return open(Tree::object()); }
    bool start_array(std::size_t) override { return open(std::exchange(m_isData, false) ? Tree("") : Tree::array()); }
    bool end_object() override { return end_array(); }

    bool number_unsigned(number_unsigned_t value) override {
        if (!m_open.back()->is_string())
            return put(value);
        std::array<char, 24> digits{};
        char* end = std::to_chars(digits.data(), digits.data() + 20, value).ptr;
        *end = ',';
        m_open.back()->get_ref<std::string&>().append(digits.data(), end + 1 - digits.data());
        return true;
    }

    bool key(string_t& name) override {
        m_isData = name == "data";
        m_next = &(*m_open.back())[name];
        return true;
    }

    bool end_array() override {
        m_open.pop_back();
        m_isData = false;
        return true;
    }

    bool parse_error(std::size_t byte, const std::string&, const Tree::exception&) override {
        throw FileError(m_file, phrase("byte ", byte), "the JSON is damaged or cut short");
    }

private:
    bool put(Tree value) {
        if (++m_values > maxJsonValues)
            throw FileError(m_file, phrase("the JSON has more than ", maxJsonValues, " values besides its cells"));
        if (!m_open.empty() && m_open.back()->is_string())
            throw FileError(m_file, "a \"data\" list holds something that is not a tile number");
        if (!m_open.empty() && m_open.back()->is_array())
            m_next = &m_open.back()->emplace_back();
        *m_next = std::move(value);
        return true;
    }

    bool open(Tree value) {
        if (m_open.size() > 2 * maxNesting)
            throw FileError(m_file, phrase("the JSON is nested more than ", 2 * maxNesting, " deep"));
        put(std::move(value));
        m_open.push_back(m_next);
        return true;
    }

    std::vector<Tree*> m_open;
    Tree* m_next;
    bool m_isData = false;
    int m_values = 0;
    const std::string& m_file;
};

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

void fillElement(pugi::xml_node node, Tree& object) {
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
                fillElement(parent.append_child(item), each);
        } else if (key == "data" && value.is_string()) {
            (element == "chunk" ? node : childOf(node, "data")).text().set(value.get_ref<std::string&>().c_str());
            value = nullptr;
        } else if (key == "image") {
            setText(childOf(node, "image"), "source", spelled(value));
            setText(node.child("image"), "trans", member(object, "transparentcolor"));
        } else if (key == "polygon" || key == "polyline") {
            std::string points;
            for (const Tree& point : value)
                points += phrase(member(point, "x"), ',', member(point, "y"), ' ');
            setText(node.append_child(key.c_str()), "points", points);
        } else if (value.is_object() || ((key == "ellipse" || key == "point") && value == true)) {
            fillElement(node.append_child(key.c_str()), value);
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
    const std::string_view text = asText(file.bytes);
    Tree tree;
    CompactTree builder(tree, file.name);
    Tree::sax_parse(text.substr(0, text.find(controlZ)), &builder);
    fillElement(root, tree);
}

} // namespace scrollwork::tmx
