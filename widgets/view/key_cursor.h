#pragma once

#include "widgets/view/overlay.h"
#include "widgets/view/zoom_area.h"

#include <QEvent>

namespace scrollwork {

/// Emulates the mouse on a ZoomArea, so that every tool works from the keyboard with no code of its own. The arrows
/// move it, Enter and Q are the left and right buttons, and Space holds or releases the left one. Escape, the real
/// mouse or losing the focus turns it off.
class KeyCursor : public Overlay {
    Q_OBJECT

public:
    enum class Stride { ByCell, ByPixel };

    KeyCursor(ZoomArea& area, Stride stride);

    /// Turns it on, at its last position if that is visible, and gives the area the focus.
    void start();
    bool isActive() const { return m_active; }
    void setStartPosition(PixelPos pixel) { m_pixel = pixel; }
    static QString instructions();

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void stop();
    bool claims(const QKeyEvent& key) const;
    void follow(const QKeyEvent& key);
    void moveTo(PixelPos pixel);
    void pressButton(Qt::MouseButton button);
    void releaseButton();
    void send(QEvent::Type type, Qt::MouseButton button = Qt::NoButton);
    int stridePixels() const { return m_stride == Stride::ByCell ? m_area.view().tileSize : 1; }
    PixelRect frame() const { return pixelsOf(CellRect::at(cellAt(m_pixel, stridePixels())), stridePixels()); }

    ZoomArea& m_area;
    Stride m_stride;
    bool m_active = false;
    PixelPos m_pixel{-1, -1};
    Qt::MouseButton m_held = Qt::NoButton;
    Qt::KeyboardModifiers m_modifiers;
};

} // namespace scrollwork
