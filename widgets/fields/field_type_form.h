#pragma once

#include "core/objects/type_edits.h"
#include "widgets/document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace scrollwork {

class NumberEdit;

/// Rows in a form that choose a field's kind, and its range, enum or class. It only emits a signal.
class FieldTypeForm : public QObject {
    Q_OBJECT

public:
    FieldTypeForm(Document& document, QFormLayout& form);

    /// No class that contains `owner` is offered.
    void present(const FieldType& type, TypeId owner = {});

signals:
    /// An enum or flags with no `choices` ask for a new enum.
    void edited(const scrollwork::FieldType& type);

private:
    void change(const std::function<void(FieldType&)>& edit);
    std::vector<const ObjectType*> classes() const;

    Document& m_document;
    QFormLayout& m_form;
    FieldType m_type;
    TypeId m_owner;
    QComboBox* m_kind;
    QCheckBox* m_isList;
    NumberEdit* m_least;
    NumberEdit* m_most;
    QWidget* m_range;
    QComboBox* m_choices;
    QComboBox* m_class;
};

QString nameOf(FieldKind kind);

/// Makes the edit as one undo step. If it loses values, it first says which and asks. False if the user declines.
bool editAskingFirst(Document& document, QWidget* parent, const QString& label,
                     const std::function<Losses(Project&)>& change);

} // namespace scrollwork
