#include "widgets/controls/form_dialog.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

namespace scrollwork {
namespace {

/// While it has the focus, letters find an item and do not change the tool.
class NameBox : public QComboBox {
protected:
    bool event(QEvent* event) override {
        if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
            key && !(key->modifiers() & ~Qt::ShiftModifier) && key->text().size() == 1 && key->text()[0].isLetter()) {
            event->accept();
            return true;
        }
        return QComboBox::event(event);
    }
};

} // namespace

FormDialog::FormDialog(const QString& title, QWidget* parent, const QString& okText)
    : QDialog(parent), m_form(new QFormLayout),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setMinimumWidth(340);
    if (!okText.isEmpty())
        m_buttons->button(QDialogButtonBox::Ok)->setText(okText);
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 12);
    layout->addLayout(m_form, 1);
    layout->addSpacing(8);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::setVisible(bool visible) {
    // The buttons were made before the fields, so they would come first for Tab and for the first focus.
    QWidget* last = nullptr;
    for (QWidget* field : visible ? findChildren<QWidget*>() : QList<QWidget*>()) {
        if (!(field->focusPolicy() & Qt::TabFocus) || field->focusProxy() || field->window() != this ||
            m_buttons->isAncestorOf(field))
            continue;
        if (!focusWidget() && field->isEnabled())
            field->setFocus();
        last = field;
    }
    for (QWidget* button : m_buttons->buttons())
        if (last)
            setTabOrder(std::exchange(last, button), button);
    QDialog::setVisible(visible);
}

void FormDialog::setAcceptable(bool acceptable) {
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(acceptable);
}

bool FormDialog::execAsEdit(Document& document, const Document::Edit& change) {
    QTimer preview;
    preview.setSingleShot(true);
    connect(&preview, &QTimer::timeout, this, [&] { document.draftEdit(change); });
    const auto previewSoon = [&preview] { preview.start(40); };
    for (const QComboBox* box : findChildren<QComboBox*>())
        connect(box, &QComboBox::currentIndexChanged, &preview, previewSoon);
    for (const QLineEdit* line : findChildren<QLineEdit*>())
        connect(line, &QLineEdit::textEdited, &preview, previewSoon);
    for (const QSpinBox* spin : findChildren<QSpinBox*>())
        connect(spin, &QSpinBox::valueChanged, &preview, previewSoon);
    for (const QAbstractButton* button : findChildren<QAbstractButton*>())
        connect(button, &QAbstractButton::toggled, &preview, previewSoon);

    const bool accepted = exec() == Accepted;
    preview.stop();
    if (accepted)
        document.edit(windowTitle(), change);
    else
        document.dropDraft();
    return accepted;
}

void showRow(QFormLayout& form, QWidget* field, bool shown) {
    if (shown == (form.indexOf(field) >= 0))
        return;
    if (!shown) {
        int row = 0;
        QFormLayout::ItemRole role = {};
        form.getWidgetPosition(field, &row, &role);
        field->setProperty("formPlace", QPoint(role, row));
        field->setProperty("formLabel", QVariant::fromValue(form.labelForField(field)));
    }
    const QPoint place = field->property("formPlace").toPoint();
    for (const auto& [widget, role] :
         {std::pair(field->property("formLabel").value<QWidget*>(), QFormLayout::LabelRole),
          std::pair(field, QFormLayout::ItemRole(place.x()))}) {
        if (!widget)
            continue;
        if (shown)
            form.setWidget(place.y(), role, widget);
        else
            form.removeWidget(widget);
        widget->setVisible(shown);
    }
}

void addOptionalRows(QFormLayout& form, const QList<QWidget*>& rows) {
    auto* column = new QVBoxLayout;
    column->setSpacing(form.verticalSpacing());
    form.addRow(column);
    for (QWidget* row : rows)
        column->addWidget(row);
}

QSpinBox* numberBox(int least, int most, int value, const QString& suffix) {
    auto* spin = new QSpinBox;
    spin->setRange(least, most);
    spin->setValue(value);
    spin->setSuffix(suffix);
    spin->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    return spin;
}

QComboBox* nameBox(const QString& name, int letters) {
    auto* box = new NameBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->setMinimumContentsLength(letters);
    box->setMaxVisibleItems(24);
    return box;
}

} // namespace scrollwork
