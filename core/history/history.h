#pragma once

#include "core/model/project.h"

#include <cstddef>
#include <deque>
#include <string>

namespace scrollwork {

/// Undo and redo as a list of whole projects. They share what they have in common, so no edit needs an inverse.
class History {
public:
    struct Step {
        Project project;
        std::string label; ///< Of the edit that led to it.
        LevelId level;     ///< The one that was open when it was made.
        std::size_t bytes = 0;
    };

    static constexpr std::size_t defaultByteBudget = std::size_t{512} << 20;

    /// Past the budget the oldest steps are forgotten, but the newest edit can always be undone.
    explicit History(Project start, std::size_t byteBudget = defaultByteBudget);

    const Project& current() const { return m_steps[m_position].project; }
    const std::deque<Step>& steps() const { return m_steps; }
    int position() const { return m_position; }
    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position + 1 < int(m_steps.size()); }

    /// Drops the steps that were undone, and adds one.
    void push(Project project, std::string label, LevelId level);
    void goTo(int position);

private:
    std::deque<Step> m_steps;
    int m_position = 0;
    std::size_t m_bytes = 0;
    std::size_t m_byteBudget;
};

} // namespace scrollwork
