#include "widgets/tools/weights_dialog.h"

#include "widgets/controls/form_dialog.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"

#include <QLabel>
#include <QScrollArea>
#include <QSpinBox>

namespace scrollwork {

void editTileWeights(const ToolContext& context, QWidget* parent) {
    constexpr std::size_t mostTiles = 256;
    constexpr int heaviest = 10000;
    const std::vector<int> tiles = context.brush.tiles();
    if (tiles.empty() || tiles.size() > mostTiles)
        return emit context.document.notice(
            Tool::tr("Choose from 1 to %1 tiles in the Tiles panel first.").arg(mostTiles));

    FormDialog dialog(Tool::tr("Random Weights"), parent);
    dialog.form().addRow(hintLabel(Tool::tr(
        "A tile with twice the weight is chosen twice as often, by random mode and among a terrain's variants.")));
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    std::vector<std::pair<QSpinBox*, QLabel*>> rows;
    const Library& library = context.document.library();
    const Colours colours = context.document.colours();
    for (const int number : tiles) {
        const Tile& tile = library.tiles[number];
        auto* picture = new QLabel;
        picture->setPixmap(QPixmap::fromImage(toQImage(*tile.pixels, colours, library.transparent).scaled(32, 32)));
        rows.emplace_back(numberBox(0, std::max(heaviest, tile.weight), tile.weight), hintLabel());
        rows.back().first->setSingleStep(10);
        rows.back().first->setAccessibleName(Tool::tr("Weight of tile %1").arg(number));
        const int row = grid->rowCount();
        grid->addWidget(picture, row, 0);
        grid->addWidget(new QLabel(Tool::tr("Tile %1").arg(number)), row, 1);
        grid->addWidget(rows.back().first, row, 2);
        grid->addWidget(rows.back().second, row, 3);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(table);
    scroller->setWidgetResizable(true);
    dialog.form().addRow(scroller);

    const auto showShares = [&rows] {
        double total = 0;
        for (const auto& row : rows)
            total += row.first->value();
        for (const auto& [weight, share] : rows)
            share->setText(
                QString("%1 %").arg(total > 0 ? 100 * weight->value() / total : 100.0 / rows.size(), 0, 'f', 1));
    };
    for (const auto& row : rows)
        QObject::connect(row.first, &QSpinBox::valueChanged, &dialog, showShares);
    showShares();

    dialog.execAsEdit(context.document, [&, id = library.id](Project& project) {
        for (std::size_t index = 0; index < tiles.size(); ++index)
            project.libraries.edit(id).tiles[tiles[index]].weight = rows[index].first->value();
    });
}

} // namespace scrollwork
