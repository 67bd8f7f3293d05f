#pragma once

#include "core/art/pen.h"
#include "widgets/document/document.h"

namespace scrollwork {

/// The two colours on the two mouse buttons and the nib's size, which all the art editors share.
class PaintBox : public QObject {
    Q_OBJECT

public:
    explicit PaintBox(Document& document);

    /// Any button but the right one has the left one's.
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

/// Whether a click with these keys takes up a colour. Desktops often keep Alt+click for themselves.
inline bool picksColour(Qt::KeyboardModifiers modifiers) {
    return modifiers & (Qt::AltModifier | Qt::ControlModifier);
}

/// Shows where a picture is transparent.
QBrush chequers(int side = 6);

} // namespace scrollwork
