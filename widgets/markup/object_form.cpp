#include "widgets/markup/object_form.h"

#include "core/objects/type_edits.h"
#include "core/objects/values.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/fields/property_list.h"
#include "widgets/markup/event_editor.h"
#include "widgets/markup/geometry_form.h"
#include "widgets/painter/object_looks.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace scrollwork {
namespace {

bool canFace(const Object& object) {
    return object.type || object.kind == ObjectKind::Start || object.kind == ObjectKind::Walker ||
           object.kind == ObjectKind::Hopper;
}

} // namespace

ObjectForm::ObjectForm(MarkupSelection& selection, const FieldContext& context, const Brush& brush)
    : m_selection(selection), m_form(new QFormLayout(this)), m_heading(hintLabel()), m_type(nameBox(tr("Object type"))),
      m_name(new QLineEdit), m_facesLeft(new QCheckBox(tr("Faces left"))), m_toLevel(new QComboBox),
      m_events(new EventEditor(selection)), m_text(new FieldRows(context)), m_fields(new FieldRows(context)),
      m_strays(new FieldRows(context)), m_geometry(new GeometryForm(selection, brush)),
      m_properties(new PropertyList(context)) {
    m_name->setAccessibleName(tr("Object name"));
    m_facesLeft->setAccessibleName(m_facesLeft->text());
    QToolButton* editType = iconButton("types", tr("Edit this type and its fields"), this,
                                       [this] { emit typeEditWanted(chosenId<ObjectType>(m_type)); });
    m_form->setContentsMargins(8, 6, 8, 6);
    m_form->setVerticalSpacing(4);
    m_form->addRow(m_heading);
    m_form->addRow(tr("Type"), widgetRow({m_type, editType}));
    m_form->addRow(tr("Name"), widgetRow({m_name, m_facesLeft}, 8));
    m_form->addRow(tr("Leads to"), warpRow());
    addOptionalRows(*m_form, {m_events, m_text, m_fields, m_strays, m_geometry, m_properties});

    connect(m_type, &QComboBox::activated, this, [this] {
        const Project project = m_selection.document().committed();
        const TypeId type = chosenId<ObjectType>(m_type);
        m_selection.editObjects(tr("Change Type"), [&](Object& object) {
            if (typeIdOf(object) != type || !object.typeName.empty())
                setType(project, object, type);
        });
    });
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (m_name->isModified())
            m_selection.editObjects(tr("Rename Object"),
                                    [name = m_name->text().toStdString()](Object& object) { object.name = name; });
    });
    connect(m_facesLeft, &QCheckBox::clicked, this, [this] {
        const bool left = commonPart(m_selection, &Object::facesLeft) != true;
        m_selection.editObjects(tr("Turn Object"), [left](Object& object) { object.facesLeft = left; });
    });
    connectFields();
    connect(&selection, &MarkupSelection::changed, this, &ObjectForm::refresh);
    connect(&selection.document(), &Document::historyChanged, this, [this] {
        if (!m_selection.object())
            refresh();
    });
    refresh();
}

void ObjectForm::connectFields() {
    connect(&m_selection, &MarkupSelection::textPlaced, this,
            [this] { m_text->startEditing(tr("Text").toStdString()); });
    connect(m_text, &FieldRows::edited, this, [this](const Field& field, const Value& value) {
        m_selection.editObjects(tr("Change Text"), [&](Object& object) {
            if (field.type.kind == FieldKind::Lines)
                object.text = *value.as<std::string>();
            else
                object.textSize = value.isNull() ? defaultTextSize : int(*value.as<double>());
        });
    });
    connect(m_fields, &FieldRows::edited, this, [this](const Field& field, const Value& value) {
        const TypeCatalogue types = m_selection.document().project().types;
        m_selection.editObjects(tr("Set %1").arg(QString::fromStdString(field.name)), [&](Object& object) {
            if (const Field* own = findField(types.of(object).fields, field.name))
                setValue(object.fields, *own, value);
        });
    });
    connect(m_strays, &FieldRows::edited, this, [this](const Field& field) {
        m_selection.editObjects(tr("Remove Value"), [&](Object& object) { removeMember(object.fields, field.name); });
    });
}

QWidget* ObjectForm::warpRow() {
    auto* show = new QPushButton(tr("Show"));
    show->setToolTip(tr("Go to where the warp arrives"));
    show->setAccessibleName(show->toolTip());
    m_toLevel->setAccessibleName(tr("The warp's level"));
    m_toLevel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_toLevel, 1);
    layout->addWidget(show);

    connect(m_toLevel, &QComboBox::activated, this, [this] {
        const LevelId toLevel{m_toLevel->currentData().toInt()};
        if (toLevel == m_selection.object()->toLevel)
            m_selection.editObjects(tr("Redirect Warp"), [](Object& warp) { warp.isToLevelUnsure = false; });
        else
            m_selection.document().edit(tr("Redirect Warp"), [&](Project& project) {
                redirectWarp(project, m_selection.document().levelId(), *m_selection.objectIndex(), toLevel);
            });
    });
    connect(show, &QPushButton::clicked, this, [this] {
        const Object warp = *m_selection.object();
        if (warp.toLevel)
            m_selection.document().openLevel(warp.toLevel);
        emit revealRequested(PixelRect::at(warp.to).grown(2 * m_selection.document().project().tileSize));
    });
    return row;
}

void ObjectForm::showType() {
    const Document& document = m_selection.document();
    if (std::exchange(m_listedTypes, document.project().types) != document.project().types) {
        m_type->clear();
        for (const ObjectType* type : ownTypesFirst(document.project().types))
            m_type->addItem(iconOf(document.project(), document.level(), *type), nameOf(*type), type->id.value);
    }
    const std::optional<TypeId> type = commonPart(m_selection, typeIdOf);
    const std::string unknown = commonPart(m_selection, &Object::typeName).value_or("");
    m_type->setPlaceholderText(unknown.empty() ? tr("Several") : QString::fromStdString(unknown));
    m_type->setCurrentIndex(type && unknown.empty() ? m_type->findData(type->value) : -1);

    const Object* object = m_selection.object();
    m_heading->setText(object ? purposeOf(object->kind)
                              : tr("%n object(s) picked.", nullptr, int(m_selection.objectIndices().size())));
    showRow(*m_form, m_heading, !object || object->kind != ObjectKind::Marker);
}

void ObjectForm::showWarp() {
    const Object* warp = m_selection.object();
    const bool isWarp = warp && warp->kind == ObjectKind::Warp;
    showRow(*m_form, m_toLevel->parentWidget(), isWarp);
    if (!isWarp)
        return;
    m_toLevel->clear();
    m_toLevel->addItem(tr("This level"), 0);
    for (const Level& level : m_selection.document().project().levels)
        if (level.id != m_selection.document().levelId())
            m_toLevel->addItem(QString::fromStdString(level.name), level.id.value);
    m_toLevel->setCurrentIndex(std::max(0, m_toLevel->findData(warp->toLevel.value)));
}

void ObjectForm::showValues() {
    const Document& document = m_selection.document();
    const TypeCatalogue& types = document.project().types;
    const Object& first = document.level().objects[m_selection.objectIndices().front()];
    const ValueHome home{document.levelId(), first.box().corner()};

    std::vector<FieldRow> text;
    if (commonPart(m_selection, &Object::shape) == ShapeKind::Text)
        text = {{{tr("Text").toStdString(), {FieldKind::Lines}, {std::string()}},
                 commonPart(m_selection, [](const Object& object) { return Value{object.text}; })},
                {{tr("Text size").toStdString(),
                  {.kind = FieldKind::Whole, .least = 1, .most = maxTextSize},
                  {double(defaultTextSize)}},
                 commonPart(m_selection, [](const Object& object) { return Value{double(object.textSize)}; })}};
    m_text->present(text, home);

    std::vector<FieldRow> fields;
    for (const Field& field : types.of(first).fields) {
        const auto own = [&](const Object& object) { return findField(types.of(object).fields, field.name); };
        const auto isAlike = [&](const Object& object) { return own(object) && own(object)->type == field.type; };
        if (commonPart(m_selection, isAlike) == true)
            fields.push_back({field, commonPart(m_selection, [&](const Object& object) -> const Value& {
                                  return valueOf(object.fields, *own(object));
                              })});
    }
    m_fields->present(fields, home);

    std::vector<FieldRow> strays;
    for (const Member& member : first.fields)
        if (!findField(types.of(first).fields, member.name))
            strays.push_back(
                {{member.name}, Value{valueText(document.project(), home.level, member.value)}, FieldRow::Kind::Stray});
    m_strays->present(strays, home);

    std::vector<Place> owners;
    for (const int index : m_selection.objectIndices())
        owners.push_back({.level = home.level, .object = index});
    m_properties->present(std::move(owners), home);
}

void ObjectForm::refresh() {
    const Object* object = m_selection.object();
    // While many are dragged, comparing them all would slow each frame.
    if (m_selection.objectIndices().empty() || (!object && m_selection.document().hasDraft()))
        return;
    showType();
    const std::optional<std::string> name = commonPart(m_selection, &Object::name);
    m_name->setText(QString::fromStdString(name.value_or("")));
    m_name->setPlaceholderText(name ? QString() : tr("Several"));
    const std::optional<bool> facesLeft = commonPart(m_selection, &Object::facesLeft);
    m_facesLeft->setCheckState(!facesLeft ? Qt::PartiallyChecked : *facesLeft ? Qt::Checked : Qt::Unchecked);
    m_facesLeft->setVisible(commonPart(m_selection, canFace) == true);
    m_events->setVisible(object && object->kind == ObjectKind::Trigger);
    showWarp();
    showValues();
    m_geometry->refresh();
}

} // namespace scrollwork
