#pragma once

#include "core/model/progress.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QtConcurrentRun>

#include <functional>
#include <memory>
#include <optional>

namespace scrollwork {

/// Keeps an answer up to date on another thread. Each request cancels the one before, and only the answer to the latest
/// is delivered, on the thread that owns this.
template <class Answer>
class LatestJob {
public:
    /// Must hold copies of all that it reads.
    using Job = std::function<Answer(Progress&)>;

    /// A job starts only once no other has been requested for `quietMilliseconds`.
    LatestJob(int quietMilliseconds, std::function<void(Answer)> deliver) {
        m_quiet.setSingleShot(true);
        m_quiet.setInterval(quietMilliseconds);
        QObject::connect(&m_quiet, &QTimer::timeout, [this] { startIfIdle(); });
        QObject::connect(&m_running, &QFutureWatcherBase::finished, [this, deliver = std::move(deliver)] {
            m_busy = false;
            if (std::optional<Answer> answer = m_running.result(); answer && !m_waiting)
                deliver(std::move(*answer));
            else if (!m_quiet.isActive())
                startIfIdle();
        });
    }
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;
    ~LatestJob() {
        m_progress->cancel();
        m_running.waitForFinished();
    }

    void request(Job job) {
        m_waiting = std::move(job);
        m_progress->cancel();
        m_quiet.start();
    }

private:
    void startIfIdle() {
        if (m_busy || !m_waiting)
            return;
        m_busy = true;
        m_progress = std::make_shared<Progress>();
        m_running.setFuture(
            QtConcurrent::run([job = std::exchange(m_waiting, {}), progress = m_progress]() -> std::optional<Answer> {
                try {
                    return job(*progress);
                } catch (const Cancelled&) {
                    return std::nullopt;
                }
            }));
    }

    Job m_waiting;
    bool m_busy = false;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QTimer m_quiet;
    QFutureWatcher<std::optional<Answer>> m_running;
};

} // namespace scrollwork
