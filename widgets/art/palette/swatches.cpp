#include "widgets/art/palette/swatches.h"

#include "widgets/controls/presses.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"
#include "widgets/view/overlay.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace scrollwork {

ColourView::ColourView(Document& document, PenSettings& pen) : m_document(document), m_pen(pen) {
    connect(&pen, &PenSettings::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::levelOpened, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.redrawsAllOf(m_document.levelId()))
            update();
    });
}

void ColourView::setTransparent(std::optional<std::uint8_t> index) {
    if (std::exchange(m_transparent, index) != index)
        update();
}

QBrush ColourView::brushOf(const Colours& colours, int index) const {
    return index == m_transparent ? chequerboard(3) : QBrush(QColor(rgbOf(colours[index])));
}

QColor ColourView::contrastWith(const QBrush& brush) {
    const QColor colour =
        brush.style() == Qt::SolidPattern && brush.color().alpha() > 127 ? brush.color() : themeColours().emptyCell;
    return qGray(colour.rgb()) < 140 ? Qt::white : Qt::black;
}

Swatches::Swatches(Document& document, PenSettings& pen) : ColourView(document, pen) {
    setAccessibleName(tr("Colours"));
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(columns * 8, columns * 6);
}

QRect Swatches::placeOf(int index) const {
    const auto corner = [this](int column, int row) {
        return QPoint(column * width() / columns, row * height() / columns);
    };
    const int column = index % columns;
    const int row = index / columns;
    return {corner(column, row), corner(column + 1, row + 1) - QPoint(1, 1)};
}

int Swatches::indexAt(QPointF point) const {
    const auto line = [](double at, int length) {
        return std::clamp((int(at + 1) * columns - 1) / length, 0, columns - 1);
    };
    return line(point.y(), height()) * columns + line(point.x(), width());
}

QString Swatches::describe(int index) const {
    return QString("%1 · %2").arg(index).arg(QColor(rgbOf(m_document.colours()[index])).name());
}

bool Swatches::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return ColourView::event(event);
    const auto& help = static_cast<QHelpEvent&>(*event);
    const int index = indexAt(help.pos());
    QToolTip::showText(help.globalPos(), describe(index), this, placeOf(index));
    return true;
}

void Swatches::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const Colours shown = m_document.colours();
    for (int index = 0; index < paletteSize; ++index)
        painter.fillRect(placeOf(index).adjusted(0, 0, -1, -1), brushOf(shown, index));

    // A corner marks each button's colour: the top left and the bottom right.
    painter.setPen(Qt::NoPen);
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton}) {
        const QRectF place = placeOf(m_pen.colourIndex(button)).adjusted(0, 0, -1, -1);
        const QPointF corner = button == Qt::LeftButton ? place.topLeft() : place.bottomRight();
        const double reach = button == Qt::LeftButton ? 8 : -6;
        painter.setBrush(contrastWith(brushOf(shown, m_pen.colourIndex(button))));
        painter.drawPolygon(QPolygonF({corner, corner + QPointF(reach, 0), corner + QPointF(0, reach)}));
    }
    if (hasFocus())
        paintOutline(painter, placeOf(m_pen.colourIndex()).adjusted(1, 1, -2, -2), markColour::outline);
}

void Swatches::mouseMoveEvent(QMouseEvent* event) {
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton})
        if (event->buttons() & button)
            m_pen.setColourIndex(button, std::uint8_t(indexAt(event->position())));
}

void Swatches::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton)
        emit doubleClicked();
}

int Swatches::stepOf(const QKeyEvent& event) {
    const CellPos step = arrowStep(event);
    return step.x + columns * step.y;
}

void Swatches::keyPressEvent(QKeyEvent* event) {
    const Qt::MouseButton button = event->modifiers() & Qt::ShiftModifier ? Qt::RightButton : Qt::LeftButton;
    const int index = m_pen.colourIndex(button) + stepOf(*event);
    if (index == m_pen.colourIndex(button))
        return ColourView::keyPressEvent(event);
    if (index >= 0 && index < paletteSize) {
        m_pen.setColourIndex(button, std::uint8_t(index));
        setAccessibleDescription(describe(index));
    }
}

PenColourButton::PenColourButton(Document& document, PenSettings& pen) : ColourView(document, pen) {
    setAccessibleName(tr("Colours in hand"));
    whenPressed(*this, [this] { emit clicked(); });
    setFixedHeight(fontMetrics().height() + 6);
    setMinimumWidth(fontMetrics().horizontalAdvance("R 255") * 2 + 20);
}

void PenColourButton::setFormat(PixelFormat format) {
    m_format = format;
    update();
}

void PenColourButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QRect chip(0, 0, width() / 2 - 2, height() - 1);
    for (const Qt::MouseButton button : {Qt::LeftButton, Qt::RightButton}) {
        const bool indexed = m_format == PixelFormat::Indexed;
        const Pixel pixel = m_pen.pixel(m_format, button);
        const QBrush brush = indexed ? brushOf(m_document.colours(), int(pixel)) : QColor::fromRgba(pixel);
        const QString value = indexed ? QString::number(pixel) : tr("%1%").arg(qRound(alphaOf(pixel) / 2.55));
        painter.fillRect(chip, chequerboard(3));
        painter.setPen(hasFocus() ? QPen(themeColours().accent, 3) : QPen(themeColours().line));
        painter.setBrush(brush);
        painter.drawRect(chip);
        painter.setPen(contrastWith(brush));
        painter.drawText(chip, Qt::AlignCenter, (button == Qt::LeftButton ? tr("L %1") : tr("R %1")).arg(value));
        chip.translate(width() / 2, 0);
    }
}

} // namespace scrollwork
