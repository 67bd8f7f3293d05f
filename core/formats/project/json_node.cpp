#include "core/formats/project/json_node.h"

#include "core/formats/file_error.h"
#include "core/formats/json_limits.h"
#include "core/formats/wording.h"

#include <nlohmann/json.hpp>

namespace scrollwork {
namespace {

using Json = nlohmann::ordered_json;

bool fitsOnALine(const Json& value) {
    if (!value.is_structured())
        return true;
    if (value.is_array() && !value.empty() && value.front().is_string())
        return false;
    return value.size() <= 8 && std::all_of(value.begin(), value.end(), fitsOnALine) &&
           (value.is_object() || value.empty() || !value.front().is_object());
}

/// Enough for the text of a usual document, so that a large one is not copied as it grows.
std::size_t roomFor(const Json& value) {
    std::size_t room = 32 + (value.is_string() ? value.get_ref<const std::string&>().size() : 0);
    if (value.is_structured())
        for (const Json& child : value)
            room += roomFor(child);
    return room;
}

void layOutScalar(Bytes& out, const Json& value) {
    // Map rows are nearly all of a large project, and need no escapes.
    const auto plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
    if (const auto* text = value.get_ptr<const std::string*>(); text && std::ranges::all_of(*text, plain)) {
        out.push_back('"');
        append(out, *text);
        out.push_back('"');
    } else {
        append(out, value.dump(-1, ' ', false, Json::error_handler_t::replace));
    }
}

void layOut(Bytes& out, const Json& value, int depth) {
    if (!value.is_structured())
        return layOutScalar(out, value);
    const bool oneLine = fitsOnALine(value);
    const auto breakLine = [&](int indent) {
        if (!oneLine)
            append(out, "\n" + std::string(2 * indent, ' '));
    };
    out.push_back(value.is_object() ? '{' : '[');
    for (auto child = value.begin(); child != value.end(); ++child) {
        if (child != value.begin())
            append(out, oneLine ? ", " : ",");
        breakLine(depth + 1);
        if (value.is_object())
            append(out, '"' + child.key() + "\": ");
        layOut(out, *child, depth + 1);
    }
    breakLine(depth);
    out.push_back(value.is_object() ? '}' : ']');
}

Json parseJson(const NamedBuffer& file) {
    std::string_view text = asText(file.bytes);
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw FileError(file.name, "the file is UTF-16; save it as UTF-8");
    text = text.substr(0, text.find(controlZ));
    requireModestJson(file.name, text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        if (const std::size_t mark = text.find("\n<<<<<<<"); mark != std::string_view::npos)
            throw FileError(file.name, phrase("line ", std::count(text.begin(), text.begin() + mark, '\n') + 2),
                            "a merge has left a conflict here; keep one side of it and remove the marks");
        // The library starts with its own error code, and may end with a whole map row.
        const std::string_view message = error.what();
        const std::string_view cause = message.substr(message.find(' ') + 1);
        throw FileError(file.name, std::string(cause.substr(0, cause.find("; last read"))));
    }
}

} // namespace

void JsonNode::read(NamedBuffer file, const Visit& root) {
    Json document = parseJson(file);
    file.bytes = Bytes();
    root(JsonNode(document, nullptr, file.name, true));
}

Bytes JsonNode::write(const Visit& root) {
    const std::string unsaved = "The project cannot be saved";
    Json document;
    root(JsonNode(document, nullptr, unsaved, false));
    Bytes bytes;
    bytes.reserve(roomFor(document));
    layOut(bytes, document, 0);
    bytes.push_back('\n');
    requireModestJson(unsaved, asText(bytes));
    return bytes;
}

void JsonNode::fail(const std::string& cause) const {
    std::string place;
    const JsonNode* node = this;
    for (; node->m_parent; node = node->m_parent)
        place.insert(0, node->m_step);
    throw FileError(node->m_step, place.erase(0, 1), cause);
}

void JsonNode::number(int& value, int least, int most) const {
    if (!m_reading)
        m_value = value;
    // Checked when writing too, so that no save makes a file that will not open.
    if (!m_value.is_number_integer() || m_value.get<double>() < least || m_value.get<double>() > most)
        fail(phrase("this must be a whole number from ", least, " to ", most));
    value = m_value.get<int>();
}

void JsonNode::flag(bool& value) const {
    if (!m_reading)
        m_value = value;
    if (!m_value.is_boolean())
        fail("this must be true or false");
    value = m_value.get<bool>();
}

void JsonNode::text(std::string& value) const {
    if (!m_reading)
        m_value = value;
    else if (m_value.is_string())
        value = std::move(m_value.get_ref<std::string&>());
    else
        fail("this must be text in quotes");
}

std::size_t JsonNode::items(std::size_t count, std::size_t most) const {
    if (!m_reading)
        m_value = Json::array_t(count);
    if (!m_value.is_array())
        fail("this must be a list");
    if (m_value.size() > most)
        fail(phrase("this list has ", m_value.size(), " items, and the limit is ", most));
    return m_value.size();
}

JsonNode JsonNode::item(std::size_t index) const {
    return {m_value.at(index), this, '[' + std::to_string(index) + ']', m_reading};
}

bool JsonNode::has(const char* key) const {
    if (!m_value.is_object())
        fail("this must be a JSON object");
    return m_value.contains(key);
}

JsonNode JsonNode::member(const char* key) const {
    if (m_reading && !has(key))
        fail(inQuotes(key) + " is missing");
    return {m_value[key], this, std::string(".") + key, m_reading};
}

} // namespace scrollwork
