#include "widgets/art/pen_settings.h"

#include "core/model/true_colour.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/theme/theme.h"

#include <QColorDialog>
#include <QSpinBox>

namespace scrollwork {

PenSettings::PenSettings(Document& document) : QObject(&document), m_document(document) {
    const auto startWithWhite = [this, &document] {
        // Skips the fixed entries, so that the palette editor can change the colour.
        const int first = std::max(1, fixedEntryCount(document.project().target));
        m_colourIndices = {nearestIndex(document.colours(), {255, 255, 255}, first), 0};
        m_trueColours = {std::nullopt, 0};
        emit changed();
    };
    connect(&document, &Document::replaced, this, startWithWhite);
    startWithWhite();
}

void PenSettings::setColourIndex(Qt::MouseButton button, std::uint8_t index) {
    const bool hadTrueColour = std::exchange(m_trueColours[button == Qt::RightButton], std::nullopt).has_value();
    if (std::exchange(m_colourIndices[button == Qt::RightButton], index) != index || hadTrueColour)
        emit changed();
}

Pixel PenSettings::pixel(PixelFormat format, Qt::MouseButton button) const {
    if (format == PixelFormat::Indexed)
        return colourIndex(button);
    return m_trueColours[button == Qt::RightButton].value_or(colourOf(m_document.colours()[colourIndex(button)]));
}

void PenSettings::setPixel(PixelFormat format, Qt::MouseButton button, Pixel value) {
    if (format == PixelFormat::Indexed)
        return setColourIndex(button, std::uint8_t(value));
    m_trueColours[button == Qt::RightButton] = value;
    emit changed();
}

void PenSettings::chooseTrueColour(Qt::MouseButton button, QWidget* parent) {
    const QColor colour = QColorDialog::getColor(QColor::fromRgba(pixel(PixelFormat::TrueColour, button)), parent,
                                                 tr("Choose a Colour"), QColorDialog::ShowAlphaChannel);
    if (colour.isValid())
        setPixel(PixelFormat::TrueColour, button, colour.rgba());
}

void PenSettings::swapColours() {
    std::swap(m_colourIndices[0], m_colourIndices[1]);
    std::swap(m_trueColours[0], m_trueColours[1]);
    emit changed();
}

void PenSettings::setSize(int size) {
    m_size = std::clamp(size, 1, maxPenSize);
    emit changed();
}

QWidget* penSizeBox(PenSettings& pen) {
    QSpinBox* spin = numberBox(1, maxPenSize, pen.size(), PenSettings::tr(" px"));
    spin->setAccessibleName(PenSettings::tr("Pen size"));
    spin->setToolTip(PenSettings::tr("Pen size"));
    spin->setFocusPolicy(Qt::TabFocus);
    QObject::connect(spin, &QSpinBox::valueChanged, &pen, &PenSettings::setSize);
    QObject::connect(&pen, &PenSettings::changed, spin, [&pen, spin] { spin->setValue(pen.size()); });
    return spin;
}

QBrush chequerboard(int side) {
    QImage squares(2, 2, QImage::Format_RGB32);
    const QColor plain = themeColours().emptyCell;
    squares.fill(plain);
    for (const int corner : {0, 1})
        squares.setPixelColor(corner, corner, plain.lightness() < 128 ? plain.lighter(145) : plain.darker(115));
    return squares.scaled(2 * side, 2 * side);
}

} // namespace scrollwork
