#pragma once

#include "widgets/painter/viewport.h"

#include <QAbstractScrollArea>

#include <optional>

namespace scrollwork {

/// A scroll area for pixel content, with all the usual ways to pan and zoom. Subclasses paint, and get the mouse events
/// that are not part of a pan.
class ZoomArea : public QAbstractScrollArea {
    Q_OBJECT

public:
    ZoomArea();

    const Viewport& view() const { return m_view; }
    PixelRect visiblePixels() const { return m_view.pixelsIn(viewport()->rect()); }

    PixelRect contentPixels() const { return PixelRect::at({}, m_content); }
    /// 1 is 100%, at which a pixel is the whole number of dots nearest to the screen's scale factor.
    double magnification() const { return m_view.zoom / actualSizeZoom(); }
    void setMagnification(double magnification) { zoomTo(magnification * actualSizeZoom()); }
    /// Goes through the usual magnifications, keeping what is under the pointer in place.
    void zoomBy(int steps);
    void zoomToFit();
    void centreOn(PixelPos pixel);
    /// Scrolls only if part of `area` is out of sight.
    void reveal(PixelRect area);
    /// Scrolls as little as possible to show `area` with a `margin` around it, given as a fraction of the window's
    /// size.
    void keepVisible(PixelRect area, double margin);
    void panBy(QPoint dots);

    void setWheelZooms(bool zooms) { m_wheelZooms = zooms; }

signals:
    void viewChanged();

protected:
    void setContent(PixelSize size, int tileSize);
    /// Lets the edges of the content be scrolled to the middle of the window.
    void setOverscroll(bool overscroll) { m_overscroll = overscroll; }
    void zoomTo(double zoom, std::optional<QPointF> fixedPoint = std::nullopt);
    double actualSizeZoom() const;
    bool wantsToPan() const { return m_spaceHeld || m_panFrom; }
    /// Chooses the zoom that suits the window, and sets m_fittedZoom. Each resize calls it until the user zooms.
    virtual void fit() {}

    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void scrollContentsBy(int, int) override;

    double m_fittedZoom = 0;

private:
    bool handlePan(QMouseEvent& event);
    void holdSpace(bool held);
    double fittingZoom() const;
    QSize windowDots() const;
    void scrollTo(QPoint scroll);

    Viewport m_view;
    PixelSize m_content{1, 1};
    bool m_overscroll = false;
    bool m_wheelZooms = false;
    bool m_spaceHeld = false;
    bool m_settingBars = false;
    int m_wheelAngle = 0;
    std::optional<QPoint> m_panFrom; ///< The dot of the content that the pan grabbed.
};

} // namespace scrollwork
