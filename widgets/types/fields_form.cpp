#include "widgets/types/fields_form.h"

#include "core/model/unused_name.h"
#include "core/objects/owners.h"
#include "core/objects/values.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/name_list.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/fields/enum_form.h"
#include "widgets/fields/field_rows.h"
#include "widgets/fields/field_type_form.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace scrollwork {

FieldsForm::FieldsForm(const FieldContext& context)
    : m_document(context.document), m_list(new NameList(tr("Fields"))),
      m_remove(iconButton("delete", tr("Delete the field"), this,
                          [this] {
                              editAskingFirst(m_document, this, tr("Delete Field"),
                                              [this](Project& project) { return removeField(project, m_id, m_row); });
                          })),
      m_advice(hintLabel(tr("A field is a value that every object of this type has, such as a chest's loot or the "
                            "key that opens it. Press New Field to add one."))),
      m_name(new QLineEdit), m_required(new QCheckBox(tr("Required"))), m_default(new FieldRows(context)),
      m_enum(new EnumForm(m_document)), m_details(makeDetails()) {
    auto* add = new QPushButton(themedIcon("action-add"), tr("New Field"));
    add->setAccessibleName(add->text());
    auto* list = new QWidget;
    list->setFixedWidth(132);
    stackInto(list, {m_list, widgetRow({add, nullptr, m_remove}, 2)}, m_list);
    list->layout()->setSpacing(4);
    m_advice->setAlignment(Qt::AlignTop);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(10);
    columns->addWidget(list);
    auto* rest = new QVBoxLayout;
    rest->addWidget(m_advice);
    rest->addWidget(m_details);
    rest->addWidget(m_enum, 1);
    rest->addStretch();
    columns->addLayout(rest, 1);

    connect(add, &QPushButton::clicked, this, &FieldsForm::addField);
    connect(m_list, &NameList::chosen, this, [this](int row) {
        m_row = row;
        present(m_id);
    });
    connect(m_list, &NameList::renamed, this, &FieldsForm::rename);
    connect(m_list, &NameList::moved, this, [this](int from, int to) {
        m_row = to;
        m_document.edit(tr("Reorder Fields"),
                        [&](Project& project) { moveElement(project.types.edit(m_id).fields, from, to); });
    });
}

QWidget* FieldsForm::makeDetails() {
    m_name->setAccessibleName(tr("Name of the field"));
    m_required->setAccessibleName(m_required->text());
    m_required->setToolTip(tr("An object with no value for it is listed under Problems"));
    auto* details = new QWidget;
    auto* form = new QFormLayout(details);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->addRow(tr("Field"), widgetRow({m_name, m_required}, 8));
    m_type = new FieldTypeForm(m_document, *form);
    addOptionalRows(*form, {m_default});

    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (m_name->isModified())
            rename(m_row, m_name->text().trimmed());
    });
    connect(m_type, &FieldTypeForm::edited, this, &FieldsForm::retype);
    connect(m_required, &QCheckBox::clicked, this,
            [this](bool on) { change([=](Field& field) { field.required = on; }); });
    connect(m_default, &FieldRows::edited, this,
            [this](const Field&, const Value& value) { change([&](Field& field) { field.value = value; }); });
    return details;
}

void FieldsForm::addField() {
    if (std::ssize(fields()) == maxFields)
        return emit m_document.notice(tr("A type has at most %1 fields.").arg(maxFields));
    m_row = int(fields().size());
    const Field added{unusedName(fields(), "field"), {}, {std::string()}};
    m_document.edit(tr("Add Field"), [&](Project& project) { project.types.edit(m_id).fields.push_back(added); });
    m_name->setFocus();
    m_name->selectAll();
}

void FieldsForm::rename(int row, const QString& name) {
    if (row >= std::ssize(fields()))
        return;
    Field renamed = fields()[row];
    renamed.name = name.toStdString();
    if (isFreeFieldName(fields(), renamed.name, row))
        m_document.edit(tr("Rename Field"), [&](Project& project) { changeField(project, m_id, row, renamed); });
    else if (!name.isEmpty())
        emit m_document.notice(tr("The name “%1” is taken.").arg(name));
    present(m_id);
}

void FieldsForm::retype(FieldType type) {
    editAskingFirst(m_document, this, tr("Change Field"), [&](Project& project) {
        Field field = project.types[m_id].fields.at(m_row);
        const EnumId old = field.type.choices;
        const bool wantsEnum = (type.kind == FieldKind::Enum || type.kind == FieldKind::Flags) && !type.choices;
        const EnumId choices = wantsEnum ? addEnumFor(project, field, m_id) : type.choices;
        field.type = type;
        field.type.choices = choices;
        Losses losses = changeField(project, m_id, m_row, field);
        removeEnumIfBlankAndUnused(project, old);
        return losses;
    });
    // A click on the kind leaves the keyboard with the name, which would take what is typed next.
    if (window()->focusWidget() == m_name)
        m_enum->startAdding();
}

void FieldsForm::change(const std::function<void(Field&)>& edit) {
    m_document.edit(tr("Change Field"), [&](Project& project) {
        Field& field = project.types.edit(m_id).fields.at(m_row);
        edit(field);
        identifyTargets(project, {}, Value(field.value));
    });
}

void FieldsForm::present(TypeId id) {
    if (std::exchange(m_id, id) != id)
        m_row = 0;
    m_row = std::clamp(m_row, 0, std::max(0, int(fields().size()) - 1));
    m_list->setNames(namesOf(fields()), m_row);
    const Field* field = fields().empty() ? nullptr : &fields()[m_row];
    m_remove->setEnabled(field != nullptr);
    m_advice->setVisible(!field);
    m_details->setVisible(field != nullptr);
    m_enum->present(field ? field->type.choices : EnumId());
    if (!field)
        return;
    m_name->setText(QString::fromStdString(field->name));
    m_type->present(field->type, id);
    m_required->setChecked(field->required);
    m_default->present(
        {{{tr("Default").toStdString(), field->type, blankValue(m_document.project(), field->type)}, field->value}},
        {});
}

} // namespace scrollwork
