#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace scrollwork {

/// Counts frames at a fixed wall-clock rate, however late or unevenly its timer fires.
class FrameClock : public QObject {
    Q_OBJECT

public:
    explicit FrameClock(QObject* parent = nullptr);

    /// 0 stops the clock and its timer.
    void setRate(double framesPerSecond);
    bool isRunning() const { return m_rate > 0; }

signals:
    /// At least one. A stall of over a quarter of a second is not made up for, so that play does not leap ahead.
    void due(int frames);

private:
    void tick();
    void schedule();
    double elapsedFrames() const { return double(m_elapsed.nsecsElapsed()) * 1e-9 * m_rate; }

    QTimer m_timer{this};
    QElapsedTimer m_elapsed;
    double m_rate = 0;
    qint64 m_counted = 0;
};

} // namespace scrollwork
