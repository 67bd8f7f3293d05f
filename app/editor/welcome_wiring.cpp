#include "app/editor/features.h"
#include "app/files/project_files.h"

#include <QFileInfo>
#include <QMenu>

namespace scrollwork {

void addWelcome(Workbench& bench, ProjectFiles& files) {
    const QString titles[] = {Actions::tr("&Lantern: a DOS Platformer"), Actions::tr("&Garden: a Top-Down Game"),
                              Actions::tr("&Ember: a Game Boy Advance Platformer")};
    static_assert(std::size(titles) == std::size(allSamples));
    for (const Sample sample : allSamples)
        bench.actions.add({QString("file.sample%1").arg(int(sample) + 1),
                           Menu::File,
                           titles[int(sample)],
                           {},
                           {},
                           Actions::tr("Open Sam&ple")},
                          [&files, sample] {
                              if (files.sync().confirmLeaving())
                                  files.sync().open(loadSample(sample));
                          });
    // With the other ways to open something.
    QMenu* menu = bench.actions.menu(Menu::File);
    menu->insertMenu(bench.actions["file.reload"], menu->actions().back()->menu());

    QObject::connect(&files, &ProjectFiles::opened, &bench.document, [&files, &document = bench.document] {
        if (files.isForeign())
            emit document.notice(
                Actions::tr("This is a copy of %1. Save makes it a project; only Export writes its own format.")
                    .arg(QFileInfo(files.source()).fileName()));
    });
}

} // namespace scrollwork
