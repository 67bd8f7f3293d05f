#include "core/formats/tmx/tile_traits.h"

#include <bit>

namespace scrollwork::tmx {
namespace {

constexpr Neighbours edgePlaces = 0x55;
constexpr Neighbours cornerPlaces = 0xaa;

Neighbours placesOf(const WangId& id, int colour) {
    Neighbours places = 0;
    for (int place = 0; place < 8; ++place)
        places |= (id[place] == colour) << place;
    return places;
}

/// If a set colours only corners or only edges, the rest are inferred. `coloured` has the places that it uses.
Neighbours neighboursOf(Neighbours places, Neighbours coloured) {
    if (!(coloured & edgePlaces))
        places |= std::rotl(places, 1) | std::rotr(places, 1);
    else if (!(coloured & cornerPlaces))
        places |= cornerPlaces;
    const Neighbours edges = places & edgePlaces;
    return edges | (places & std::rotl(edges, 1) & std::rotr(edges, 1));
}

} // namespace

std::vector<Terrain> terrainsOf(const Tileset& tileset, Notes& notes) {
    std::vector<Terrain> all;
    for (const WangSet& set : tileset.wangSets) {
        const bool isOurs = set.properties.contains(key::terrain);
        std::vector<Terrain> terrains(set.colours.size());
        const auto exists = [&](int colour) { return colour >= 1 && colour <= int(terrains.size()); };
        std::map<int, int> uses;
        Neighbours coloured = 0;
        for (const auto& tile : set.tiles) {
            coloured |= ~placesOf(tile.second, 0);
            for (const int colour : std::set(tile.second.begin(), tile.second.end()))
                ++uses[colour];
        }
        for (const auto& [tile, id] : set.tiles) {
            int rarest = isOurs ? 1 : 0;
            for (const int colour : id)
                if (!isOurs && exists(colour) &&
                    (rarest == 0 || std::pair(uses[colour], -colour) < std::pair(uses[rarest], -rarest)))
                    rarest = colour;
            if (!exists(rarest))
                continue;
            terrains[rarest - 1].pieces.push_back({neighboursOf(placesOf(id, rarest), coloured), tile});
            if (!isOurs && Neighbours(placesOf(id, rarest) | placesOf(id, 0)) != 0xff)
                notes.add(QT_TRANSLATE_NOOP("Words", "terrains do not blend into each other here, so a tile that shows "
                                                     "two is painted as the edge of the rarer one, in the tilesets"),
                          tileset.name);
        }
        for (std::size_t index = 0; index < terrains.size(); ++index)
            if (!terrains[index].pieces.empty())
                all.push_back({set.colours[index], std::move(terrains[index].pieces)});
            else if (!isOurs)
                notes.add(QT_TRANSLATE_NOOP("Words", "terrains with no tiles of their own are left out"),
                          set.colours[index]);
    }
    return all;
}

} // namespace scrollwork::tmx
