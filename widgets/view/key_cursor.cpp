#include "widgets/view/key_cursor.h"

#include "widgets/theme/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

namespace scrollwork {
namespace {

CellPos cursorSteps(const QKeyEvent& event) {
    constexpr int leap = 8;
    const int key = event.key();
    return arrowStep(event) + CellPos{leap * ((key == Qt::Key_End) - (key == Qt::Key_Home)),
                                      leap * ((key == Qt::Key_PageDown) - (key == Qt::Key_PageUp))};
}

Qt::MouseButton buttonOfKey(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter ? Qt::LeftButton
           : key == Qt::Key_Q                            ? Qt::RightButton
                                                         : Qt::NoButton;
}

} // namespace

KeyCursor::KeyCursor(ZoomArea& area, Stride stride) : Overlay(&area), m_area(area), m_stride(stride) {
    // Queued, so that the area has dealt with the change first.
    connect(
        &area, &ZoomArea::viewChanged, this,
        [this] {
            if (m_active)
                send(QEvent::MouseMove);
        },
        Qt::QueuedConnection);
}

QString KeyCursor::instructions() {
    return tr("Arrows move, Enter clicks, Q right-clicks, Space begins and ends a drag, Escape leaves.");
}

void KeyCursor::start() {
    m_area.setFocus();
    m_active = true;
    m_modifiers = {};
    m_area.installEventFilter(this);
    m_area.viewport()->installEventFilter(this);

    const PixelRect seen = m_area.visiblePixels().intersected(m_area.contentPixels());
    if (!seen.contains(m_pixel)) {
        m_pixel = seen.centre();
        m_pixel = frame().centre();
    }
    moveTo(m_pixel);
}

void KeyCursor::stop() {
    releaseButton();
    m_active = false;
    m_area.removeEventFilter(this);
    m_area.viewport()->removeEventFilter(this);
    QEvent leave(QEvent::Leave);
    QCoreApplication::sendEvent(m_area.viewport(), &leave);
    m_area.viewport()->update();
}

bool KeyCursor::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::FocusOut: stop(); return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
        // An accidental move of the real mouse must not end a keyboard drag.
        if (event->spontaneous() && m_held)
            return true;
        if (event->spontaneous())
            stop();
        return false;
    case QEvent::Leave: return true;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: {
        auto& key = static_cast<QKeyEvent&>(*event);
        if (watched != &m_area)
            return false;
        if (key.key() == Qt::Key_Escape && m_held && event->type() == QEvent::KeyPress) {
            // The area gets the key, and cancels its drag.
            m_held = Qt::NoButton;
            m_area.viewport()->update();
            return false;
        }
        if (!claims(key))
            return false;
        key.accept();
        if (event->type() != QEvent::ShortcutOverride)
            follow(key);
        return true;
    }
    default: return false;
    }
}

bool KeyCursor::claims(const QKeyEvent& key) const {
    const bool quits = key.key() == Qt::Key_Q && key.modifiers() & Qt::ControlModifier;
    const bool changesLayer =
        key.modifiers() & Qt::ControlModifier && (key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown);
    return !quits && !changesLayer &&
           (cursorSteps(key) != CellPos{} || buttonOfKey(key.key()) || key.key() == Qt::Key_Space ||
            key.key() == Qt::Key_Escape);
}

void KeyCursor::follow(const QKeyEvent& key) {
    const bool pressed = key.type() == QEvent::KeyPress;
    m_modifiers = key.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier);
    if (const CellPos steps = cursorSteps(key); steps != CellPos{}) {
        if (!pressed)
            return;
        const bool fine = m_modifiers & Qt::AltModifier;
        const int stride = fine ? 1 : stridePixels();
        m_modifiers.setFlag(Qt::AltModifier, false);
        const PixelPos inStride = fine ? PixelPos{} : m_pixel - frame().corner();
        const PixelRect content = m_area.contentPixels();
        const PixelRect range{inStride.x, inStride.y, content.width - stride + 1, content.height - stride + 1};
        return moveTo(range.nearest(m_pixel + PixelPos{steps.x * stride, steps.y * stride}));
    }
    if (key.isAutoRepeat())
        return;

    const Qt::MouseButton button = buttonOfKey(key.key());
    if (!pressed) {
        if (button && button == m_held)
            releaseButton();
    } else if (key.key() == Qt::Key_Escape) {
        stop();
    } else if (!m_held) {
        pressButton(button ? button : Qt::LeftButton);
    } else if (!button) {
        releaseButton();
    }
}

void KeyCursor::moveTo(PixelPos pixel) {
    m_pixel = m_area.contentPixels().nearest(pixel);
    // Any smaller, and neither the user nor the area could tell which cell is meant.
    constexpr double smallestFrameDots = 4;
    if (stridePixels() * m_area.view().zoom < smallestFrameDots)
        m_area.setMagnification(std::ceil(smallestFrameDots / stridePixels()));
    m_area.keepVisible(frame(), 0.1);
    send(QEvent::MouseMove);
    m_area.viewport()->update();
}

void KeyCursor::pressButton(Qt::MouseButton button) {
    moveTo(m_pixel);
    m_held = button;
    send(QEvent::MouseButtonPress, button);
}

void KeyCursor::releaseButton() {
    if (const Qt::MouseButton button = std::exchange(m_held, Qt::NoButton)) {
        send(QEvent::MouseButtonRelease, button);
        m_area.viewport()->update();
    }
}

void KeyCursor::send(QEvent::Type type, Qt::MouseButton button) {
    const QPointF place = m_area.view().toWidget(PixelRect::at(m_pixel)).center();
    QMouseEvent event(type, place, m_area.viewport()->mapToGlobal(place), button, m_held, m_modifiers);
    QCoreApplication::sendEvent(m_area.viewport(), &event);
}

void KeyCursor::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    if (!m_active)
        return;
    // Four arrowheads point at the place. They turn dark while a button is down.
    const QRectF area = view.toWidget(frame());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_held ? Qt::white : Qt::black, 1.5));
    painter.setBrush(m_held ? markColour::shadow : markColour::highlight);
    painter.translate(view.toWidget(PixelRect::at(m_pixel)).center());
    const double tip = area.width() / 2 + 3;
    for (int side = 0; side < 4; ++side) {
        painter.drawPolygon(QPolygonF({{tip, 0}, {tip + 9, -6}, {tip + 9, 6}}));
        painter.rotate(90);
    }
}

} // namespace scrollwork
