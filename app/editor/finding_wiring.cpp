#include "app/editor/features.h"
#include "widgets/canvas/minimap.h"
#include "widgets/commands/quick_pick.h"
#include "widgets/commands/shortcuts_dialog.h"
#include "widgets/history/history_panel.h"
#include "widgets/uses/uses_panel.h"

namespace scrollwork {
namespace {

void pickCommand(Workbench& bench) {
    std::vector<QuickPickItem> picks;
    for (const auto& [menu, action] : bench.actions.inMenuOrder())
        if (action->isEnabled())
            picks.push_back({Actions::nameOf(*action), menu, action->shortcut().toString(QKeySequence::NativeText),
                             action->icon(), [chosen = action] { chosen->trigger(); }});
    quickPick(&bench.window, Actions::tr("Type to find a command"), picks);
}

void pickLevel(Workbench& bench) {
    std::vector<QuickPickItem> picks;
    for (const Level& level : bench.document.project().levels)
        picks.push_back({QString::fromStdString(level.name),
                         Actions::tr("Level %1").arg(picks.size() + 1),
                         {},
                         {},
                         [&bench, id = level.id] { bench.document.openLevel(id); }});
    quickPick(&bench.window, Actions::tr("Type to find a level"), picks);
}

void addUses(Workbench& bench) {
    const auto make = [&bench] {
        auto* panel = new UsesPanel(bench.document, bench.brush, bench.selection);
        QObject::connect(panel, &UsesPanel::cellFound, &bench.highlight,
                         [&bench](CellPos cell) { bench.highlight.showCells(CellRect::at(cell)); });
        return panel;
    };
    LazyPanel* uses = bench.addLazyDock("uses", Actions::tr("Uses"), make, DockPlace::Bottom);
    bench.actions.separate(Menu::Edit);
    bench.tileSheet().addAction(
        bench.actions.add({"edit.findUses", Menu::Edit, Actions::tr("&Find Uses"), "find", "Ctrl+F"}, [uses] {
            Docks::reveal(uses);
            uses->panel<UsesPanel>().findChosenTiles();
        }));
    bench.actions.add({"edit.findNext", Menu::Edit, Actions::tr("Go to Ne&xt Use"), {}, "F3"}, [uses] {
        Docks::reveal(uses);
        uses->panel<UsesPanel>().goToNext();
    });
}

} // namespace

void addWaysToFind(Workbench& bench) {
    bench.addLazyDock(
        "map", Actions::tr("Map"), [&bench] { return new Minimap(bench.document, bench.canvas); },
        DockPlace::LeftBottom);
    bench.addLazyDock(
        "history", Actions::tr("History"), [&bench] { return new HistoryPanel(bench.document); },
        DockPlace::LeftBottom);
    addUses(bench);
    bench.actions.add({"level.find", Menu::Level, Actions::tr("&Open Level by Name…"), {}, "Ctrl+P"},
                      [&bench] { pickLevel(bench); });
    bench.actions.add({"help.commands", Menu::Help, Actions::tr("Find a &Command…"), "find", "Ctrl+Shift+P"},
                      [&bench] { pickCommand(bench); });
    bench.actions.add({"help.keys", Menu::Help, Actions::tr("&Keys…"), {}, "F1"},
                      [&bench] { ShortcutsDialog(bench.actions, &bench.window).exec(); });
    bench.actions.separate(Menu::Help);
}

} // namespace scrollwork
