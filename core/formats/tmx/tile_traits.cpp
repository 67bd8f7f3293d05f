#include "core/formats/tmx/tile_traits.h"

#include "core/formats/project/spellings.h"
#include "core/formats/tmx/properties.h"

namespace scrollwork::tmx {
namespace {

constexpr std::pair<Behaviour, std::string_view> behaviourWords[] = {
    {Behaviour::Hazard, "hazard deadly kill kills lethal spike spikes lava damage"},
    {Behaviour::Breakable, "breakable destructible"},
    {Behaviour::Collectable, "collectable collectible coin pickup"},
    {Behaviour::Exit, "exit goal"},
    {Behaviour::Ladder, "ladder climbable"},
    {Behaviour::Ice, "ice slippery"},
    {Behaviour::Spring, "spring bouncy"},
};

/// Maps often outline a wall with a polyline.
bool encloses(Shape shape, Vertex point) {
    shape.kind = shape.kind == ShapeKind::Polyline ? ShapeKind::Polygon : shape.kind;
    return shape.isAt(point, 0);
}

} // namespace

void TileTraits::describe(Tile& tile, const Tileset& tileset, const TileDetails& details) {
    for (const MapObject& each : details.shapes)
        tile.collision.push_back(each.shape);
    Properties properties = details.properties;
    tile.attributes = stated(details.type, properties);
    // A shape on a ladder or a one-way platform gives its extent, and does not make it a wall. In our own export, the
    // attributes are all stated.
    if (tile.attributes == 0 && !tile.collision.empty() && !tileset.properties.contains(key::signature))
        tile.attributes = ofShapes(tileset, tile);
    tile.properties = fieldsOf(properties, m_map.isOurs, m_notes);
}

Attributes TileTraits::stated(const std::string& type, Properties& properties) {
    Attributes attributes = ofWord(type);
    if (attributes == 0 && !type.empty())
        properties.try_emplace("class", Property{type});
    properties.erase(key::leaves);
    if (m_map.isOurs)
        for (int bit = 0; bit < attributeBitCount; ++bit)
            attributes |= takeFlag(properties, attributeKey(m_meanings, bit)) << bit;
    std::erase_if(properties, [&](const auto& entry) {
        const auto& [name, property] = entry;
        const bool isTrue = isOneOf(property.text, "true yes");
        if (m_map.isOurs && name.starts_with(ownPrefix))
            return false;
        Attributes bits = isTrue || property.text == "1" || property.text.empty() ? ofWord(name) : 0;
        if (bits == 0 && isTrue)
            bits = bitFor({name});
        attributes |= bits;
        return bits != 0;
    });
    return attributes;
}

Attributes TileTraits::ofWord(const std::string& name) {
    if (namesCollision(name) || isOneOf(name, "collides collidable issolid blocked blocking impassable wall obstacle"))
        return solidSides;
    if (isOneOf(name, "oneway onewayplatform jumpthrough semisolid"))
        return solidTop;
    for (int bit = 0; bit < firstFreeBit; ++bit)
        if (wordOf(name) == wordOf(key::sides[bit]))
            return attributeBit(bit);
    for (const auto& [behaviour, words] : behaviourWords)
        if (isOneOf(name, words))
            return bitFor({std::string(codec::behaviourNames[int(behaviour)]), behaviour});
    return 0;
}

Attributes TileTraits::bitFor(const AttributeMeaning& meaning) {
    for (const AttributeMeaning& wanted : {meaning, AttributeMeaning()})
        for (int bit = firstFreeBit; bit < attributeBitCount; ++bit)
            if (m_meanings[bit] == wanted) {
                m_meanings[bit] = meaning;
                return attributeBit(bit);
            }
    return 0;
}

Attributes TileTraits::ofShapes(const Tileset& tileset, const Tile& tile) {
    constexpr int samples = 8;
    const PixelSize size = tile.pixels->size();
    int covered = 0;
    int alongTop = 0;
    forEachPoint(PixelRect{0, 0, samples, samples}, [&](PixelPos sample) {
        const PixelPos pixel{(2 * sample.x + 1) * size.width / (2 * samples),
                             (2 * sample.y + 1) * size.height / (2 * samples)};
        const bool inside = std::ranges::any_of(tile.collision, [&](const Shape& shape) {
            return encloses(shape, {pixel.x + 0.5, pixel.y + 0.5});
        });
        covered += inside;
        alongTop += inside && sample.y == 0;
    });
    if (covered > 0 && covered < samples * samples)
        m_notes.add(
            QT_TRANSLATE_NOOP(
                "Words",
                "play takes collision shapes that fill part of a cell for a solid cell, a solid top or nothing"),
            tileset.name);
    return 4 * covered >= 3 * samples * samples ? solidSides : alongTop == samples ? solidTop : 0;
}

} // namespace scrollwork::tmx
