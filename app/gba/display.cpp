#include "app/gba/display.h"

#include "app/gba/console.h"

namespace scrollwork::gba {
namespace {

/// Tiles fill background memory from the start, and maps from the end.
constexpr int mapOffsetOf(int layer) {
    return backgroundBytes - (layer + 1) * mapBytes;
}

} // namespace

// Of two backgrounds with one priority the lower number is in front.
int Display::backgroundOf(int layer) const {
    return m_layers - 1 - layer;
}

void Display::load(const RomLevel& level) {
    console::at(console::displayControl) = 0;
    console::at(console::backgroundPalette) = 0;

    m_level = &level.data();
    m_layers = int(m_level->layers.count);
    m_destroyed = m_ram.state.destroyed.countInLevel();
    for (int layer = 0; layer < m_layers; ++layer) {
        constexpr int fullColour = 1 << 7;
        constexpr int twoScreenBlocksWide = 1 << 14;
        constexpr int screenBlockBytes = mapBytes / 2;
        const int priority = m_data[m_level->layers][layer].inFront ? console::frontPriority : console::spritePriority;
        console::at(console::backgroundControls + 2 * backgroundOf(layer)) =
            std::uint16_t(priority | fullColour | mapOffsetOf(layer) / screenBlockBytes << 8 | twoScreenBlocksWide);
        m_ram.scrollers[layer].reset();
    }
    for (int index = 1; index < int(m_level->palette.count); ++index)
        console::at(console::backgroundPalette + 2 * index) = m_data[m_level->palette][index];
    console::copy(console::backgroundMemory, m_data[m_level->tiles].data(), m_level->tiles.count);
    std::fill_n(m_ram.animationDue, m_level->animations.count, 0);
    m_objects.load(*m_level);
}

void Display::prepare(const RomLevel& level) {
    const game::Stage& stage = level.stage();
    m_ram.damageIndex.update(m_ram.state.destroyed, stage.key);
    for (; m_destroyed < m_ram.state.destroyed.countInLevel(); ++m_destroyed) {
        const CellPos cell = m_ram.state.destroyed.cellInLevel(m_destroyed);
        const BlockPos block = blockAt(cornerOf(cell, stage.tileSize) - m_level->origin);
        const int damage = m_ram.damageIndex.damage(cell);
        const CellPos inBlock = cell - level.cellsOf(block).corner();
        level.forEachDestroyedKind(cell, damage, [&](const CellKind& kind) {
            if (kind.layer != noLayer)
                m_ram.scrollers[kind.layer].amend(
                    block, [&](MapEntry* entries) { level.writeRemains(kind, inBlock, entries); });
        });
    }

    const PixelPos view = m_ram.state.camera.view(stage.tileSize);
    for (int layer = 0; layer < m_layers; ++layer)
        m_ram.scrollers[layer].follow(m_data[m_level->layers][layer].parallax.view(view) - m_level->origin,
                                      [&](BlockPos block, MapEntry* entries) { level.expand(layer, block, entries); });
    animate(game::millisecondsAt(m_ram.state.frame, stage.rules));
    m_objects.prepare(stage);
}

void Display::animate(std::uint32_t milliseconds) {
    std::uint32_t* due = m_ram.animationDue;
    for (const Animation& animation : m_data[m_level->animations]) {
        if (milliseconds >= *due) {
            const std::span ends = m_data[m_level->frameEnds].subspan(animation.firstEnd, animation.frames);
            const std::uint32_t into = milliseconds % ends.back();
            const auto end = std::ranges::upper_bound(ends, into);
            *due = milliseconds - into + *end;
            const auto frame = std::uint32_t(end - ends.begin());
            m_ram.tileChanges[m_changes++] = {animation.firstPixel + frame * animation.tiles * tileBytes,
                                              std::uint16_t(animation.firstTile), std::uint16_t(animation.tiles)};
        }
        ++due;
    }
}

void Display::showTileChanges() {
    const std::uint16_t* allTiles = m_data[m_level->animatedTiles].data();
    const std::uint8_t* allPixels = m_data[m_level->animatedPixels].data();
    for (const TileChange& change : std::span(m_ram.tileChanges, m_changes)) {
        const std::uint8_t* pixels = allPixels + change.firstPixel;
        for (const std::uint16_t tile : std::span(allTiles + change.firstTile, change.tiles)) {
            console::copy(console::backgroundMemory + tile * tileBytes, pixels, tileBytes);
            pixels += tileBytes;
        }
    }
    m_changes = 0;
}

void Display::show() {
    const std::uint32_t start = console::cycles();
    std::uint32_t halfScreens = 0;
    for (int layer = 0; layer < m_layers; ++layer) {
        Scroller<MapEntry>& scroller = m_ram.scrollers[layer];
        const std::uintptr_t map = console::backgroundMemory + mapOffsetOf(layer);
        scroller.flush([&](const MapEntry* entries, int index) {
            console::copy(map + index * sizeof(MapEntry), entries, expandedEntries * sizeof(MapEntry));
            ++halfScreens;
        });
        console::at<std::uint32_t>(console::backgroundScrolls + 4 * backgroundOf(layer)) =
            scroller.scroll().x | scroller.scroll().y << 16;
    }
    const std::uint32_t reloaded = console::cycles();
    showTileChanges();
    m_objects.show();

    constexpr int objectsInRuns = 1 << 6;
    constexpr int objectsShown = 1 << 12;
    console::at(console::backgroundPalette) = m_data[m_level->palette][0];
    console::at(console::displayControl) = std::uint16_t(objectsInRuns | objectsShown | ((1 << m_layers) - 1) << 8);

    m_ram.gauges.blankCycles = console::cycles() - start;
    m_ram.gauges.reloadCycles = reloaded - start;
    m_ram.gauges.halfScreens = halfScreens;
}

} // namespace scrollwork::gba
