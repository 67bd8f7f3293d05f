#include "app/editor/editor_window.h"

#include "app/editor/features.h"
#include "app/files/commands.h"
#include "app/files/exports.h"
#include "widgets/dialogs/project_dialogs.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace scrollwork {

namespace {

Project blankProject() {
    Project project;
    const PaletteId palette = add(project, Palette{});
    const Tile tile{.pixels = Image({project.tileSize, project.tileSize})};
    const LibraryId library = add(project, Library{.palette = palette, .tiles = {tile}});
    // With a sprite, nobody spends time drawing stand-ins for it.
    const SpriteListId list = add(project, SpriteList{.palette = palette, .frames = {{.pixels = tile.pixels}}});
    const SpriteSetId sprites = add(project, SpriteSet{.lists = {list}});
    add(project,
        Level{.palette = palette, .sprites = sprites, .layers = {{.cells = Grid({1, 1}), .library = library}}});
    return project;
}

} // namespace

EditorWindow::EditorWindow()
    : m_document(blankProject()), m_bench{m_window,
                                          m_document,
                                          *m_actions,
                                          m_brush,
                                          m_selection,
                                          *m_canvas,
                                          *new AreaHighlight(m_document, *m_canvas),
                                          *new Docks(m_window, *m_actions),
                                          *new ToolBox(*m_canvas, *m_actions),
                                          *new LibraryPanel(m_document, m_brush)},
      m_files(new ProjectFiles(m_bench)) {
    m_window.setCentralWidget(&m_bench.tools);
    addStatusLine(m_bench);
    auto* problems = new ProblemWatch(m_bench);
    connect(m_files, &ProjectFiles::opened, problems, &ProblemWatch::reset);
    connect(m_files, &ProjectFiles::notesChanged, problems, &ProblemWatch::setNotes);
    connect(m_files, &ProjectFiles::editNoted, problems, [problems](const std::vector<Problem>& notes) {
        problems->addNotesOfEdit(notes);
        if (std::ranges::any_of(notes, [](const Problem& note) { return note.place.library || note.place.level; }))
            problems->reveal();
    });
    addWelcome(m_bench, *m_files);
    addMapImport(m_bench, *problems);
    addRelink(m_bench, *m_files);
    new Exports(m_bench, *m_files, *problems);

    addUndo(m_bench);
    const ObjectEditing objects = makeObjectEditing(m_bench);
    PasteTool& paste = addClipboard(m_bench, objects);
    addViewCommands(m_bench);
    addBrushCommands(m_bench, paste, objects);
    addPaintTools(m_bench);
    addSelectTools(m_bench);
    addAttributeTool(m_bench);
    LevelPanel& levels = addLevelPanels(m_bench);
    addReshaping(m_bench);
    addTilePanels(m_bench);
    addStamps(m_bench);
    addWaysToFind(m_bench);
    addMarkupTools(m_bench, objects);
    addObjectPanels(m_bench, objects, *m_files, *problems);
    PlayCommands& play = addPlaytest(m_bench);
    addEmulator(m_bench, *problems);
    addProofs(m_bench, *problems, levels, play);
    addArtEditors(m_bench);
    addLibraryCommands(m_bench, *m_files);
    addHelp(m_bench);

    m_actions->add({"file.settings", Menu::File, tr("Project Se&ttings…"), "settings"},
                   [this] { editProjectSettings(m_document, &m_window); });
    m_actions->separate(Menu::File);
    m_actions->add({"file.quit", Menu::File, tr("&Quit"), {}, "Ctrl+Q; Ctrl+W"}, [this] { m_window.close(); });
    for (QMenu* menu : m_actions->menus())
        m_window.menuBar()->addMenu(menu);
    addMainToolBar();
    m_bench.docks.restore(*m_canvas);
    addFocusCommands(m_bench);

    m_canvas->setFocus();
}

EditorWindow::~EditorWindow() {
    m_bench.docks.save();
}

void EditorWindow::addMainToolBar() {
    // Beside the menus, since a row of its own would cost a laptop's canvas two rows of cells.
    auto* bar = new QToolBar(tr("Main"));
    bar->setIconSize({18, 18});
    const QList<QStringList> groups{
        {"file.new", "file.open", "file.save"}, {"edit.undo", "edit.redo"}, {"play.start", "file.export"}};
    for (const QStringList& group : groups) {
        if (!bar->actions().isEmpty())
            bar->addSeparator();
        for (const QString& id : group) {
            QAction* action = (*m_actions)[id];
            bar->addAction(action);
            auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
            button->setAccessibleName(action->iconText());
            if (group == groups.back())
                button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
    m_window.menuBar()->setCornerWidget(bar);
}

} // namespace scrollwork
