#pragma once

#include "core/game/state.h"

#include <array>
#include <deque>

namespace scrollwork {

/// The rewind buffer: recent states, each stored as its difference from the one before. Seeking does not replay, so
/// edits to the project do not change past frames.
class Timeline {
public:
    /// Forgets everything, and makes `state` frame 0.
    void reset(const game::State& state);
    /// Makes `state` the frame after the current one, and the last. No more than `kept` frames stay before it.
    void record(const game::State& state, int kept);
    /// Makes the nearest frame that is kept the current one, and gives its state.
    game::State seek(int frame);

    int frame() const { return m_frame; }
    int firstFrame() const { return m_firstFrame; }
    int lastFrame() const { return m_firstFrame + int(m_changeCounts.size()); }

private:
    using Word = std::uint16_t;
    using Words = std::array<Word, sizeof(game::State) / sizeof(Word)>;

    /// Applying it twice undoes it.
    struct Change {
        std::uint16_t index;
        Word flipped;
    };

    Words m_words{};
    std::deque<Change> m_changes;
    std::deque<std::uint16_t> m_changeCounts; ///< For each frame after the first.
    std::size_t m_applied = 0;                ///< The changes that lead up to the current frame.
    int m_firstFrame = 0;
    int m_frame = 0;
};

} // namespace scrollwork
