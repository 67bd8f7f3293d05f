#include "app/editor/features.h"
#include "core/paint/stamps.h"
#include "widgets/markup/object_tool.h"
#include "widgets/stamps/stamp_panel.h"
#include "widgets/terrains/terrain_panel.h"
#include "widgets/tools/mirror_guide.h"
#include "widgets/tools/paste_tool.h"
#include "widgets/tools/weights_dialog.h"

namespace scrollwork {
namespace {

void addBrushToggle(Workbench& bench, const ActionSpec& spec, bool BrushOptions::*option) {
    Brush& brush = bench.brush;
    QAction* action = bench.actions.addToggle(spec, brush.options().*option,
                                              [&brush, option](bool on) { brush.setOption(option, on); });
    QObject::connect(&brush, &Brush::optionsChanged, action,
                     [&brush, action, option] { action->setChecked(brush.options().*option); });
}

/// Otherwise the reflected strokes would land where the user cannot see them.
void bringMirrorIntoView(Workbench& bench) {
    const CellRect level = bench.document.level().bounds();
    const CellRect seen =
        cellsUnder(bench.canvas.visiblePixels(), bench.document.project().tileSize).intersected(level);
    CellPos centre = bench.brush.options().mirrorCentre.value_or(CellPos{level.width, level.height});
    if (centre.x <= 2 * seen.x || centre.x >= 2 * seen.right())
        centre.x = 2 * seen.centre().x;
    if (centre.y <= 2 * seen.y || centre.y >= 2 * seen.bottom())
        centre.y = 2 * seen.centre().y;
    bench.brush.setOption(&BrushOptions::mirrorCentre, centre);
}

void turnBrushOrSelection(Workbench& bench, PasteTool& paste, TurnSequence& turns, Flips flips) {
    if (paste.turn(flips))
        return;
    if (!bench.tools.selecting())
        return bench.brush.setStamp(turned(bench.brush.stamp(), flips));
    const Region before = bench.selection.region().value_or(Region());
    Region after = before;
    bench.selection.pinToHistory(before);
    editSelection(bench, flips.diagonal ? Tool::tr("Rotate selection") : Tool::tr("Flip selection"),
                  [&](Project& project, const Block& block) { after = turns.turn(project, block, flips); });
    bench.selection.set(after);
    bench.selection.pinToHistory(after);
}

} // namespace

void addBrushCommands(Workbench& bench, PasteTool& paste, const ObjectEditing& objects) {
    const auto turns = std::make_shared<TurnSequence>();
    const auto addTurn = [&](const ActionSpec& spec, Flips flips) {
        bench.actions.add(spec, [&bench, &paste, objects, turns, flips] {
            if (objects.hasPicked())
                objects.tool.turnPicked(flips);
            else
                turnBrushOrSelection(bench, paste, *turns, flips);
        });
    };
    addTurn({"brush.flipAcross", Menu::Brush, Tool::tr("Flip &Horizontally"), "flip-across", "X"}, mirrored);
    addTurn({"brush.flipDown", Menu::Brush, Tool::tr("Flip &Vertically"), "flip-down", "Y"}, upsideDown);
    addTurn({"brush.turnRight", Menu::Brush, Tool::tr("Rotate &Right"), "turn-right", "Z"}, turnedRight);
    addTurn({"brush.turnLeft", Menu::Brush, Tool::tr("Rotate &Left"), "turn-left", "Shift+Z"}, turnedLeft);
    bench.actions.separate(Menu::Brush);

    addBrushToggle(bench, {"brush.random", Menu::Brush, Tool::tr("Ran&dom Mode"), "dice", "D"}, &BrushOptions::random);
    bench.actions.add({"brush.weights", Menu::Brush, Tool::tr("Random &Weights…"), "weights"},
                      [&bench] { editTileWeights(bench.toolContext(), &bench.window); });
    addBrushToggle(bench, {"brush.terrain", Menu::Brush, Tool::tr("Fill with &Terrain"), "terrain"},
                   &BrushOptions::terrain);
    addBrushToggle(bench, {"brush.mend", Menu::Brush, Tool::tr("Mend Terrain &Edges When Erasing and Moving"), "mend"},
                   &BrushOptions::retilesTerrain);
    addBrushToggle(bench, {"brush.filled", Menu::Brush, Tool::tr("&Filled Shapes"), "filled"},
                   &BrushOptions::fillsShapes);
    addBrushToggle(bench, {"brush.everywhere", Menu::Brush, Tool::tr("Replace &in Every Level"), "all-layers"},
                   &BrushOptions::replacesEverywhere);
    bench.actions.separate(Menu::Brush);

    addBrushToggle(bench,
                   {"brush.mirrorAcross", Menu::Brush, Tool::tr("&Mirror Left and Right"), "mirror-across", "Shift+X"},
                   &BrushOptions::mirrorsAcross);
    addBrushToggle(bench, {"brush.mirrorDown", Menu::Brush, Tool::tr("Mirror &Up and Down"), "mirror-down", "Shift+Y"},
                   &BrushOptions::mirrorsDown);
    for (const char* id : {"brush.mirrorAcross", "brush.mirrorDown"})
        QObject::connect(bench.actions[id], &QAction::triggered, &bench.canvas,
                         [&bench] { bringMirrorIntoView(bench); });
    bench.canvas.addMarks(new MirrorGuide(bench.toolContext(), &bench.canvas));
    bench.actions.separate(Menu::Brush);

    LazyPanel* terrains = bench.addLazyDock(
        "terrains", Tool::tr("Terrains"), [&bench] { return new TerrainPanel(bench.document, bench.brush); },
        DockPlace::Bottom);
    bench.actions.add({"brush.terrains", Menu::Brush, Tool::tr("Edit Terr&ains"), "settings"},
                      [&bench, terrains] { bench.openEditor(*terrains); });
}

void addStamps(Workbench& bench) {
    auto* stamps = new StampCommands(bench.document, bench.brush, bench.actions);
    bench.addLazyDock(
        "stamps", Tool::tr("Stamps"), [stamps] { return new StampPanel(*stamps); }, DockPlace::RightBottom);
    bench.tileSheet().addActions({stamps->storeAction(), bench.actions["brush.weights"]});
    QObject::connect(stamps, &StampCommands::recalled, &bench.tools, [&bench] {
        if (bench.tools.current() != bench.actions["tool.bucket"])
            bench.tools.choose("tool.brush");
    });
}

} // namespace scrollwork
