#include "core/targets/render.h"

#include "core/colours/colour_fitting.h"
#include "core/formats/png.h"
#include "core/paint/stamps.h"
#include "core/video/draw.h"

namespace scrollwork {
namespace {

constexpr int bandHeight = 16;

/// An index that none of the level's tiles draws.
std::optional<std::uint8_t> spareIndex(const Project& project, const Level& level) {
    IndexSet drawn;
    for (const Layer& layer : level.layers) {
        if (layer.depth == Depth::Unseen)
            continue;
        const Library& library = project.libraries[layer.library];
        IndexSet inTiles;
        for (const int tile : distinctTiles(layer.cells, library))
            inTiles |= indicesIn(*library.tiles[tile].pixels);
        drawn |= library.transparent ? inTiles.reset(*library.transparent) : inTiles;
    }
    for (int index = 0; index < paletteSize; ++index)
        if (!drawn[index])
            return std::uint8_t(index);
    return std::nullopt;
}

/// Rows of the level with `uncovered` behind them. Reading them in order draws each band once.
class LevelRows {
public:
    LevelRows(const Project& project, const Level& level, std::uint8_t uncovered, Progress& progress)
        : m_project(project), m_level(level), m_uncovered(uncovered), m_progress(progress) {}

    PixelSize size() const { return pixelsOf(m_level.bounds(), m_project.tileSize).size(); }

    std::span<const std::uint8_t> at(int y) {
        if (y % bandHeight == 0) {
            m_progress.report(y, size().height);
            m_band = drawLevel(m_project, m_level, {0, y, size().width, bandHeight}, m_uncovered);
        }
        return {m_band.row(y % bandHeight), std::size_t(m_band.width())};
    }

private:
    const Project& m_project;
    const Level& m_level;
    std::uint8_t m_uncovered;
    Progress& m_progress;
    Image m_band;
};

bool differAnywhere(LevelRows& a, LevelRows& b) {
    for (int y = 0; y < a.size().height; ++y)
        if (!std::ranges::equal(a.at(y), b.at(y)))
            return true;
    return false;
}

/// Animated tiles show their first frames, as they do when play starts and in Tiled's pictures.
Project atFirstFrames(const Project& project) {
    Project still = project;
    for (const Library& library : project.libraries)
        for (int number = 0; number < library.tileCount(); ++number)
            if (const auto& frames = library.tiles[number].animation;
                !frames.empty() && frames[0].tile < library.tileCount())
                still.libraries.edit(library.id).tiles[number].pixels = library.tiles[frames[0].tile].pixels;
    return still;
}

} // namespace

void renderLevelPng(const Project& project, const Level& level, const ByteSink& sink, Progress& progress) {
    const Project still = atFirstFrames(project);
    const Colours colours = shownColours(still, level);
    const std::optional<std::uint8_t> spare = level.backdrop ? std::nullopt : spareIndex(still, level);
    LevelRows rows(still, level, spare.value_or(0), progress);
    // If every index is in use, uncovered pixels are found by drawing over a second background.
    LevelRows overAnother(still, level, 1, progress);
    if (level.backdrop || spare || !differAnywhere(rows, overAnother))
        return streamPng(
            {rows.size(), colours, spare}, [&](int y) { return rows.at(y).data(); }, sink);

    Bytes rgba;
    const auto rgbaRow = [&](int y) {
        const std::span<const std::uint8_t> row = rows.at(y);
        const std::span<const std::uint8_t> other = overAnother.at(y);
        rgba.clear();
        for (std::size_t x = 0; x < row.size(); ++x) {
            const Rgb colour = colours[row[x]];
            rgba.insert(rgba.end(),
                        {colour.red, colour.green, colour.blue, std::uint8_t(row[x] == other[x] ? 255 : 0)});
        }
        return rgba.data();
    };
    streamPng({rows.size()}, rgbaRow, sink);
}

} // namespace scrollwork
