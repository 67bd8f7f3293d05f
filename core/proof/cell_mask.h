#pragma once

#include "core/base/geometry.h"

#include <cstdint>
#include <vector>

namespace scrollwork {

/// A set of a level's cells, at one bit each. Cells outside the level are never in it.
class CellMask {
public:
    CellMask() = default;
    explicit CellMask(CellSize size) : m_bounds(CellRect::at({}, size)), m_words((size.area() + 63) / 64) {}

    CellRect bounds() const { return m_bounds; }
    bool contains(CellPos cell) const {
        return m_bounds.contains(cell) && (m_words[indexOf(cell) / 64] >> indexOf(cell) % 64 & 1);
    }
    bool meets(CellRect area) const {
        bool met = false;
        forEachPoint(area.intersected(m_bounds), [&](CellPos cell) { met = met || contains(cell); });
        return met;
    }

    /// False when it was there already, or is outside.
    bool add(CellPos cell) {
        if (!m_bounds.contains(cell) || contains(cell))
            return false;
        set(cell);
        return true;
    }
    void add(CellRect area) {
        forEachPoint(area.intersected(m_bounds), [this](CellPos cell) { set(cell); });
    }

    /// Calls `visit` for each cell, row by row.
    template <class Visit>
    void forEach(Visit visit) const {
        for (int word = 0; word < int(m_words.size()); ++word)
            for (int bit = 0; bit < 64 && m_words[word] >> bit != 0; ++bit)
                if (const int index = word * 64 + bit; m_words[word] >> bit & 1)
                    visit(CellPos{index % m_bounds.width, index / m_bounds.width});
    }

    bool operator==(const CellMask&) const = default;

private:
    unsigned indexOf(CellPos cell) const { return cell.y * m_bounds.width + cell.x; }
    void set(CellPos cell) { m_words[indexOf(cell) / 64] |= std::uint64_t(1) << indexOf(cell) % 64; }

    CellRect m_bounds;
    std::vector<std::uint64_t> m_words;
};

} // namespace scrollwork
