#pragma once

#include "core/formats/tmx/map.h"
#include "core/formats/tmx/notes.h"
#include "core/formats/tmx/vocabulary.h"

namespace scrollwork::tmx {

/// Works out attributes from tiles' properties, classes and collision shapes, and gives out the free bits.
class TileTraits {
public:
    TileTraits(const Map& map, Meanings& meanings, Notes& notes) : m_map(map), m_meanings(meanings), m_notes(notes) {}

    /// Gives a tile that has its picture its attributes, its collision shapes, and the properties that are neither.
    void describe(Tile& tile, const Tileset& tileset, const TileDetails& details);

private:
    /// Takes out the properties that it uses.
    Attributes stated(const std::string& type, Properties& properties);
    Attributes ofWord(const std::string& name);
    Attributes bitFor(const AttributeMeaning& meaning);
    Attributes ofShapes(const Tileset& tileset, const Tile& tile);

    const Map& m_map;
    Meanings& m_meanings;
    Notes& m_notes;
};

/// The tileset's Wang colours as terrains, with its own tile ids. A tile of several colours goes to the rarest.
std::vector<Terrain> terrainsOf(const Tileset& tileset, Notes& notes);

} // namespace scrollwork::tmx
