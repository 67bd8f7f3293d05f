#include "core/play/default_start.h"

namespace scrollwork {
namespace {

/// The search begins this many cells in from the edge, which is often a wall, and wraps round.
constexpr int startInset = 2;

class StartSearch {
public:
    StartSearch(const game::Stage& stage, const LevelMap& map, bool inRooms)
        : m_stage(stage), m_map(map), m_collision(stage), m_inRooms(inRooms) {}

    std::optional<PixelPos> onFloor() const {
        const CellSize size = m_stage.size;
        std::vector<int> chunkRows;
        for (int turn = 0; turn < size.width; ++turn) {
            const int column = (turn + startInset) % size.width;
            if (turn == 0 || column % chunkSide == 0)
                chunkRows = chunksWithFloors(column / chunkSide);
            for (const int chunkRow : chunkRows)
                for (int row = std::min(size.height, (chunkRow + 1) * chunkSide) - 1; row >= chunkRow * chunkSide;
                     --row)
                    if (const CellPos cell{column, row - 1}; isSafeFloor({column, row}) && isValidStart(cell))
                        return feetIn(cell);
        }
        return {};
    }

    std::optional<PixelPos> anywhere() const {
        const CellSize size = m_stage.size;
        for (int across = 0; across < size.width; ++across)
            for (int down = 0; down < size.height; ++down)
                if (const CellPos cell{(across + startInset) % size.width, (down + startInset) % size.height};
                    isValidStart(cell))
                    return feetIn(cell);
        return {};
    }

private:
    /// From the bottom up.
    std::vector<int> chunksWithFloors(int chunkColumn) const {
        std::vector<int> rows;
        for (int row = ceilDiv(m_stage.size.height, chunkSide) - 1; row >= 0; --row)
            if (m_map.chunkHas({chunkColumn, row}, solidTop))
                rows.push_back(row);
        return rows;
    }

    bool isSafeFloor(CellPos cell) const {
        const game::Traits traits = m_map.traitsAt(cell, 0);
        return cell.y > 0 && (traits & solidTop) && !game::has(traits, Behaviour::Hazard);
    }

    PixelPos feetIn(CellPos cell) const { return game::feetOf(pixelsOf(CellRect::at(cell), m_stage.tileSize)); }

    bool isValidStart(CellPos cell) const {
        constexpr game::Traits avoided = solidSides | game::traitOf(Behaviour::Hazard) |
                                         game::traitOf(Behaviour::Exit) | game::traitOf(Behaviour::FalseWall);
        const PixelPos feet = feetIn(cell);
        const PixelSize size = m_stage.sprites->player.size;
        if ((m_map.traitsAt(cell, 0) & avoided) || (m_inRooms && !insideRooms(feet - PixelPos{0, 1})))
            return false;
        return !(m_collision.under(game::bodyAt(game::footAt(feet, size), size)) & avoided);
    }

    bool insideRooms(PixelPos pixel) const {
        pixel = pixel - m_stage.roomOrigin;
        const BlockPos block{m_stage.inBlockWidths(pixel.x), m_stage.inBlockHeights(pixel.y)};
        return std::ranges::binary_search(m_stage.blocks, block, blockPrecedes, &HalfScreen::at);
    }

    const game::Stage& m_stage;
    const LevelMap& m_map;
    game::CollisionMap m_collision;
    bool m_inRooms;
};

} // namespace

PixelPos defaultStart(const game::Stage& stage, const LevelMap& map) {
    for (const bool inRooms : {true, false}) {
        if (inRooms && stage.blocks.empty())
            continue;
        const StartSearch search(stage, map, inRooms);
        std::optional<PixelPos> feet = stage.topDown() ? std::nullopt : search.onFloor();
        if (feet || (feet = search.anywhere()))
            return *feet;
    }
    return game::feetOf({0, 0, stage.tileSize, stage.tileSize});
}

} // namespace scrollwork
