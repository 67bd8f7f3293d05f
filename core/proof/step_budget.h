#pragma once

#include "core/model/progress.h"

namespace scrollwork::proof {

/// Limits the work of one stage of a proof. It counts player steps, not time, so that a verdict is the same on every
/// machine.
class StepBudget {
public:
    StepBudget(std::int64_t steps, Progress& progress) : m_whole(steps), m_progress(progress) {}

    /// Throws Cancelled when the proof is no longer wanted.
    void spend(int steps) {
        m_spent += steps;
        if (m_spent >= m_nextReport) {
            m_nextReport = m_spent + 4096;
            m_progress.report(m_spent, m_whole);
        }
    }
    bool usedUp() const { return m_spent >= m_whole; }

private:
    std::int64_t m_whole;
    std::int64_t m_spent = 0;
    std::int64_t m_nextReport = 0;
    Progress& m_progress;
};

} // namespace scrollwork::proof
