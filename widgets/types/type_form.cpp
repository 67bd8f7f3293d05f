#include "widgets/types/type_form.h"

#include "core/objects/type_edits.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/number_edit.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/painter/object_looks.h"
#include "widgets/theme/icons.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QPushButton>
#include <QToolButton>

namespace scrollwork {
namespace {

int wholeUpTo(std::optional<double> number, int most) {
    return int(std::clamp<double>(number.value_or(0), 0, most));
}

std::optional<double> unlessZero(int number) {
    return number == 0 ? std::nullopt : std::optional<double>(number);
}

} // namespace

TypeForm::TypeForm(Document& document, Brush& brush)
    : m_document(document), m_brush(brush), m_name(new QLineEdit),
      m_colour(iconButton("palette", tr("Colour of the type"), this, [this] { chooseColour(); })),
      m_picture(new QPushButton(tr("Use the chosen tile"))),
      m_noPicture(iconButton("close", tr("Take the picture away"), this,
                             [this] { change([](ObjectType& type) { type.picture.reset(); }); })),
      m_sprite(nameBox(tr("The sprite that shows it, if it has no picture"))),
      m_shape(nameBox(tr("Shape of a new object"))), m_width(new NumberEdit(tr("Width of a new object, in pixels"))),
      m_height(new NumberEdit(tr("Height of a new object, in pixels"))),
      m_limit(new NumberEdit(tr("How many a level may have"))), m_actsAs(nameBox(tr("What it acts as in play"))),
      m_placeable(new QCheckBox(tr("Can be placed in levels"))) {
    m_name->setAccessibleName(tr("Name of the type"));
    m_picture->setAccessibleName(m_picture->text());
    m_picture->setToolTip(tr("Choose a tile in the Tiles panel first"));
    m_placeable->setAccessibleName(m_placeable->text());
    m_placeable->setToolTip(tr("Turn this off for a class that only fields use"));
    for (int role = 0; role < roleCount; ++role)
        m_sprite->addItem(nameOf(Role(role)));
    for (int shape = 0; shape < int(ShapeKind::Tile); ++shape)
        m_shape->addItem(themedIcon(iconNameOf(ShapeKind(shape))), nameOf(ShapeKind(shape)));
    for (int kind = 0; kind < objectKindCount; ++kind) {
        m_actsAs->addItem(ObjectKind(kind) == ObjectKind::Marker ? tr("Nothing")
                                                                 : nameOf(builtInType(ObjectKind(kind))));
        m_actsAs->setItemData(kind, purposeOf(ObjectKind(kind)), Qt::ToolTipRole);
    }
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->addRow(tr("Name"), widgetRow({m_name, m_colour}));
    form->addRow(tr("Picture"), widgetRow({m_picture, m_noPicture}));
    form->addRow(tr("Sprite"), m_sprite);
    form->addRow(tr("Shape"), m_shape);
    form->addRow(tr("Size"), widgetRow({m_width, m_height}));
    form->addRow(tr("Limit"), m_limit);
    form->addRow(tr("Acts as"), m_actsAs);
    form->addRow(m_placeable);

    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        const std::string name = m_name->text().trimmed().toStdString();
        if (m_name->isModified() && !name.empty())
            m_document.edit(tr("Rename Type"), [&](Project& project) { renameType(project, m_id, name); });
        present(m_id);
    });
    connect(m_picture, &QPushButton::clicked, this, &TypeForm::takePicture);
    connect(m_sprite, &QComboBox::activated, this,
            [this](int role) { change([=](ObjectType& type) { type.sprite = Role(role); }); });
    connect(m_shape, &QComboBox::activated, this,
            [this](int shape) { change([=](ObjectType& type) { type.shape = ShapeKind(shape); }); });
    for (const auto& [edit, side] : {std::pair(m_width, &PixelSize::width), std::pair(m_height, &PixelSize::height)})
        connect(edit, &NumberEdit::edited, this, [this, member = side](std::optional<double> pixels) {
            const int tileSize = m_document.project().tileSize;
            change([&](ObjectType& type) {
                if (type.size == PixelSize())
                    type.size = {tileSize, tileSize};
                if ((type.size.*member = wholeUpTo(pixels, maxLevelSide * tileSize)) == 0)
                    type.size = {};
            });
        });
    connect(m_limit, &NumberEdit::edited, this, [this](std::optional<double> limit) {
        change([=](ObjectType& type) { type.limit = wholeUpTo(limit, maxTypeLimit); });
    });
    connect(m_actsAs, &QComboBox::activated, this, [this](int kind) {
        m_document.edit(tr("Change Type"), [&](Project& project) { setActsAs(project, m_id, ObjectKind(kind)); });
    });
    connect(m_placeable, &QCheckBox::clicked, this,
            [this](bool on) { change([=](ObjectType& type) { type.isPlaceable = on; }); });
}

void TypeForm::change(const std::function<void(ObjectType&)>& edit) {
    ObjectType type = m_document.project().types[m_id];
    edit(type);
    if (type != m_document.project().types[m_id])
        m_document.edit(tr("Change Type"), [&](Project& project) { project.types.edit(m_id) = type; });
}

void TypeForm::chooseColour() {
    const QColor colour =
        QColorDialog::getColor(colourOf(m_document.project().types[m_id]), window(), m_colour->toolTip());
    if (colour.isValid())
        change([&](ObjectType& type) {
            type.colour = {std::uint8_t(colour.red()), std::uint8_t(colour.green()), std::uint8_t(colour.blue())};
        });
}

void TypeForm::takePicture() {
    const std::optional<ObjectTile> tile = m_brush.firstTile();
    if (!tile)
        return emit m_document.notice(m_picture->toolTip() + '.');
    const QSize size = pictureOf(m_document.project(), m_document.level(), *tile).size();
    change([&](ObjectType& type) {
        type.picture = tile;
        if (const int cell = m_document.project().tileSize; size != QSize(cell, cell))
            type.size = {size.width(), size.height()};
    });
}

void TypeForm::present(TypeId id) {
    const Project& project = m_document.project();
    const ObjectType& type = project.types[m_id = id];
    QPixmap swatch(16, 16);
    swatch.fill(colourOf(type));
    m_name->setText(nameOf(type));
    m_colour->defaultAction()->setIcon(swatch);
    m_picture->setIcon(type.picture ? iconOf(project, m_document.level(), type) : QIcon());
    m_noPicture->setEnabled(type.picture.has_value());
    m_sprite->setCurrentIndex(int(type.sprite));
    m_sprite->setEnabled(!type.picture);
    m_shape->setCurrentIndex(int(type.shape));
    m_width->present(unlessZero(type.size.width), tr("Usual"));
    m_height->present(unlessZero(type.size.height), tr("Usual"));
    m_limit->present(unlessZero(type.limit), tr("Any number in a level"));
    m_limit->setEnabled(type.actsAs != ObjectKind::Start);
    m_actsAs->setCurrentIndex(int(type.actsAs));
    m_actsAs->setEnabled(!isBuiltIn(id));
    m_placeable->setChecked(type.isPlaceable);
}

void TypeForm::startNaming() {
    m_name->setFocus();
    m_name->selectAll();
}

} // namespace scrollwork
