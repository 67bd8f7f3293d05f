#include "widgets/view/zoom_area.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <cmath>

namespace scrollwork {
namespace {

constexpr double zoomSteps[] = {1 / 1024.0, 1 / 512.0, 1 / 256.0, 1 / 128.0, 1 / 64.0, 1 / 32.0, 1 / 16.0,
                                1 / 8.0,    3 / 16.0,  0.25,      0.375,     0.5,      0.75,     1,
                                2,          3,         4,         5,         6,        8,        12,
                                16,         24,        32,        48};
constexpr int largestCellDots = 1024;
constexpr int anglePerNotch = 120;

} // namespace

ZoomArea::ZoomArea() {
    setFrameShape(QFrame::NoFrame);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_view.dotsPerUnit = devicePixelRatio();
}

double ZoomArea::actualSizeZoom() const {
    return std::max(1.0, std::round(m_view.dotsPerUnit));
}

QSize ZoomArea::windowDots() const {
    return viewport()->size() * m_view.dotsPerUnit;
}

double ZoomArea::fittingZoom() const {
    const QSize room = (windowDots() - QSize(16, 16)).expandedTo({1, 1});
    const double zoom = std::min(double(room.width()) / m_content.width, double(room.height()) / m_content.height);
    return zoom > 1 ? std::floor(zoom) : zoom;
}

void ZoomArea::setContent(PixelSize size, int tileSize) {
    m_content = {std::max(1, size.width), std::max(1, size.height)};
    m_view.tileSize = tileSize;
    m_view.zoom = std::min(m_view.zoom, double(largestCellDots) / tileSize);
    scrollTo(m_view.scroll);
}

void ZoomArea::scrollTo(QPoint scroll) {
    const QScopedValueRollback setting(m_settingBars, true);
    const auto place = [&](QScrollBar* bar, int content, int window, int wanted) {
        const int margin = m_overscroll ? window / 2 : 0;
        bar->setRange(-margin, std::max(-margin, m_view.firstDotOf(content) - window + margin));
        bar->setPageStep(window);
        bar->setSingleStep(int(32 * m_view.dotsPerUnit));
        bar->setValue(wanted);
        return bar->value();
    };
    m_view.scroll = {place(horizontalScrollBar(), m_content.width, windowDots().width(), scroll.x()),
                     place(verticalScrollBar(), m_content.height, windowDots().height(), scroll.y())};
    viewport()->update();
    emit viewChanged();
}

void ZoomArea::scrollContentsBy(int, int) {
    if (!m_settingBars)
        scrollTo({horizontalScrollBar()->value(), verticalScrollBar()->value()});
}

void ZoomArea::panBy(QPoint dots) {
    scrollTo(m_view.scroll + dots);
}

void ZoomArea::centreOn(PixelPos pixel) {
    scrollTo({m_view.firstDotOf(pixel.x) - windowDots().width() / 2,
              m_view.firstDotOf(pixel.y) - windowDots().height() / 2});
}

void ZoomArea::reveal(PixelRect area) {
    if (visiblePixels().intersected(area) != area)
        centreOn(area.centre());
}

void ZoomArea::keepVisible(PixelRect area, double margin) {
    const PixelSize window = visiblePixels().size();
    const PixelPos room{int(window.width * margin), int(window.height * margin)};
    const QRect dots =
        m_view.dotsOf(PixelRect::spanning(area.corner() - room, PixelPos{area.right(), area.bottom()} + room)
                          .intersected(contentPixels())
                          .united(area));
    const auto overshoot = [](int first, int last, int length) {
        return last - first >= length ? (first + last - length) / 2
                                      : std::min(0, first) + std::max(0, last + 1 - length);
    };
    const QPoint by(overshoot(dots.left(), dots.right(), windowDots().width()),
                    overshoot(dots.top(), dots.bottom(), windowDots().height()));
    if (!by.isNull())
        panBy(by);
}

void ZoomArea::zoomTo(double zoom, std::optional<QPointF> fixedPoint) {
    const QPointF fixed = fixedPoint.value_or(QRectF(viewport()->rect()).center()) * m_view.dotsPerUnit;
    const QPointF pixel = (fixed + m_view.scroll) / m_view.zoom;
    m_view.zoom = std::clamp(zoom, std::min(fittingZoom() / 2, 0.25), double(largestCellDots) / m_view.tileSize);
    scrollTo((pixel * m_view.zoom - fixed).toPoint());
}

void ZoomArea::zoomBy(int steps) {
    double zoom = m_view.zoom;
    for (; steps > 0; --steps)
        zoom = *std::min(std::ranges::upper_bound(zoomSteps, zoom * 1.01), std::end(zoomSteps) - 1);
    for (; steps < 0; ++steps)
        zoom = *(std::max(std::ranges::lower_bound(zoomSteps, zoom * 0.99), std::begin(zoomSteps) + 1) - 1);
    const QPoint pointer = viewport()->mapFromGlobal(QCursor::pos());
    zoomTo(zoom,
           viewport()->underMouse() && viewport()->rect().contains(pointer) ? std::optional(pointer) : std::nullopt);
}

void ZoomArea::zoomToFit() {
    zoomTo(fittingZoom());
    centreOn(contentPixels().centre());
}

void ZoomArea::resizeEvent(QResizeEvent*) {
    scrollTo(m_view.scroll);
    if (m_view.zoom == m_fittedZoom)
        fit();
}

void ZoomArea::wheelEvent(QWheelEvent* event) {
    // Two-finger scrolling on a touchpad always pans; m_wheelZooms applies only to a real wheel.
    const bool touchpad =
        event->phase() != Qt::NoScrollPhase || event->deviceType() == QInputDevice::DeviceType::TouchPad;
    if (bool(event->modifiers() & Qt::ControlModifier) != (m_wheelZooms && !touchpad)) {
        m_wheelAngle += event->angleDelta().y();
        zoomBy(m_wheelAngle / anglePerNotch);
        m_wheelAngle %= anglePerNotch;
        return;
    }
    const QPoint units = touchpad && !event->pixelDelta().isNull() ? event->pixelDelta() : event->angleDelta() * 0.8;
    panBy(-(event->modifiers() & Qt::ShiftModifier && units.x() == 0 ? units.transposed() : units) *
          m_view.dotsPerUnit);
}

bool ZoomArea::handlePan(QMouseEvent& event) {
    const QPoint dot = (event.position() * m_view.dotsPerUnit).toPoint();
    const bool panButton = event.button() == Qt::MiddleButton || (m_spaceHeld && event.buttons() == Qt::LeftButton);
    if (event.type() == QEvent::MouseMove) {
        if (m_panFrom)
            scrollTo(*m_panFrom - dot);
        return m_panFrom.has_value();
    }
    if (event.type() != QEvent::MouseButtonRelease) {
        if (panButton && event.buttons() == event.button()) {
            m_panFrom = m_view.scroll + dot;
            viewport()->setCursor(Qt::ClosedHandCursor);
        }
        return m_panFrom.has_value();
    }
    if (!m_panFrom)
        return false;
    if (!event.buttons()) {
        m_panFrom.reset();
        holdSpace(m_spaceHeld);
    }
    return true;
}

bool ZoomArea::viewportEvent(QEvent* event) {
    if (m_view.dotsPerUnit != devicePixelRatio()) {
        m_view.dotsPerUnit = devicePixelRatio();
        scrollTo(m_view.scroll);
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove: {
        // Qt 6.4 rounds the position in the widget to whole units, which are coarser than dots on a scaled screen.
        const auto& mouse = static_cast<QMouseEvent&>(*event);
        const QPointF exact = viewport()->mapFrom(window(), mouse.scenePosition());
        QMouseEvent precise(mouse.type(), (exact - mouse.position()).manhattanLength() < 1.1 ? exact : mouse.position(),
                            mouse.scenePosition(), mouse.globalPosition(), mouse.button(), mouse.buttons(),
                            mouse.modifiers());
        const bool handled = handlePan(precise) || QAbstractScrollArea::viewportEvent(&precise);
        event->setAccepted(precise.isAccepted());
        return handled;
    }
    case QEvent::NativeGesture:
        if (const auto& gesture = static_cast<QNativeGestureEvent&>(*event);
            gesture.gestureType() == Qt::ZoomNativeGesture)
            zoomTo(m_view.zoom * (1 + gesture.value()), gesture.position());
        else if (gesture.gestureType() == Qt::EndNativeGesture && m_view.zoom > 1)
            zoomTo(std::round(m_view.zoom), gesture.position()); // Snap to a whole zoom.
        return true;
    default: break;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void ZoomArea::holdSpace(bool held) {
    m_spaceHeld = held;
    if (!m_panFrom)
        viewport()->setCursor(held ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void ZoomArea::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space)
        QAbstractScrollArea::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        holdSpace(true);
}

void ZoomArea::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        holdSpace(false);
}

void ZoomArea::focusOutEvent(QFocusEvent*) {
    holdSpace(false);
}

} // namespace scrollwork
