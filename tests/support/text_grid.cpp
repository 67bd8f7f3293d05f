#include "tests/support/text_grid.h"

namespace scrollwork::test {
namespace {
constexpr std::string_view tileLetters = "0123456789abcdefghijklmnopqrstuvwxyz";
}

Grid gridOf(const TextGrid& rows) {
    Grid grid({int(rows.front().size()), int(rows.size())});
    forEachPoint(grid.bounds(), [&](CellPos at) {
        if (const char letter = rows[at.y][at.x]; letter != '.')
            grid.set(at, Cell(int(tileLetters.find(letter))));
    });
    return grid;
}

TextGrid textOf(const Grid& grid) {
    TextGrid rows(grid.size().height, std::string(grid.size().width, '.'));
    forEachPoint(grid.bounds(), [&](CellPos at) {
        if (const Cell cell = grid.at(at); !cell.empty())
            rows[at.y][at.x] = tileLetters.at(cell.tile());
    });
    return rows;
}

Project projectOf(const TextGrid& rows, int tileSize) {
    Project project;
    project.tileSize = tileSize;

    Palette palette{.name = "Colours"};
    for (int index = 0; index < paletteSize; ++index)
        palette.colours[index] = {std::uint8_t(index), std::uint8_t(index * 36), std::uint8_t(255 - index)};
    const PaletteId paletteId = add(project, palette);

    Library library{.name = "Tiles", .palette = paletteId, .columns = 6, .transparent = 0};
    for (std::size_t tile = 0; tile < tileLetters.size(); ++tile)
        library.tiles.push_back({.pixels = Image({tileSize, tileSize}, std::uint8_t(tile + 1))});
    const LibraryId libraryId = add(project, library);

    const Grid background = gridOf(rows);
    add(project, Level{.name = "Level",
                       .palette = paletteId,
                       .layers = {{.name = "Background", .cells = background, .library = libraryId},
                                  {.name = "Foreground",
                                   .cells = Grid(background.size()),
                                   .library = libraryId,
                                   .depth = Depth::Front}}});
    return project;
}

} // namespace scrollwork::test
