#include "app/editor/features.h"
#include "app/files/project_files.h"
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
