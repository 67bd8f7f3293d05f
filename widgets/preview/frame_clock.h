#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace scrollwork {

/// Counts out frames at a fixed rate by the wall clock, however late or unevenly the event loop lets it speak.
class FrameClock : public QObject {
    Q_OBJECT

public:
    explicit FrameClock(QObject* parent = nullptr);

    /// 0 stops it, timer and all.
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
