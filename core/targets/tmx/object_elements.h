#pragma once

#include "core/model/project.h"
#include "core/targets/tmx/xml.h"

#include <unordered_map>

namespace scrollwork::tmx {

/// Writes fields and free properties as Tiled's properties. A class, a list, a point or a path becomes one property
/// for each part, such as "stats.speed" or "route.0.x".
class PropertyWriter {
public:
    /// `level` is the map's, if any. Its objects must be written first, with ids from 1 in their order.
    PropertyWriter(const Project& project, const Level* level);

    void write(pugi::xml_node owner, const Fields& properties) const;
    /// With the defaults of its type, which a map has no other place for.
    void write(pugi::xml_node owner, const Object& object) const;

private:
    void writeValue(pugi::xml_node owner, const std::string& name, const FieldType& type, const Value& value) const;

    const Project& m_project;
    LevelId m_level;
    std::unordered_map<int, int> m_tiledIds;
};

/// Gives an object element its place, size and rotation, and the child that says its shape. Call it after writing the
/// properties.
void addShape(pugi::xml_node object, const Shape& shape);

} // namespace scrollwork::tmx
