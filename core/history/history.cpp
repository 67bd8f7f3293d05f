#include "core/history/history.h"

#include "core/model/diff.h"

namespace scrollwork {

History::History(Project start, std::size_t byteBudget) : m_byteBudget(byteBudget) {
    m_steps.push_back({.project = std::move(start)});
}

void History::push(Project project, std::string label, LevelId level) {
    for (; canRedo(); m_steps.pop_back())
        m_bytes -= m_steps.back().bytes;

    // A step's cost is the memory kept to undo it.
    const std::size_t bytes = extraBytes(current(), project);
    m_steps.push_back({std::move(project), std::move(label), level, bytes});
    m_bytes += bytes;
    while (m_bytes > m_byteBudget && m_steps.size() > 2) {
        m_steps.pop_front();
        m_bytes -= std::exchange(m_steps.front().bytes, 0);
    }
    m_position = int(m_steps.size()) - 1;
}

void History::goTo(int position) {
    m_position = std::clamp(position, 0, int(m_steps.size()) - 1);
}

} // namespace scrollwork
