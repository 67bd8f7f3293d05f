#include "core/formats/tmx/document.h"

#include "core/formats/json_outline.h"
#include "core/formats/wording.h"

#include <QByteArrayView>

#include <charconv>
#include <cmath>

namespace scrollwork::tmx {
namespace {

bool occursMoreThan(int most, std::string_view mark, std::string_view text) {
    for (std::size_t at = text.find(mark); at != std::string_view::npos; at = text.find(mark, at + 1))
        if (--most < 0)
            return true;
    return false;
}

/// Each tag and attribute costs the parser ten times its own size.
void requireXmlWithinLimits(const std::string& file, std::string_view text) {
    constexpr int most = 1 << 23;
    for (const auto& [mark, cause] :
         {std::pair{"<", QT_TRANSLATE_NOOP("Words", "the XML has more than %1 tags; save its layers as CSV or Base64")},
          {"=", QT_TRANSLATE_NOOP("Words", "the XML has more than %1 attributes; save its layers as CSV or Base64")}})
        if (occursMoreThan(most, mark, text))
            throw FileError(file, Words::tr(cause).with(most));
    if (occursMoreThan(maxJsonListLength, "<object ", text))
        throw FileError(file, Words::tr("the file has more than %1 objects").with(maxJsonListLength));
}

std::optional<double> numberSpelled(std::string_view text) {
    bool isNumber = false;
    const double number = QByteArrayView(text).toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

/// JSON gives the members of a class no types, so they go by their looks.
void addJsonMembers(Properties& properties, pugi::xml_node value, const std::string& prefix) {
    for (const pugi::xml_attribute member : value.attributes()) {
        const std::string text = member.value();
        const bool isNumber = !text.empty() && text.find_first_not_of("0123456789.-") == std::string::npos;
        properties[prefix + member.name()] = {text, text == "true" || text == "false" ? "bool"
                                                    : isNumber                        ? "float"
                                                                                      : ""};
    }
    for (const pugi::xml_node inner : value.children())
        addJsonMembers(properties, inner, prefix + inner.name() + '.');
}

void addProperties(Properties& properties, pugi::xml_node owner, const std::string& prefix, int depth) {
    for (const pugi::xml_node property : owner.child("properties").children("property")) {
        const std::string name = prefix + textOf(property, "name");
        if (textOf(property, "type") != "class") {
            properties[name] = {property.attribute("value").as_string(property.child_value()),
                                textOf(property, "type")};
        } else if (depth < maxNesting) {
            const std::size_t before = properties.size();
            addProperties(properties, property, name + '.', depth + 1);
            addJsonMembers(properties, property.child("value"), name + '.');
            // A class with no members set is a tag, and says all by its name.
            if (properties.size() == before)
                properties[name] = {textOf(property, "propertytype")};
        }
    }
}

} // namespace

Document::Document(NamedBuffer file, const char* kind) : m_file(std::move(file)) {
    Bytes& bytes = m_file.bytes;
    const std::size_t start = asText(bytes).find_first_not_of("\xef\xbb\xbf \t\r\n");
    if (start == std::string_view::npos)
        throw FileError(name(), Words::tr("the file is empty"));
    if (bytes[start] == '{') {
        readJsonAsXml(m_file, m_tree.append_child(kind));
        bytes = Bytes();
        const std::string type = textOf(root(), "type");
        if (type.empty() ? root().attribute("tilewidth") || root().child("object") : type == kind)
            return;
    } else {
        requireXmlWithinLimits(name(), asText(bytes));
        const pugi::xml_parse_result result = m_tree.load_buffer_inplace(bytes.data(), bytes.size());
        if (result.status == pugi::status_out_of_memory)
            throw std::bad_alloc();
        if (!result)
            throw FileError(name(), Words::tr("byte %1").with(result.offset),
                            Words::tr("this is neither JSON in UTF-8 nor whole XML (%1)").with(result.description()));
        if (std::string_view(root().name()) == kind)
            return;
    }
    throw FileError(name(), Words::tr("this is not a Tiled %1").with(kind));
}

void Document::fail(pugi::xml_node node, const std::string& cause) const {
    while (node != root() && !node.attribute("name") && node.parent())
        node = node.parent();
    throw FileError(name(), node == root() ? "" : concat(node.name(), ' ', inQuotes(textOf(node, "name"))), cause);
}

double Document::real(pugi::xml_node node, const char* key, double fallback, double least, double most) const {
    const std::string_view text = node.attribute(key).value();
    const std::optional<double> value = text.empty() ? fallback : numberSpelled(text);
    if (!value || !(*value >= least && *value <= most))
        fail(node,
             Words::tr("\"%1\" must be a number from %2 to %3").with(key, std::int64_t(least), std::int64_t(most)));
    return *value;
}

int Document::integer(pugi::xml_node node, const char* key, int fallback, int least, int most) const {
    return int(std::lround(real(node, key, fallback, least, most)));
}

std::optional<Pixel> Document::colour(pugi::xml_node node, const char* key) const {
    std::string_view text = node.attribute(key).value();
    if (text.empty())
        return {};
    text.remove_prefix(text.starts_with('#'));
    std::uint32_t value = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, value, 16).ptr != end || (text.size() != 6 && text.size() != 8))
        fail(node, Words::tr("\"%1\" must be a colour such as #ff8000").with(key));
    return text.size() == 8 ? value : value | 0xff000000;
}

std::string typeOf(pugi::xml_node node) {
    const std::string type = textOf(node, "type");
    return type.empty() ? textOf(node, "class") : type;
}

Properties propertiesOf(pugi::xml_node node) {
    Properties properties;
    addProperties(properties, node, "", 0);
    return properties;
}

std::vector<double> numbersIn(std::string_view text) {
    std::vector<double> numbers;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.size(), text.find_first_not_of("0123456789.-+eE", start));
        if (const std::optional<double> number = numberSpelled(text.substr(start, end - start));
            number && std::abs(*number) <= maxGid)
            numbers.push_back(*number);
    }
    return numbers;
}

} // namespace scrollwork::tmx
