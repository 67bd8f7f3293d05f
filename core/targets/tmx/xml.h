#pragma once

#include "core/formats/bytes.h"
#include "core/model/palette.h"

#include <pugixml.hpp>

namespace scrollwork::tmx {

/// Any text that the user typed, or a number, as XML can hold it.
struct XmlValue {
    XmlValue(int number);
    XmlValue(std::string_view words);
    XmlValue(const std::string& words) : XmlValue(std::string_view(words)) {}
    XmlValue(const char* words) : XmlValue(std::string_view(words)) {}
    XmlValue(Rgb colour);

    static XmlValue ofPercent(int percent);
    static XmlValue ofReal(double number);

    std::string text;
};

pugi::xml_node addElement(pugi::xml_node parent, const char* name,
                          std::initializer_list<std::pair<const char*, XmlValue>> attributes = {});

/// Adds a custom property of one of Tiled's types. Call these before giving `owner` other children.
void addProperty(pugi::xml_node owner, const std::string& name, const char* type, const XmlValue& value);
void addNumber(pugi::xml_node owner, const std::string& name, int number);
void addText(pugi::xml_node owner, const std::string& name, std::string_view text);

/// Adds nothing for false.
void addFlag(pugi::xml_node owner, const std::string& name, bool flag);

Bytes bytesOf(pugi::xml_document& document);

} // namespace scrollwork::tmx
