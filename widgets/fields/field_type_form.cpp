#include "widgets/fields/field_type_form.h"

#include "core/objects/values.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/number_edit.h"
#include "widgets/controls/tool_strip.h"

#include <QCheckBox>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardItemModel>

#include <cmath>

namespace scrollwork {

QString nameOf(FieldKind kind) {
    const QString names[fieldKindCount] = {
        FieldTypeForm::tr("Whole number"), FieldTypeForm::tr("Real number"),   FieldTypeForm::tr("Yes or no"),
        FieldTypeForm::tr("Text"),         FieldTypeForm::tr("Several lines"), FieldTypeForm::tr("Colour"),
        FieldTypeForm::tr("Enum"),         FieldTypeForm::tr("Flags"),         FieldTypeForm::tr("File"),
        FieldTypeForm::tr("Point"),        FieldTypeForm::tr("Path"),          FieldTypeForm::tr("Reference"),
        FieldTypeForm::tr("Class")};
    return names[int(kind)];
}

FieldTypeForm::FieldTypeForm(Document& document, QFormLayout& form)
    : QObject(&form), m_document(document), m_form(form), m_kind(nameBox(tr("Kind of value"), 8)),
      m_isList(new QCheckBox(tr("List"))), m_least(new NumberEdit(tr("Least value"))),
      m_most(new NumberEdit(tr("Greatest value"))), m_range(widgetRow({m_least, m_most})),
      m_choices(nameBox(tr("Enum"))), m_class(nameBox(tr("Class"))) {
    for (int kind = 0; kind < fieldKindCount; ++kind)
        m_kind->addItem(nameOf(FieldKind(kind)));
    m_isList->setAccessibleName(tr("Is a list"));
    m_isList->setToolTip(tr("Holds any number of such values"));
    m_class->setToolTip(tr("The value has the fields of this type"));
    form.addRow(tr("Kind"), widgetRow({m_kind, m_isList}, 8));
    form.addRow(tr("Range"), m_range);
    form.addRow(tr("Enum"), m_choices);
    form.addRow(tr("Class"), m_class);

    connect(m_kind, &QComboBox::activated, this, [this](int kind) {
        change([&](FieldType& type) {
            type.kind = FieldKind(kind);
            if (type.kind == FieldKind::Class && !type.members)
                type.members = classes().front()->id;
        });
    });
    connect(m_isList, &QCheckBox::clicked, this,
            [this](bool on) { change([=](FieldType& type) { type.isList = on; }); });
    connect(m_least, &NumberEdit::edited, this, [this](std::optional<double> least) {
        change([&](FieldType& type) {
            type.least = least;
            type.most = type.most ? std::max(type.most, least) : std::nullopt;
        });
    });
    connect(m_most, &NumberEdit::edited, this, [this](std::optional<double> most) {
        change([&](FieldType& type) {
            type.most = most;
            type.least = most ? std::min(type.least, most) : type.least;
        });
    });
    connect(m_choices, &QComboBox::activated, this,
            [this] { change([this](FieldType& type) { type.choices = chosenId<EnumType>(m_choices); }); });
    connect(m_class, &QComboBox::activated, this,
            [this] { change([this](FieldType& type) { type.members = chosenId<ObjectType>(m_class); }); });
}

void FieldTypeForm::change(const std::function<void(FieldType&)>& edit) {
    FieldType type = m_type;
    edit(type);
    if (type.kind == FieldKind::Whole)
        for (std::optional<double>* bound : {&type.least, &type.most})
            *bound = *bound ? std::optional(std::round(**bound)) : std::nullopt;
    // As it was, in case the user is asked and declines.
    present(m_type, m_owner);
    emit edited(type);
}

std::vector<const ObjectType*> FieldTypeForm::classes() const {
    const Project& project = m_document.project();
    std::vector<const ObjectType*> types = project.types.all();
    std::erase_if(types, [&](const ObjectType* type) {
        return isBuiltIn(type->id) || (m_owner && containsClass(project, type->id, m_owner));
    });
    return types;
}

void FieldTypeForm::present(const FieldType& type, TypeId owner) {
    m_type = type;
    m_owner = owner;
    m_kind->setCurrentIndex(int(type.kind));
    m_isList->setChecked(type.isList);
    m_least->present(type.least, tr("No least"));
    m_most->present(type.most, tr("No greatest"));
    listNames(*m_choices, m_document.project().enums, type.choices);
    m_choices->addItem(tr("A new enum"), 0);
    m_choices->setCurrentIndex(m_choices->findData(type.choices.value));
    m_class->clear();
    for (const ObjectType* each : classes())
        m_class->addItem(QString::fromStdString(each->name), each->id.value);
    m_class->setCurrentIndex(m_class->findData(type.members.value));

    QStandardItem* classKind = static_cast<QStandardItemModel*>(m_kind->model())->item(int(FieldKind::Class));
    classKind->setEnabled(m_class->count() > 0);
    classKind->setToolTip(tr("Holds the fields of another of your types"));
    showRow(m_form, m_range, type.kind == FieldKind::Whole || type.kind == FieldKind::Real);
    showRow(m_form, m_choices, type.kind == FieldKind::Enum || type.kind == FieldKind::Flags);
    showRow(m_form, m_class, type.kind == FieldKind::Class);
}

bool editAskingFirst(Document& document, QWidget* parent, const QString& label,
                     const std::function<Losses(Project&)>& change) {
    Project trial = document.committed();
    if (const Losses losses = change(trial); losses.count > 0) {
        constexpr int longestExample = 60;
        QStringList examples;
        for (const std::string& example : losses.examples)
            examples << QString::fromStdString(example).left(longestExample);
        QMessageBox box(QMessageBox::Warning, label,
                        FieldTypeForm::tr("This loses or changes %n value(s), such as:", nullptr, losses.count) +
                            "\n\n" + examples.join('\n'),
                        QMessageBox::Cancel, parent->window());
        box.setTextFormat(Qt::PlainText);
        const QPushButton* goOn = box.addButton(label, QMessageBox::AcceptRole);
        box.exec();
        if (box.clickedButton() != goOn)
            return false;
    }
    // Again, since the files may have been reloaded while the question was open.
    document.edit(label, change);
    return true;
}

} // namespace scrollwork
