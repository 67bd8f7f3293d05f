#include "app/editor/features.h"
#include "widgets/art/palette/palette_editor.h"
#include "widgets/art/sprites/sprite_editor.h"
#include "widgets/art/tiles/level_pencil.h"
#include "widgets/art/tiles/tile_editor.h"

namespace scrollwork {

void addArtEditors(Workbench& bench) {
    Document& document = bench.document;
    auto* pen = new PenSettings(document);
    auto* pencil = new LevelPencil(document, *pen);
    QAction* drawOnLevel = bench.addTool(
        {"tool.pencil", Menu::Tools, Actions::tr("Draw Pi&xels on the Level"), "level-pencil", "Shift+B"}, pencil,
        Actions::tr(
            "Draw pixels on this layer with either button. Ctrl+click picks a colour, Shift+click draws a line."),
        [pencil] { return pencil->makeOptions(); });

    const auto opener = [&bench](LazyPanel* editor) { return [&bench, editor] { bench.openEditor(*editor); }; };
    LazyPanel* palette = bench.addLazyDock(
        "palette", Actions::tr("Palette"),
        [&bench, pen] {
            auto* editor = new PaletteEditor(bench.document, *pen);
            bench.actions.adoptForPanel(Actions::tr("In the palette editor"), editor->commands());
            return editor;
        },
        DockPlace::Bottom);
    const auto linked = [&bench, openPalette = opener(palette)](PixelEditor* editor) {
        QObject::connect(editor, &PixelEditor::paletteWanted, editor, openPalette);
        bench.actions.adoptForPanel(Actions::tr("In the tile and sprite editors"), editor->commands());
        return editor;
    };
    LazyPanel* tiles = bench.addLazyDock(
        "tileEditor", Actions::tr("Tile Editor"),
        [=, &bench] {
            return linked(
                new TileEditor(bench.document, bench.brush, *pen, {drawOnLevel, bench.actions["view.enlarge"]}));
        },
        DockPlace::Bottom);
    LazyPanel* sprites = bench.addLazyDock(
        "sprites", Actions::tr("Sprites"),
        [=, &bench] { return linked(new SpriteEditor(bench.document, *pen, {bench.actions["view.enlarge"]})); },
        DockPlace::Bottom);
    QObject::connect(&bench.actions, &Actions::panelCommandsWanted, tiles, [=] {
        for (LazyPanel* editor : {tiles, sprites, palette})
            editor->panel();
    });

    bench.actions.separate(Menu::Art);
    QAction* editTiles =
        bench.actions.add({"art.tiles", Menu::Art, Actions::tr("Edit &Tile Pixels"), "pencil", "Alt+1"}, opener(tiles));
    bench.actions.add({"art.palette", Menu::Art, Actions::tr("Edit &Palette"), "palette", "Alt+2"}, opener(palette));
    bench.actions.add({"art.sprites", Menu::Art, Actions::tr("Edit Spr&ites"), "sprite", "Alt+3"}, opener(sprites));

    bench.library.addButton(editTiles);
    bench.tileSheet().insertAction(bench.tileSheet().actions().value(0), editTiles);
    QObject::connect(&bench.tileSheet(), &SheetView::tileDoubleClicked, editTiles, &QAction::trigger);
}

} // namespace scrollwork
