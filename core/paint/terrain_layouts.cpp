#include "core/paint/terrain_layouts.h"

namespace scrollwork {
namespace {

constexpr int n = 1, ne = 2, e = 4, se = 8, s = 16, sw = 32, w = 64, nw = 128;
constexpr int cross = n | e | s | w;
constexpr int gap = -1;

// clang-format off
constexpr int edges16[4][4] = {
    {e|se|s,        e|se|s|sw|w,       s|sw|w,        s},
    {n|ne|e|se|s,   cross|ne|se|sw|nw, n|s|sw|w|nw,   n|s},
    {n|ne|e,        n|ne|e|w|nw,       n|w|nw,        n},
    {e,             e|w,               w,             0},
};
constexpr int blob47[4][12] = {
    {s,   e|s,   e|s|w, s|w,   cross|nw, e|s|w|se,       e|s|w|sw,       cross|ne, e|s|se,      cross|se|sw,       e|s|w|se|sw, s|w|sw},
    {n|s, n|e|s, cross, n|s|w, n|e|s|se, cross|ne|se|sw, cross|nw|se|sw, n|s|w|sw, n|e|s|ne|se, cross|ne|sw,       gap,         cross|nw|sw},
    {n,   n|e,   n|e|w, n|w,   n|e|s|ne, cross|nw|ne|se, cross|nw|ne|sw, n|s|w|nw, cross|ne|se, cross|ne|se|sw|nw, cross|nw|se, n|s|w|nw|sw},
    {0,   e,     e|w,   w,     cross|sw, n|e|w|ne,       n|e|w|nw,       cross|se, n|e|ne,      n|e|w|nw|ne,       cross|nw|ne, n|w|nw},
};
// clang-format on

} // namespace

CellSize sizeOf(TerrainLayout layout) {
    return {layout == TerrainLayout::Edges16 ? 4 : 12, 4};
}

std::optional<Neighbours> pieceAt(TerrainLayout layout, CellPos slot) {
    if (!CellRect::at({}, sizeOf(layout)).contains(slot))
        return std::nullopt;
    const int piece = layout == TerrainLayout::Edges16 ? edges16[slot.y][slot.x] : blob47[slot.y][slot.x];
    return piece == gap ? std::nullopt : std::optional(Neighbours(piece));
}

TerrainLayout layoutFitting(const Terrain& terrain) {
    const auto hasSlot = [](const TerrainPiece& piece) {
        return std::ranges::any_of(edges16,
                                   [&](const auto& row) { return std::ranges::count(row, piece.neighbours) > 0; });
    };
    return std::ranges::all_of(terrain.pieces, hasSlot) ? TerrainLayout::Edges16 : TerrainLayout::Blob47;
}

std::vector<int> tilesOfPiece(const Terrain& terrain, Neighbours piece) {
    std::vector<int> tiles;
    for (const TerrainPiece& each : terrain.pieces)
        if (each.neighbours == piece)
            tiles.push_back(each.tile);
    return tiles;
}

void setTilesOfPiece(Terrain& terrain, Neighbours piece, const std::vector<int>& tiles) {
    if (tilesOfPiece(terrain, piece) == tiles)
        return;
    std::erase_if(terrain.pieces, [&](const TerrainPiece& each) { return each.neighbours == piece; });
    for (const int tile : tiles)
        if (std::ranges::count(terrain.pieces, TerrainPiece{piece, tile}) == 0)
            terrain.pieces.push_back({piece, tile});
}

void stampOntoLayout(Terrain& terrain, TerrainLayout layout, CellPos corner, const Grid& stamp) {
    forEachPoint(CellRect::at({}, sizeOf(layout)), [&](CellPos slot) {
        const Cell cell = stamp.at(slot - corner);
        if (const std::optional<Neighbours> piece = pieceAt(layout, slot); piece && !cell.empty())
            setTilesOfPiece(terrain, *piece, {cell.tile()});
    });
}

} // namespace scrollwork
