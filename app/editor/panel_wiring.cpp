#include "app/editor/features.h"
#include "widgets/attributes/attribute_panel.h"
#include "widgets/levels/layer_panel.h"
#include "widgets/levels/level_panel.h"

#include <QApplication>

namespace scrollwork {

LevelPanel& addLevelPanels(Workbench& bench) {
    auto* levels = new LevelPanel(bench.document, bench.actions);
    auto* layers = new LayerPanel(bench.document, bench.actions);
    bench.addDock("levels", Actions::tr("Levels"), levels, DockPlace::LeftTop);
    bench.addDock("layers", Actions::tr("Layers"), layers, DockPlace::LeftMiddle);
    bench.actions.add({"edit.rename", Menu::Edit, Actions::tr("Re&name"), {}, "F2"}, [levels] {
        auto* focused = qobject_cast<NameList*>(QApplication::focusWidget());
        NameList& list = focused ? *focused : levels->list();
        Docks::reveal(&list);
        list.renameCurrent();
    });
    return *levels;
}

void addTilePanels(Workbench& bench) {
    bench.addDock("tiles", Actions::tr("Tiles"), &bench.library, DockPlace::RightBottom);
    bench.addDock("attributes", Actions::tr("Attributes"),
                  new AttributePanel(bench.document, bench.brush, bench.actions), DockPlace::LeftBottom);
}

} // namespace scrollwork
