#pragma once

#include "core/formats/tmx/map.h"

#include <pugixml.hpp>

namespace scrollwork::tmx {

constexpr int maxNesting = 100;
constexpr int maxPixelCoordinate = 1 << 22;

/// One of Tiled's files as a tree of XML elements, whether it was saved as XML or as JSON.
class Document {
public:
    /// `kind` is "map", "tileset" or "template". Throws FileError.
    Document(NamedBuffer file, const char* kind);

    const std::string& name() const { return m_file.name; }
    pugi::xml_node root() const { return m_tree.document_element(); }

    /// These throw a FileError that names the file and the element.
    [[noreturn]] void fail(pugi::xml_node node, const std::string& cause) const;
    double real(pugi::xml_node node, const char* key, double fallback = 0, double least = -maxPixelCoordinate,
                double most = maxPixelCoordinate) const;
    int integer(pugi::xml_node node, const char* key, int fallback = 0, int least = -maxPixelCoordinate,
                int most = maxPixelCoordinate) const;
    std::optional<Pixel> colour(pugi::xml_node node, const char* key) const;

private:
    NamedBuffer m_file; ///< The tree points into it.
    pugi::xml_document m_tree;
};

inline std::string textOf(pugi::xml_node node, const char* key) {
    return node.attribute(key).value();
}

/// Tiled 1.9 alone calls the type "class".
std::string typeOf(pugi::xml_node node);
Properties propertiesOf(pugi::xml_node node);

/// The numbers in a text, whatever stands between them.
std::vector<double> numbersIn(std::string_view text);

/// Fills `root` with the XML elements equivalent to a JSON file. Throws FileError.
void readJsonAsXml(const NamedBuffer& file, pugi::xml_node root);

} // namespace scrollwork::tmx
