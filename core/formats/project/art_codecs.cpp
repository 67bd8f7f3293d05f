#include "core/formats/project/art_codecs.h"

#include "core/formats/project/codecs.h"
#include "core/formats/project/object_codecs.h"
#include "core/formats/project/spellings.h"
#include "core/library/tile_keys.h"

#include <bit>

namespace scrollwork::codec {
namespace {

constexpr std::size_t maxFrames = 4096;

void colours(const JsonNode& node, Colours& entries) {
    std::vector<int> values;
    if (!node.reading())
        for (const Rgb colour : entries)
            values.push_back(colour.red << 16 | colour.green << 8 | colour.blue);
    hexTable(node, values, {.bits = 24, .digits = 6, .perString = 16, .most = paletteSize});
    std::ranges::transform(values, entries.begin(), [](int value) {
        return Rgb{std::uint8_t(value >> 16), std::uint8_t(value >> 8), std::uint8_t(value)};
    });
}

void tileAttributes(const JsonNode& node, Library& value) {
    std::vector<int> bits;
    if (std::ranges::any_of(value.tiles, &Tile::attributes))
        std::ranges::transform(value.tiles, std::back_inserter(bits), &Tile::attributes);
    node.optional("attributes", bits, [&](const JsonNode& table, std::vector<int>& values) {
        hexTable(table, values,
                 {.bits = attributeBitCount, .digits = 1, .perString = value.columns, .most = value.tiles.size()});
    });
    for (std::size_t tile = 0; tile < bits.size(); ++tile)
        value.tiles[tile].attributes = Attributes(bits[tile]);
}

void tilePictures(const JsonNode& node, Library& value, Listing& listing) {
    bool trueColour = value.isTrueColour();
    node.optional("trueColour", trueColour, flag);
    if (trueColour) {
        value.format = PixelFormat::TrueColour;
        value.transparent.reset();
    }
    node.optional("tileOffset", value.offset, [](const JsonNode& item, PixelPos& offset) {
        numbers(item, {&offset.x, &offset.y}, -maxTileOffset, maxTileOffset);
    });
    node.optional("isCollection", value.collection, flag);
    if (!value.collection)
        return;
    node.required("tileRects", listing.rects, listOf(rect, maxTiles));
    if (listing.rects.size() != value.tiles.size() || std::ranges::any_of(listing.rects, &PixelRect::empty))
        node.fail(Words::tr("\"tileRects\" must give each tile a rectangle that is not empty"));
}

void animationFrame(const JsonNode& node, AnimationFrame& frame) {
    numbers(node, {&frame.tile, &frame.milliseconds}, 0);
    tileNumber(node.item(0), frame.tile);
}

void tileDetails(const JsonNode& node, Library& value) {
    std::vector<int> detailed;
    for (int index = 0; index < value.tileCount(); ++index)
        if (const Tile& tile = value.tiles[index]; !tile.animation.empty() || tile.leaves ||
                                                   tile.weight != defaultTileWeight || !tile.foreign.empty() ||
                                                   !tile.collision.empty() || !tile.properties.empty())
            detailed.push_back(index);
    node.optional("details", detailed, listOf([&](const JsonNode& item, int& index) {
                      item.required("tile", index, number(0, value.tileCount() - 1));
                      Tile& tile = value.tiles[index];
                      item.optional("animation", tile.animation, listOf(animationFrame));
                      item.optional("leaves", tile.leaves, maybe(tileNumber));
                      item.optional("weight", tile.weight, number(0, 100'000), defaultTileWeight);
                      item.optional("collisionShapes", tile.collision, listOf(shape));
                      properties(item, tile.properties);
                      item.others(tile.foreign);
                  }));
}

void terrainPiece(const JsonNode& node, TerrainPiece& piece) {
    int neighbours = piece.neighbours;
    numbers(node, {&neighbours, &piece.tile}, 0, maxTiles - 1);
    byte(node.item(0), neighbours);
    piece.neighbours = Neighbours(neighbours);
}

void terrain(const JsonNode& node, Terrain& value) {
    node.optional("name", value.name, text);
    node.required("pieces", value.pieces, listOf(terrainPiece));
    node.others(value.foreign);
}

template <class Art>
Listing& sheetHeading(const JsonNode& node, Art& art, SideKind kind, Listings& listings,
                      const Catalogue<Palette>& palettes) {
    node.required("id", art.id, id);
    Listing& listing = listings[{kind, art.id.value}];
    node.optional("name", art.name, text);
    node.required("sheet", listing.path, text);
    node.optional("palette", art.palette, idIn(palettes, noSuchPalette));
    node.optional("indexHints", listing.indexHints, [](const JsonNode& table, IndexHints& hints) {
        hexTable(table, hints, {.bits = 30, .digits = 1, .perString = 64, .most = maxIndexHints});
    });
    return listing;
}

} // namespace

void tileKeys(const JsonNode& node, TileKeys& value) {
    // A run counts up from its first cell, or is all of deleted tiles.
    const auto cellInRun = [](int first, int offset) { return first == 0 ? 0 : first + offset; };
    std::vector<int> runs;
    for (const Cell cell : value.cells)
        if (!runs.empty() && cell.bits() == cellInRun(runs.end()[-2], runs.back()))
            ++runs.back();
        else
            runs.insert(runs.end(), {cell.bits(), 1});
    node.optional("tileKeysSince", value.since, number(0, maxId));
    node.optional("tileKeys", runs, [&](const JsonNode& table, std::vector<int>& numbers) {
        hexTable(table, numbers, {.bits = 17, .digits = 1, .perString = 64, .most = 2 * maxTileKeys});
        value.cells.clear();
        for (std::size_t run = 0; run + 1 < numbers.size(); run += 2)
            for (int offset = 0; offset < numbers[run + 1]; ++offset) {
                const auto cell = std::bit_cast<Cell>(std::uint16_t(cellInRun(numbers[run], offset)));
                if (value.cells.size() == maxTileKeys || (!cell.empty() && cell.tile() < 0))
                    table.fail(Words::tr("these are not the keys of a library's tiles"));
                value.cells.push_back(cell);
            }
    });
}

void palette(const JsonNode& node, Palette& value) {
    node.required("id", value.id, id);
    node.optional("name", value.name, text);
    node.required("colours", value.colours, colours);
    node.others(value.foreign);
}

void library(const JsonNode& node, Library& value, Listings& listings, const Catalogue<Palette>& palettes) {
    Listing& listing = sheetHeading(node, value, SideKind::TileSheet, listings, palettes);
    int count = value.tileCount();
    node.required("tiles", count, number(0, maxTiles));
    value.tiles.resize(count);
    node.optional("columns", value.columns, number(1, maxTiles), Library().columns);
    node.optional("transparent", value.transparent, maybe(byte));
    node.optional("numbering", value.numbering, number(0, maxId));
    tileKeys(node, value.keys);
    tilePictures(node, value, listing);
    tileAttributes(node, value);
    tileDetails(node, value);
    node.optional("terrains", value.terrains, listOf(terrain));
    properties(node, value.properties);
    node.others(value.foreign);
}

void spriteList(const JsonNode& node, SpriteList& value, Listings& listings, const Catalogue<Palette>& palettes) {
    std::vector<PixelRect>& rects = sheetHeading(node, value, SideKind::SpriteSheet, listings, palettes).rects;
    std::size_t index = 0;
    const auto frame = [&](const JsonNode& item, SpriteFrame& each) {
        rects.resize(value.frames.size());
        item.optional("role", each.role, named(roleNames));
        item.required("rect", rects[index++], rect);
        item.optional("box", each.box, rect);
        item.optional("origin", each.origin, point);
        item.others(each.foreign);
    };
    node.required("frames", value.frames, listOf(frame, maxFrames));
    node.others(value.foreign);
}

} // namespace scrollwork::codec
