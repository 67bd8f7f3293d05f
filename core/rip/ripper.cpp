#include "core/rip/ripper.h"

#include "core/library/library_format.h"
#include "core/library/renumbering.h"
#include "core/model/unused_name.h"
#include "core/rip/tile_reduction.h"
#include "core/text/words.h"

#include <cmath>
#include <stdexcept>

namespace scrollwork {
namespace {

/// Each has a library of its own. A picture that needs more is a photograph, not a level.
constexpr int mostRippedLayers = 8;

/// A picture as cells, whose tile is -1 where it is all transparent.
struct FoundMap {
    CellSize size;
    std::vector<TurnedTile> cells;
};

/// The picture's pixels that the cells cover, padding included.
PixelRect coveredBy(const LevelPicture& picture, int tileSize) {
    const PixelPos corner{-floorMod(-picture.offset.x, tileSize), -floorMod(-picture.offset.y, tileSize)};
    const PixelRect shifted = picture.sheet->image.bounds().moved(PixelPos{} - corner);
    return pixelsOf(cellsUnder(shifted, tileSize), tileSize).moved(corner);
}

void requireLevelSize(CellSize size) {
    if (std::max(size.width, size.height) > maxLevelSide)
        throw std::length_error(
            Words::tr("The level would be %1 cells, and the limit is %2 each way.").with(size, maxLevelSide));
}

/// Collects the library's existing tiles, followed by the new ones found in the pictures.
class Ripper {
public:
    Ripper(Project project, const RipOptions& options, Progress& progress)
        : m_result{.project = std::move(project), .library = options.library}, m_options(options), m_progress(progress),
          m_index(tileSize()) {
        if (!library().fitsGrid())
            throw std::length_error(Words::tr("That library's tiles do not lie on the grid. Rip into a new one."));
        for (const Tile& tile : library().tiles)
            addTile(tile.pixels);
        m_existing = int(m_tiles.size());
    }

    RipResult run(const Level& like, std::span<const LevelPicture> pictures) && {
        Project& project = m_result.project;
        const bool ownsPalette = m_options.fit == ColourFit::OwnPalette;
        IndexSet taken = ownsPalette ? IndexSet() : indicesInUse(project);
        std::vector<FoundMap> maps;
        for (const LevelPicture& picture : pictures) {
            const FittedSheet fitted = fitSheet(project, m_result.library, like.palette, *picture.sheet,
                                                ownsPalette ? ColourFit::FreeEntries : m_options.fit, taken);
            taken |= fitted.entries;
            m_result.reduced |= fitted.reduced;
            m_result.approximateColours += fitted.approximateColours;
            maps.push_back(cut(fitted.image, coveredBy(picture, tileSize())));
        }
        m_replacements =
            chooseReplacements(m_tiles, {m_existing, m_options.budget.value_or(int(m_tiles.size())), m_options.flips},
                               shownColours(project, like), library().transparent, m_progress);
        storeTiles();
        const std::size_t together = m_options.sideBySide ? maps.size() : 1;
        for (std::size_t first = 0; first < maps.size(); first += together)
            addLevel(like, pictures[first].sheet->name, std::span(maps).subspan(first, together));
        return std::move(m_result);
    }

private:
    int tileSize() const { return m_result.project.tileSize; }
    const Library& library() const { return m_result.project.libraries[m_result.library]; }

    int addTile(const Shared<Image>& pixels) {
        m_index.add(int(m_tiles.size()), pixels);
        m_tiles.push_back({pixels});
        return int(m_tiles.size()) - 1;
    }

    FoundMap cut(const Image& image, PixelRect area) {
        const int side = tileSize();
        FoundMap map{{area.width / side, area.height / side}};
        requireLevelSize(map.size);
        const Image blank = blankPixels(library(), side);
        const bool blankIsEmpty = library().clearPixel().has_value();
        const std::function accepts = [this](TurnedTile tile) { return m_options.flips || !tile.flips.any(); };
        Image pixels;
        forEachPoint(CellRect::at({}, map.size), [&](CellPos cell) {
            if (cell.x == 0)
                m_progress.report(cell.y, map.size.height);
            pixels = blank;
            pixels.overwrite({}, image, pixelsOf(CellRect::at(cell), side).moved(area.corner()));
            if (blankIsEmpty && (pixels == blank || (pixels.isTrueColour() && isBlank(pixels, library()))))
                return map.cells.push_back({-1});
            const std::optional<TurnedTile> known = m_index.find(pixels, accepts);
            map.cells.push_back(known ? *known : TurnedTile{addTile(pixels)});
            ++m_tiles[map.cells.back().tile].uses;
            if (!m_options.budget && m_tiles.size() > std::size_t(mostRippedLayers) * maxTiles)
                throw std::length_error(
                    Words::tr("There are more than %1 different tiles, which is too many for a level.")
                        .with(mostRippedLayers * maxTiles));
        });
        return map;
    }

    /// Adds the kept tiles to libraries. Their numbers in `m_numbers` continue from one library to the next.
    void storeTiles() {
        Project& project = m_result.project;
        m_libraries = {m_result.library};
        int count = 0;
        for (int tile = 0; tile < std::ssize(m_tiles); ++tile) {
            const bool stays = m_replacements[tile].tile == tile;
            m_numbers.push_back(stays ? count++ : -1);
            if (!stays || tile < m_existing)
                continue;
            if (m_numbers.back() / maxTiles == std::ssize(m_libraries))
                m_libraries.push_back(addWithUid(project, Library{.name = unusedName(project.libraries, library().name),
                                                                  .palette = library().palette,
                                                                  .transparent = library().transparent,
                                                                  .format = library().format}));
            project.libraries.edit(m_libraries.back()).tiles.push_back({m_tiles[tile].pixels});
        }
        m_result.newTiles = count - m_existing;
        for (const LibraryId id : std::span(m_libraries).subspan(m_existing > 0 ? 1 : 0)) {
            Library& target = project.libraries.edit(id);
            target.columns = std::max(target.columns, int(std::sqrt(target.tileCount()) / 2));
        }
    }

    void addLevel(const Level& like, const std::string& name, std::span<const FoundMap> maps) {
        CellSize size;
        for (const FoundMap& map : maps)
            size = {size.width + map.size.width, std::max(size.height, map.size.height)};
        requireLevelSize(size);
        if (m_libraries.size() > mostRippedLayers)
            throw std::length_error(Words::tr("There are too many different tiles for a level."));

        Level level{.name = unusedName(m_result.project.levels, name),
                    .palette = like.palette,
                    .sprites = like.sprites,
                    .backdrop = like.backdrop};
        for (const LibraryId target : m_libraries)
            level.layers.push_back({unusedName(level.layers, "Background"), Grid(size), target});
        int left = 0;
        for (const FoundMap& map : maps) {
            const TurnedTile* found = map.cells.data();
            forEachPoint(CellRect::at({left, 0}, map.size), [&](CellPos cell) { setCell(level, cell, *found++); });
            left += map.size.width;
        }
        const auto front = std::ranges::find(like.layers, Depth::Front, &Layer::depth);
        level.layers.push_back(
            {"Foreground", Grid(size), front == like.layers.end() ? m_result.library : front->library, Depth::Front});
        m_result.levels.push_back(addWithUid(m_result.project, std::move(level)));
    }

    void setCell(Level& level, CellPos cell, TurnedTile found) {
        ++m_result.cells;
        if (found.tile < 0)
            return;
        const TurnedTile replacement = m_replacements[found.tile];
        const int number = m_numbers[replacement.tile];
        level.layers[number / maxTiles].cells.set(cell, Cell(number % maxTiles, replacement.flips.then(found.flips)));
        m_result.approximateCells += replacement.tile != found.tile;
    }

    RipResult m_result;
    RipOptions m_options;
    Progress& m_progress;
    TileIndex m_index;
    std::vector<FoundTile> m_tiles;
    int m_existing = 0;
    std::vector<TurnedTile> m_replacements;
    std::vector<int> m_numbers;
    std::vector<LibraryId> m_libraries;
};

RipResult rip(Project project, Level like, std::span<const LevelPicture> pictures, RipOptions options,
              Progress& progress) {
    const Sheet& first = *pictures.front().sheet;
    if (options.fit == ColourFit::OwnPalette || !like.palette) {
        // Drops the sprites and the backdrop, which would have wrong colours in the new palette.
        const Colours colours = !first.image.isTrueColour()            ? first.colours
                                : options.fit == ColourFit::OwnPalette ? indexed(first).colours
                                                                       : withAssortedColours({}, 1);
        like = {.palette = add(project, Palette{.name = unusedName(project.palettes, first.name), .colours = colours})};
        options.library = {};
    }
    if (!options.library) {
        Library library{.name = unusedName(project.libraries, first.name), .palette = like.palette};
        options.library = addWithUid(project, std::move(library));
    }
    if (options.fit == ColourFit::TrueColour)
        makeTrueColour(project, options.library, like.palette);
    // Choose the transparent index before fitting any picture, so that none uses it as a colour.
    for (const LevelPicture& each : pictures)
        if (each.sheet->transparent || each.sheet->image.isTrueColour())
            allowTransparency(project.libraries.edit(options.library), each.sheet->transparent.value_or(0));
    return Ripper(std::move(project), options, progress).run(like, pictures);
}

} // namespace

RipResult ripInto(const Project& project, LevelId like, std::span<const LevelPicture> pictures,
                  const RipOptions& options, Progress& progress) {
    return rip(project, project.levels[like], pictures, options, progress);
}

RipResult ripAsProject(int tileSize, std::span<const LevelPicture> pictures, RipOptions options, Progress& progress) {
    const bool trueColour =
        std::ranges::any_of(pictures, [](const LevelPicture& each) { return each.sheet->image.isTrueColour(); });
    options.fit = trueColour ? ColourFit::TrueColour : ColourFit::OwnPalette;
    return rip({.tileSize = tileSize}, {}, pictures, options, progress);
}

Project projectOfPicture(Sheet picture, Progress& progress) {
    const LevelPicture whole{std::move(picture)};
    for (int tileSize = Project().tileSize;; tileSize *= 2) {
        try {
            return ripAsProject(tileSize, {&whole, 1}, {}, progress).project;
        } catch (const std::length_error&) {
            if (tileSize == maxTileSize)
                throw;
        }
    }
}

} // namespace scrollwork
