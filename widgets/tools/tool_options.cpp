#include "widgets/tools/tool_options.h"

#include "core/paint/terrain.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/painter/attribute_marks.h"
#include "widgets/painter/pictures.h"

#include <QSpinBox>

namespace scrollwork {
namespace {

QComboBox* optionBox(const QString& name) {
    QComboBox* box = nameBox(name, 14);
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return box;
}

void listTerrains(QComboBox& box, const Document& document) {
    box.clear();
    const Library& library = document.library();
    const Colours colours = document.colours();
    for (const Terrain& terrain : library.terrains) {
        const Tile* tile = library.tileOf(stampOf(terrain).at({}));
        box.addItem(tile ? QPixmap::fromImage(toQImage(*tile->pixels, colours, library.transparent)) : QPixmap(),
                    QString::fromStdString(terrain.name));
    }
}

} // namespace

QWidget* brushSizeChooser(Brush& brush) {
    auto* spin = new QSpinBox;
    spin->setRange(1, maxBrushSize);
    spin->setValue(brush.options().size);
    spin->setPrefix(Tool::tr("Size "));
    spin->setAccessibleName(Tool::tr("Brush size"));
    spin->setToolTip(Tool::tr("The side of the square that a stroke covers, in cells"));
    // Typing in it would swallow the tools' keys.
    spin->setFocusPolicy(Qt::TabFocus);
    QObject::connect(spin, &QSpinBox::valueChanged, &brush,
                     [&brush](int size) { brush.setOption(&BrushOptions::size, size); });
    QObject::connect(&brush, &Brush::optionsChanged, spin, [&brush, spin] { spin->setValue(brush.options().size); });
    return spin;
}

QWidget* terrainChooser(const ToolContext& context) {
    QComboBox* box = optionBox(Tool::tr("Terrain"));
    const auto follow = [context, box] {
        const Library& library = context.document.library();
        const std::optional<Terrain> terrain = terrainFor(context.brush.stamp(), library);
        box->setPlaceholderText(terrain ? Tool::tr("This 3 × 3 block") : Tool::tr("Pick a 3 × 3 block"));
        const auto found = std::ranges::find(library.terrains, terrain);
        box->setCurrentIndex(found == library.terrains.end() ? -1 : int(found - library.terrains.begin()));
    };
    const auto refill = [context, box, follow] {
        listTerrains(*box, context.document);
        follow();
    };
    QObject::connect(&context.brush, &Brush::stampChanged, box, follow);
    QObject::connect(&context.document, &Document::layerSelected, box, refill);
    context.document.whenChanged({&Changes::brushes, &Changes::art}, box, refill);
    QObject::connect(box, &QComboBox::activated, box, [context](int index) {
        context.brush.setStamp(stampOf(context.document.library().terrains.at(index)));
    });
    refill();
    return box;
}

QWidget* attributeChooser(const ToolContext& context) {
    QComboBox* box = optionBox(Tool::tr("Attribute to paint"));
    const auto refill = [context, box] {
        if (!context.brush.options().paintsAttributes)
            return;
        box->clear();
        listAttributes(*box, context.document.project());
        box->setCurrentIndex(box->findData(context.brush.options().attributeBits));
    };
    QObject::connect(&context.brush, &Brush::optionsChanged, box, refill, Qt::QueuedConnection);
    context.document.whenChanged({&Changes::rules}, box, refill);
    QObject::connect(box, &QComboBox::activated, box, [context, box] {
        context.brush.setOption(&BrushOptions::attributeBits, Attributes(box->currentData().toUInt()));
    });
    refill();
    return box;
}

} // namespace scrollwork
