#include "core/targets/dos/rarest.h"

#include "core/text/words.h"

#include <map>

namespace scrollwork {
namespace {

constexpr int sparePicks = 8;
constexpr int mostPicks = 200;

/// The indices of the colours that cost an entry and are in the fewest cells.
IndexSet rarestIndices(const LevelDraft& draft, const Colours& colours, int count) {
    std::array<int, paletteSize> cells{};
    for (const FlatPlane* flat : {&draft.background, &draft.foreground})
        for (const FlatTile& tile : flat->tiles) {
            const IndexSet drawn = indicesAmong(tile.pixels);
            for (int index = 0; index < paletteSize; ++index)
                cells[index] += drawn[index] ? tile.uses : 0;
        }
    std::multimap<int, int> byCells;
    for (int index = 0; index < paletteSize; ++index)
        if (cells[index] > 0 && dosEntriesNeeded(colours, IndexSet().set(index)) > 0)
            byCells.emplace(cells[index], index);
    IndexSet rarest;
    for (auto entry = byCells.begin(); entry != byCells.end() && int(rarest.count()) < count; ++entry)
        rarest.set(entry->second);
    return rarest;
}

} // namespace

std::vector<RareTile> usesOfKinds(const LevelDraft& draft, const DosPlane& plane, const std::vector<int>& kindOfTile) {
    const FlatPlane& flat = draft.flat(plane);
    const int height = draft.compiled.map.size.height;
    std::vector<RareTile> kinds(flat.tiles.size());
    for (int offset = 0; offset < std::ssize(flat.cells); ++offset) {
        const int tile = flat.cells[offset];
        const CellPos cell{offset / height, offset % height};
        if (tile == FlatPlane::noTile || kindOfTile[tile] == FlatPlane::noTile ||
            !draft.source->bounds().contains(cell))
            continue;
        RareTile& kind = kinds[kindOfTile[tile]];
        if (kind.cells.empty())
            kind.layer = flat.tiles[tile].layer;
        kind.cells.push_back(cell);
    }
    std::erase_if(kinds, [](const RareTile& kind) { return kind.cells.empty(); });
    return kinds;
}

std::vector<RareTile> usesOfRarestColours(const LevelDraft& draft, const Colours& colours, int count) {
    const IndexSet rarest = rarestIndices(draft, colours, count);
    std::vector<RareTile> uses;
    for (const DosPlane* plane : {&dosBackground, &dosForeground}) {
        std::vector<int> kinds;
        for (const FlatTile& tile : draft.flat(*plane).tiles)
            kinds.push_back((indicesAmong(tile.pixels) & rarest).any() ? int(kinds.size()) : FlatPlane::noTile);
        std::ranges::move(usesOfKinds(draft, *plane, kinds), std::back_inserter(uses));
    }
    return uses;
}

Problem overBudget(const std::string& message, const Level& level, std::vector<RareTile> tiles, int excess) {
    if (tiles.empty())
        return {Severity::Error, message, {.level = level.id}};
    std::ranges::stable_sort(tiles, {}, [](const RareTile& tile) { return tile.cells.size(); });
    tiles.resize(std::min({int(tiles.size()), excess + sparePicks, mostPicks}));
    return {Severity::Error,
            message + ' ' + Words::tr("The rarest is in %n cell(s).", nullptr, std::ssize(tiles[0].cells)),
            {.level = level.id, .layer = tiles[0].layer, .cell = tiles[0].cells[0]},
            std::move(tiles)};
}

} // namespace scrollwork
