#pragma once

#include "core/video/page_scroller.h"

#include <QCoreApplication>
#include <QPalette>
#include <QRect>

#include <deque>

class QPainter;

namespace scrollwork {

/// The engine view's picture of the page-flip scroller.
class PageView {
    Q_DECLARE_TR_FUNCTIONS(PageView)

public:
    void record(const PageWork& work);
    void paint(QPainter& painter, QRect area, const QPalette& palette, const PageScroller& pages,
               const Colours& colours) const;

    /// Which of the ten cases ran, and what it drew.
    static QString describe(const PageScroller& pages);

private:
    static QString caseName(const PageWork& work);
    static void paintMemory(QPainter& painter, QRect area, const QPalette& palette, const PageScroller& pages,
                            const Colours& colours);
    static void paintCases(QPainter& painter, QPoint corner, const QPalette& palette, const PageWork& work);
    void paintHistory(QPainter& painter, QRect area, const QPalette& palette, int fullRedraw) const;

    std::deque<int> m_history; ///< Background tiles drawn in each of the latest frames.
};

} // namespace scrollwork
