#pragma once

#include "core/art/pen.h"
#include "widgets/document/document.h"

namespace scrollwork {

/// The colours of the left and right mouse buttons and the pen size, shared by all art editors.
class PaintBox : public QObject {
    Q_OBJECT

public:
    explicit PaintBox(Document& document);

    /// Any button but the right one counts as the left.
    std::uint8_t ink(Qt::MouseButton button = Qt::LeftButton) const { return m_inks[button == Qt::RightButton]; }
    void setInk(Qt::MouseButton button, std::uint8_t index);
    void swapInks();

    int nib() const { return m_nib; }
    void setNib(int nib);

signals:
    void changed();

private:
    std::array<std::uint8_t, 2> m_inks{};
    int m_nib = 1;
};

QWidget* penSizeBox(PaintBox& box);

/// Whether a click with these modifiers picks a colour. Ctrl works too, since desktops often reserve Alt+click.
inline bool picksColour(Qt::KeyboardModifiers modifiers) {
    return modifiers & (Qt::AltModifier | Qt::ControlModifier);
}

/// The background for transparent pixels.
QBrush chequers(int side = 6);

} // namespace scrollwork
