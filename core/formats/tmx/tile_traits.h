#pragma once

#include "core/formats/tmx/notes.h"
#include "core/formats/tmx/tile_art.h"
#include "core/formats/tmx/vocabulary.h"

namespace scrollwork::tmx {

/// Works out attributes from tiles' properties, classes and collision shapes, and gives out the free bits.
class TileTraits {
public:
    TileTraits(const Map& map, TileArt& art, Meanings& meanings, Notes& notes)
        : m_map(map), m_art(art), m_meanings(meanings), m_notes(notes) {}

    /// The attributes that the fragment adds to its cell.
    Attributes of(const Fragment& fragment);

private:
    Attributes stated(Gid gid, const TileDetails& details);
    Attributes ofWord(const std::string& name);
    Attributes bitFor(const AttributeMeaning& meaning);
    Attributes ofShapes(const Fragment& fragment, const TileDetails& details);

    const Map& m_map;
    TileArt& m_art;
    Meanings& m_meanings;
    Notes& m_notes;
    std::map<Gid, Attributes> m_stated;
};

/// The tileset's Wang colours as terrains, with its own tile ids. A tile of several colours goes to the rarest.
std::vector<Terrain> terrainsOf(const Tileset& tileset, Notes& notes);

} // namespace scrollwork::tmx
