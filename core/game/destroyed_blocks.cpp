#include "core/game/destroyed_blocks.h"

namespace scrollwork::game {

void DestroyedBlocks::enter(LevelKey level, CellSize size) {
    if (m_current.words > 0) {
        m_runs[m_runCount++] = m_current;
        m_begin += m_current.words;
    }
    m_current = {level, std::uint16_t(size.width), std::uint16_t(size.height)};

    int index = 0;
    std::uint16_t* first = m_words;
    for (; index < m_runCount && m_runs[index].level != level; ++index)
        first += m_runs[index].words;
    if (index == m_runCount)
        return;

    const Run earlier = m_runs[index];
    std::rotate(first, first + earlier.words, m_words + m_begin);
    std::copy(m_runs + index + 1, m_runs + m_runCount, m_runs + index);
    m_runs[--m_runCount] = {};
    m_begin -= earlier.words;
    if (earlier.size() == size)
        m_current = earlier;
    else
        m_count -= earlier.words >> (wordsPerBlock(earlier.size()) - 1);
}

bool DestroyedBlocks::full(int capacity) const {
    return m_count >= capacity || m_runCount == maxRuns ||
           m_begin + m_current.words + wordsPerBlock(m_current.size()) > maxWords;
}

std::uint32_t DestroyedBlocks::packed(CellPos cell) const {
    constexpr int within = (1 << regionShift) - 1;
    const int region = (cell.y >> regionShift) * regionsIn(m_current.columns) + (cell.x >> regionShift);
    return std::uint32_t(region << 2 * regionShift | (cell.x & within) << regionShift | (cell.y & within));
}

bool DestroyedBlocks::add(CellPos cell, int capacity) {
    if (full(capacity))
        return false;
    std::uint32_t bits = packed(cell);
    for (int word = 0; word < wordsPerBlock(m_current.size()); ++word, bits >>= 16)
        m_words[m_begin + m_current.words++] = std::uint16_t(bits);
    ++m_count;
    return true;
}

int DestroyedBlocks::damage(CellPos cell) const {
    const std::uint32_t bits = packed(cell);
    const int stride = wordsPerBlock(m_current.size());
    const std::uint16_t* const end = m_words + m_begin + m_current.words;
    int times = 0;
    for (const std::uint16_t* word = m_words + m_begin; word != end; word += stride)
        if (*word == std::uint16_t(bits) && (stride == 1 || word[1] == bits >> 16))
            ++times;
    return times;
}

CellPos DestroyedBlocks::cellInLevel(int index) const {
    constexpr int within = (1 << regionShift) - 1;
    const int stride = wordsPerBlock(m_current.size());
    const std::uint16_t* word = m_words + m_begin + index * stride;
    const int bits = word[0] | (stride == 1 ? 0 : word[1] << 16);
    const int region = bits >> 2 * regionShift;
    const int across = regionsIn(m_current.columns);
    return {region % across << regionShift | (bits >> regionShift & within),
            region / across << regionShift | (bits & within)};
}

} // namespace scrollwork::game
