#include "widgets/art/pixels/pixel_canvas.h"

#include <QMouseEvent>

namespace scrollwork {
namespace {

QString nameOfPixel(const Image& picture, PixelPos at) {
    return picture.isTrueColour() ? QColor::fromRgba(picture.pixel(at)).name(QColor::HexArgb)
                                  : QString::number(picture.at(at));
}

QString labelOfDrag(PixelTool tool) {
    switch (tool) {
    case PixelTool::Eraser: return PixelCanvas::tr("Erase pixels");
    case PixelTool::Fill: return PixelCanvas::tr("Fill pixels");
    case PixelTool::Replace: return PixelCanvas::tr("Replace colour");
    case PixelTool::Select: return PixelCanvas::tr("Move pixels");
    case PixelTool::Shift: return PixelCanvas::tr("Shift pixels");
    case PixelTool::Box: return PixelCanvas::tr("Set box");
    default: return PixelCanvas::tr("Draw pixels");
    }
}

} // namespace

Pen PixelCanvas::penFor(Qt::MouseButton button) const {
    return {.tool = m_options.tool,
            .colour = m_options.tool == PixelTool::Eraser ? erasePixel() : m_pen.pixel(format(), button),
            .brushSize = m_pen.size(),
            .filled = m_options.filled,
            .symmetric = m_options.symmetric,
            .pixelPerfect = m_options.pixelPerfect,
            .wraps = m_options.tiled,
            .selection = m_marquee ? std::optional(m_marquee->area()) : std::nullopt};
}

std::optional<PixelPos> PixelCanvas::pixelUnder(PixelPos pixel) const {
    if (m_options.tiled && !bounds().empty())
        return PixelPos{floorMod(pixel.x, bounds().width), floorMod(pixel.y, bounds().height)};
    return bounds().contains(pixel) ? std::optional(pixel) : std::nullopt;
}

void PixelCanvas::mousePressEvent(QMouseEvent* event) {
    const Qt::MouseButton button = event->button();
    if (m_drag)
        return cancelDrag();
    if (bounds().empty() || event->buttons() != button || (button != Qt::LeftButton && button != Qt::RightButton))
        return;

    const PixelPos pixel = view().pixelAt(event->position());
    const bool selecting = m_options.tool == PixelTool::Select;
    const PixelTool tool = picksColour(event->modifiers()) && !selecting ? PixelTool::Pick : m_options.tool;
    m_drag = {
        tool, button, pixel, m_image.picture, m_marquee, selecting && m_marquee && m_marquee->area().contains(pixel)};
    if (selecting && !m_drag->movesSelection)
        m_marquee.reset();
    if (!selecting && tool != PixelTool::Pick && tool != PixelTool::Box) {
        const bool joins = tool <= PixelTool::Eraser && event->modifiers() & Qt::ShiftModifier;
        m_drag->stroke.emplace(m_image.picture, penFor(button), joins ? m_lastDrawn.value_or(pixel) : pixel);
    }
    // A mere click neither selects one pixel nor shrinks the box to one.
    if (!selecting && tool != PixelTool::Box)
        dragTo(pixel, event->modifiers());
    updatePointer(pixel);
}

void PixelCanvas::mouseMoveEvent(QMouseEvent* event) {
    const PixelPos pixel = view().pixelAt(event->position());
    if (pixel == m_pointer)
        return;
    if (m_drag)
        dragTo(pixel, event->modifiers());
    updatePointer(pixel);
}

void PixelCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag || event->button() != m_drag->button)
        return;
    mouseMoveEvent(event);
    finishDrag();
}

void PixelCanvas::dragTo(PixelPos pixel, Qt::KeyboardModifiers modifiers) {
    Drag& drag = *m_drag;
    const PixelRect spanned = PixelRect::spanning(bounds().nearest(drag.from), bounds().nearest(pixel));
    if (drag.stroke) {
        drag.stroke->moveTo(pixel, modifiers & Qt::ShiftModifier);
        m_lastDrawn = pixel;
        draft(drag.stroke->picture());
    } else if (drag.movesSelection) {
        m_marquee = drag.marquee;
        draft(m_marquee->move(drag.picture, pixel - drag.from, modifiers & Qt::ControlModifier));
    } else if (drag.tool == PixelTool::Select) {
        m_marquee = marqueeOf(spanned);
    } else if (drag.tool == PixelTool::Box) {
        m_document.draftEdit([&](Project& project) { m_image.setBox(project, spanned); });
    } else if (const std::optional<PixelPos> own = pixelUnder(pixel)) {
        m_pen.setPixel(format(), drag.button, m_image.picture.pixel(*own));
    }
}

void PixelCanvas::updatePointer(std::optional<PixelPos> pixel) {
    m_pointer = pixel;
    const std::optional<PixelPos> own = pixel ? pixelUnder(*pixel) : std::nullopt;
    const bool selecting = m_options.tool == PixelTool::Select && m_marquee;
    if (!wantsToPan()) {
        const bool moves =
            m_options.tool == PixelTool::Shift || (selecting && pixel && m_marquee->area().contains(*pixel));
        viewport()->setCursor(moves ? Qt::SizeAllCursor : own ? Qt::CrossCursor : Qt::ArrowCursor);
    }
    const PixelRect measured = selecting ? m_marquee->area() : m_image.box;
    const PixelPos at = own.value_or(PixelPos{});
    if (pixel && (selecting || m_options.tool == PixelTool::Box))
        emit pointerInfoChanged(
            tr("%1, %2 · %3 × %4").arg(measured.x).arg(measured.y).arg(measured.width).arg(measured.height));
    else
        emit pointerInfoChanged(own ? tr("%1, %2 · colour %3").arg(at.x).arg(at.y).arg(nameOfPixel(m_image.picture, at))
                                    : QString());
    viewport()->update();
}

void PixelCanvas::draft(const Image& picture) {
    m_document.draftEdit([&](Project& project) { m_image.store(project, picture); });
}

void PixelCanvas::finishDrag() {
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt))
        m_document.commitDraft(m_image.labelFor(labelOfDrag(drag->tool)));
    viewport()->update();
}

void PixelCanvas::cancelDrag() {
    if (std::optional<Drag> drag = std::exchange(m_drag, std::nullopt)) {
        m_marquee = std::move(drag->marquee);
        m_document.dropDraft();
        viewport()->update();
    }
}

bool PixelCanvas::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !m_drag)
        updatePointer(std::nullopt);
    return ZoomArea::viewportEvent(event);
}

void PixelCanvas::keyPressEvent(QKeyEvent* event) {
    if (const CellPos step = arrowStep(*event); step == CellPos{})
        ZoomArea::keyPressEvent(event);
    else
        nudge({step.x, step.y});
}

void PixelCanvas::focusOutEvent(QFocusEvent* event) {
    // The release may never come now. What was drawn so far is kept.
    finishDrag();
    ZoomArea::focusOutEvent(event);
}

} // namespace scrollwork
