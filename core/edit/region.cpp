#include "core/edit/region.h"

namespace scrollwork {

Region::Region(CellRect cells) : Region(within(cells)) {
    add(cells);
}

Region Region::within(CellRect frame) {
    Region region;
    if (frame.empty())
        return region;
    region.m_frame = frame;
    region.m_stride = ceilDiv(frame.width, bitsPerWord);
    region.m_words.edit().resize(std::size_t(region.m_stride) * frame.height);
    return region;
}

CellRect Region::bounds() const {
    CellRect found;
    const Bits* word = m_words->data();
    for (int y = m_frame.y; y < m_frame.bottom(); ++y)
        for (int x = m_frame.x; x < m_frame.right(); x += bitsPerWord, ++word)
            if (*word)
                found = found.united(
                    CellRect::fromEdges(x + std::countr_zero(*word), y, x + int(std::bit_width(*word)), y + 1));
    return found;
}

bool Region::empty() const {
    return std::ranges::all_of(*m_words, [](Bits word) { return word == 0; });
}

std::int64_t Region::count() const {
    std::int64_t cells = 0;
    for (const Bits word : *m_words)
        cells += std::popcount(word);
    return cells;
}

void Region::assign(CellRect cells, bool inside) {
    cells = cells.intersected(m_frame).moved(CellPos{} - m_frame.corner());
    Bits* words = m_words.edit().data();
    for (int y = cells.y; y < cells.bottom(); ++y)
        for (int x = cells.x; x < cells.right(); x += bitsPerWord - x % bitsPerWord) {
            const Bits run = lowBits(cells.right() - x) << x % bitsPerWord;
            Bits& word = words[std::size_t(y) * m_stride + x / bitsPerWord];
            word = inside ? word | run : word & ~run;
        }
}

void Region::addBits(CellPos start, Bits bits) {
    CellPos inside = start - m_frame.corner();
    if (unsigned(inside.y) >= unsigned(m_frame.height) || inside.x <= -bitsPerWord || inside.x >= m_frame.width)
        return;
    if (inside.x < 0)
        bits >>= -std::exchange(inside.x, 0);
    bits &= lowBits(m_frame.width - inside.x);
    Bits* word = &m_words.edit()[std::size_t(inside.y) * m_stride + inside.x / bitsPerWord];
    const int shift = inside.x % bitsPerWord;
    word[0] |= bits << shift;
    if (const Bits carried = shift ? bits >> (bitsPerWord - shift) : 0)
        word[1] |= carried;
}

Region Region::united(const Region& other) const {
    return build(m_frame.united(other.m_frame), [&](CellPos at) { return bitsFrom(at) | other.bitsFrom(at); });
}

Region Region::intersected(const Region& other) const {
    return build(m_frame.intersected(other.m_frame), [&](CellPos at) { return bitsFrom(at) & other.bitsFrom(at); });
}

Region Region::without(const Region& other) const {
    return build(m_frame, [&](CellPos at) { return bitsFrom(at) & ~other.bitsFrom(at); });
}

Region Region::moved(CellPos by) const {
    Region region = *this;
    region.m_frame = m_frame.moved(by);
    return region;
}

Region Region::turned(Flips flips, CellRect around) const {
    Region region = within(flips.turn(m_frame, around));
    forEachRun([&](CellPos start, int length) { region.add(flips.turn(CellRect::at(start, {length, 1}), around)); });
    return region;
}

Region Region::border() const {
    return build(m_frame.grown(1), [&](CellPos at) {
        Bits any = 0;
        Bits all = ~Bits{};
        forEachPoint(CellRect::at(at).grown(1), [&](CellPos near) {
            const Bits bits = bitsFrom(near);
            any |= bits;
            all &= bits;
        });
        return any & ~all;
    });
}

int Region::runLength(CellPos start) const {
    int length = 0;
    for (int ones = bitsPerWord; ones == bitsPerWord; length += ones)
        ones = std::countr_one(bitsFrom({start.x + length, start.y}));
    return length;
}

CellPos Region::runStart(CellPos cell) const {
    for (int ones = bitsPerWord; ones == bitsPerWord; cell.x -= ones)
        ones = std::countl_one(bitsFrom({cell.x - bitsPerWord, cell.y}));
    return cell;
}

} // namespace scrollwork
