#include "widgets/fields/property_list.h"

#include "core/objects/owners.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/fields/enum_form.h"
#include "widgets/fields/field_type_form.h"
#include "widgets/theme/icons.h"

#include <QLineEdit>
#include <QPushButton>

namespace scrollwork {

PropertyList::PropertyList(const FieldContext& context) : m_context(context), m_rows(new FieldRows(context)) {
    auto* add = new QPushButton(themedIcon("action-add"), tr("Add Property…"));
    add->setAccessibleName(tr("Add a property"));
    stackInto(this, {m_rows, widgetRow({add, nullptr})}, nullptr);
    layout()->setSpacing(4);

    Document& document = context.document;
    connect(add, &QPushButton::clicked, this, [this] { change({}); });
    connect(m_rows, &FieldRows::changeWanted, this, &PropertyList::change);
    connect(m_rows, &FieldRows::edited, this, [this, &document](const Field& property, const Value& value) {
        if (m_owners.empty())
            return;
        document.edit(tr("Set %1").arg(QString::fromStdString(property.name)), [&](Project& project) {
            editPropertiesAt(project, m_owners, [&](Fields& properties) {
                std::ranges::find(properties, property.name, &Field::name)->value = value;
            });
            identifyTargets(project, m_owners.front().level, value);
        });
    });
    connect(m_rows, &FieldRows::removalWanted, this, [this, &document](const Field& property) {
        document.edit(tr("Remove Property"), [&](Project& project) {
            editPropertiesAt(project, m_owners, [&](Fields& properties) {
                std::erase_if(properties, [&](const Field& each) { return each.name == property.name; });
            });
        });
    });
}

void PropertyList::present(std::vector<Place> owners, ValueHome home) {
    m_owners = std::move(owners);
    setEnabled(!m_owners.empty());
    const Project& project = m_context.document.project();
    std::vector<FieldRow> rows;
    for (const Field& property : m_owners.empty() ? Fields() : propertiesAt(project, m_owners.front())) {
        const auto ownAt = [&](std::size_t index) {
            return findField(propertiesAt(project, m_owners[index]), property.name);
        };
        const auto isAlike = [&](std::size_t index) { return ownAt(index) && ownAt(index)->type == property.type; };
        if (commonValue(m_owners.size(), isAlike) == true)
            rows.push_back(
                {property,
                 commonValue(m_owners.size(), [&](std::size_t index) -> const Value& { return ownAt(index)->value; }),
                 FieldRow::Kind::Property});
    }
    m_rows->present(rows, home);
}

void PropertyList::change(const Field& property) {
    Document& document = m_context.document;
    const bool isNew = property.name.empty();
    FormDialog dialog(isNew ? tr("Add Property") : tr("Change Property"), window());
    auto* name = dialog.addRow(tr("&Name"), new QLineEdit(QString::fromStdString(property.name)));
    auto* typeForm = new FieldTypeForm(document, dialog.form());
    auto* enumForm = new EnumForm(document);
    addOptionalRows(dialog.form(), {enumForm});
    dialog.layout()->setSizeConstraint(QLayout::SetFixedSize);

    Field changed = property;
    const auto refresh = [&] {
        const bool hasChoices = changed.type.kind == FieldKind::Enum || changed.type.kind == FieldKind::Flags;
        if (changed.type.choices && !document.project().enums.contains(changed.type.choices))
            changed.type = {FieldKind::Text, changed.type.isList};
        changed.name = name->text().trimmed().toStdString();
        typeForm->present(changed.type);
        enumForm->present(hasChoices ? changed.type.choices : EnumId());
        dialog.setAcceptable(!m_owners.empty() &&
                             ((!isNew && changed.name == property.name) ||
                              isFreeFieldName(propertiesAt(document.project(), m_owners.front()), changed.name)));
    };
    connect(name, &QLineEdit::textChanged, &dialog, refresh);
    document.whenChanged({&Changes::types}, &dialog, refresh);
    connect(typeForm, &FieldTypeForm::edited, &dialog, [&](FieldType type) {
        if ((type.kind == FieldKind::Enum || type.kind == FieldKind::Flags) && !type.choices)
            document.edit(tr("Add Enum"), [&](Project& project) {
                type.choices =
                    addEnumFor(project, {changed.name.empty() ? "Enum" : changed.name, property.type, property.value});
            });
        changed.type = type;
        refresh();
        if (dialog.focusWidget() == name && !changed.name.empty())
            enumForm->startAdding();
    });
    refresh();
    if (dialog.exec() != QDialog::Accepted)
        return;
    editAskingFirst(document, this, dialog.windowTitle(),
                    [&](Project& project) { return changeProperty(project, m_owners, property.name, changed); });
    m_rows->startEditing(changed.name);
}

} // namespace scrollwork
