#include "core/targets/render.h"

#include "core/colours/colour_fitting.h"
#include "core/formats/png.h"
#include "core/video/compositor.h"

#include <unordered_map>

namespace scrollwork {
namespace {

/// Draws a level as it is when play starts, a band at a time.
class LevelBands {
public:
    LevelBands(const Project& project, const Level& level, const CompositeOptions& options, Progress& progress)
        : m_area(drawnArea(project, level)), m_progress(progress) {
        m_compositor.prepare(project, level, m_area, options);
        if (level.backdrop)
            m_backdrop =
                (options.indices ? indexTable({}) : colourTable(shownColours(project, level), {}))[*level.backdrop];
    }

    const Compositor& compositor() const { return m_compositor; }

    void writeIndexed(const Colours& colours, std::optional<std::uint8_t> uncovered, const ByteSink& sink) {
        Image band;
        const auto rowAt = [&](int y) {
            if (y % bandHeight == 0)
                band = bandAt(y).indices(uncovered.value_or(0));
            return band.row(y % bandHeight);
        };
        streamPng({m_area.size(), colours, uncovered}, rowAt, sink);
    }

    void writeTrueColour(const ByteSink& sink) {
        Image band;
        Bytes rgba(m_area.width * sizeof(Pixel));
        const auto rowAt = [&](int y) {
            if (y % bandHeight == 0)
                band = bandAt(y).colours();
            packRgba({band.colourRow(y % bandHeight), std::size_t(m_area.width)}, rgba.data());
            return rgba.data();
        };
        streamPng({m_area.size()}, rowAt, sink);
    }

    /// The indices that show, and whether any pixel is uncovered.
    std::pair<IndexSet, bool> survey() {
        IndexSet shown;
        bool anyUncovered = false;
        for (int y = 0; y < m_area.height; y += bandHeight)
            for (const Pixel colour : bandAt(y).pixels()) {
                anyUncovered |= colour == 0;
                if (colour != 0)
                    shown[colour & 255] = true;
            }
        return {shown, anyUncovered};
    }

private:
    static constexpr int bandHeight = 16;

    const Surface& bandAt(int y) {
        m_progress.report(y, m_area.height);
        m_band.reset(PixelRect{m_area.x, m_area.y + y, m_area.width, bandHeight}.intersected(m_area), m_backdrop);
        m_compositor.draw(m_band, 0);
        return m_band;
    }

    PixelRect m_area;
    Progress& m_progress;
    Compositor m_compositor;
    Pixel m_backdrop = 0;
    Surface m_band;
};

std::optional<std::uint8_t> firstIndexNotIn(const IndexSet& indices) {
    for (int index = 0; index < paletteSize; ++index)
        if (!indices[index])
            return std::uint8_t(index);
    return std::nullopt;
}

/// False, with nothing written, if no index is left for the uncovered pixels.
bool writeIndexedPng(const Project& project, const Level& level, CompositeOptions options, const ByteSink& sink,
                     Progress& progress) {
    options.indices = true;
    LevelBands bands(project, level, options, progress);
    IndexSet used;
    for (const LibraryId library : bands.compositor().libraries())
        used |= indicesIn(project.libraries[library]);
    bool needsSpare = !level.backdrop;
    if (needsSpare && used.all())
        std::tie(used, needsSpare) = bands.survey();
    if (needsSpare && used.all())
        return false;
    bands.writeIndexed(shownColours(project, level), needsSpare ? firstIndexNotIn(used) : std::nullopt, sink);
    return true;
}

/// Indexes the libraries with a palette for just them, since an indexed PNG is much smaller and quicker to write. False
/// if that would change any colour.
bool indexExactly(Project& project, Level& level, const std::set<LibraryId>& libraries) {
    const Colours shown = shownColours(project, level);
    Palette palette;
    std::unordered_map<Pixel, std::uint8_t> indices{{0, 0}};
    const auto indexOf = [&](Pixel colour) {
        const auto [entry, isNew] = indices.try_emplace(alphaOf(colour) == 0 ? 0 : colour, indices.size());
        if (isNew)
            palette.colours[entry->second] = channelsOf(colour);
        return entry->second;
    };
    if (level.backdrop)
        level.backdrop = indexOf(colourOf(shown[*level.backdrop]));
    for (const LibraryId id : libraries) {
        Library& library = project.libraries.edit(id);
        for (Tile& tile : library.tiles) {
            const Image colours = inTrueColour(*tile.pixels, shown, library.transparent);
            Image indexed(colours.size());
            std::uint8_t* next = indexed.row(0);
            for (const Pixel colour : colours.colours()) {
                *next++ = indexOf(colour);
                if (alphaOf(colour) % 255 != 0 || indices.size() > paletteSize)
                    return false;
            }
            tile.pixels = std::move(indexed);
        }
        library.format = PixelFormat::Indexed;
        library.transparent = 0;
    }
    project.target = Target::Free;
    level.palette = add(project, palette);
    return true;
}

} // namespace

void renderLevelPng(const Project& project, const Level& level, const ByteSink& sink, Progress& progress,
                    RenderedParts parts) {
    const bool all = parts == RenderedParts::WithObjects;
    const CompositeOptions options{.imageLayers = all, .objects = all ? ObjectPictures::All : ObjectPictures::None};
    LevelBands bands(project, level, options, progress);
    const std::set<LibraryId>& libraries = bands.compositor().libraries();
    const bool isIndexed =
        std::ranges::none_of(libraries, [&](LibraryId id) { return project.libraries[id].isTrueColour(); });

    Project indexed = project;
    Level indexedLevel = level;
    if (bands.compositor().tints() || (!isIndexed && !indexExactly(indexed, indexedLevel, libraries)) ||
        !writeIndexedPng(indexed, indexedLevel, options, sink, progress))
        bands.writeTrueColour(sink);
}

} // namespace scrollwork
