#pragma once

#include "widgets/fields/field_context.h"

#include <QWidget>

namespace scrollwork {

/// Shows and edits one value. It only emits a signal; its owner edits the project and calls present().
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// `name` is what a screen reader calls it.
    static ValueEditor* make(const FieldContext& context, const FieldType& type, const QString& name);

    ValueEditor(FieldContext context, const FieldType& type, const QString& name);

    /// No value stands for several that differ.
    void present(std::optional<Value> value, ValueHome home);
    /// Whether it needs the whole width of a form.
    virtual bool isWide() const { return false; }

signals:
    void edited(const scrollwork::Value& value);

protected:
    virtual void refresh() = 0;

    const Project& project() const { return m_context.document.project(); }
    /// Null for several values, or for one of another shape.
    template <class T>
    const T* shown() const {
        return m_value ? m_value->as<T>() : nullptr;
    }
    /// What to show in place of a value.
    QString placeholder() const { return m_value ? tr("None") : tr("Several"); }
    void fillWith(const QList<QWidget*>& row);

    FieldContext m_context;
    FieldType m_type;
    std::optional<Value> m_value;
    ValueHome m_home;
};

/// In nested_editors.cpp.
ValueEditor* makeListEditor(const FieldContext& context, const FieldType& type, const QString& name);
ValueEditor* makeClassEditor(const FieldContext& context, const FieldType& type, const QString& name);
/// In place_editors.cpp.
ValueEditor* makePointEditor(const FieldContext& context, const FieldType& type, const QString& name);
ValueEditor* makeReferenceEditor(const FieldContext& context, const FieldType& type, const QString& name);

} // namespace scrollwork
