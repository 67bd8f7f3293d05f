#pragma once

#include "core/formats/bytes.h"
#include "core/gba/layout.h"

/// A project in the Game Boy Advance's terms. core/gba/layout.h says what each table holds.
namespace scrollwork::gba {

struct CompiledLayer {
    Parallax parallax;
    bool inFront = false;
    std::vector<Metatile> bank;
    Bytes maps;
    std::vector<HalfScreenRecord> records;
    std::vector<HalfScreenPlace> places;

    MapType mapType() const {
        return bank.size() <= maxByteMetatiles ? MapType::ByteMetatiles : MapType::WideMetatiles;
    }
};

struct CompiledTiles {
    Bytes pixels;
    std::vector<Animation> animations;
    std::vector<std::uint32_t> frameEnds;
    std::vector<std::uint16_t> animatedTiles;
    Bytes animatedPixels;

    int count() const { return int(pixels.size()) / tileBytes; }
};

struct CompiledCollision {
    CellRect patchArea;
    std::vector<std::uint16_t> patchMap;
    std::vector<std::uint16_t> patches;
    std::vector<CellKind> kinds;
};

struct CompiledSprites {
    std::vector<std::uint16_t> palette;
    std::vector<Picture> pictures;
    std::vector<Subsprite> subsprites;
    Bytes subspriteArt;
    std::uint8_t flashIndex = 0;
};

struct CompiledLevel {
    PixelPos origin;
    std::vector<std::uint16_t> palette;
    CompiledTiles tiles;
    std::vector<CompiledLayer> layers;
    CompiledCollision collision;
    CompiledSprites sprites;
};

} // namespace scrollwork::gba
