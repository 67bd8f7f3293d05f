#include "core/play/timeline.h"

#include <bit>
#include <cstring>
#include <utility>

namespace scrollwork {

void Timeline::reset(const game::State& state) {
    *this = {};
    m_words = std::bit_cast<Words>(state);
}

void Timeline::record(const game::State& state, int kept) {
    m_changes.resize(m_applied);
    m_changeCounts.resize(m_frame - m_firstFrame);

    // Nearly all of a state stays as it is, so whole stretches are compared before their words are.
    constexpr std::size_t stretch = 128;
    const std::span<const std::byte> bytes = std::as_bytes(std::span(&state, 1));
    for (std::size_t first = 0; first < m_words.size(); first += stretch) {
        const std::size_t count = std::min(stretch, m_words.size() - first);
        if (std::memcmp(&m_words[first], &bytes[first * sizeof(Word)], count * sizeof(Word)) == 0)
            continue;
        for (std::size_t index = first; index < first + count; ++index) {
            Word word;
            std::memcpy(&word, &bytes[index * sizeof(Word)], sizeof(Word));
            if (word != m_words[index])
                m_changes.push_back({std::uint16_t(index), Word(word ^ std::exchange(m_words[index], word))});
        }
    }
    m_changeCounts.push_back(std::uint16_t(m_changes.size() - m_applied));

    for (++m_frame; m_frame - m_firstFrame > kept; ++m_firstFrame) {
        m_changes.erase(m_changes.begin(), m_changes.begin() + m_changeCounts.front());
        m_changeCounts.pop_front();
    }
    m_applied = m_changes.size();
}

game::State Timeline::seek(int frame) {
    frame = std::clamp(frame, firstFrame(), lastFrame());
    const std::size_t before = m_applied;
    for (; m_frame < frame; ++m_frame)
        m_applied += m_changeCounts[m_frame - m_firstFrame];
    for (; m_frame > frame; --m_frame)
        m_applied -= m_changeCounts[m_frame - 1 - m_firstFrame];

    const auto [first, last] = std::minmax(before, m_applied);
    std::for_each(m_changes.begin() + first, m_changes.begin() + last,
                  [this](Change change) { m_words[change.index] ^= change.flipped; });
    return std::bit_cast<game::State>(m_words);
}

} // namespace scrollwork
