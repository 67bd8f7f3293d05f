#pragma once

#include "core/game/stage.h"

namespace scrollwork::game {

/// The blocks that have been broken or collected, as a list of packed words: region (6 bits, highest), x (5), y (5).
/// A region is 32 x 32 cells. A level with more than 64 of them puts a second word, with the rest of the region's
/// number, after each. The words of one level stay together, oldest first.
class DestroyedBlocks {
public:
    static constexpr int wordsPerBlock(CellSize level) {
        return regionsIn(level.width) * regionsIn(level.height) > 1 << regionBits ? 2 : 1;
    }

    /// Sets the current level. If its size has changed, its destroyed blocks are restored.
    void enter(LevelKey level, CellSize size);

    /// False, with nothing changed, when the list is full.
    bool add(CellPos cell, int capacity);
    /// How often the cell has been destroyed.
    int damage(CellPos cell) const;

    std::span<const std::uint16_t> wordsInLevel() const { return {m_words + m_begin, std::size_t(m_current.words)}; }
    int countInLevel() const { return m_current.words >> (wordsPerBlock(m_current.size()) - 1); }
    CellPos cellInLevel(int index) const;

    /// These three count all levels.
    int count() const { return m_count; }
    int bytes() const { return 2 * (m_begin + m_current.words); }
    bool full(int capacity) const;

private:
    static constexpr int regionShift = 5;
    static constexpr int regionBits = 6;
    static constexpr int maxWords = 8000;
    static constexpr int maxRuns = 128;

    struct Run {
        LevelKey level = 0;
        std::uint16_t columns = 0;
        std::uint16_t rows = 0;
        int words = 0;

        CellSize size() const { return {columns, rows}; }
    };

    static constexpr int regionsIn(int cells) { return (cells + (1 << regionShift) - 1) >> regionShift; }
    std::uint32_t packed(CellPos cell) const;

    int m_count = 0;
    int m_begin = 0; ///< The current level's words come last, from this index on.
    Run m_current;
    int m_runCount = 0;
    Run m_runs[maxRuns]; ///< Of the other levels, in the order of their words.
    std::uint16_t m_words[maxWords] = {};
};

} // namespace scrollwork::game
