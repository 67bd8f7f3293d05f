#include "app/editor/features.h"
#include "app/files/project_files.h"
#include "core/levels/layers.h"
#include "core/library/library_format.h"
#include "core/model/unused_name.h"
#include "widgets/dialogs/project_dialogs.h"
#include "widgets/import/import_dialog.h"
#include "widgets/import/ripper_dialog.h"
#include "widgets/library/library_commands.h"

#include <QMenu>

namespace scrollwork {
namespace {

/// Those that cannot be read are reported and left out.
std::vector<Sheet> loadPictures(QWidget* parent, const QStringList& files) {
    std::vector<Sheet> pictures;
    for (const QString& file : files)
        if (std::optional<Sheet> sheet = loadSheet(parent, file))
            pictures.push_back(std::move(*sheet));
    return pictures;
}

void importFiles(Workbench& bench, const QStringList& files) {
    for (const Sheet& sheet : loadPictures(&bench.window, files))
        importTiles(sheet, bench.document, bench.brush, &bench.window);
}

/// Adds to `collection`, or to a new one if that is none. Returns the first picture's tile.
LibraryCell addToCollection(Project& project, LibraryId collection, LevelId level, std::span<const Sheet> pictures) {
    constexpr int columns = 4;
    const PaletteId palette = project.levels[level].palette;
    if (!collection)
        collection = addWithUid(project, Library{.name = unusedName(project.libraries, pictures.front().name),
                                                 .palette = palette,
                                                 .columns = columns});
    return {collection, Cell(addPictures(project, collection, palette, pictures))};
}

void addPictureFiles(Workbench& bench, const QStringList& files) {
    Document& document = bench.document;
    const std::vector<Sheet> pictures = loadPictures(&bench.window, files);
    if (pictures.empty())
        return;
    const LibraryId collection = document.library().collection ? document.libraryId() : LibraryId();
    if ((collection ? document.library().tileCount() : 0) + std::ssize(pictures) > maxTiles)
        return emit document.notice(Actions::tr("A library has room for %1 tiles.").arg(maxTiles));
    LibraryCell first;
    document.edit(Actions::tr("Add pictures"), [&](Project& project) {
        first = addToCollection(project, collection, document.levelId(), pictures);
    });
    document.selectLibrary(first.library);
    bench.brush.setStamp(Grid({1, 1}, first.cell));
}

void addImageLayer(Workbench& bench, const QString& file) {
    Document& document = bench.document;
    if (document.level().layerCount() == maxLayers)
        return emit document.notice(Actions::tr("A level has room for %1 layers.").arg(maxLayers));
    const std::optional<Sheet> picture = loadSheet(&bench.window, file);
    if (!picture)
        return;
    int index = 0;
    document.edit(Actions::tr("Add image layer"), [&](Project& project) {
        const LibraryId library = addToCollection(project, {}, document.levelId(), {&*picture, 1}).library;
        Level& level = project.levels.edit(document.levelId());
        index = addLayer(level, document.layerIndex(), LayerKind::Image);
        level.layers[index].name = unusedName(level.layers, picture->name);
        level.layers[index].library = library;
        level.layers[index].image.emplace();
    });
    document.selectLayer(index);
}

void ripFiles(Workbench& bench, ProjectFiles& projectFiles, const QStringList& files) {
    std::vector<Sheet> pictures = loadPictures(&bench.window, files);
    if (pictures.empty())
        return;
    const std::string title = pictures.front().name;
    const auto more = [](QWidget* parent) { return loadPictures(parent, askForPictureFiles(parent)); };
    const std::optional<RipChoice> choice = askHowToRip(std::move(pictures), bench.document, more, &bench.window);
    if (!choice)
        return;
    if (!choice->isNewProject) {
        bench.document.edit(Actions::tr("Rip pictures"), [&](Project& project) { project = choice->ripped.project; });
        bench.document.openLevel(choice->ripped.levels.front());
    } else if (projectFiles.sync().confirmLeaving()) {
        projectFiles.sync().open({.opened = {choice->ripped.project}, .title = title, .isOnlyCopy = true});
    }
}

void offerUsesOfPictures(Workbench& bench, ProjectFiles& projectFiles, const QStringList& files) {
    QMenu menu(&bench.window);
    const QAction* import = menu.addAction(bench.actions["art.import"]->icon(), Actions::tr("&Import as Tiles…"));
    const QAction* rip = menu.addAction(bench.actions["art.rip"]->icon(), Actions::tr("&Rip into a Level…"));
    menu.addSeparator();
    QAction* create = menu.addAction(bench.actions["file.new"]->icon(), Actions::tr("&New Project with These Tiles…"));
    QAction* open = menu.addAction(bench.actions["file.open"]->icon(), Actions::tr("&Open as a Level"));
    create->setEnabled(files.size() == 1);
    open->setEnabled(files.size() == 1);
    const QAction* chosen = menu.exec(QCursor::pos());
    if (chosen == import)
        importFiles(bench, files);
    else if (chosen == rip)
        ripFiles(bench, projectFiles, files);
    else if (chosen == create)
        projectFiles.createNew(files.front());
    else if (chosen == open)
        projectFiles.open(files.front());
}

} // namespace

void addLibraryCommands(Workbench& bench, ProjectFiles& files) {
    auto& panel = bench.library;
    Actions& actions = bench.actions;
    actions.separate(Menu::Art);
    new LibraryCommands(bench.document, bench.brush, actions, panel);

    actions.separate(Menu::Art);
    panel.addButton(actions.add({"art.import", Menu::Art, Actions::tr("I&mport Tiles…"), "import"}, [&bench] {
        if (const QString file = askForSheetFile(&bench.window); !file.isEmpty())
            importFiles(bench, {file});
    }));
    actions.add({"art.addPictures", Menu::Art, Actions::tr("Add Pi&ctures as Tiles…")},
                [&bench] { addPictureFiles(bench, askForPictureFiles(&bench.window)); });
    actions.add({"layer.addImage", Menu::Layer, Actions::tr("New &Image Layer…")}, [&bench] {
        if (const QString file = askForSheetFile(&bench.window); !file.isEmpty())
            addImageLayer(bench, file);
    });
    actions.add({"art.rip", Menu::Art, Actions::tr("&Rip Pictures into a Level…"), "rip"},
                [&] { ripFiles(bench, files, askForPictureFiles(&bench.window)); });
    QObject::connect(&files, &ProjectFiles::picturesDropped, &bench.window,
                     [&](const QStringList& pictures) { offerUsesOfPictures(bench, files, pictures); });

    panel.sheet().addAction(actions.add({"art.editElsewhere", Menu::Art, Actions::tr("Open Sheet in An&other Program")},
                                        [&files] { files.editSheetElsewhere(); }));
    actions.add({"art.reload", Menu::Art, Actions::tr("Reloa&d Sheets"), {}, "Ctrl+T"},
                [&files] { files.sync().reloadAllSheets(); });
}

} // namespace scrollwork
