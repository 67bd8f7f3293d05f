#pragma once

#include "core/base/rooms.h"

/// Game Boy Advance constants shared by the ROM, the preview and the export. Freestanding, like core/game.
namespace scrollwork::gba {

constexpr int tileSide = 8;
constexpr int tileBytes = tileSide * tileSide;
constexpr int metatileSide = 2 * tileSide;
constexpr int maxLayers = 4;

constexpr bool takesTiles(int tileSize) {
    return tileSize == tileSide || tileSize == metatileSide;
}

/// A background map entry: a tile number, and these two flip bits.
using MapEntry = std::uint16_t;
constexpr MapEntry entryMirrored = 1 << 10;
constexpr MapEntry entryUpsideDown = 1 << 11;

/// Places in a map, which are 8 pixels apart.
using EntryPos = Point<struct EntryUnit>;
using EntryRect = Rect<EntryUnit>;

/// A layer's map is two squares of 32 x 32 entries, the left one first.
constexpr int screenBlockSide = 32;
constexpr EntryRect mapBounds{0, 0, 2 * screenBlockSide, screenBlockSide};
constexpr int mapBytes = mapBounds.size().area() * int(sizeof(MapEntry));

constexpr int mapIndex(EntryPos at) {
    return (at.x / screenBlockSide * screenBlockSide + at.y) * screenBlockSide + at.x % screenBlockSide;
}

/// Tiles and maps share this memory.
constexpr int backgroundBytes = 64 << 10;
constexpr int tileLimit(int layers) {
    return (backgroundBytes - layers * mapBytes) / tileBytes;
}

constexpr PixelSize halfScreen = halfScreenSize(gbaScreen);
constexpr Size<EntryUnit> halfScreenEntries{halfScreen.width / tileSide, halfScreen.height / tileSide};
constexpr int metatilesAcross = halfScreen.width / metatileSide;
constexpr int metatilesDown = halfScreen.height / metatileSide;
constexpr int halfScreenMetatiles = metatilesAcross * metatilesDown;

constexpr int workRamBytes = 256 << 10;
constexpr int romBytes = 32 << 20;
constexpr int refreshRate = 60;
constexpr int blankCycles = 83'776;

constexpr int halfScreenCycles = 1318;

/// The cycles that the ROM's player spends in a vertical blank, as measured by the console's timers.
constexpr int blankCost(int layers, int halfScreens, int animations, int animatedTiles) {
    return 690 + layers * 80 + halfScreens * halfScreenCycles + animations * 33 + animatedTiles * 123;
}

} // namespace scrollwork::gba
