#include "core/model/level.h"

namespace scrollwork {

bool Layer::uses(LibraryId wanted) const {
    return wanted == library || std::ranges::count(extraCells, wanted, &LibraryCells::library) > 0;
}

bool Layer::isBlank() const {
    return extraCells.empty() && cells.isBlank();
}

Grid Layer::cellsFrom(LibraryId wanted) const {
    if (wanted == library)
        return cells;
    const auto found = std::ranges::find(extraCells, wanted, &LibraryCells::library);
    return found == extraCells.end() ? Grid(cells.size()) : found->cells;
}

Grid& Layer::editCellsFrom(LibraryId wanted) {
    if (wanted == library)
        return cells;
    const auto place = std::ranges::lower_bound(extraCells, wanted, {}, &LibraryCells::library);
    if (place != extraCells.end() && place->library == wanted)
        return place->cells;
    return extraCells.insert(place, {wanted, Grid(cells.size())})->cells;
}

void Layer::dropBlankGrids() {
    std::erase_if(extraCells, [](const LibraryCells& extra) { return extra.cells.isBlank(); });
}

LibraryCell Layer::at(CellPos pos) const {
    for (const LibraryCells& extra : extraCells)
        if (const Cell cell = extra.cells.at(pos); !cell.empty())
            return {extra.library, cell};
    return {library, cells.at(pos)};
}

void Layer::changeLibraries(const std::function<LibraryId(LibraryId)>& change) {
    library = change(library);
    for (LibraryCells& extra : std::exchange(extraCells, {})) {
        extra.library = change(extra.library);
        if (uses(extra.library))
            extra.cells.forEachTile(
                [&grid = editCellsFrom(extra.library)](CellPos pos, Cell cell) { grid.set(pos, cell); });
        else
            extraCells.push_back(std::move(extra));
        std::ranges::sort(extraCells, {}, &LibraryCells::library);
    }
}

void Layer::setLibrary(LibraryId wanted) {
    changeLibraries([wanted, old = library](LibraryId each) { return each == old ? wanted : each; });
}

} // namespace scrollwork
