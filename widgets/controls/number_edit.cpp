#include "widgets/controls/number_edit.h"

#include "widgets/view/overlay.h"

#include <QKeyEvent>

#include <cmath>

namespace scrollwork {

NumberEdit::NumberEdit(const QString& name) {
    setAccessibleName(name);
    setToolTip(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(32);
    connect(this, &QLineEdit::editingFinished, this, &NumberEdit::finish);
}

void NumberEdit::present(std::optional<double> number, const QString& placeholder) {
    constexpr int digits = 16;
    m_number = number;
    setText(number ? QString::number(*number, 'g', digits) : QString());
    setCursorPosition(0);
    setPlaceholderText(placeholder);
}

void NumberEdit::finish() {
    if (!isModified())
        return;
    bool isNumber = false;
    const QString typed = text().trimmed().replace(',', '.');
    const double number = typed.toDouble(&isNumber);
    present(m_number, placeholderText());
    if (typed.isEmpty())
        emit edited(std::nullopt);
    else if (isNumber && std::isfinite(number))
        emit edited(number);
}

void NumberEdit::keyPressEvent(QKeyEvent* event) {
    const int step = arrowStep(*event).y;
    if (step == 0)
        return QLineEdit::keyPressEvent(event);
    finish();
    emit edited(m_number.value_or(0) - step * (event->modifiers() & Qt::ShiftModifier ? 10 : 1));
}

} // namespace scrollwork
