#include "core/targets/tmx/xml.h"

#include "core/objects/values.h"
#include "core/text/words.h"

#include <algorithm>
#include <iomanip>

namespace scrollwork::tmx {

XmlValue::XmlValue(int number) : text(std::to_string(number)) {}

XmlValue::XmlValue(std::string_view words) : text(words) {
    const auto isForbidden = [](std::uint8_t letter) { return letter < ' ' && letter != '\n' && letter != '\t'; };
    std::ranges::replace_if(text, isForbidden, ' ');
}

XmlValue::XmlValue(Rgb colour)
    : text(concat('#', std::hex, std::setfill('0'), std::setw(6), colour.red << 16 | colour.green << 8 | colour.blue)) {
}

XmlValue XmlValue::ofPercent(int percent) {
    return concat(percent / 100.0);
}

XmlValue XmlValue::ofReal(double number) {
    return numberText(number);
}

pugi::xml_node addElement(pugi::xml_node parent, const char* name,
                          std::initializer_list<std::pair<const char*, XmlValue>> attributes) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& [key, value] : attributes)
        element.append_attribute(key) = value.text.c_str();
    return element;
}

void addProperty(pugi::xml_node owner, const std::string& name, const char* type, const XmlValue& value) {
    const pugi::xml_node list = owner.child("properties");
    addElement(list ? list : owner.append_child("properties"), "property",
               {{"name", name}, {"type", type}, {"value", value}});
}

void addNumber(pugi::xml_node owner, const std::string& name, int number) {
    addProperty(owner, name, "int", number);
}

void addText(pugi::xml_node owner, const std::string& name, std::string_view text) {
    addProperty(owner, name, "string", text);
}

void addFlag(pugi::xml_node owner, const std::string& name, bool flag) {
    if (flag)
        addProperty(owner, name, "bool", "true");
}

Bytes bytesOf(pugi::xml_document& document) {
    struct Collector : pugi::xml_writer {
        Bytes bytes;
        void write(const void* data, std::size_t size) override {
            append(bytes, ByteView(static_cast<const std::uint8_t*>(data), size));
        }
    } collector;
    pugi::xml_node declaration = document.prepend_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    document.save(collector, " ");
    return std::move(collector.bytes);
}

} // namespace scrollwork::tmx
