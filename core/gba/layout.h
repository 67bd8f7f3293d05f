#pragma once

#include "core/game/stage.h"
#include "core/gba/objects.h"

#include <bit>

/// The data that follows the player in a ROM. docs/gba.md describes the parts that are also exported as C.
namespace scrollwork::gba {

static_assert(std::endian::native == std::endian::little, "The data is written and read as it lies in memory");

/// An array, located by its byte offset from the start of the data. The offset is a multiple of four.
template <class T>
struct Array {
    std::uint32_t offset = 0;
    std::uint32_t count = 0;
};

/// The entries at the top left, top right, bottom left and bottom right.
struct alignas(4) Metatile {
    MapEntry entries[4] = {};
};

enum class MapType : std::uint8_t { ByteMetatiles = 1, WideMetatiles = 2 };
constexpr int maxByteMetatiles = 1 << 8;
constexpr int maxMetatiles = 1 << 16;
constexpr std::uint16_t noNeighbour = 0xffff;
constexpr int maxHalfScreens = noNeighbour;

struct HalfScreenRecord {
    std::uint32_t map = 0;            ///< In bytes from the start of the layer's maps.
    std::uint16_t neighbours[4] = {}; ///< By Side.
    std::uint16_t event = 0;
    std::uint8_t locks = 0;
    MapType type = MapType::ByteMetatiles;
};
static_assert(sizeof(HalfScreenRecord) == 16);

struct HalfScreenPlace {
    std::int16_t x = 0;
    std::int16_t y = 0;
};

struct LayerData {
    Parallax parallax;
    std::int32_t inFront = 0;
    Array<Metatile> bank;
    Array<std::uint8_t> maps;
    Array<HalfScreenRecord> records; ///< By rows.
    Array<HalfScreenPlace> places;   ///< One for each record.
};

constexpr std::uint16_t noLayer = 0xffff;

/// What a cell does and, if it can be destroyed, what becomes of it. Kind 0 does nothing.
struct CellKind {
    game::Traits traits = 0;
    std::uint16_t leaves = 0;
    std::uint16_t layer = noLayer; ///< The layer that changes when the cell is destroyed.
    MapEntry entries[4] = {};      ///< Its new entries. An 8-pixel cell has only the first.
};

/// Cell kinds are stored in square patches, and equal patches are shared.
constexpr int patchShift = 4;
constexpr int patchSide = 1 << patchShift;

/// The tiles that change at the same moments.
struct Animation {
    std::uint32_t firstEnd = 0; ///< In `frameEnds`: when each frame ends, in milliseconds.
    std::uint32_t frames = 0;
    std::uint32_t firstTile = 0; ///< In `animatedTiles`: the numbers of the hardware tiles.
    std::uint32_t tiles = 0;
    std::uint32_t firstPixel = 0; ///< In `animatedPixels`: all its tiles for the first frame, then for the next.
};

struct Picture {
    std::int32_t width = 0;
    std::uint32_t firstSubsprite = 0;
    std::uint32_t subsprites = 0;
};

/// The most distinct subsprites in one level.
constexpr int maxSubspriteArt = 4096;
constexpr int paletteBytes = 512;

struct LevelData {
    CellSize size;
    PixelPos startFeet;
    std::int32_t startFacesLeft = 0;
    Array<game::PlacedObject> doors;
    Array<game::PlacedObject> switches;
    Array<game::PlacedObject> enemies;
    PixelPos roomOrigin;
    Array<HalfScreen> blocks;
    Array<EventAction> events;

    CellRect patchArea; ///< In patches. Outside it, all cells are of kind 0.
    Array<std::uint16_t> patchMap;
    Array<std::uint16_t> patches;
    Array<CellKind> kinds;

    PixelPos origin;         ///< Of half-screen 0, 0.
    Array<LayerData> layers; ///< From back to front.
    Array<std::uint16_t> palette;
    Array<std::uint8_t> tiles;
    Array<Animation> animations;
    Array<std::uint32_t> frameEnds;
    Array<std::uint16_t> animatedTiles;
    Array<std::uint8_t> animatedPixels;

    Array<game::Shape> shapes;
    Array<game::Clip> clips;
    game::Hitbox player;
    game::Hitbox walker;
    game::Hitbox hopper;
    std::uint32_t flashIndex = 0;
    Array<std::uint16_t> spritePalette;
    Array<Picture> pictures; ///< One for each shape, then those of the panel.
    Array<Subsprite> subsprites;
    Array<std::uint8_t> subspriteArt;
};

/// Comes first. A level's key is its place in `levels`, counting from 1.
struct GameData {
    Array<Rules> rules; ///< One.
    std::int32_t tileSize = 0;
    PixelSize block;
    game::LevelKey firstLevel = 1;
    Array<LevelData> levels;
};

/// Reads the arrays of data that is in memory.
class Data {
public:
    explicit Data(const std::uint8_t* start) : m_start(start) {}

    const GameData& game() const { return *reinterpret_cast<const GameData*>(m_start); }

    template <class T>
    std::span<const T> operator[](Array<T> array) const {
        return {reinterpret_cast<const T*>(m_start + array.offset), array.count};
    }

private:
    const std::uint8_t* m_start;
};

} // namespace scrollwork::gba
