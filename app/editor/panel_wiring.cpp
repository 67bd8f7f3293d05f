#include "app/editor/features.h"
#include "core/edit/stamps.h"
#include "widgets/attributes/attribute_panel.h"
#include "widgets/dialogs/project_dialogs.h"
#include "widgets/levels/layer_panel.h"
#include "widgets/levels/level_panel.h"
#include "widgets/library/library_panel.h"

namespace scrollwork {
namespace {

void addSheetFromFile(Workbench& bench) {
    const QString file = askForSheetFile(&bench.window);
    const std::optional<Sheet> sheet = file.isEmpty() ? std::nullopt : loadSheet(&bench.window, file);
    if (!sheet)
        return;
    Document& document = bench.document;
    // A layer that has cells would turn to nonsense with other tiles, so it is left to the user to switch.
    const bool layerIsFree = distinctCells(document.layer().cells).empty();
    document.edit(Actions::tr("Add tile sheet"), [&](Project& project) {
        const LibraryId library = addSheet(project, *sheet, document.level().palette);
        if (layerIsFree)
            project.levels.edit(document.levelId()).layers[document.layerIndex()].library = library;
    });
    emit document.notice(layerIsFree ? Actions::tr("This layer now uses the new library.")
                                     : Actions::tr("Added a library. Give it to a layer in Layer Properties."));
}

} // namespace

void addLevelPanels(Workbench& bench) {
    auto* levels = new LevelPanel(bench.document, bench.actions);
    auto* layers = new LayerPanel(bench.document, bench.actions);
    bench.addDock("levels", Actions::tr("Levels"), levels, DockPlace::LeftTop);
    bench.addDock("layers", Actions::tr("Layers"), layers, DockPlace::LeftMiddle);
    bench.actions.add({"edit.rename", Menu::Edit, Actions::tr("Re&name Level or Layer"), {}, "F2"}, [levels, layers] {
        NameList& list = layers->list().hasFocus() ? layers->list() : levels->list();
        Docks::reveal(&list);
        list.renameCurrent();
    });
}

void addTilePanels(Workbench& bench) {
    auto* library = new LibraryPanel(bench.document, bench.brush);
    library->setObjectName("library");
    bench.addDock("tiles", Actions::tr("Tiles"), library, DockPlace::RightBottom);
    bench.addDock("attributes", Actions::tr("Attributes"),
                  new AttributePanel(bench.document, bench.brush, bench.actions), DockPlace::LeftBottom);
    library->addButton(bench.actions.add({"art.addSheet", Menu::Art, Actions::tr("Add Tile &Sheet…"), "add"},
                                         [&bench] { addSheetFromFile(bench); }));
}

} // namespace scrollwork
