#include "app/files/commands.h"

#include "core/formats/project/level_file.h"
#include "widgets/controls/elided_label.h"
#include "widgets/jobs/background_job.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>

namespace scrollwork {
namespace {

void relinkFirst(Workbench& bench, ProjectFiles& files) {
    const Placeholder placeholder = *files.placeholders().at(0);
    const QFileInfo unread(QString::fromStdString(placeholder.listing.path));
    const QFileInfo file(
        QFileDialog::getOpenFileName(&bench.window, ProjectFiles::tr("Find %1").arg(unread.fileName()), unread.path(),
                                     ProjectFiles::tr("Files like it (*.%1);;All files (*)").arg(unread.suffix())));
    Imported imported{bench.document.committed()};
    const auto read = [&](Progress&) {
        imported = relinked(imported.project, placeholder, readFile(file.filesystemFilePath(), maxLevelFileSize));
    };
    if (file.filePath().isEmpty() || !runJob(&bench.window, ProjectFiles::tr("Opening %1").arg(file.fileName()),
                                             ProjectFiles::tr("%1 could not be used.").arg(file.fileName()), read))
        return;
    bench.document.edit(ProjectFiles::tr("Relink %1").arg(unread.fileName()),
                        [&](Project& project) { project = imported.project; });
    emit files.editNoted(imported.notes);
}

/// Returns the bar's message.
QLabel* addRelinkBar(Workbench& bench, QAction* relink) {
    auto* icon = new QLabel;
    icon->setPixmap(themedIcon("warning").pixmap(18));
    auto* button = new QPushButton(ProjectFiles::tr("Relink…"));
    button->setAccessibleName(ProjectFiles::tr("Relink"));
    button->setToolTip(ProjectFiles::tr("Choose the file that takes its place"));
    QObject::connect(button, &QPushButton::clicked, relink, &QAction::trigger);
    auto* message = new ElidedLabel(QPalette::WindowText);
    QWidget* bar = widgetRow({icon, message, button}, 8);
    static_cast<QBoxLayout*>(bar->layout())->setStretchFactor(message, 1);
    bar->setContentsMargins(10, 4, 6, 4);
    QObject::connect(relink, &QAction::enabledChanged, bar, &QWidget::setVisible);
    bench.tools.addBelowCanvas(bar);
    return message;
}

} // namespace

void addRelink(Workbench& bench, ProjectFiles& files) {
    QAction* relink = bench.actions.add({"file.relink", Menu::File, ProjectFiles::tr("Relin&k Missing File…")},
                                        [&] { relinkFirst(bench, files); });
    bench.actions.separate(Menu::File);
    auto update = [&, relink, message = static_cast<QLabel*>(nullptr)]() mutable {
        const std::vector<const Placeholder*> unread = files.placeholders();
        relink->setEnabled(!unread.empty());
        if (unread.empty())
            return;
        message = message ? message : addRelinkBar(bench, relink);
        const QString name = QFileInfo(QString::fromStdString(unread.front()->listing.path)).fileName();
        message->setText(
            unread.size() == 1
                ? ProjectFiles::tr("%1 is missing or damaged. A placeholder stands in, and is not saved.").arg(name)
                : ProjectFiles::tr("%n file(s) are missing or damaged, %1 among them.", nullptr, int(unread.size()))
                      .arg(name));
    };
    QObject::connect(&bench.document, &Document::historyChanged, relink, update);
}

} // namespace scrollwork
