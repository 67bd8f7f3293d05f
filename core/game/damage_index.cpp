#include "core/game/damage_index.h"

namespace scrollwork::game {

static_assert(std::ranges::find(ruleRanges, &Rules::blockCapacity, &RuleRange::field)->most == DamageIndex::capacity);

int DamageIndex::linkTo(CellPos cell) const {
    int link = m_heads[indexOf(bucketOf(cell))];
    while (link != 0 && m_entries[link - 1].cell() != cell)
        link = m_entries[link - 1].next;
    return link;
}

void DamageIndex::update(const DestroyedBlocks& blocks, LevelKey level) {
    const int count = blocks.countInLevel();
    if (level != m_level || count < m_taken) {
        m_level = level;
        m_taken = m_used = 0;
        std::ranges::fill(m_heads, 0);
    }
    for (; m_taken < count; ++m_taken) {
        const CellPos cell = blocks.cellInLevel(m_taken);
        if (const int link = linkTo(cell)) {
            ++m_entries[link - 1].damage;
            continue;
        }
        std::uint16_t& head = m_heads[indexOf(bucketOf(cell))];
        m_entries[m_used++] = {std::uint16_t(cell.x), std::uint16_t(cell.y), 1, head};
        head = std::uint16_t(m_used);
    }
}

int DamageIndex::damage(CellPos cell) const {
    const int link = linkTo(cell);
    return link == 0 ? 0 : m_entries[link - 1].damage;
}

} // namespace scrollwork::game
