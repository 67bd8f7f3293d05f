#include "core/formats/tmx/tile_traits.h"

#include "core/formats/project/spellings.h"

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

bool encloses(const MapObject& shape, Vertex point) {
    bool inside = false;
    Vertex from = shape.outline.back();
    for (const Vertex to : shape.outline) {
        if ((from.y > point.y) != (to.y > point.y))
            inside ^= point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
        from = to;
    }
    return inside;
}

} // namespace

Attributes TileTraits::of(const Tileset& tileset, const TileDetails& details, PixelSize size) {
    // A shape on a ladder or a one-way platform gives its extent, and does not make it a wall.
    const Attributes attributes = stated(details);
    return attributes != 0 || details.shapes.empty() ? attributes : ofShapes(tileset, details, size);
}

Attributes TileTraits::stated(const TileDetails& details) {
    Attributes attributes = 0;
    Properties properties = details.properties;
    properties.erase(key::leaves);
    if (m_map.isOurs)
        for (int bit = 0; bit < attributeBitCount; ++bit)
            attributes |= takeFlag(properties, attributeKey(m_meanings, bit)) << bit;
    const Attributes ofType = ofWord(details.type);
    attributes |= ofType;
    if (ofType == 0 && !details.type.empty())
        m_notes.add(QT_TRANSLATE_NOOP("Words", "tile classes that mean nothing to Scrollwork are left out"),
                    details.type);
    for (const auto& [name, value] : properties) {
        if (value == "0" || isOneOf(value, "false no"))
            continue;
        const bool isTrue = isOneOf(value, "true yes");
        Attributes bits = isTrue || value == "1" || value.empty() ? ofWord(name) : 0;
        if (bits == 0 && isTrue)
            bits = bitFor({name});
        if (bits == 0)
            m_notes.add(propertiesLeftOut, name);
        attributes |= bits;
    }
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

Attributes TileTraits::ofShapes(const Tileset& tileset, const TileDetails& details, PixelSize size) {
    constexpr int samples = 8;
    int covered = 0;
    int alongTop = 0;
    forEachPoint(PixelRect{0, 0, samples, samples}, [&](PixelPos sample) {
        const PixelPos pixel{(2 * sample.x + 1) * size.width / (2 * samples),
                             (2 * sample.y + 1) * size.height / (2 * samples)};
        const bool inside = std::ranges::any_of(details.shapes, [&](const MapObject& shape) {
            return encloses(shape, {pixel.x + 0.5, pixel.y + 0.5});
        });
        covered += inside;
        alongTop += inside && sample.y == 0;
    });
    if (covered > 0 && covered < samples * samples)
        m_notes.add(
            QT_TRANSLATE_NOOP("Words",
                              "collision shapes that fill part of a cell became a solid cell, a solid top or nothing"),
            tileset.name);
    return 4 * covered >= 3 * samples * samples ? solidSides : alongTop == samples ? solidTop : 0;
}

} // namespace scrollwork::tmx
