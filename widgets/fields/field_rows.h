#pragma once

#include "widgets/fields/value_editor.h"

class QToolButton;

namespace scrollwork {

class ElidedLabel;

struct FieldRow {
    /// A property has no default, but can be changed or removed. A stray is a value without a field; it can only be
    /// removed, which counts as an edit.
    enum class Kind { OfType, Property, Stray };

    Field field;
    std::optional<Value> value; ///< None for several that differ.
    Kind kind = Kind::OfType;
};

/// A labelled editor for each field. A value that differs from the default has a bold label and a button that resets
/// it. It only emits signals; its owner edits the project and calls present().
class FieldRows : public QWidget {
    Q_OBJECT

public:
    /// `prefix` goes before each name for a screen reader.
    explicit FieldRows(FieldContext context, QString prefix = {});

    /// Keeps its editors, and the focus, for as long as the fields are the same.
    void present(const std::vector<FieldRow>& rows, ValueHome home);
    /// Gives the keyboard to that field's value.
    void startEditing(const std::string& name);

signals:
    void edited(const scrollwork::Field& field, const scrollwork::Value& value);
    void changeWanted(const scrollwork::Field& property);
    void removalWanted(const scrollwork::Field& property);

private:
    struct Widgets {
        ElidedLabel* label;
        ValueEditor* editor;
        QToolButton* button;
    };

    void rebuild();
    QToolButton* buttonFor(std::size_t row, const QString& name);

    FieldContext m_context;
    QString m_prefix;
    std::vector<FieldRow> m_rows;
    Catalogue<EnumType> m_enums; ///< As the editors list them.
    QWidget* m_page = nullptr;
    std::vector<Widgets> m_widgets;
};

/// The one value that `valueAt` gives for every index below `count`, if it is one.
template <class ValueAt>
auto commonValue(std::size_t count, ValueAt valueAt) -> std::optional<std::decay_t<decltype(valueAt(0))>> {
    for (std::size_t index = 1; index < count; ++index)
        if (!(valueAt(index) == valueAt(0)))
            return std::nullopt;
    return valueAt(0);
}

} // namespace scrollwork
