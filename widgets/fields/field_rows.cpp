#include "widgets/fields/field_rows.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/theme/theme.h"

#include <QGridLayout>
#include <QMenu>
#include <QPlainTextEdit>
#include <QToolButton>

namespace scrollwork {

FieldRows::FieldRows(FieldContext context, QString prefix)
    : m_context(std::move(context)), m_prefix(std::move(prefix)) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

QToolButton* FieldRows::buttonFor(std::size_t row, const QString& name) {
    const auto field = [this, row] { return m_rows[row].field; };
    if (m_rows[row].kind == FieldRow::Kind::Stray)
        return iconButton("close", tr("The type has no field %1. Remove this value").arg(name), this,
                          [this, field] { emit edited(field(), {}); });
    if (m_rows[row].kind == FieldRow::Kind::OfType)
        return iconButton("undo", tr("Reset %1 to its default").arg(name), this,
                          [this, field] { emit edited(field(), field().value); });
    QToolButton* button = iconButton("more", tr("Change or remove %1").arg(name), this, [] {});
    auto* menu = new QMenu(button);
    // Queued, since either may take this row away while its menu is still closing.
    connect(
        menu->addAction(tr("&Rename or Retype…")), &QAction::triggered, this,
        [this, field] { emit changeWanted(field()); }, Qt::QueuedConnection);
    connect(
        menu->addAction(tr("Re&move")), &QAction::triggered, this, [this, field] { emit removalWanted(field()); },
        Qt::QueuedConnection);
    connect(button, &QToolButton::clicked, menu,
            [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

void FieldRows::rebuild() {
    if (m_page) {
        // An editor that loses the focus now must not write its text into whichever field takes its row.
        for (const Widgets& old : m_widgets)
            old.editor->disconnect(this);
        m_page->hide();
        m_page->deleteLater();
    }
    m_widgets.clear();
    m_page = new QWidget;
    auto* grid = new QGridLayout(m_page);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 5);
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        const QString name = m_prefix + QString::fromStdString(m_rows[row].field.name);
        ValueEditor* editor = ValueEditor::make(m_context, m_rows[row].field.type, name);
        const Widgets& made =
            m_widgets.emplace_back(Widgets{new ElidedLabel(QPalette::WindowText), editor, buttonFor(row, name)});
        QSizePolicy keepsRoom = made.button->sizePolicy();
        keepsRoom.setRetainSizeWhenHidden(true);
        made.button->setSizePolicy(keepsRoom);
        const int line = grid->rowCount();
        grid->addWidget(made.label, line, 0, 1, editor->isWide() ? 2 : 1);
        grid->addWidget(editor, line + editor->isWide(), !editor->isWide(), 1, editor->isWide() ? 3 : 1);
        grid->addWidget(made.button, line, 2);
        connect(editor, &ValueEditor::edited, this,
                [this, row](const Value& value) { emit edited(Field(m_rows[row].field), value); });
    }
    layout()->addWidget(m_page);
    m_page->show();
}

void FieldRows::startEditing(const std::string& name) {
    const auto row = std::ranges::find(m_rows, name, [](const FieldRow& each) { return each.field.name; });
    if (row == m_rows.end())
        return;
    for (QWidget* part : m_widgets[row - m_rows.begin()].editor->findChildren<QWidget*>())
        if (part->focusPolicy() & Qt::TabFocus) {
            part->setFocus(Qt::TabFocusReason);
            if (auto* lines = qobject_cast<QPlainTextEdit*>(part))
                lines->selectAll();
            return;
        }
}

void FieldRows::present(const std::vector<FieldRow>& rows, ValueHome home) {
    const auto layoutOf = [](const FieldRow& row) { return std::tie(row.field.name, row.field.type, row.kind); };
    const Catalogue<EnumType>& enums = m_context.document.project().enums;
    const bool isSame = std::ranges::equal(rows, m_rows, {}, layoutOf, layoutOf) && enums == m_enums;
    m_rows = rows;
    m_enums = enums;
    if (!isSame)
        rebuild();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto& [field, value, kind] = rows[row];
        const auto& [label, editor, button] = m_widgets[row];
        const bool isDefault = kind == FieldRow::Kind::OfType && value == field.value;
        const bool isLacking = kind == FieldRow::Kind::Stray || (field.required && value && value->isMissing());
        QFont lettering = font();
        lettering.setBold(kind == FieldRow::Kind::OfType && !isDefault);
        QPalette colours = palette();
        colours.setColor(QPalette::WindowText, isLacking   ? themeColours().error
                                               : isDefault ? themeColours().secondaryText
                                                           : themeColours().text);
        label->setFont(lettering);
        label->setPalette(colours);
        label->setText(QString::fromStdString(field.name) + (field.required ? " *" : ""));
        label->setToolTip(label->text().toHtmlEscaped().prepend("<qt>"));
        button->setVisible(!isDefault);
        editor->setEnabled(kind != FieldRow::Kind::Stray);
        editor->present(value, home);
    }
    setVisible(!rows.empty());
}

} // namespace scrollwork
