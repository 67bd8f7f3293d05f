#include "widgets/preview/frame_clock.h"

#include <cmath>

namespace scrollwork {

FrameClock::FrameClock(QObject* parent) : QObject(parent) {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &FrameClock::tick);
}

void FrameClock::setRate(double framesPerSecond) {
    if (std::exchange(m_rate, framesPerSecond) == framesPerSecond)
        return;
    m_counted = 0;
    m_elapsed.start();
    if (isRunning())
        schedule();
    else
        m_timer.stop();
}

void FrameClock::schedule() {
    m_timer.start(std::max(0, int(std::ceil((double(m_counted + 1) - elapsedFrames()) / m_rate * 1000))));
}

void FrameClock::tick() {
    const auto passed = qint64(elapsedFrames());
    const qint64 owed = passed - std::exchange(m_counted, passed);
    schedule();
    if (owed > 0)
        emit due(int(std::min(owed, qint64(m_rate / 4) + 1)));
}

} // namespace scrollwork
