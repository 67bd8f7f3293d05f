#include "widgets/types/types_editor.h"

#include "core/objects/type_edits.h"
#include "widgets/controls/name_list.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/painter/object_looks.h"
#include "widgets/theme/icons.h"
#include "widgets/types/fields_form.h"
#include "widgets/types/type_form.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace scrollwork {

TypesEditor::TypesEditor(const FieldContext& context, Brush& brush)
    : m_document(context.document), m_list(new NameList(tr("Object types"))), m_form(new TypeForm(m_document, brush)),
      m_fields(new FieldsForm(context)),
      m_remove(iconButton("delete", tr("Delete the type"), this, [this] { removeCurrent(); })) {
    auto* addButton = new QPushButton(themedIcon("action-add"), tr("New Type"));
    addButton->setAccessibleName(addButton->text());
    QToolButton* duplicate = iconButton("duplicate", tr("Duplicate the type"), this,
                                        [this] { add(tr("Duplicate Type"), m_document.project().types[m_current]); });
    m_list->setDragDropMode(QAbstractItemView::NoDragDrop);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    auto* types = new QWidget;
    types->setFixedWidth(150);
    stackInto(types, {m_list, widgetRow({addButton, nullptr, duplicate, m_remove}, 2)}, m_list);
    types->layout()->setSpacing(4);

    auto* page = new QWidget;
    auto* columns = new QHBoxLayout(page);
    columns->setContentsMargins(6, 4, 6, 6);
    columns->setSpacing(10);
    columns->addWidget(types);
    columns->addWidget(m_form, 1);
    columns->addWidget(m_fields, 2);
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("Types"));
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    stackInto(this, {scroll}, scroll);

    connect(addButton, &QPushButton::clicked, this, &TypesEditor::addNewType);
    connect(m_list, &NameList::chosen, this, [this](int row) {
        showType(m_listed.at(row));
        emit typeChosen(m_current);
    });
    connect(&m_document, &Document::levelOpened, this, &TypesEditor::refresh);
    m_document.whenChanged({&Changes::types, &Changes::art}, this, [this] { refresh(); });
    refresh();
}

void TypesEditor::showType(TypeId id) {
    m_current = id;
    refresh();
}

void TypesEditor::addNewType() {
    add(tr("Add Type"), {.name = "Type", .colour = distinctColour(m_document.project().types.stored.size())});
}

void TypesEditor::add(const QString& label, const ObjectType& type) {
    TypeId added;
    m_document.edit(label, [&](Project& project) { added = addType(project, type); });
    showType(added);
    emit typeChosen(added);
    m_form->startNaming();
}

void TypesEditor::removeCurrent() {
    const QString name = nameOf(m_document.project().types[m_current]);
    if (isUsedAsClass(m_document.project(), m_current))
        return emit m_document.notice(tr("“%1” is the class of a field or a property. Change that first.").arg(name));
    m_document.edit(tr("Delete Type"), [this](Project& project) { removeType(project, m_current); });
    emit m_document.notice(tr("Deleted “%1”. Its objects stay, with their values as properties.").arg(name));
}

void TypesEditor::refresh() {
    const Project& project = m_document.project();
    const std::vector<const ObjectType*> types = ownTypesFirst(project.types);
    if (!project.types.find(m_current))
        m_current = types.front()->id;
    m_listed.clear();
    QStringList names;
    for (const ObjectType* type : types) {
        m_listed.push_back(type->id);
        names << nameOf(*type);
    }
    m_list->setNames(names, int(std::ranges::find(m_listed, m_current) - m_listed.begin()));
    for (int row = 0; row < m_list->count(); ++row)
        m_list->setRowIcon(row, iconOf(project, m_document.level(), *types[row]));
    m_remove->setEnabled(!isBuiltIn(m_current));
    m_form->present(m_current);
    m_fields->present(m_current);
}

} // namespace scrollwork
