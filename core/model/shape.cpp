#include "core/model/shape.h"

#include <cmath>
#include <numbers>

namespace scrollwork {

PixelPos Vertex::rounded() const {
    return {int(std::lround(x)), int(std::lround(y))};
}

Vertex Vertex::rotated(double degrees) const {
    if (degrees == 0)
        return *this;
    // Quarter turns must be exact, or whole pixels would gain fractions.
    const auto exact = [&](double value) { return std::fmod(degrees, 90) == 0 ? std::round(value) : value; };
    const double sine = exact(std::sin(degrees * std::numbers::pi / 180));
    const double cosine = exact(std::cos(degrees * std::numbers::pi / 180));
    return {x * cosine - y * sine, x * sine + y * cosine};
}

Box Box::around(const std::vector<Vertex>& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Vertex::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vertex::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

std::vector<Vertex> Shape::outline() const {
    std::vector<Vertex> corners;
    if (hasPoints(kind) && !points.empty()) {
        corners = points;
    } else if (kind == ShapeKind::Ellipse) {
        constexpr int sides = 48;
        for (int side = 0; side < sides; ++side) {
            const Vertex unit = Vertex{0.5, 0}.rotated(360.0 * side / sides) + Vertex{0.5, 0.5};
            corners.push_back({unit.x * box.width, unit.y * box.height});
        }
    } else {
        corners = {{0, 0}, {box.width, 0}, {box.width, box.height}, {0, box.height}};
    }
    for (Vertex& corner : corners)
        corner = toLevel(corner);
    return corners;
}

PixelRect Shape::extent() const {
    const Box around = rotation == 0 ? box : Box::around(outline());
    return PixelRect::fromEdges(int(std::floor(around.x)), int(std::floor(around.y)),
                                int(std::ceil(around.x + around.width)), int(std::ceil(around.y + around.height)));
}

bool Shape::isAt(Vertex place, double reach) const {
    const std::vector<Vertex> corners = outline();
    const bool isThin = kind == ShapeKind::Polyline || std::min(box.width, box.height) < 1;
    bool inside = false;
    for (std::size_t index = kind == ShapeKind::Polyline && corners.size() > 1; index < corners.size(); ++index) {
        const Vertex from = corners[(index + corners.size() - 1) % corners.size()];
        const Vertex to = corners[index];
        if (isThin && distanceToSegment(place, from, to) <= reach)
            return true;
        if ((from.y > place.y) != (to.y > place.y))
            inside ^= place.x < from.x + (place.y - from.y) * (to.x - from.x) / (to.y - from.y);
    }
    return inside && !isThin;
}

Shape Shape::turned(Flips flips, Box whole) const {
    const auto flipped = [flips](Vertex point, Vertex size) {
        point = flips.diagonal ? Vertex{point.y, point.x} : point;
        size = flips.diagonal ? Vertex{size.y, size.x} : size;
        return Vertex{flips.horizontal ? size.x - point.x : point.x, flips.vertical ? size.y - point.y : point.y};
    };
    Shape result = *this;
    for (Vertex& point : result.points)
        point = flipped(point, box.size());
    if (flips.diagonal)
        std::swap(result.box.width, result.box.height);
    if ((flips.horizontal != flips.vertical) != flips.diagonal)
        result.rotation = 0 - rotation;
    result.centreOn(whole.corner() + flipped(centre() - whole.corner(), whole.size()));
    return result;
}

void Shape::fitBoxToPoints() {
    if (points.empty())
        return;
    const Box around = Box::around(points);
    const Vertex corner = toLevel(around.corner());
    for (Vertex& point : points)
        point = point - around.corner();
    box = {corner.x, corner.y, around.width, around.height};
}

double distanceToSegment(Vertex place, Vertex from, Vertex to) {
    const Vertex along = to - from;
    const Vertex off = place - from;
    const double squared = along.x * along.x + along.y * along.y;
    const double part = squared == 0 ? 0 : std::clamp((off.x * along.x + off.y * along.y) / squared, 0.0, 1.0);
    return std::hypot(off.x - along.x * part, off.y - along.y * part);
}

} // namespace scrollwork
