#pragma once

#include "core/video/half_screen_video.h"

#include <QCoreApplication>
#include <QPalette>
#include <QRect>

#include <deque>

class QPainter;

namespace scrollwork {

/// The engine view's picture of the half-screen scroller.
class HalfScreenView {
    Q_DECLARE_TR_FUNCTIONS(HalfScreenView)

public:
    void record(const HalfScreenVideo& video);
    void paint(QPainter& painter, QRect area, const QPalette& palette, const HalfScreenVideo& video,
               const Colours& colours) const;

    /// The latest reload, and the sprites.
    QString describe(const HalfScreenVideo& video) const;

private:
    void paintHistory(QPainter& painter, QRect area, const QPalette& palette, int layers) const;
    void paintMap(QPainter& painter, QRectF place, const HalfScreenVideo& video, int layer,
                  const Colours& colours) const;

    std::deque<int> m_history; ///< Half-screens copied in each of the latest frames.
    int m_lastCopied = 0;
    int m_lastExpanded = 0;
    /// For each layer's resident half-screens, how many more frames each stays highlighted after a copy.
    std::array<std::array<int, gba::residentCount>, maxLayers> m_glow{};
};

} // namespace scrollwork
