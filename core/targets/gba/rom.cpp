#include "core/targets/gba/rom.h"

#include <cstring>
#include <numeric>

namespace scrollwork::gba {
namespace {

/// Appends `whole` with zeros for its padding, so that the same project always gives the same ROM.
template <class T, class... Fields>
void appendFields(Bytes& bytes, const T& whole, const Fields&... fields) {
    const std::size_t start = bytes.size();
    bytes.resize(start + sizeof whole);
    const auto offsetOf = [&](const void* field) {
        return static_cast<const char*>(field) - reinterpret_cast<const char*>(&whole);
    };
    (std::memcpy(&bytes[start + offsetOf(&fields)], &fields, sizeof fields), ...);
}

// The bindings stop compiling when a field is added, so none can be forgotten.
void appendItem(Bytes& bytes, const game::PlacedObject& object) {
    const auto& [kind, facesLeft, event, bounds, toLevel, to] = object;
    appendFields(bytes, object, kind, facesLeft, event, bounds, toLevel, to);
}

void appendItem(Bytes& bytes, const HalfScreen& block) {
    const auto& [at, locks, event] = block;
    appendFields(bytes, block, at, locks, event);
}

void appendItem(Bytes& bytes, const EventAction& action) {
    const auto& [event, kind, block, side, to, holdFrames] = action;
    appendFields(bytes, action, event, kind, block, side, to, holdFrames);
}

void appendItem(Bytes& bytes, const Rules& rules) {
    const auto& [set, camera, rate, run, height, length, spring, runUp, coyote, buffer, capacity] = rules;
    appendFields(bytes, rules, set, camera, rate, run, height, length, spring, runUp, coyote, buffer, capacity);
}

/// The logo at 0x04 stays blank: it is Nintendo's.
void fillHeader(Bytes& rom) {
    constexpr int titleAt = 0xa0;
    constexpr int checksumAt = 0xbd;
    constexpr std::string_view titleCodeAndMaker("SCROLLWORK\0\0ZSWE00\x96", 19);
    std::ranges::copy(titleCodeAndMaker, &rom[titleAt]);
    rom[checksumAt] = std::uint8_t(-std::accumulate(&rom[titleAt], &rom[checksumAt], 0x19));
}

} // namespace

template <class Items, class T>
Array<T> RomWriter::store(const Items& items) {
    Bytes bytes;
    if constexpr (std::has_unique_object_representations_v<T>)
        append(bytes, bytesOf(items));
    else
        for (const T& item : items)
            appendItem(bytes, item);
    bytes.resize((bytes.size() + 3) / 4 * 4);
    return {std::uint32_t(sizeof(GameData) + m_arrays.add(bytes)), std::uint32_t(std::size(items))};
}

Array<game::PlacedObject> RomWriter::storeObjects(std::span<const game::PlacedObject> objects) {
    std::vector<game::PlacedObject> renumbered(objects.begin(), objects.end());
    for (game::PlacedObject& object : renumbered)
        object.toLevel = m_project.levels.indexOf({object.toLevel}) + 1;
    return store(renumbered);
}

void RomWriter::add(const LevelStage& level, const CompiledLevel& compiled) {
    const game::Stage& stage = level.stage();
    const game::Start start = stage.classic() ? game::Start{} : stage.map->start();
    std::vector<LayerData> layers;
    for (const CompiledLayer& layer : compiled.layers)
        layers.push_back({layer.parallax, layer.inFront, store(layer.bank), store(layer.maps), store(layer.records),
                          store(layer.places)});
    m_levels.push_back({.size = stage.size,
                        .startFeet = start.feet,
                        .startFacesLeft = start.facesLeft,
                        .doors = storeObjects(stage.doors),
                        .switches = storeObjects(stage.switches),
                        .enemies = storeObjects(stage.enemies),
                        .roomOrigin = stage.roomOrigin,
                        .blocks = store(stage.blocks),
                        .events = store(stage.events),
                        .patchArea = compiled.collision.patchArea,
                        .patchMap = store(compiled.collision.patchMap),
                        .patches = store(compiled.collision.patches),
                        .kinds = store(compiled.collision.kinds),
                        .origin = compiled.origin,
                        .layers = store(layers),
                        .palette = store(compiled.palette),
                        .tiles = store(compiled.tiles.pixels),
                        .animations = store(compiled.tiles.animations),
                        .frameEnds = store(compiled.tiles.frameEnds),
                        .animatedTiles = store(compiled.tiles.animatedTiles),
                        .animatedPixels = store(compiled.tiles.animatedPixels),
                        .shapes = store(stage.sprites->shapes),
                        .clips = store(stage.sprites->clips),
                        .player = stage.sprites->player,
                        .walker = stage.sprites->walker,
                        .hopper = stage.sprites->hopper,
                        .flashIndex = compiled.sprites.flashIndex,
                        .spritePalette = store(compiled.sprites.palette),
                        .pictures = store(compiled.sprites.pictures),
                        .subsprites = store(compiled.sprites.subsprites),
                        .subspriteArt = store(compiled.sprites.subspriteArt)});
}

std::size_t RomWriter::dataBytes() const {
    return sizeof(GameData) + m_arrays.items().size() + sizeof(Rules) + m_levels.size() * sizeof(LevelData);
}

Bytes RomWriter::finish(ByteView player, LevelId firstLevel) {
    const Rules rules = m_project.rules;
    const GameData game{.rules = store(std::span(&rules, 1)),
                        .tileSize = m_project.tileSize,
                        .block = halfScreenSize(m_project.screen),
                        .firstLevel = std::max(0, m_project.levels.indexOf(firstLevel)) + 1,
                        .levels = store(m_levels)};
    Bytes rom(player.begin(), player.end());
    fillHeader(rom);
    append(rom, bytesOf(std::span(&game, 1)));
    append(rom, m_arrays.items());
    return rom;
}

} // namespace scrollwork::gba
