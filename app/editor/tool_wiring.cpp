#include "app/editor/features.h"
#include "widgets/tools/attribute_tool.h"
#include "widgets/tools/brush_tool.h"
#include "widgets/tools/bucket_tool.h"
#include "widgets/tools/replace_tool.h"
#include "widgets/tools/shape_tool.h"
#include "widgets/tools/tool_options.h"

#include <QToolButton>

namespace scrollwork {

void addPaintTools(Workbench& bench) {
    const ToolContext context = bench.toolContext();
    const QStringList turns{"brush.flipAcross", "brush.flipDown", "brush.turnLeft", "brush.turnRight"};
    const QStringList mirrors{"brush.mirrorAcross", "brush.mirrorDown"};
    const QStringList inks{"brush.random", "brush.terrain"};
    const auto stripOf = [&bench](const QStringList& ids) { return [&bench, ids] { return bench.actionStrip(ids); }; };

    QAction* brush = bench.addTool(
        {"tool.brush", Menu::Tools, Tool::tr("&Brush"), "brush", "B"}, new BrushTool(context, false),
        Tool::tr("Drag to paint. Right-click picks a tile, right-drag a block. Shift+click draws lines."), [=, &bench] {
            return widgetRow(
                {bench.actionStrip(turns), bench.actionStrip(QStringList{"brush.random", "brush.weights"} + mirrors)});
        });
    bench.addTool(
        {"tool.terrain", Menu::Tools, Tool::tr("&Terrain Brush"), "terrain", "T"}, new BrushTool(context, true),
        Tool::tr("Paint, and the edges draw themselves. Any 3 × 3 block in the Tiles panel works as a terrain."),
        [=, &bench] {
            return widgetRow({terrainChooser(context), toolButton(bench.actions["brush.terrains"]),
                              brushSizeChooser(bench.brush), bench.actionStrip(mirrors)});
        });
    QAction* eraser = bench.addTool(
        {"tool.eraser", Menu::Tools, Tool::tr("&Eraser"), "eraser", "E"}, new EraserTool(context),
        Tool::tr("Drag to erase; with Shift, on all layers. Right-drag clears a rectangle."), [=, &bench] {
            return widgetRow({brushSizeChooser(bench.brush), bench.actionStrip(QStringList{"brush.mend"} + mirrors)});
        });
    bench.addTool({"tool.bucket", Menu::Tools, Tool::tr("Bucket &Fill"), "bucket", "F"}, new BucketTool(context),
                  Tool::tr("Click to fill like cells. Shift+click fills the selection."), stripOf(inks + mirrors));

    bench.addTool({"tool.replace", Menu::Tools, Tool::tr("Repla&ce Tile"), "replace", "Shift+F"},
                  new ReplaceTool(context),
                  Tool::tr("Click a tile to put the brush's tile in its place wherever it is used."),
                  [&bench] { return widgetRow({toolButton(bench.actions["brush.everywhere"], true)}); });

    const QString shapeHint =
        Tool::tr("Drag to draw. Shift keeps it regular, Alt draws from the centre, Escape cancels.");
    const QStringList shapeOptions = QStringList{"brush.filled"} + inks + mirrors;
    bench.addTool({"tool.line", Menu::Tools, Tool::tr("&Line"), "line", "L"}, new ShapeTool(context, CellShape::Line),
                  shapeHint, stripOf(inks + mirrors));
    bench.addTool({"tool.rectangle", Menu::Tools, Tool::tr("Recta&ngle"), "rectangle", "P"},
                  new ShapeTool(context, CellShape::Rectangle), shapeHint, stripOf(shapeOptions));
    bench.addTool({"tool.ellipse", Menu::Tools, Tool::tr("Elli&pse"), "ellipse", "Shift+P"},
                  new ShapeTool(context, CellShape::Ellipse), shapeHint, stripOf(shapeOptions));
    bench.tools.separate();

    QObject::connect(&bench.document, &Document::replaced, brush, [&bench, brush] {
        brush->trigger();
        Docks::reveal(&bench.tileSheet());
    });
    // Whoever picks tiles with the eraser or a selection tool in hand means to paint with them.
    QObject::connect(&bench.brush, &Brush::stampChosen, brush, [&bench, brush, eraser] {
        if (eraser->isChecked() || bench.tools.selecting())
            brush->trigger();
    });
}

void addAttributeTool(Workbench& bench) {
    bench.addTool(
        {"tool.attributes", Menu::Tools, Tool::tr("&Attribute Brush"), "attributes", "A"},
        new AttributeTool(bench.toolContext()),
        Tool::tr("Drag over the level or the Tiles panel: the left button sets the attribute, the right clears it."),
        [&bench] { return attributeChooser(bench.toolContext()); });
}

} // namespace scrollwork
