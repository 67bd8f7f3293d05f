#pragma once

#include "core/art/pen.h"
#include "widgets/document/document.h"

namespace scrollwork {

/// The colours of the left and right mouse buttons and the pen size, shared by all art editors.
class PenSettings : public QObject {
    Q_OBJECT

public:
    explicit PenSettings(Document& document);

    /// Any button but the right one counts as the left.
    std::uint8_t colourIndex(Qt::MouseButton button = Qt::LeftButton) const {
        return m_colourIndices[button == Qt::RightButton];
    }
    void setColourIndex(Qt::MouseButton button, std::uint8_t index);
    /// What the button draws in a picture of that format. In true colour it is the palette entry's colour, until
    /// another is set.
    Pixel pixel(PixelFormat format, Qt::MouseButton button = Qt::LeftButton) const;
    void setPixel(PixelFormat format, Qt::MouseButton button, Pixel value);
    /// Asks the user for any colour and opacity.
    void chooseTrueColour(Qt::MouseButton button, QWidget* parent);
    void swapColours();

    int size() const { return m_size; }
    void setSize(int size);

signals:
    void changed();

private:
    const Document& m_document;
    std::array<std::uint8_t, 2> m_colourIndices{};
    std::array<std::optional<Pixel>, 2> m_trueColours;
    int m_size = 1;
};

QWidget* penSizeBox(PenSettings& pen);

/// Whether a click with these modifiers picks a colour. Ctrl counts, since desktops often reserve Alt+click.
inline bool picksColour(Qt::KeyboardModifiers modifiers) {
    return modifiers & (Qt::AltModifier | Qt::ControlModifier);
}

/// The background for transparent pixels.
QBrush chequerboard(int side = 6);

} // namespace scrollwork
