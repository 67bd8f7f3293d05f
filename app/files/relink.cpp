#include "app/files/relink.h"

#include "core/formats/project/level_file.h"
#include "widgets/controls/elided_label.h"
#include "widgets/jobs/background_job.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>

namespace scrollwork {

Relink::Relink(Workbench& bench, ProjectFiles& files)
    : QObject(&bench.window), m_bench(bench), m_files(files),
      m_action(bench.actions.add({"file.relink", Menu::File, tr("Relin&k Missing File…")}, [this] { askForFile(); })) {
    bench.actions.separate(Menu::File);
    connect(&bench.document, &Document::historyChanged, this, &Relink::showBar);
}

void Relink::showBar() {
    const std::vector<const Placeholder*> unread = m_files.placeholders();
    m_action->setEnabled(!unread.empty());
    if (unread.empty()) {
        if (m_bar)
            m_bar->hide();
        return;
    }
    if (!m_bar) {
        auto* icon = new QLabel;
        icon->setPixmap(themedIcon("warning").pixmap(18));
        auto* button = new QPushButton(tr("Relink…"));
        button->setAccessibleName(tr("Relink"));
        button->setToolTip(tr("Choose the file that takes its place"));
        connect(button, &QPushButton::clicked, m_action, &QAction::trigger);
        m_message = new ElidedLabel(QPalette::WindowText);
        m_bar = widgetRow({icon, m_message, button}, 8);
        static_cast<QBoxLayout*>(m_bar->layout())->setStretchFactor(m_message, 1);
        m_bar->setContentsMargins(10, 4, 6, 4);
        m_bench.tools.addBelowCanvas(m_bar);
    }
    const QString name = QFileInfo(QString::fromStdString(unread.front()->listing.path)).fileName();
    m_message->setText(
        unread.size() == 1
            ? tr("%1 is missing or damaged. A placeholder stands in, and is not saved.").arg(name)
            : tr("%n file(s) are missing or damaged, %1 among them.", nullptr, int(unread.size())).arg(name));
    m_bar->show();
}

void Relink::askForFile() {
    const Placeholder placeholder = *m_files.placeholders().at(0);
    const QFileInfo unread(QString::fromStdString(placeholder.listing.path));
    const QFileInfo file(QFileDialog::getOpenFileName(&m_bench.window, tr("Find %1").arg(unread.fileName()),
                                                      unread.path(),
                                                      tr("Files like it (*.%1);;All files (*)").arg(unread.suffix())));
    if (file.filePath().isEmpty())
        return;
    Imported imported{m_bench.document.committed()};
    if (!runJob(&m_bench.window, tr("Opening %1").arg(file.fileName()),
                tr("%1 could not be used.").arg(file.fileName()), [&](Progress&) {
                    imported =
                        relinked(imported.project, placeholder, readFile(file.filesystemFilePath(), maxLevelFileSize));
                }))
        return;
    m_bench.document.edit(tr("Relink %1").arg(unread.fileName()),
                          [&](Project& project) { project = imported.project; });
    emit m_files.editNoted(imported.notes);
}

} // namespace scrollwork
