#pragma once

#include "core/model/progress.h"

#include <QThreadPool>
#include <QTimer>

namespace scrollwork {

/// Keeps a result up to date on a thread of its own. Each job cancels the one before, and only the latest one's result
/// is delivered, on the thread that owns this.
template <class Result>
class LatestJob {
public:
    /// Must hold copies of all that it reads.
    using Job = std::function<Result(Progress&)>;

    explicit LatestJob(std::function<void(Result)> deliver) : m_deliver(std::move(deliver)) {
        m_thread.setMaxThreadCount(1);
        m_delay.setSingleShot(true);
        QObject::connect(&m_delay, &QTimer::timeout, [this] { start(std::exchange(m_prepare, {})()); });
    }
    ~LatestJob() {
        cancel();
        m_thread.waitForDone();
    }

    /// Cancels the running job now, and starts this one unless another is requested within the delay.
    void request(int delayMilliseconds, Job job) {
        cancel();
        schedule(delayMilliseconds, [job = std::move(job)] { return job; });
    }
    /// The same, but the job is chosen only after the delay. If `prepare` gives none, the running one goes on.
    void schedule(int delayMilliseconds, std::function<Job()> prepare) {
        m_prepare = std::move(prepare);
        m_delay.start(delayMilliseconds);
    }
    void cancel() {
        if (m_running)
            std::exchange(m_running, nullptr)->cancel();
    }

    bool isScheduled() const { return m_delay.isActive(); }
    bool isRunning() const { return m_running != nullptr; }

    /// For a job to report early: calls `action` on the owner's thread, unless the job has been cancelled by then.
    void post(const Progress& job, std::function<void()> action) {
        QMetaObject::invokeMethod(&m_delay, [this, job = job.shared_from_this(), action = std::move(action)] {
            if (job == m_running)
                action();
        });
    }

private:
    void start(Job job) {
        if (!job)
            return;
        cancel();
        m_running = std::make_shared<Progress>();
        m_thread.start([this, job = std::move(job), progress = m_running] {
            try {
                progress->report(0, 1);
                post(*progress, [this, result = job(*progress)]() mutable {
                    m_running.reset();
                    m_deliver(std::move(result));
                });
            } catch (const Cancelled&) {
                // A later job has taken its place.
            }
        });
    }

    std::function<void(Result)> m_deliver;
    std::function<Job()> m_prepare;
    std::shared_ptr<Progress> m_running;
    QTimer m_delay;
    QThreadPool m_thread;
};

} // namespace scrollwork
