#include "widgets/fields/property_panel.h"

#include "core/objects/owners.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/fields/property_list.h"

#include <QScrollArea>

namespace scrollwork {
namespace {

enum class Scope { Level, Layer, Tiles, Library, Project };

std::vector<Place> ownersIn(Scope scope, const Document& document, const Brush& brush) {
    switch (scope) {
    case Scope::Level: return {{document.levelId()}};
    case Scope::Layer: return {{document.levelId(), document.layerIndex()}};
    case Scope::Library: return {{.library = document.library().id}};
    case Scope::Project: return {Place()};
    case Scope::Tiles: break;
    }
    std::vector<Place> tiles;
    for (const int tile : brush.tiles())
        tiles.push_back({.library = document.library().id, .tile = tile});
    return tiles;
}

} // namespace

PropertyPanel::PropertyPanel(const FieldContext& context, Brush& brush) {
    QComboBox* scope = nameBox(tr("Whose properties"));
    scope->addItems(QStringList(int(Scope::Project) + 1));
    auto* list = new PropertyList(context);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(scope);
    column->addWidget(list);
    column->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setAccessibleName(tr("Properties"));
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroll);

    Document& document = context.document;
    const auto refresh = [scope, list, &document, &brush] {
        const std::vector<int> tiles = brush.tiles();
        const QString titles[] = {
            tr("Level “%1”").arg(QString::fromStdString(document.level().name)),
            tr("Layer “%1”").arg(QString::fromStdString(document.layer().name)),
            tiles.size() == 1 ? tr("Tile %1").arg(tiles[0]) : tr("%n chosen tile(s)", nullptr, int(tiles.size())),
            tr("Library “%1”").arg(QString::fromStdString(document.library().name)), tr("The project")};
        for (int each = 0; each < scope->count(); ++each) {
            const std::vector<Place> owners = ownersIn(Scope(each), document, brush);
            const auto count = owners.empty() ? 0 : propertiesAt(document.project(), owners[0]).size();
            scope->setItemText(each, count == 0 ? titles[each]
                                                : QString("%1 (%2)").arg(titles[each], QString::number(count)));
        }
        const auto chosen = Scope(scope->currentIndex());
        list->present(ownersIn(chosen, document, brush), {chosen <= Scope::Layer ? document.levelId() : LevelId()});
    };
    connect(scope, &QComboBox::currentIndexChanged, this, refresh);
    connect(&document, &Document::historyChanged, this, refresh);
    connect(&document, &Document::layerSelected, this, refresh);
    connect(&brush, &Brush::stampChosen, this, refresh);
    refresh();
}

} // namespace scrollwork
