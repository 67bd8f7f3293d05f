#include "app/files/commands.h"

#include "core/levels/add_levels.h"
#include "widgets/jobs/background_job.h"

#include <QFileDialog>

namespace scrollwork {
namespace {

void addMaps(Workbench& bench, ProblemWatch& problems) {
    const QStringList files = QFileDialog::getOpenFileNames(&bench.window, ProjectFiles::tr("Add Maps as Levels"), {},
                                                            ProjectFiles::tr("Tiled maps (*.tmx *.tmj *.json)"));
    if (files.isEmpty())
        return;
    Project project = bench.document.committed();
    std::vector<Problem> notes;
    std::vector<LevelId> added;
    const auto job = [&](Progress& progress) {
        const auto join = [&](Project& into, const Project& from, const QString& file) {
            added = addLevelsFrom(into, from, notes);
            if (added.empty())
                throw FileError(file.toStdString(), notes.back().message);
        };
        // The maps join each other first, so that warps between them survive new ids.
        std::optional<Project> maps;
        for (const QString& file : files) {
            Opened opened = openFile(QFileInfo(file).filesystemFilePath(), progress);
            std::ranges::move(opened.notes, std::back_inserter(notes));
            if (maps)
                join(*maps, opened.project, file);
            else
                maps = std::move(opened.project);
        }
        join(project, *maps, files.front());
    };
    if (!runJob(&bench.window, ProjectFiles::tr("Adding maps"), ProjectFiles::tr("No map was added."), job))
        return;
    bench.document.edit(ProjectFiles::tr("Add Maps as Levels"), [&](Project& edited) { edited = project; });
    bench.document.openLevel(added.front());
    problems.addNotesOfEdit(notes);
    if (!notes.empty())
        problems.reveal();
}

} // namespace

void addMapImport(Workbench& bench, ProblemWatch& problems) {
    bench.actions.add({"file.addMaps", Menu::File, ProjectFiles::tr("Add &Maps as Levels…")},
                      [&] { addMaps(bench, problems); });
}

} // namespace scrollwork
