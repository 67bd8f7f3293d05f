#pragma once

#include "widgets/preview/playtest.h"

#include <QWidget>

#include <deque>

namespace scrollwork {

/// Shows how each frame of the preview is made.
class EngineView : public QWidget {
    Q_OBJECT

public:
    explicit EngineView(const Playtest& playtest);

    /// The last frame's work in words.
    QString summary() const;

    QSize sizeHint() const override { return {700, 260}; }
    QSize minimumSizeHint() const override { return {300, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Arrangement {
        double scale = 0;
        std::vector<QPoint> corners; ///< Empty if there is no room.
    };
    static constexpr int gap = 8;

    QString legend() const;
    /// Fits `count` pictures of one size into `area`, as large as they can be, with room for a caption above each.
    Arrangement arrange(QRect area, PixelSize picture, int count) const;
    /// Draws a bar for each count, the latest on the right. Returns false if there is no room.
    bool paintGraph(QPainter& painter, QRect area, const std::deque<int>& counts, int most) const;

    // The page-flip scroller, in page_view.cpp.
    /// Which of the ten cases ran, and what it drew.
    static QString describe(const PageScroller& pages);
    void paintPages(QPainter& painter, QRect area, const PageScroller& pages) const;
    void paintMemory(QPainter& painter, QRect area, const PageScroller& pages) const;

    // The half-screen scroller, in half_screen_view.cpp.
    void recordReload(const HalfScreenVideo& video);
    /// The latest reload, and the sprites.
    QString describe(const HalfScreenVideo& video) const;
    void paintHalfScreens(QPainter& painter, QRect area, const HalfScreenVideo& video) const;
    void paintMap(QPainter& painter, QRectF place, const HalfScreenVideo& video, int layer) const;

    const Playtest& m_playtest;
    std::deque<int> m_blits;  ///< Background tiles drawn in each of the latest frames.
    std::deque<int> m_copies; ///< Half-screens copied in each of the latest frames.
    HalfScreenWork m_lastReload;
    /// For each layer's resident half-screens, how many more frames each stays highlighted after a copy.
    std::array<std::array<int, gba::residentCount>, maxLayers> m_glow{};
};

} // namespace scrollwork
