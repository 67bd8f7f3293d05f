#include "widgets/art/paint_box.h"

#include "core/art/palette_edits.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/theme/theme.h"

#include <QSpinBox>

namespace scrollwork {

PaintBox::PaintBox(Document& document) : QObject(&document) {
    const auto startWithWhite = [this, &document] {
        // Skips the fixed entries, so that the palette editor can change the colour.
        const int first = std::max(1, fixedEntryCount(document.project().target));
        m_inks = {nearestIndex(shownColours(document.project(), document.level()), {255, 255, 255}, first), 0};
        emit changed();
    };
    connect(&document, &Document::replaced, this, startWithWhite);
    startWithWhite();
}

void PaintBox::setInk(Qt::MouseButton button, std::uint8_t index) {
    if (std::exchange(m_inks[button == Qt::RightButton], index) != index)
        emit changed();
}

void PaintBox::swapInks() {
    std::swap(m_inks[0], m_inks[1]);
    emit changed();
}

void PaintBox::setNib(int nib) {
    m_nib = std::clamp(nib, 1, maxPenNib);
    emit changed();
}

QWidget* penSizeBox(PaintBox& box) {
    QSpinBox* spin = numberBox(1, maxPenNib, box.nib(), PaintBox::tr(" px"));
    spin->setAccessibleName(PaintBox::tr("Pen size"));
    spin->setToolTip(PaintBox::tr("Pen size"));
    spin->setFocusPolicy(Qt::TabFocus);
    QObject::connect(spin, &QSpinBox::valueChanged, &box, &PaintBox::setNib);
    QObject::connect(&box, &PaintBox::changed, spin, [&box, spin] { spin->setValue(box.nib()); });
    return spin;
}

QBrush chequers(int side) {
    QImage squares(2, 2, QImage::Format_RGB32);
    const QColor plain = themeColours().emptyCell;
    squares.fill(plain);
    for (const int corner : {0, 1})
        squares.setPixelColor(corner, corner, plain.lightness() < 128 ? plain.lighter(145) : plain.darker(115));
    return squares.scaled(2 * side, 2 * side);
}

} // namespace scrollwork
