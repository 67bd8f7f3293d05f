#include "widgets/canvas/canvas.h"

#include <QKeyEvent>

namespace scrollwork {

std::optional<PixelPos> Canvas::pointer() const {
    return m_position ? std::optional(view().pixelAt(*m_position)) : std::nullopt;
}

PixelPos Canvas::offsetFor(const Overlay* overlay) const {
    return overlay && overlay->worksInLayer() ? m_layerOffset : PixelPos();
}

Pointer Canvas::pointerFor(const Overlay* overlay) const {
    const PixelPos pixel = pointer().value_or(PixelPos{}) - offsetFor(overlay);
    return {.pixel = pixel,
            .cell = cellAt(pixel, view().tileSize),
            .button = m_button,
            .modifiers = m_modifiers,
            .hitRadius = handleUnits * view().dotsPerUnit / view().zoom};
}

void Canvas::followPointer() {
    if (m_dragging)
        m_dragging->drag(pointerFor(m_dragging));
    else
        refreshGhost();
    if (m_position)
        emit pointOfInterestChanged(*pointer());
}

void Canvas::refreshGhost() {
    const bool points = m_position && !wantsToPan();
    if (m_dragging)
        return emit pointerMoved(pointerFor(m_tool).cell);

    Overlay* handler = nullptr;
    std::optional<Qt::CursorShape> cursor;
    for (Overlay* overlay : overlays()) {
        const std::optional<Pointer> pointer = points ? std::optional(pointerFor(overlay)) : std::nullopt;
        overlay->hover(handler && overlay == m_tool ? std::nullopt : pointer);
        if (pointer && !handler && (cursor = overlay->cursorAt(*pointer)))
            handler = overlay;
    }
    if (points)
        viewport()->setCursor(cursor.value_or(Qt::ArrowCursor));
    const bool showsGhost = points && m_tool && (!handler || handler == m_tool) && !m_document.hasDraft();
    show((showsGhost ? m_tool->ghost(pointerFor(m_tool)) : std::nullopt).value_or(m_document.project()));
    emit pointerMoved(m_position ? std::optional(pointerFor(m_tool).cell) : std::nullopt);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (m_dragging) {
        if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)
            cancelDrag();
        return;
    }
    if (event->buttons() != event->button())
        return;
    m_position = event->position();
    m_modifiers = event->modifiers();
    m_button = event->button();
    show(m_document.project());
    for (Overlay* overlay : overlays())
        if (overlay->press(pointerFor(overlay))) {
            m_dragging = overlay;
            break;
        }
    if (!m_dragging)
        m_button = Qt::NoButton;
    emit pointOfInterestChanged(view().pixelAt(event->position()));
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    m_position = event->position();
    m_modifiers = event->modifiers();
    if (m_dragging && !viewport()->rect().contains(m_position->toPoint()) && !m_edgeScroll.isActive())
        m_edgeScroll.start();
    followPointer();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_dragging || event->button() != m_button)
        return;
    const bool moved = std::exchange(m_position, event->position()) != event->position();
    m_modifiers = event->modifiers();
    if (moved)
        m_dragging->drag(pointerFor(m_dragging));
    const Pointer pointer = pointerFor(m_dragging);
    m_button = Qt::NoButton;
    if (Overlay* overlay = std::exchange(m_dragging, nullptr))
        overlay->release(pointer);
    m_ghostRefresh.start(0);
}

void Canvas::cancelDrag() {
    m_button = Qt::NoButton;
    if (Overlay* overlay = std::exchange(m_dragging, nullptr))
        overlay->cancel();
    m_ghostRefresh.start(0);
}

void Canvas::scrollTowardsPointer() {
    const QPoint position = m_position.value_or(QPointF()).toPoint();
    const QPoint inside(std::clamp(position.x(), 0, viewport()->width()),
                        std::clamp(position.y(), 0, viewport()->height()));
    if (!m_dragging || position == inside)
        return m_edgeScroll.stop();
    panBy((position - inside) * view().dotsPerUnit / 4);
    followPointer();
}

bool Canvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::MouseMove) {
        const QPointF place = static_cast<QSinglePointEvent*>(event)->globalPosition();
        // Ignore the Enter event sent when a dialog closes under a pointer that has not moved.
        if (std::exchange(m_lastSeenOnScreen, place) != place && event->type() == QEvent::Enter)
            emit pointerEntered();
    }
    if (event->type() == QEvent::Leave && !m_dragging) {
        m_position.reset();
        refreshGhost();
    }
    if (event->type() == QEvent::MouseMove && wantsToPan())
        m_position = static_cast<QMouseEvent*>(event)->position();
    return ZoomArea::viewportEvent(event);
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = static_cast<QKeyEvent&>(*event);
        if ((m_dragging && key.key() == Qt::Key_Escape) || (m_tool && m_tool->wantsKey(key))) {
            event->accept();
            return true;
        }
    }
    return ZoomArea::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    if (m_dragging && event->key() == Qt::Key_Escape)
        cancelDrag();
    else if (m_tool && m_tool->wantsKey(*event))
        m_tool->keyPressed(*event);
    else if (event->key() == Qt::Key_Escape)
        emit escaped();
    else
        ZoomArea::keyPressEvent(event);
    followModifiers(*event);
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    ZoomArea::keyReleaseEvent(event);
    followModifiers(*event);
}

void Canvas::followModifiers(const QKeyEvent& event) {
    // Systems differ on whether a modifier key's own event includes it in modifiers().
    const std::pair<Qt::Key, Qt::KeyboardModifier> keys[] = {
        {Qt::Key_Shift, Qt::ShiftModifier}, {Qt::Key_Control, Qt::ControlModifier}, {Qt::Key_Alt, Qt::AltModifier}};
    for (const auto& [key, modifier] : keys)
        if (event.key() == key)
            m_modifiers.setFlag(modifier, event.type() == QEvent::KeyPress);
    if (m_position && !event.isAutoRepeat())
        followPointer();
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    // The release will never come if a dialog or another program takes over. What was drawn so far is kept.
    const bool takenOver = event->reason() == Qt::ActiveWindowFocusReason || event->reason() == Qt::PopupFocusReason;
    if (m_dragging && takenOver) {
        const Pointer pointer = pointerFor(m_dragging);
        m_button = Qt::NoButton;
        std::exchange(m_dragging, nullptr)->release(pointer);
    }
    m_modifiers = {};
    ZoomArea::focusOutEvent(event);
}

} // namespace scrollwork
