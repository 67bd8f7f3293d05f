#include "core/formats/tmx/readers.h"

#include <cmath>
#include <numbers>

namespace scrollwork::tmx {

MapObject readObject(const Document& document, pugi::xml_node node, Vertex offset, Vertex anchor,
                     PixelSize fallbackSize) {
    MapObject object{.name = textOf(node, "name"), .type = typeOf(node), .properties = propertiesOf(node)};
    const pugi::xml_node path = node.child("polygon") ? node.child("polygon") : node.child("polyline");
    const std::vector<double> points = numbersIn(path.attribute("points").value());
    for (std::size_t index = 0; index + 1 < points.size(); index += 2)
        object.outline.push_back({points[index], points[index + 1]});
    if (object.outline.empty()) {
        const double width = document.real(node, "width", fallbackSize.width);
        const double height = document.real(node, "height", fallbackSize.height);
        for (const Vertex corner : {Vertex{0, 0}, Vertex{1, 0}, Vertex{1, 1}, Vertex{0, 1}})
            object.outline.push_back({(corner.x - anchor.x) * width, (corner.y - anchor.y) * height});
    }

    const double degrees = document.real(node, "rotation");
    const double sine = std::sin(degrees * std::numbers::pi / 180);
    const double cosine = std::cos(degrees * std::numbers::pi / 180);
    const Vertex origin{document.real(node, "x") + offset.x, document.real(node, "y") + offset.y};
    for (Vertex& point : object.outline)
        point = {origin.x + point.x * cosine - point.y * sine, origin.y + point.x * sine + point.y * cosine};
    const auto [left, right] = std::ranges::minmax(object.outline, {}, &Vertex::x);
    const auto [top, bottom] = std::ranges::minmax(object.outline, {}, &Vertex::y);
    const auto pixel = [](double at) {
        return int(std::lround(std::clamp<double>(at, -maxPixelCoordinate, maxPixelCoordinate)));
    };
    object.bounds = PixelRect::fromEdges(pixel(left.x), pixel(top.y), pixel(right.x), pixel(bottom.y));
    object.isBox = !path && !node.child("ellipse") && !node.child("text") && std::fmod(degrees, 90) == 0;
    return object;
}

} // namespace scrollwork::tmx
