#include "core/formats/json_outline.h"
#include "core/formats/tmx/readers.h"

#include <cmath>

namespace scrollwork::tmx {

MapObject readObject(const Document& document, pugi::xml_node node, Vertex offset, Vertex anchor,
                     PixelSize fallbackSize) {
    const pugi::xml_node text = node.child("text");
    MapObject object{.name = textOf(node, "name"),
                     .type = typeOf(node),
                     .id = node.attribute("id").as_int(),
                     .text = text.attribute("text").as_string(text.child_value()),
                     .textSize = std::clamp(text.attribute("pixelsize").as_int(defaultTextSize), 1, maxTextSize),
                     .properties = propertiesOf(node)};
    Shape& shape = object.shape;
    shape.rotation = std::fmod(document.real(node, "rotation"), 360);
    const Vertex size{document.real(node, "width", fallbackSize.width),
                      document.real(node, "height", fallbackSize.height)};
    const Vertex corner = offset + Vertex{document.real(node, "x"), document.real(node, "y")} -
                          Vertex{anchor.x * size.x, anchor.y * size.y}.rotated(shape.rotation);
    shape.box = {corner.x, corner.y, size.x, size.y};

    const pugi::xml_node path = node.child("polygon") ? node.child("polygon") : node.child("polyline");
    const std::vector<double> numbers = numbersIn(path.attribute("points").value());
    const auto bounded = [](double at) { return std::clamp<double>(at, -maxPixelCoordinate, maxPixelCoordinate); };
    for (std::size_t index = 0; index + 1 < numbers.size() && shape.points.size() < maxJsonListLength; index += 2)
        shape.points.push_back({bounded(numbers[index]), bounded(numbers[index + 1])});
    shape.fitBoxToPoints();
    shape.kind = !shape.points.empty()   ? node.child("polygon") ? ShapeKind::Polygon : ShapeKind::Polyline
                 : node.child("ellipse") ? ShapeKind::Ellipse
                 : node.child("point")   ? ShapeKind::Point
                 : text                  ? ShapeKind::Text
                                         : ShapeKind::Rectangle;
    return object;
}

} // namespace scrollwork::tmx
