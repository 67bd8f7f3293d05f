#include "app/editor/features.h"
#include "core/edit/stamps.h"
#include "widgets/common/tool_strip.h"
#include "widgets/tools/attribute_tool.h"
#include "widgets/tools/brush_tool.h"
#include "widgets/tools/bucket_tool.h"
#include "widgets/tools/mirror_guide.h"
#include "widgets/tools/shape_tool.h"
#include "widgets/tools/tool_options.h"

#include <QAction>

namespace scrollwork {
namespace {

void addBrushToggle(Workbench& bench, const ActionSpec& spec, bool BrushOptions::*option) {
    Brush& brush = bench.brush;
    QAction* action = bench.actions.addToggle(spec, brush.options().*option,
                                              [&brush, option](bool on) { brush.setOption(option, on); });
    QObject::connect(&brush, &Brush::optionsChanged, action,
                     [&brush, action, option] { action->setChecked(brush.options().*option); });
}

QWidget* optionStrip(const Workbench& bench, const QStringList& ids) {
    QList<QAction*> actions;
    for (const QString& id : ids)
        actions << bench.actions[id];
    return toolStrip(actions);
}

} // namespace

void addBrushCommands(Workbench& bench) {
    Brush& brush = bench.brush;
    const auto addTurn = [&](const ActionSpec& spec, Flips flips) {
        bench.actions.add(spec, [&brush, flips] { brush.setStamp(turned(brush.stamp(), flips)); });
    };
    addTurn({"brush.flipAcross", Menu::Brush, Tool::tr("Flip &Horizontally"), "flip-across", "X"}, mirrored);
    addTurn({"brush.flipDown", Menu::Brush, Tool::tr("Flip &Vertically"), "flip-down", "Y"}, upsideDown);
    addTurn({"brush.turnRight", Menu::Brush, Tool::tr("Rotate &Right"), "turn-right", "Z"}, turnedRight);
    addTurn({"brush.turnLeft", Menu::Brush, Tool::tr("Rotate &Left"), "turn-left", "Shift+Z"}, turnedLeft);
    bench.actions.separate(Menu::Brush);
    addBrushToggle(bench, {"brush.random", Menu::Brush, Tool::tr("Ran&dom Mode"), "dice", "D"}, &BrushOptions::random);
    addBrushToggle(bench, {"brush.terrain", Menu::Brush, Tool::tr("Fill with &Terrain"), "terrain"},
                   &BrushOptions::terrain);
    addBrushToggle(bench, {"brush.filled", Menu::Brush, Tool::tr("&Filled Shapes"), "filled"},
                   &BrushOptions::fillsShapes);
    addBrushToggle(bench, {"brush.mend", Menu::Brush, Tool::tr("Mend Terrain &Edges When Erasing and Moving"), "mend"},
                   &BrushOptions::mendsTerrain);
    bench.actions.separate(Menu::Brush);
    addBrushToggle(bench,
                   {"brush.mirrorAcross", Menu::Brush, Tool::tr("&Mirror Left and Right"), "mirror-across", "Shift+X"},
                   &BrushOptions::mirrorsAcross);
    addBrushToggle(bench, {"brush.mirrorDown", Menu::Brush, Tool::tr("Mirror &Up and Down"), "mirror-down", "Shift+Y"},
                   &BrushOptions::mirrorsDown);
    bench.actions.separate(Menu::Brush);
    bench.canvas.addMarks(new MirrorGuide(bench.easel(), &bench.canvas));
}

void addPaintTools(Workbench& bench) {
    const Easel easel = bench.easel();
    const QStringList turns{"brush.flipAcross", "brush.flipDown", "brush.turnLeft", "brush.turnRight"};
    const QStringList mirrors{"brush.mirrorAcross", "brush.mirrorDown"};
    const QStringList inks{"brush.random", "brush.terrain"};

    QAction* brush = bench.addTool(
        {"tool.brush", Menu::Tools, Tool::tr("&Brush"), "brush", "B"}, new BrushTool(easel, false),
        Tool::tr("Drag to paint. Right-click picks a tile, right-drag a block. Shift+click draws lines."),
        widgetRow({optionStrip(bench, turns), optionStrip(bench, QStringList{"brush.random"} + mirrors)}));
    bench.addTool(
        {"tool.terrain", Menu::Tools, Tool::tr("&Terrain Brush"), "terrain", "T"}, new BrushTool(easel, true),
        Tool::tr("Paint, and the edges draw themselves. Any 3 × 3 block in the Tiles panel works as a terrain."),
        widgetRow({terrainChooser(easel), nibChooser(bench.brush), optionStrip(bench, mirrors)}));
    QAction* eraser =
        bench.addTool({"tool.eraser", Menu::Tools, Tool::tr("&Eraser"), "eraser", "E"}, new EraserTool(easel),
                      Tool::tr("Drag to erase; with Shift, on all layers. Right-drag clears a rectangle."),
                      widgetRow({nibChooser(bench.brush), optionStrip(bench, QStringList{"brush.mend"} + mirrors)}));
    bench.addTool({"tool.bucket", Menu::Tools, Tool::tr("Bucket &Fill"), "bucket", "F"}, new BucketTool(easel),
                  Tool::tr("Click to fill like cells. Shift+click fills the selection."),
                  optionStrip(bench, inks + mirrors));

    const QString shapeHint =
        Tool::tr("Drag to draw. Shift keeps it regular, Alt draws from the centre, Escape cancels.");
    const QStringList shapeOptions = QStringList{"brush.filled"} + inks + mirrors;
    bench.addTool({"tool.line", Menu::Tools, Tool::tr("&Line"), "line", "L"}, new ShapeTool(easel, Shape::Line),
                  shapeHint, optionStrip(bench, inks + mirrors));
    bench.addTool({"tool.rectangle", Menu::Tools, Tool::tr("Recta&ngle"), "rectangle", "P"},
                  new ShapeTool(easel, Shape::Rectangle), shapeHint, optionStrip(bench, shapeOptions));
    bench.addTool({"tool.ellipse", Menu::Tools, Tool::tr("Elli&pse"), "ellipse", "Shift+P"},
                  new ShapeTool(easel, Shape::Ellipse), shapeHint, optionStrip(bench, shapeOptions));
    bench.tools.separate();

    // Whoever picks tiles with the eraser in hand means to paint with them.
    QObject::connect(&bench.brush, &Brush::stampChosen, brush, [brush, eraser] {
        if (eraser->isChecked())
            brush->trigger();
    });
}

void addAttributeTool(Workbench& bench) {
    bench.addTool(
        {"tool.attributes", Menu::Tools, Tool::tr("&Attribute Brush"), "attributes", "A"},
        new AttributeTool(bench.easel()),
        Tool::tr("Drag over the level or the Tiles panel: the left button sets the attribute, the right clears it."),
        attributeChooser(bench.easel()));
}

} // namespace scrollwork
