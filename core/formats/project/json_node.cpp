#include "core/formats/project/json_node.h"

#include "core/formats/file_error.h"
#include "core/formats/json_outline.h"
#include "core/model/level.h"
#include "core/objects/values.h"
#include "core/text/words.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace scrollwork {
namespace {

using Json = nlohmann::ordered_json;

constexpr JsonDialect projectDialect{.maxDepth = 32, .maxMembers = 256, .cellsKey = "rows", .hasRows = true};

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
        if (value.is_object()) {
            layOutScalar(out, child.key());
            append(out, ": ");
        }
        layOut(out, *child, depth + 1);
    }
    breakLine(depth);
    out.push_back(value.is_object() ? '}' : ']');
}

/// Another program's member may have a list called "rows" too, whose texts the outline has lifted out.
void putRowsBack(Json& value, const JsonOutline& source, bool isRows) {
    if (!value.is_structured())
        return;
    for (auto child = value.begin(); child != value.end(); ++child) {
        if (const std::optional<std::string_view> row = isRows ? source.cellsOf(*child) : std::nullopt)
            *child = *row;
        else
            putRowsBack(*child, source,
                        value.is_object() && child.key() == projectDialect.cellsKey && child->is_array());
    }
}

Json jsonOf(double number) {
    return number == std::round(number) && std::abs(number) <= maxWholeValue ? Json(std::int64_t(number))
                                                                             : Json(number);
}

Json jsonOf(const Value& value) {
    if (const Reference* reference = value.as<Reference>()) {
        Json json{{referenceKey, reference->object.value}};
        if (reference->level)
            json["level"] = reference->level.value;
        return json;
    }
    Json json = value.as<Record>() ? Json::object() : value.as<Value::List>() ? Json::array() : Json();
    if (const Record* record = value.as<Record>())
        for (const Member& member : *record)
            json[member.name] = jsonOf(member.value);
    if (const Value::List* list = value.as<Value::List>())
        for (const Value& item : *list)
            json.push_back(jsonOf(item));
    return value.as<bool>()          ? Json(*value.as<bool>())
           : value.as<double>()      ? jsonOf(*value.as<double>())
           : value.as<std::string>() ? Json(*value.as<std::string>())
                                     : json;
}

bool hasWholeNumber(const Json& object, std::string_view key, int least, int most) {
    const auto found = object.find(key);
    const double number = found != object.end() && found->is_number() ? found->get<double>() : 0.5;
    return number >= least && number <= most && number == std::round(number);
}

Value valueOfJson(const Json& json) {
    constexpr int most = std::numeric_limits<int>::max();
    if (const bool hasLevel = json.is_object() && hasWholeNumber(json, "level", 1, most);
        json.is_object() && hasWholeNumber(json, referenceKey, 1, most) && json.size() == 1U + hasLevel)
        return {Reference{{json.value("level", 0)}, {json.at(referenceKey).get<int>()}}};
    if (json.is_object()) {
        Record record;
        for (auto child = json.begin(); child != json.end(); ++child)
            record.push_back({child.key(), valueOfJson(*child)});
        return {std::move(record)};
    }
    if (json.is_array()) {
        Value::List list;
        std::transform(json.begin(), json.end(), std::back_inserter(list), valueOfJson);
        return {std::move(list)};
    }
    return json.is_boolean()  ? Value{json.get<bool>()}
           : json.is_number() ? Value{json.get<double>()}
           : json.is_string() ? Value{json.get<std::string>()}
                              : Value();
}

} // namespace

void JsonNode::read(const NamedBuffer& file, const Visit& root) {
    const JsonOutline outline(file.name, asText(file.bytes), projectDialect);
    auto document = outline.parse<Json>();
    root(JsonNode(document, nullptr, file.name, &outline));
}

Bytes JsonNode::write(const Visit& root) {
    const std::string unsaved = Words::tr("The project cannot be saved");
    Json document;
    root(JsonNode(document, nullptr, unsaved, nullptr));
    Bytes bytes;
    bytes.reserve(roomFor(document));
    layOut(bytes, document, 0);
    bytes.push_back('\n');
    const JsonOutline withinLimits(unsaved, asText(bytes), projectDialect);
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
    if (!reading())
        m_value = value;
    // Checked when writing too, so that no save makes a file that will not open.
    const double number = m_value.is_number() ? m_value.get<double>() : 0;
    if (!m_value.is_number() || number < least || number > most || number != int(number))
        fail(Words::tr("this must be a whole number from %1 to %2").with(least, most));
    value = int(number);
}

void JsonNode::real(double& value, double least, double most) const {
    if (!reading())
        m_value = jsonOf(value);
    if (!m_value.is_number() || !(m_value.get<double>() >= least && m_value.get<double>() <= most))
        fail(Words::tr("this must be a number from %1 to %2").with(numberText(least), numberText(most)));
    value = m_value.get<double>();
}

void JsonNode::anything(Value& value) const {
    if (!reading()) {
        m_value = jsonOf(value);
        return;
    }
    putRowsBack(m_value, *m_source, false);
    value = valueOfJson(m_value);
}

bool JsonNode::hasNumber(const char* key, int least, int most) const {
    return has(key) && hasWholeNumber(m_value, key, least, most);
}

void JsonNode::flag(bool& value) const {
    if (!reading())
        m_value = value;
    if (!m_value.is_boolean())
        fail(Words::tr("this must be true or false"));
    value = m_value.get<bool>();
}

void JsonNode::text(std::string& value) const {
    if (!reading())
        m_value = value;
    else if (m_value.is_string())
        value = std::move(m_value.get_ref<std::string&>());
    else
        fail(Words::tr("this must be text in quotes"));
}

std::string_view JsonNode::row() const {
    if (const std::optional<std::string_view> cells = m_source->cellsOf(m_value))
        return *cells;
    if (!m_value.is_string())
        fail(Words::tr("this must be text in quotes"));
    return m_value.get_ref<const std::string&>();
}

std::size_t JsonNode::items(std::size_t count, std::size_t most) const {
    if (!reading())
        m_value = Json::array_t(count);
    if (!m_value.is_array())
        fail(Words::tr("this must be a list"));
    if (m_value.size() > most)
        fail(Words::tr("this list has %1 items, and the limit is %2").with(m_value.size(), most));
    return m_value.size();
}

JsonNode JsonNode::item(std::size_t index) const {
    return {m_value.at(index), this, '[' + std::to_string(index) + ']', m_source};
}

void JsonNode::others(std::vector<ForeignField>& fields) const {
    if (!reading()) {
        for (const ForeignField& field : fields)
            m_value[field.key] = Json::parse(field.json);
        return;
    }
    if (m_asked.size() == m_value.size())
        return;
    fields.clear();
    Json unasked = Json::object();
    for (auto child = m_value.begin(); child != m_value.end(); ++child)
        if (std::ranges::count(m_asked, child.key()) == 0)
            unasked[child.key()] = std::move(*child);
    putRowsBack(unasked, *m_source, false);
    for (auto child = unasked.begin(); child != unasked.end(); ++child)
        fields.push_back({child.key(), child->dump(-1, ' ', false, Json::error_handler_t::replace)});
}

bool JsonNode::has(const char* key) const {
    if (!m_value.is_object())
        fail(Words::tr("this must be a JSON object"));
    return m_value.contains(key);
}

JsonNode JsonNode::member(const char* key) const {
    if (reading() && !has(key))
        fail(Words::tr("\"%1\" is missing").with(key));
    m_asked.emplace_back(key);
    return {m_value[key], this, std::string(".") + key, m_source};
}

} // namespace scrollwork
