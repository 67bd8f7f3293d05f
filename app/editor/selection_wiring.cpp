#include "app/editor/features.h"
#include "core/levels/reshape.h"
#include "widgets/canvas/level_edges.h"
#include "widgets/tools/select_tool.h"

#include <QToolButton>

namespace scrollwork {
namespace {

/// The selection or, without one, the cell under the pointer.
std::optional<CellRect> targetCells(Workbench& bench) {
    if (bench.selection.region())
        return bench.selection.region()->frame();
    if (const std::optional<PixelPos> pointer = bench.canvas.pointer())
        return CellRect::at(cellAt(*pointer, bench.document.project().tileSize));
    emit bench.document.notice(Tool::tr("Select the rows or columns first, or point at a cell and use the key."));
    return std::nullopt;
}

void addSplice(Workbench& bench, ActionSpec spec, Lines lines, int sign) {
    spec.submenu = Tool::tr("Rows and &Columns");
    bench.actions.add(spec, [&bench, lines, sign, label = QString(spec.text).remove('&')] {
        const std::optional<CellRect> cells = targetCells(bench);
        if (!cells)
            return;
        const bool columns = lines == Lines::Columns;
        bool exact = true;
        bench.document.edit(label, [&](Project& project) {
            exact = spliceLevel(project, bench.document.levelId(), lines, columns ? cells->x : cells->y,
                                sign * (columns ? cells->width : cells->height), bench.brush.options().retilesTerrain);
        });
        if (!exact)
            emit bench.document.notice(
                Tool::tr("Rooms are whole half-screens, so those beyond the change went to the nearest one."));
    });
}

} // namespace

void editSelection(Workbench& bench, const QString& label, const std::function<void(Project&, const Block&)>& change) {
    const std::optional<Block> block = bench.selection.block(bench.brush);
    if (!block)
        emit bench.document.notice(Tool::tr("Select some cells first."));
    else if (block->layers.empty())
        emit bench.document.notice(Tool::tr("The layer is hidden or locked."));
    else
        bench.document.edit(label, [&](Project& project) { change(project, *block); });
}

void addSelectTools(Workbench& bench) {
    Actions& actions = bench.actions;
    Selection& selection = bench.selection;
    const auto whole = [&document = bench.document] { return Region(document.level().bounds()); };
    actions.add({"select.all", Menu::Select, Tool::tr("Select &All"), {}, "Ctrl+A"},
                [&selection, whole] { selection.set(whole()); });
    actions.add({"select.none", Menu::Select, Tool::tr("Select &None"), {}, "Ctrl+Shift+A"},
                [&selection] { selection.clear(); });
    actions.add({"select.invert", Menu::Select, Tool::tr("&Invert Selection"), {}, "Ctrl+I"},
                [&selection, whole] { selection.set(whole().without(selection.region().value_or(Region()))); });
    actions.separate(Menu::Select);
    QAction* allLayers =
        actions.addToggle({"select.allLayers", Menu::Select, Tool::tr("All &Layers"), "all-layers", "Shift+L"}, false,
                          [&selection](bool all) { selection.setSpansLayers(all); });
    actions.add({"select.crop", Menu::Select, Tool::tr("&Crop Level to Selection")}, [&bench] {
        editSelection(bench, Tool::tr("Crop level"), [](Project& project, const Block& block) {
            reframeLevel(project, block.level, block.region.frame());
        });
    });
    QObject::connect(&bench.canvas, &Canvas::escaped, &selection, &Selection::clear);

    const auto addTool = [&](const ActionSpec& spec, SelectTool::Kind kind, const QString& hint) {
        bench.addTool(spec, new SelectTool(bench.toolContext(), kind), hint, [&bench, allLayers] {
            return widgetRow(
                {toolButton(allLayers, true), bench.actionStrip({"brush.flipAcross", "brush.flipDown", "brush.turnLeft",
                                                                 "brush.turnRight", "brush.mend"})});
        });
    };
    addTool({"tool.select", Menu::Tools, Tool::tr("&Rectangle Select"), "select", "R"}, SelectTool::Kind::Rectangle,
            Tool::tr("Drag to select; Shift adds, Ctrl subtracts. Drag the selection to move it, with Ctrl to copy."));
    addTool({"tool.selectWand", Menu::Tools, Tool::tr("Magic &Wand"), "wand", "W"}, SelectTool::Kind::Wand,
            Tool::tr("Click a patch of like cells; Shift adds, Ctrl subtracts. Drag the selection to move it."));
    addTool(
        {"tool.selectSame", Menu::Tools, Tool::tr("Select &Same Tile"), "select-same", "S"}, SelectTool::Kind::SameTile,
        Tool::tr("Click a tile to select all its cells; Shift adds, Ctrl subtracts. Drag the selection to move it."));
    bench.tools.separate();
}

void addReshaping(Workbench& bench) {
    new LevelEdges(bench.document, bench.canvas);
    addSplice(bench, {"level.insertColumns", Menu::Level, Tool::tr("Insert &Columns"), {}, "Ins"}, Lines::Columns, 1);
    addSplice(bench, {"level.insertRows", Menu::Level, Tool::tr("Insert &Rows"), {}, "Shift+Ins"}, Lines::Rows, 1);
    addSplice(bench, {"level.deleteColumns", Menu::Level, Tool::tr("Delete C&olumns"), {}, "Ctrl+Del"}, Lines::Columns,
              -1);
    addSplice(bench, {"level.deleteRows", Menu::Level, Tool::tr("Delete Ro&ws"), {}, "Ctrl+Shift+Del"}, Lines::Rows,
              -1);
}

} // namespace scrollwork
