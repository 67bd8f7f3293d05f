#include "widgets/levels/level_dialogs.h"

#include "core/levels/layers.h"
#include "core/levels/reshape.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/levels/layer_look_rows.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QButtonGroup>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

#include <map>

namespace scrollwork {
namespace {

QLineEdit* nameField(const std::string& name) {
    return new QLineEdit(QString::fromStdString(name));
}

void takeName(std::string& name, const QLineEdit* field) {
    if (const QString typed = field->text().trimmed(); !typed.isEmpty())
        name = typed.toStdString();
}

/// Entry 0 is no backdrop, and entry n + 1 is index n.
void listBackdrops(QComboBox& box, const Colours& colours) {
    if (box.count() == 0)
        box.addItem(FormDialog::tr("None"));
    for (int index = 0; index < paletteSize; ++index) {
        if (box.count() == index + 1)
            box.addItem(FormDialog::tr("Colour %1").arg(index));
        QPixmap swatch(16, 16);
        swatch.fill(rgbOf(colours[index]));
        box.setItemIcon(index + 1, swatch);
    }
}

QWidget* anchorPicker(QButtonGroup& group) {
    const QString names[] = {FormDialog::tr("Top left"),    FormDialog::tr("Top"),    FormDialog::tr("Top right"),
                             FormDialog::tr("Left"),        FormDialog::tr("Centre"), FormDialog::tr("Right"),
                             FormDialog::tr("Bottom left"), FormDialog::tr("Bottom"), FormDialog::tr("Bottom right")};
    auto* picker = new QWidget;
    auto* grid = new QGridLayout(picker);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int place = 0; place < 9; ++place) {
        auto* button = new QToolButton;
        button->setCheckable(true);
        button->setFixedSize(28, 28);
        button->setToolTip(names[place]);
        button->setAccessibleName(names[place]);
        QObject::connect(button, &QToolButton::toggled,
                         [button](bool on) { button->setIcon(on ? themedIcon("anchor") : QIcon()); });
        group.addButton(button, place);
        grid->addWidget(button, place / 3, place % 3);
    }
    group.button(0)->setChecked(true);
    return picker;
}

} // namespace

void editLevelProperties(Document& document, QWidget* parent) {
    const Project project = document.committed();
    const Level& level = project.levels[document.levelId()];
    FormDialog dialog(FormDialog::tr("Level Properties"), parent);
    auto* name = dialog.addRow(FormDialog::tr("&Name"), nameField(level.name));
    auto* palette = dialog.addRow(FormDialog::tr("&Palette"), catalogueBox(project.palettes, level.palette));

    auto* backdrop = dialog.addRow(FormDialog::tr("&Backdrop"), new QComboBox);
    const auto showBackdrops = [&] {
        listBackdrops(*backdrop, shownOn(project.target, project.palettes[chosenId<Palette>(palette)].colours));
    };
    showBackdrops();
    QObject::connect(palette, &QComboBox::currentIndexChanged, backdrop, showBackdrops);
    backdrop->setCurrentIndex(level.backdrop ? *level.backdrop + 1 : 0);

    auto* sprites = dialog.addRow(FormDialog::tr("&Sprites"), catalogueBox(project.spriteSets, level.sprites));
    sprites->addItem(FormDialog::tr("Built-in stand-ins"), 0);
    sprites->setCurrentIndex(sprites->findData(level.sprites.value));

    auto* order = dialog.addRow(FormDialog::tr("Large tiles are &drawn"), new QComboBox);
    order->addItems({FormDialog::tr("Rightwards, then down"), FormDialog::tr("Rightwards, then up"),
                     FormDialog::tr("Leftwards, then down"), FormDialog::tr("Leftwards, then up")});
    order->setCurrentIndex(int(level.tileOrder));

    // More would not fit on the screen. Layer Properties has each one's too.
    constexpr int mostLayersListed = 8;
    std::map<int, QComboBox*> libraries;
    if (level.layerCount() <= mostLayersListed)
        dialog.form().addRow(hintLabel(FormDialog::tr("Each layer's tile library:")));
    for (int index = level.layerCount() - 1; index >= 0 && level.layerCount() <= mostLayersListed; --index) {
        const Layer& layer = level.layers[index];
        if (layer.kind != LayerKind::Tiles)
            continue;
        auto* label = new QLabel(QString::fromStdString(layer.name).left(30));
        label->setTextFormat(Qt::PlainText);
        libraries[index] = catalogueBox(project.libraries, layer.library);
        libraries[index]->setAccessibleName(label->text());
        dialog.form().addRow(label, libraries[index]);
    }

    dialog.execAsEdit(document, [&](Project& edited) {
        Level& changed = edited.levels.edit(level.id);
        takeName(changed.name, name);
        changed.palette = chosenId<Palette>(palette);
        changed.sprites = chosenId<SpriteSet>(sprites);
        changed.backdrop =
            backdrop->currentIndex() > 0 ? std::optional<std::uint8_t>(backdrop->currentIndex() - 1) : std::nullopt;
        changed.tileOrder = TileOrder(order->currentIndex());
        for (const auto& [index, box] : libraries)
            changed.layers[index].setLibrary(chosenId<Library>(box));
    });
}

void resizeLevel(Document& document, QWidget* parent) {
    const CellSize size = document.level().size();
    FormDialog dialog(FormDialog::tr("Resize Level"), parent, FormDialog::tr("Resize"));
    auto* width =
        dialog.addRow(FormDialog::tr("&Width"), numberBox(1, maxLevelSide, size.width, FormDialog::tr(" cells")));
    auto* height =
        dialog.addRow(FormDialog::tr("&Height"), numberBox(1, maxLevelSide, size.height, FormDialog::tr(" cells")));
    QButtonGroup anchors;
    dialog.addRow(FormDialog::tr("Anchor"), anchorPicker(anchors));
    dialog.form().addRow(
        hintLabel(FormDialog::tr("The level stays against its anchor. Undo brings back whatever is cut off.")));
    width->selectAll();
    dialog.execAsEdit(document, [&](Project& project) {
        const CellPos anchor{anchors.checkedId() % 3, anchors.checkedId() / 3};
        reframeLevel(project, document.levelId(), anchoredFrame(size, {width->value(), height->value()}, anchor));
    });
}

void editLayerProperties(Document& document, QWidget* parent) {
    const Layer layer = document.layer();
    const int index = document.layerIndex();
    FormDialog dialog(FormDialog::tr("Layer Properties"), parent);
    auto* name = dialog.addRow(FormDialog::tr("&Name"), nameField(layer.name));
    auto* library =
        dialog.addRow(FormDialog::tr("Tile &library"), catalogueBox(document.project().libraries, layer.library));
    auto* depth = dialog.addRow(FormDialog::tr("&Drawn"), new QComboBox);
    depth->addItems({FormDialog::tr("Behind the sprites"), FormDialog::tr("In front of the sprites"),
                     FormDialog::tr("Only in the editor")});
    depth->setCurrentIndex(int(layer.depth));
    auto* collides = dialog.addRow(FormDialog::tr("&Collides"), new QComboBox);
    collides->addItems({FormDialog::tr("Unless it has parallax"), FormDialog::tr("Never"), FormDialog::tr("Always")});
    collides->setCurrentIndex(layer.collision ? 1 + *layer.collision : 0);
    showRow(dialog.form(), library, layer.kind == LayerKind::Tiles || layer.kind == LayerKind::Image);
    showRow(dialog.form(), collides, layer.kind == LayerKind::Tiles);
    const LayerLookRows look(dialog, layer);
    constexpr int fastest = 400;
    auto* across = dialog.addRow(FormDialog::tr("Speed &across"),
                                 numberBox(0, std::max(fastest, layer.parallax.across), layer.parallax.across, " %"));
    auto* down = dialog.addRow(FormDialog::tr("Speed d&own"),
                               numberBox(0, std::max(fastest, layer.parallax.down), layer.parallax.down, " %"));
    dialog.form().addRow(hintLabel(FormDialog::tr("A speed other than 100 % gives parallax in play.")));

    int place = index;
    const bool accepted = dialog.execAsEdit(document, [&](Project& project) {
        Level& level = project.levels.edit(document.levelId());
        const Level before = level;
        std::string renamed = layer.name;
        takeName(renamed, name);
        renameLayer(level, index, renamed);
        level.layers[index].collision =
            collides->currentIndex() > 0 ? std::optional(collides->currentIndex() == 2) : std::nullopt;
        level.layers[index].setLibrary(chosenId<Library>(library));
        look.applyTo(level.layers[index]);
        level.layers[index].parallax = {across->value(), down->value()};
        place = setLayerDepth(level, index, Depth(depth->currentIndex()));
        moveObjectsWithLayers(level, before);
    });
    if (accepted)
        document.selectLayer(place);
}

} // namespace scrollwork
