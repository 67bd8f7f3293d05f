#pragma once

#include "widgets/document/brush.h"
#include "widgets/fields/field_context.h"

#include <QWidget>

namespace scrollwork {

class FieldsForm;
class NameList;
class TypeForm;

/// The project's object types, and the settings and fields of one. Each edit is an undo step.
class TypesEditor : public QWidget {
    Q_OBJECT

public:
    TypesEditor(const FieldContext& context, Brush& brush);

    void showType(TypeId id);
    void addNewType();

signals:
    /// The user has chosen or made this type.
    void typeChosen(scrollwork::TypeId id);

private:
    void add(const QString& label, const ObjectType& type);
    void removeCurrent();
    void refresh();

    Document& m_document;
    TypeId m_current;
    std::vector<TypeId> m_listed;
    NameList* m_list;
    TypeForm* m_form;
    FieldsForm* m_fields;
    QWidget* m_remove;
};

} // namespace scrollwork
