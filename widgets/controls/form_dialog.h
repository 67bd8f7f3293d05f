#pragma once

#include "core/model/catalogue.h"
#include "widgets/document/document.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>

class QDialogButtonBox;
class QSpinBox;

namespace scrollwork {

/// Labelled rows over OK and Cancel.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, QWidget* parent, const QString& okText = {});

    template <class Field>
    Field* addRow(const QString& label, Field* field) {
        m_form->addRow(label, field);
        if (field->accessibleName().isEmpty())
            field->setAccessibleName(QString(label).remove('&'));
        return field;
    }
    QFormLayout& form() { return *m_form; }
    void setAcceptable(bool acceptable);
    void setVisible(bool visible) override;

    /// Shows the dialog, and the result of `change` as a draft whenever a field changes. OK makes it one undo step.
    bool execAsEdit(Document& document, const Document::Edit& change);

private:
    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
};

/// Qt 6.4 writes past an array if a form has both a hidden row and a label that wraps. So hide rows with this, which
/// takes them out. A hidden row keeps its number, so add no rows above it.
void showRow(QFormLayout& form, QWidget* field, bool shown);
/// For the same reason, add widgets that hide themselves with this.
void addOptionalRows(QFormLayout& form, const QList<QWidget*>& rows);

QSpinBox* numberBox(int least, int most, int value, const QString& suffix = {});

/// A combo box that is at least `letters` wide, whatever its items, and does not take the focus on a click.
QComboBox* nameBox(const QString& name, int letters = 5);

/// Lists the catalogue's items by name, after `none` if that is given. Each entry's data is its id.
template <class T>
void listNames(QComboBox& box, const Catalogue<T>& catalogue, Id<T> current, const QString& none = {}) {
    box.clear();
    if (!none.isEmpty())
        box.addItem(none, 0);
    for (const T& item : catalogue)
        box.addItem(QString::fromStdString(item.name), item.id.value);
    box.setCurrentIndex(box.findData(current.value));
}

template <class T>
QComboBox* catalogueBox(const Catalogue<T>& catalogue, Id<T> current) {
    auto* box = new QComboBox;
    listNames(*box, catalogue, current);
    return box;
}

template <class T>
Id<T> chosenId(const QComboBox* box) {
    return {box->currentData().toInt()};
}

} // namespace scrollwork
