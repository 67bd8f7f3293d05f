#pragma once

#include "core/base/cell.h"
#include "core/model/shared.h"

#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace scrollwork {

/// Any set of cells, one bit for each: a selection, or the shape that a tool is about to paint.
class Region {
public:
    /// 64 cells of a row; the lowest bit is the leftmost.
    using Bits = std::uint64_t;
    static constexpr int bitsPerWord = 64;

    Region() = default;
    explicit Region(CellRect cells);

    /// An empty region to which cells inside `frame` can be added.
    static Region within(CellRect frame);

    /// `bitsFrom(CellPos)` gives the 64 cells from there rightwards.
    template <class BitsFrom>
    static Region build(CellRect frame, BitsFrom bitsFrom) {
        Region region = within(frame);
        Bits* word = region.m_words.edit().data();
        for (int y = frame.y; y < frame.bottom(); ++y)
            for (int x = frame.x; x < frame.right(); x += bitsPerWord)
                *word++ = bitsFrom(CellPos{x, y}) & lowBits(frame.right() - x);
        return region;
    }

    /// Contains all of the cells, but may be larger than bounds().
    CellRect frame() const { return m_frame; }
    CellRect bounds() const;
    bool empty() const;
    std::int64_t count() const;
    bool contains(CellPos cell) const { return bitsFrom(cell) & 1; }

    Bits bitsFrom(CellPos start) const {
        const CellPos inside = start - m_frame.corner();
        if (unsigned(inside.y) >= unsigned(m_frame.height) || inside.x <= -bitsPerWord || inside.x >= m_frame.width)
            return 0;
        const Bits* row = m_words->data() + std::size_t(inside.y) * m_stride;
        if (inside.x < 0)
            return row[0] << -inside.x;
        const int word = inside.x / bitsPerWord;
        const int shift = inside.x % bitsPerWord;
        return row[word] >> shift | (shift && word + 1 < m_stride ? row[word + 1] << (bitsPerWord - shift) : 0);
    }

    /// Reads the 32 cells from `start` rightwards, in each row from there down. Rows outside the frame are left
    /// unchanged.
    void readColumn(CellPos start, std::span<std::uint32_t> rows) const;

    /// These are clipped to the frame.
    void add(CellRect cells) { assign(cells, true); }
    void remove(CellRect cells) { assign(cells, false); }
    void addBits(CellPos start, Bits bits);
    void addColumn(CellPos start, std::span<const std::uint32_t> rows);

    Region united(const Region& other) const;
    Region intersected(const Region& other) const;
    Region without(const Region& other) const;
    /// The cells inside `frame`, which becomes the result's frame.
    Region cutTo(CellRect frame) const;
    /// Like cutTo, but the frame never grows.
    Region clippedTo(CellRect bounds) const { return cutTo(m_frame.intersected(bounds)); }
    Region moved(CellPos by) const;
    /// Turned inside `around`, whose corner stays where it is.
    Region turned(Flips flips, CellRect around) const;
    /// With all of its cells' neighbours, diagonals included.
    Region grown() const;
    /// The cells on either side of its outline, diagonals included.
    Region border() const;

    /// Calls visit(start, length) for each horizontal run.
    template <class Visit>
    void forEachRun(Visit visit) const {
        for (int y = m_frame.y; y < m_frame.bottom(); ++y)
            for (int x = m_frame.x; x < m_frame.right();) {
                const Bits bits = bitsFrom({x, y});
                if (!(bits & 1)) {
                    x += std::countr_zero(bits);
                    continue;
                }
                const int length = std::min(runLength({x, y}), m_frame.right() - x);
                visit(CellPos{x, y}, length);
                x += length;
            }
    }

private:
    /// How many cells from `start` rightwards are all in the region.
    int runLength(CellPos start) const;
    /// `rule(any, all)` gives the result's bits, from whether any or all cells of each 3 x 3 neighbourhood are set.
    template <class Rule>
    Region fromNeighbours(Rule rule) const;
    /// Calls visit(y, first word, first bit, whether it runs on into the next word) for each row of a narrow rectangle.
    template <class Word, class Visit>
    void forEachInColumn(Word* words, CellRect inside, Visit visit) const;
    template <class Combine>
    Region combined(const Region& other, CellRect frame, Combine combine) const;
    Region transposed() const;
    static Bits lowBits(int count) { return count >= bitsPerWord ? ~Bits{} : (Bits{1} << count) - 1; }
    void assign(CellRect cells, bool inside);

    CellRect m_frame;
    int m_stride = 0;
    Shared<std::vector<Bits>> m_words;
};

} // namespace scrollwork
