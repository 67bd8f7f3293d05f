#pragma once

#include "widgets/fields/field_context.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace scrollwork {

class EnumForm;
class FieldRows;
class FieldTypeForm;
class NameList;

/// An object type's list of fields, and all about one of them.
class FieldsForm : public QWidget {
    Q_OBJECT

public:
    explicit FieldsForm(const FieldContext& context);

    void present(TypeId id);

private:
    const Fields& fields() const { return m_document.project().types[m_id].fields; }
    QWidget* makeDetails();
    void addField();
    void rename(int row, const QString& name);
    void retype(FieldType type);
    void change(const std::function<void(Field&)>& edit);

    Document& m_document;
    TypeId m_id;
    int m_row = 0;
    NameList* m_list;
    QWidget* m_remove;
    QLabel* m_advice;
    QLineEdit* m_name;
    FieldTypeForm* m_type = nullptr;
    QCheckBox* m_required;
    FieldRows* m_default;
    EnumForm* m_enum;
    QWidget* m_details;
};

} // namespace scrollwork
