#include "core/objects/values.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/fields/field_rows.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace scrollwork {
namespace {

constexpr int nestingIndent = 10;

class ListEditor : public ValueEditor {
public:
    ListEditor(const FieldContext& context, const FieldType& type, const QString& name)
        : ValueEditor(context, type, name), m_name(name),
          m_earlier(
              iconButton("up", ValueEditor::tr("Show earlier items of %1").arg(name), this, [this] { turnPage(-1); })),
          m_later(
              iconButton("down", ValueEditor::tr("Show later items of %1").arg(name), this, [this] { turnPage(1); })) {
        const bool isPath = !type.isList;
        QToolButton* add = iconButton(
            isPath ? "target" : "add",
            (isPath ? ValueEditor::tr("Pick points for %1 in the level") : ValueEditor::tr("Add to %1")).arg(name),
            this, [this, isPath] { isPath ? pickPoints() : append(blankValue(project(), m_type.item())); });
        m_count->setWordWrap(false);
        m_column = new QVBoxLayout(this);
        m_column->setContentsMargins(nestingIndent, 0, 0, 0);
        m_column->setSpacing(2);
        m_column->addWidget(widgetRow({add, m_count, nullptr, m_earlier, m_later}));
    }

    bool isWide() const override { return true; }

private:
    /// A widget for each of thousands of items would take seconds to make.
    static constexpr int pageLength = 20;

    struct Row {
        QWidget* whole;
        ValueEditor* editor;
    };

    Value::List items() const { return shown<Value::List>() ? *shown<Value::List>() : Value::List(); }

    void change(const std::function<void(Value::List&)>& edit) {
        Value::List list = items();
        edit(list);
        emit edited({std::move(list)});
    }

    void append(const Value& item) {
        m_first = int(items().size()) / pageLength * pageLength;
        change([&](Value::List& list) { list.push_back(item); });
    }

    void pickPoints() {
        m_context.picker.pickPoint(this, m_home.origin, true, [this](Vertex point) { append(pointValue(point)); });
    }

    void turnPage(int by) {
        m_first += by * pageLength;
        refresh();
    }

    void addRow() {
        const int row = int(m_rows.size());
        const QString name = m_name + ' ' + QString::number(row + 1);
        ValueEditor* editor = make(m_context, m_type.item(), name);
        connect(editor, &ValueEditor::edited, this,
                [this, row](const Value& item) { change([&](Value::List& list) { list.at(m_first + row) = item; }); });
        QWidget* whole = widgetRow(
            {editor,
             iconButton("action-remove", ValueEditor::tr("Remove %1").arg(name), this,
                        [this, row] { change([&](Value::List& list) { list.erase(list.begin() + m_first + row); }); })},
            2);
        static_cast<QBoxLayout*>(whole->layout())->setStretchFactor(editor, 1);
        m_column->insertWidget(row, whole);
        m_rows.push_back({whole, editor});
    }

    void refresh() override {
        const Value::List list = items();
        const int count = int(list.size());
        m_first = std::clamp(m_first, 0, std::max(0, count - 1) / pageLength * pageLength);
        const int rows = std::min(pageLength, count - m_first);
        while (std::ssize(m_rows) < rows)
            addRow();
        // Spare rows are hidden, not deleted, since a row may be emitting a signal.
        for (int row = 0; row < std::ssize(m_rows); ++row) {
            m_rows[row].whole->setVisible(row < rows);
            if (row < rows)
                m_rows[row].editor->present(list[m_first + row], m_home);
        }
        m_count->setText(!m_value ? placeholder()
                         : count > pageLength
                             ? ValueEditor::tr("%1 to %2 of %3").arg(m_first + 1).arg(m_first + rows).arg(count)
                             : ValueEditor::tr("%n item(s)", nullptr, count));
        m_earlier->setVisible(m_first > 0);
        m_later->setVisible(m_first + rows < count);
    }

    QString m_name;
    QLabel* m_count = hintLabel();
    QToolButton* m_earlier;
    QToolButton* m_later;
    QVBoxLayout* m_column;
    std::vector<Row> m_rows;
    int m_first = 0;
};

class ClassEditor : public ValueEditor {
public:
    ClassEditor(const FieldContext& context, const FieldType& type, const QString& name)
        : ValueEditor(context, type, name), m_rows(new FieldRows(context, name + ": ")) {
        fillWith({m_rows});
        layout()->setContentsMargins(nestingIndent, 0, 0, 0);
        connect(m_rows, &FieldRows::edited, this, [this](const Field& field, const Value& value) {
            Record record = members();
            setValue(record, field, value);
            emit edited({std::move(record)});
        });
    }

    bool isWide() const override { return true; }

private:
    Record members() const { return shown<Record>() ? *shown<Record>() : Record(); }

    void refresh() override {
        const Record record = members();
        std::vector<FieldRow> rows;
        if (const ObjectType* type = project().types.find(m_type.members))
            for (const Field& field : type->fields)
                rows.push_back({field, m_value ? std::optional(valueOf(record, field)) : std::nullopt});
        m_rows->present(rows, m_home);
    }

    FieldRows* m_rows;
};

} // namespace

ValueEditor* makeListEditor(const FieldContext& context, const FieldType& type, const QString& name) {
    return new ListEditor(context, type, name);
}

ValueEditor* makeClassEditor(const FieldContext& context, const FieldType& type, const QString& name) {
    return new ClassEditor(context, type, name);
}

} // namespace scrollwork
