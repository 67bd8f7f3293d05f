#include "widgets/markup/geometry_form.h"

#include "core/levels/shape_edits.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/number_edit.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/document/brush.h"
#include "widgets/painter/object_looks.h"
#include "widgets/theme/icons.h"

#include <QCheckBox>
#include <QLabel>

namespace scrollwork {
namespace {

constexpr double Box::*boxMembers[] = {&Box::x, &Box::y, &Box::width, &Box::height};

/// Rotating leaves more digits than the box has room for.
double rounded(double pixels) {
    return std::round(pixels * 1000) / 1000;
}

} // namespace

GeometryForm::GeometryForm(MarkupSelection& selection, const Brush& brush)
    : m_selection(selection), m_brush(brush), m_form(new QFormLayout(this)), m_shape(nameBox(tr("Shape"))),
      m_rotation(new NumberEdit(tr("Rotation, in degrees clockwise"))), m_layer(nameBox(tr("The object's layer"))),
      m_hidden(new QCheckBox(tr("Hide its picture"))) {
    const QString names[] = {tr("Left, in pixels"), tr("Top, in pixels"), tr("Width, in pixels"),
                             tr("Height, in pixels")};
    for (std::size_t member = 0; member < m_box.size(); ++member) {
        m_box[member] = new NumberEdit(names[member]);
        connect(m_box[member], &NumberEdit::edited, this, [this, member](std::optional<double> value) {
            if (value)
                setBoxMember(member, *value);
        });
    }
    for (int shape = 0; shape <= int(ShapeKind::Tile); ++shape)
        m_shape->addItem(themedIcon(iconNameOf(ShapeKind(shape))), nameOf(ShapeKind(shape)));
    m_shape->setItemData(int(ShapeKind::Tile), tr("Shows the tile that is chosen in the Tiles panel"), Qt::ToolTipRole);
    m_shape->setPlaceholderText(tr("Several"));
    m_layer->setPlaceholderText(tr("Several"));
    m_rotation->setFixedWidth(52);
    m_rotation->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(4);
    m_form->addRow(tr("Place"), widgetRow({m_box[0], m_box[1]}));
    m_form->addRow(tr("Size"), widgetRow({m_box[2], m_box[3]}));
    m_form->addRow(tr("Shape"), widgetRow({m_shape, m_rotation, new QLabel("°")}));
    m_form->addRow(tr("Layer"), m_layer);
    m_form->addRow(m_hidden);
    m_hidden->setAccessibleName(m_hidden->text());

    connect(m_shape, &QComboBox::activated, this, [this](int shape) { setShape(ShapeKind(shape)); });
    connect(m_rotation, &NumberEdit::edited, this, [this](std::optional<double> degrees) {
        m_selection.editObjects(tr("Rotate Objects"), [&](Object& object) {
            if (canRotate(object))
                object.setGeometry(withRotation(object.geometry(), degrees.value_or(0)));
        });
    });
    connect(m_hidden, &QCheckBox::clicked, this, [this](bool hide) {
        m_selection.editObjects(tr("Hide or Show Picture"), [hide](Object& object) { object.hidesPicture = hide; });
    });
    connect(m_layer, &QComboBox::activated, this, [this] {
        m_selection.editObjects(tr("Move to Layer"),
                                [layer = chosenId<Layer>(m_layer)](Object& object) { object.layer = layer; });
    });
}

void GeometryForm::setBoxMember(std::size_t member, double value) {
    constexpr double farthest = maxLevelSide * maxTileSize;
    const bool isSize = member >= 2;
    m_selection.editObjects(isSize ? tr("Resize Object") : tr("Move Object"), [&](Object& object) {
        Box box = object.box();
        box.*boxMembers[member] = std::clamp(value, isSize ? 1 : -farthest, farthest);
        if (!isSize)
            object.setBox(box);
        else if (object.shape != ShapeKind::Point)
            object.setGeometry(withSize(object.geometry(), box.size()));
    });
}

void GeometryForm::setShape(ShapeKind shape) {
    const double side = m_selection.document().project().tileSize;
    const std::optional<ObjectTile> tile = shape == ShapeKind::Tile ? m_brush.firstTile() : std::nullopt;
    m_selection.editObjects(tr("Change Shape"), [&](Object& object) {
        object.setGeometry(reshaped(object.geometry(), shape, {side, side}));
        object.tile = tile;
        if (shape == ShapeKind::Text && object.text.empty())
            object.text = object.name;
    });
}

void GeometryForm::refresh() {
    for (std::size_t member = 0; member < m_box.size(); ++member)
        m_box[member]->present(
            commonPart(m_selection, [=](const Object& object) { return rounded(object.box().*boxMembers[member]); }),
            tr("Several"));
    const std::optional<ShapeKind> shape = commonPart(m_selection, &Object::shape);
    m_shape->setCurrentIndex(shape ? int(*shape) : -1);
    showRow(*m_form, m_box[2]->parentWidget(), shape != ShapeKind::Point);
    m_rotation->present(commonPart(m_selection, &Object::rotation));
    m_rotation->setEnabled(commonPart(m_selection, canRotate) != false);

    const TypeCatalogue& types = m_selection.document().project().types;
    m_hidden->setChecked(commonPart(m_selection, &Object::hidesPicture) == true);
    showRow(*m_form, m_hidden, commonPart(m_selection, [&](const Object& object) {
                                   return pictureOf(object, types).has_value();
                               }) == true);

    const Level& level = m_selection.document().level();
    m_layer->clear();
    m_layer->addItem(tr("Above all layers"), 0);
    for (int index = level.layerCount() - 1; index >= 0; --index)
        if (const Layer& layer = level.layers[index]; layer.kind == LayerKind::Objects && layer.id)
            m_layer->addItem(QString::fromStdString(layer.name), layer.id.value);
    const std::optional<LayerId> layer = commonPart(m_selection, &Object::layer);
    m_layer->setCurrentIndex(layer ? std::max(0, m_layer->findData(layer->value)) : -1);
    showRow(*m_form, m_layer, m_layer->count() > 1);
}

} // namespace scrollwork
