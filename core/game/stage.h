#pragma once

#include "core/base/rooms.h"
#include "core/game/physics.h"
#include "core/game/space.h"
#include "core/game/sprite_table.h"
#include "core/game/traits.h"

#include <span>

namespace scrollwork::game {

class DamageIndex;

/// Identifies a level; 0 is none.
using LevelKey = int;

struct PlacedObject {
    ObjectKind kind = ObjectKind::Marker;
    bool facesLeft = false;
    std::uint8_t event = 0;
    PixelRect bounds;
    LevelKey toLevel = 0; ///< A warp's level, which exists; 0 for its own.
    PixelPos to;
};

struct Start {
    PixelPos feet;
    bool facesLeft = false;
};

/// A level's cells, however they are stored.
class TileMap {
public:
    /// The traits of a cell inside the level, after it has been destroyed `damage` times.
    virtual Traits traitsAt(CellPos cell, int damage) const = 0;
    /// May be slow, so it is called only on entering the level and after a death.
    virtual Start start() const = 0;

protected:
    ~TileMap() = default;
};

/// Everything that the game needs from one level and its project.
struct Stage {
    LevelKey key = 0;
    LevelKey next = 0; ///< Where its exits lead; 0 ends the game.

    Rules rules;
    Physics physics;
    PixelSize screen;
    int tileSize = 16;
    Divisor inTiles;
    CellSize page;

    CellSize size;
    const TileMap* map = nullptr;
    const SpriteTable* sprites = nullptr;
    DamageIndex* damageIndex = nullptr; ///< Optional; speeds up looking for destroyed blocks.

    std::span<const PlacedObject> doors;    ///< Exits and warps.
    std::span<const PlacedObject> switches; ///< Checkpoints and triggers.
    std::span<const PlacedObject> enemies;
    std::uint32_t enemyHash = 0; ///< Changes when `enemies` does.

    PixelPos roomOrigin;
    PixelSize block; ///< Half of the screen that the rooms were laid out for.
    Divisor inBlockWidths;
    Divisor inBlockHeights;
    std::span<const HalfScreen> blocks; ///< In the order of `blockPrecedes`.
    std::span<const EventAction> events;

    /// Sets the rules and sizes, and everything derived from them.
    void configure(const Rules& withRules, int tilePixels, PixelSize screenPixels, PixelSize blockPixels) {
        rules = withRules;
        physics = physicsOf(rules, tilePixels);
        screen = screenPixels;
        tileSize = tilePixels;
        inTiles = Divisor(tileSize);
        page = pageSize(screen, tileSize);
        block = blockPixels;
        inBlockWidths = Divisor(block.width);
        inBlockHeights = Divisor(block.height);
    }

    bool classic() const { return rules.set == RuleSet::Classic; }
    bool topDown() const { return rules.set == RuleSet::TopDown; }
    PixelRect bounds() const { return {0, 0, size.width * tileSize, size.height * tileSize}; }
    CellPos cellAt(PixelPos pixel) const { return {inTiles(pixel.x), inTiles(pixel.y)}; }
    CellRect cellsUnder(PixelRect pixels) const {
        if (pixels.empty())
            return {};
        return CellRect::fromEdges(inTiles(pixels.x), inTiles(pixels.y), inTiles(pixels.right() - 1) + 1,
                                   inTiles(pixels.bottom() - 1) + 1);
    }
};

/// The levels of a game.
class World {
public:
    /// The level must exist. The stage lasts as long as the world.
    virtual const Stage& stage(LevelKey level) const = 0;

protected:
    ~World() = default;
};

} // namespace scrollwork::game
