#include "core/paint/region.h"

#include <array>
#include <functional>

namespace scrollwork {
namespace {

/// For a power of two: the lower `width` bits of every group of twice as many.
constexpr Region::Bits lowerHalves(int width) {
    return ~Region::Bits{} / ((Region::Bits{1} << width) + 1);
}

Region::Bits reversed(Region::Bits bits) {
    for (const int width : {32, 16, 8, 4, 2, 1})
        bits = (bits & lowerHalves(width)) << width | (bits >> width & lowerHalves(width));
    return bits;
}

/// Swaps the two quarters that lie off the diagonal, then does the same within every quarter.
void transpose(std::array<Region::Bits, Region::bitsPerWord>& square) {
    for (int width = Region::bitsPerWord / 2; width > 0; width /= 2) {
        const Region::Bits lower = lowerHalves(width);
        for (int first = 0; first < Region::bitsPerWord; first += 2 * width)
            for (int y = first; y < first + width; ++y) {
                const Region::Bits differing = (square[y] >> width ^ square[y + width]) & lower;
                square[y] ^= differing << width;
                square[y + width] ^= differing;
            }
    }
}

} // namespace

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
    for (int y = 0; y < m_frame.height; ++y) {
        const std::span row(&(*m_words)[std::size_t(y) * m_stride], m_stride);
        const auto first = std::ranges::find_if(row, std::identity());
        if (first == row.end())
            continue;
        const auto last = std::find_if(row.rbegin(), row.rend(), std::identity()).base() - 1;
        found =
            found.united(CellRect::fromEdges(int(first - row.begin()) * bitsPerWord + std::countr_zero(*first), y,
                                             int(last - row.begin()) * bitsPerWord + int(std::bit_width(*last)), y + 1)
                             .moved(m_frame.corner()));
    }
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

template <class Word, class Visit>
void Region::forEachInColumn(Word* words, CellRect inside, Visit visit) const {
    const int x = inside.x - m_frame.x;
    const int shift = x % bitsPerWord;
    const bool straddles = shift + inside.width > bitsPerWord;
    for (int y = inside.y; y < inside.bottom(); ++y)
        visit(y, words + std::size_t(y - m_frame.y) * m_stride + x / bitsPerWord, shift, straddles);
}

void Region::readColumn(CellPos start, std::span<std::uint32_t> rows) const {
    const CellRect inside = CellRect::at(start, {32, int(rows.size())}).intersected(m_frame);
    forEachInColumn(m_words->data(), inside, [&](int y, const Bits* word, int shift, bool straddles) {
        const Bits bits = word[0] >> shift | (straddles ? word[1] << (bitsPerWord - shift) : 0);
        rows[y - start.y] = std::uint32_t(bits << (inside.x - start.x));
    });
}

void Region::addColumn(CellPos start, std::span<const std::uint32_t> rows) {
    const CellRect inside = CellRect::at(start, {32, int(rows.size())}).intersected(m_frame);
    forEachInColumn(m_words.edit().data(), inside, [&](int y, Bits* word, int shift, bool straddles) {
        const Bits bits = rows[y - start.y] >> (inside.x - start.x) & lowBits(inside.width);
        word[0] |= bits << shift;
        if (straddles)
            word[1] |= bits >> (bitsPerWord - shift);
    });
}

Region Region::cutTo(CellRect frame) const {
    return frame == m_frame ? *this : build(frame, [this](CellPos at) { return bitsFrom(at); });
}

template <class Combine>
Region Region::combined(const Region& other, CellRect frame, Combine combine) const {
    Region result = cutTo(frame);
    const Region second = other.cutTo(frame);
    std::vector<Bits>& words = result.m_words.edit();
    std::ranges::transform(words, *second.m_words, words.begin(), combine);
    return result;
}

Region Region::united(const Region& other) const {
    if (m_frame.empty())
        return other;
    return combined(other, m_frame.united(other.m_frame), [](Bits own, Bits others) { return own | others; });
}

Region Region::intersected(const Region& other) const {
    return combined(other, m_frame.intersected(other.m_frame), [](Bits own, Bits others) { return own & others; });
}

Region Region::without(const Region& other) const {
    if (!m_frame.intersects(other.m_frame))
        return *this;
    return combined(other, m_frame, [](Bits own, Bits others) { return own & ~others; });
}

Region Region::moved(CellPos by) const {
    Region region = *this;
    region.m_frame = m_frame.moved(by);
    return region;
}

Region Region::transposed() const {
    Region region = within({m_frame.y, m_frame.x, m_frame.height, m_frame.width});
    for (int top = m_frame.y; top < m_frame.bottom(); top += bitsPerWord)
        for (int left = m_frame.x; left < m_frame.right(); left += bitsPerWord) {
            std::array<Bits, bitsPerWord> square;
            for (int y = 0; y < bitsPerWord; ++y)
                square[y] = bitsFrom({left, top + y});
            transpose(square);
            for (int x = 0; x < bitsPerWord; ++x)
                region.addBits({top, left + x}, square[x]);
        }
    return region;
}

Region Region::turned(Flips flips, CellRect around) const {
    const Region source = flips.diagonal ? transposed() : *this;
    const CellRect frame = flips.turn(m_frame, around);
    const Flips mirrors{flips.horizontal, flips.vertical};
    return build(frame, [&](CellPos at) {
        const CellPos from = source.m_frame.corner() + mirrors.source(at - frame.corner(), frame.size());
        return flips.horizontal ? reversed(source.bitsFrom(from - CellPos{bitsPerWord - 1, 0})) : source.bitsFrom(from);
    });
}

template <class Rule>
Region Region::fromNeighbours(Rule rule) const {
    const Region padded = cutTo(m_frame.grown(1));
    Region result = within(padded.m_frame);
    const std::vector<Bits>& words = *padded.m_words;
    const int stride = padded.m_stride;
    std::vector<Bits> any(stride + 2);
    std::vector<Bits> all(stride + 2);
    for (int y = 0; y < padded.m_frame.height; ++y) {
        const Bits* row = &words[std::size_t(y) * stride];
        const Bits* above = y > 0 ? row - stride : row;
        const Bits* below = y + 1 < padded.m_frame.height ? row + stride : row;
        for (int word = 0; word < stride; ++word) {
            any[word + 1] = above[word] | row[word] | below[word];
            all[word + 1] = above[word] & row[word] & below[word];
        }
        constexpr int last = bitsPerWord - 1;
        const auto left = [](const Bits* word) { return word[0] << 1 | word[-1] >> last; };
        const auto right = [](const Bits* word) { return word[0] >> 1 | word[1] << last; };
        Bits* out = &result.m_words.edit()[std::size_t(y) * stride];
        for (int word = 1; word <= stride; ++word)
            out[word - 1] = rule(left(&any[word]) | any[word] | right(&any[word]),
                                 left(&all[word]) & all[word] & right(&all[word]));
    }
    return result;
}

Region Region::grown() const {
    return fromNeighbours([](Bits any, Bits) { return any; });
}

Region Region::border() const {
    return fromNeighbours([](Bits any, Bits all) { return any & ~all; });
}

int Region::runLength(CellPos start) const {
    int length = 0;
    for (int ones = bitsPerWord; ones == bitsPerWord; length += ones)
        ones = std::countr_one(bitsFrom({start.x + length, start.y}));
    return length;
}

} // namespace scrollwork
