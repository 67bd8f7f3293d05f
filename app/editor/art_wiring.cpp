#include "app/editor/features.h"
#include "widgets/art/palette/palette_editor.h"
#include "widgets/art/sprites/sprite_editor.h"
#include "widgets/art/tiles/level_pencil.h"
#include "widgets/art/tiles/tile_editor.h"
#include "widgets/common/tool_strip.h"
#include "widgets/library/library_panel.h"

#include <QAction>
#include <QApplication>
#include <QLayout>

namespace scrollwork {
namespace {

/// Makes its editor when it is first shown, and hides it while another tab is in front, which stops all its work.
class ArtDock : public QWidget {
public:
    ArtDock(Workbench& bench, const QString& id, const QString& title, std::function<QWidget*()> make)
        : m_window(bench.window), m_canvas(bench.canvas), m_make(std::move(make)),
          m_dock(bench.addDock(id, title, this, DockPlace::Bottom)) {
        connect(m_dock, &QDockWidget::visibilityChanged, this, [this](bool seen) {
            if (seen || m_editor)
                editor().setVisible(seen);
        });
        connect(&bench.canvas, &Canvas::pointerEntered, this, [this, &bench] {
            if (!m_dock->isFloating() && isAncestorOf(QApplication::focusWidget()))
                bench.canvas.setFocus();
        });
    }

    void open() {
        const int comfortableHeight = std::clamp(m_window.height() * 12 / 25, 320, 520);
        const bool cramped = !m_dock->isVisible() || m_dock->height() < 260;
        const PixelRect seen = m_canvas.visiblePixels();
        Docks::reveal(this);
        editor().show();
        if (cramped && !m_dock->isFloating())
            m_window.resizeDocks({m_dock}, {comfortableHeight}, Qt::Vertical);
        m_window.layout()->activate();
        if (m_canvas.visiblePixels() != seen)
            m_canvas.centreOn(seen.centre());
        m_dock->activateWindow();
        editor().setFocus();
    }

private:
    QWidget& editor() {
        if (!m_editor) {
            m_editor = m_make();
            stackInto(this, {m_editor}, m_editor);
        }
        return *m_editor;
    }

    QMainWindow& m_window;
    Canvas& m_canvas;
    std::function<QWidget*()> m_make;
    QDockWidget* m_dock;
    QWidget* m_editor = nullptr;
};

} // namespace

void addArtEditors(Workbench& bench) {
    Document& document = bench.document;
    auto* box = new PaintBox(document);
    auto* pencil = new LevelPencil(document, *box);
    QAction* drawOnLevel = bench.addTool(
        {"tool.pencil", Menu::Tools, Actions::tr("Draw Pi&xels on the Level"), "level-pencil", "Shift+B"}, pencil,
        Actions::tr(
            "Draw pixels on this layer with either button. Ctrl+click picks a colour, Shift+click draws a line."),
        pencil->makeOptions());

    auto* palette = new ArtDock(bench, "palette", Actions::tr("Palette"),
                                [&document, box] { return new PaletteEditor(document, *box); });
    const auto linked = [palette](PixelEditor* editor) {
        QObject::connect(editor, &PixelEditor::paletteWanted, palette, &ArtDock::open);
        return editor;
    };
    auto* tiles = new ArtDock(bench, "tileEditor", Actions::tr("Tile Editor"), [=, &bench] {
        return linked(new TileEditor(bench.document, bench.brush, *box, drawOnLevel));
    });
    auto* sprites = new ArtDock(bench, "sprites", Actions::tr("Sprites"),
                                [&document, box, linked] { return linked(new SpriteEditor(document, *box)); });

    bench.actions.separate(Menu::Art);
    QAction* editTiles = bench.actions.add(
        {"art.tiles", Menu::Art, Actions::tr("Edit &Tile Pixels"), "pencil", "Alt+1"}, [tiles] { tiles->open(); });
    bench.actions.add({"art.palette", Menu::Art, Actions::tr("Edit &Palette"), "palette", "Alt+2"},
                      [palette] { palette->open(); });
    bench.actions.add({"art.sprites", Menu::Art, Actions::tr("Edit Spr&ites"), "sprite", "Alt+3"},
                      [sprites] { sprites->open(); });

    auto* library = bench.window.findChild<LibraryPanel*>("library");
    library->addButton(editTiles);
    library->sheet().insertAction(library->sheet().actions().value(0), editTiles);
    QObject::connect(&library->sheet(), &SheetView::tileDoubleClicked, tiles, &ArtDock::open);
}

} // namespace scrollwork
