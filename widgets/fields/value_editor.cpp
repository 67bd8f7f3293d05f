#include "widgets/fields/value_editor.h"

#include "core/objects/values.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/number_edit.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/theme/icons.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QToolButton>

namespace scrollwork {
namespace {

class NumberEditor : public ValueEditor {
public:
    NumberEditor(const FieldContext& context, const FieldType& type, const QString& name)
        : ValueEditor(context, type, name), m_edit(new NumberEdit(name)) {
        m_edit->setToolTip(QString::fromStdString(describeType(project(), type)));
        fillWith({m_edit});
        connect(m_edit, &NumberEdit::edited, this, [this](std::optional<double> number) {
            emit edited(number ? fitted(project(), m_type, {*number}) : Value());
        });
    }

private:
    void refresh() override {
        m_edit->present(shown<double>() ? std::optional(*shown<double>()) : std::nullopt, placeholder());
    }

    NumberEdit* m_edit;
};

class BoolEditor : public ValueEditor {
public:
    BoolEditor(const FieldContext& context, const FieldType& type, const QString& name)
        : ValueEditor(context, type, name) {
        m_box->setAccessibleName(name);
        fillWith({m_box});
        connect(m_box, &QCheckBox::clicked, this, [this] { emit edited({!(shown<bool>() && *shown<bool>())}); });
    }

private:
    void refresh() override {
        m_box->setCheckState(!shown<bool>() ? Qt::PartiallyChecked : *shown<bool>() ? Qt::Checked : Qt::Unchecked);
    }

    QCheckBox* m_box = new QCheckBox;
};

/// For text, a file or a colour.
class LineEditor : public ValueEditor {
public:
    LineEditor(const FieldContext& context, const FieldType& type, const QString& name)
        : ValueEditor(context, type, name) {
        m_line->setAccessibleName(name);
        m_line->setMaxLength(std::numeric_limits<int>::max());
        if (type.kind == FieldKind::File)
            m_button =
                iconButton("open", ValueEditor::tr("Choose a file for %1").arg(name), this, [this] { chooseFile(); });
        else if (type.kind == FieldKind::Colour)
            m_button = iconButton("palette", ValueEditor::tr("Choose a colour for %1").arg(name), this,
                                  [this] { chooseColour(); });
        fillWith(m_button ? QList<QWidget*>{m_line, m_button} : QList<QWidget*>{m_line});
        connect(m_line, &QLineEdit::editingFinished, this, [this] {
            if (!m_line->isModified())
                return;
            const QString typed = m_line->text();
            refresh();
            if (m_type.kind != FieldKind::Colour)
                emit edited({typed.toStdString()});
            else if (const QColor colour = QColor::fromString(typed); colour.isValid() || typed.isEmpty())
                emit edited(valueOf(colour));
        });
    }

private:
    static Value valueOf(const QColor& colour) {
        const QString name = colour.name(colour.alpha() < 255 ? QColor::HexArgb : QColor::HexRgb);
        return colour.isValid() ? Value{name.toStdString()} : Value();
    }

    void chooseFile() {
        const QDir folder = m_context.projectFolder();
        const QString file =
            QFileDialog::getOpenFileName(window(), m_button->toolTip(), folder.filePath(m_line->text()));
        if (!file.isEmpty())
            emit edited({folder.relativeFilePath(file).toStdString()});
    }

    void chooseColour() {
        const QColor old = QColor::fromString(m_line->text());
        const QColor colour = QColorDialog::getColor(old.isValid() ? old : Qt::white, window(), m_button->toolTip(),
                                                     QColorDialog::ShowAlphaChannel);
        if (colour.isValid())
            emit edited(valueOf(colour));
    }

    void refresh() override {
        m_line->setText(shown<std::string>() ? QString::fromStdString(*shown<std::string>()) : QString());
        m_line->setCursorPosition(0);
        m_line->setPlaceholderText(shown<std::string>() ? QString() : placeholder());
        if (m_type.kind != FieldKind::Colour)
            return;
        QPixmap swatch(16, 16);
        swatch.fill(QColor::fromString(m_line->text()).isValid() ? QColor::fromString(m_line->text())
                                                                 : Qt::transparent);
        m_button->defaultAction()->setIcon(m_line->text().isEmpty() ? themedIcon("palette") : QIcon(swatch));
    }

    QLineEdit* m_line = new QLineEdit;
    QToolButton* m_button = nullptr;
};

class LinesEditor : public ValueEditor {
public:
    LinesEditor(const FieldContext& context, const FieldType& type, const QString& name)
        : ValueEditor(context, type, name) {
        m_text->setAccessibleName(name);
        m_text->setTabChangesFocus(true);
        m_text->setFixedHeight(4 * fontMetrics().lineSpacing());
        m_text->installEventFilter(this);
        fillWith({m_text});
    }

    bool isWide() const override { return true; }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::FocusOut && m_text->document()->isModified()) {
            m_text->document()->setModified(false);
            emit edited({m_text->toPlainText().toStdString()});
        }
        return false;
    }

private:
    void refresh() override {
        m_text->setPlainText(shown<std::string>() ? QString::fromStdString(*shown<std::string>()) : QString());
        m_text->setPlaceholderText(shown<std::string>() ? QString() : placeholder());
    }

    QPlainTextEdit* m_text = new QPlainTextEdit;
};

const std::vector<std::string>& choicesOf(const Project& project, const FieldType& type) {
    static const std::vector<std::string> none;
    return project.enums.contains(type.choices) ? project.enums[type.choices].values : none;
}

class EnumEditor : public ValueEditor {
public:
    EnumEditor(const FieldContext& context, const FieldType& type, const QString& name)
        : ValueEditor(context, type, name), m_box(nameBox(name)) {
        m_box->addItem(ValueEditor::tr("None"));
        for (const std::string& choice : choicesOf(project(), type))
            m_box->addItem(QString::fromStdString(choice));
        fillWith({m_box});
        connect(m_box, &QComboBox::activated, this,
                [this](int row) { emit edited(row == 0 ? Value() : Value{choicesOf(project(), m_type).at(row - 1)}); });
    }

private:
    void refresh() override {
        const std::vector<std::string>& choices = choicesOf(project(), m_type);
        const auto chosen = shown<std::string>() ? std::ranges::find(choices, *shown<std::string>()) : choices.end();
        m_box->setPlaceholderText(m_value ? QString::fromStdString(valueText(project(), {}, *m_value)) : placeholder());
        m_box->setCurrentIndex(chosen != choices.end()        ? int(chosen - choices.begin()) + 1
                               : m_value && m_value->isNull() ? 0
                                                              : -1);
    }

    QComboBox* m_box;
};

class FlagsEditor : public ValueEditor {
public:
    FlagsEditor(const FieldContext& context, const FieldType& type, const QString& name)
        : ValueEditor(context, type, name) {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(2);
        for (const std::string& choice : choicesOf(project(), type)) {
            auto* box = new QCheckBox(QString::fromStdString(choice).replace('&', "&&"));
            box->setAccessibleName(name + ": " + QString::fromStdString(choice));
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            column->addWidget(box);
            m_boxes.emplace_back(box, Value{choice});
            connect(box, &QCheckBox::clicked, this, [this] {
                Value::List chosen;
                for (const auto& [each, value] : m_boxes)
                    if (each->checkState() == Qt::Checked)
                        chosen.push_back(value);
                emit edited({std::move(chosen)});
            });
        }
    }

private:
    void refresh() override {
        for (const auto& [box, value] : m_boxes) {
            const bool isOn = shown<Value::List>() && std::ranges::count(*shown<Value::List>(), value) > 0;
            box->setTristate(false);
            box->setCheckState(!m_value ? Qt::PartiallyChecked : isOn ? Qt::Checked : Qt::Unchecked);
        }
    }

    std::vector<std::pair<QCheckBox*, Value>> m_boxes;
};

} // namespace

ValueEditor::ValueEditor(FieldContext context, const FieldType& type, const QString& name)
    : m_context(std::move(context)), m_type(type) {
    setObjectName(name);
}

ValueEditor* ValueEditor::make(const FieldContext& context, const FieldType& type, const QString& name) {
    if (type.hasItems())
        return makeListEditor(context, type, name);
    switch (type.kind) {
    case FieldKind::Whole:
    case FieldKind::Real: return new NumberEditor(context, type, name);
    case FieldKind::Bool: return new BoolEditor(context, type, name);
    case FieldKind::Lines: return new LinesEditor(context, type, name);
    case FieldKind::Enum: return new EnumEditor(context, type, name);
    case FieldKind::Flags: return new FlagsEditor(context, type, name);
    case FieldKind::Point: return makePointEditor(context, type, name);
    case FieldKind::Reference: return makeReferenceEditor(context, type, name);
    case FieldKind::Class: return makeClassEditor(context, type, name);
    default: return new LineEditor(context, type, name);
    }
}

void ValueEditor::present(std::optional<Value> value, ValueHome home) {
    m_value = std::move(value);
    m_home = home;
    refresh();
}

void ValueEditor::fillWith(const QList<QWidget*>& row) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* widget : row)
        layout->addWidget(widget, qobject_cast<QToolButton*>(widget) ? 0 : 1);
    setFocusProxy(row.front());
}

} // namespace scrollwork
