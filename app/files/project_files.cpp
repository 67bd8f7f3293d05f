#include "app/files/project_files.h"

#include "app/files/disk_watch.h"
#include "app/files/outside_changes.h"
#include "core/storage/replaced_project.h"
#include "core/storage/save.h"
#include "widgets/dialogs/project_dialogs.h"
#include "widgets/jobs/background_job.h"
#include "widgets/settings/settings.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>

namespace scrollwork {
namespace {

constexpr const char* recentSetting = "recentFiles";
/// Of level files. So much takes about 3 ms, and is all of a small project, which then shows whole in its first frame.
constexpr std::int64_t bytesReadAtOnce = mebibyte;

void noteRecent(const QString& file) {
    constexpr int mostRecent = 10;
    QStringList files = recentFiles();
    // Writing the settings waits for the disk, which a start on the last project can do without.
    if (files.value(0) == file)
        return;
    files.removeAll(file);
    files.prepend(file);
    storeSetting(recentSetting, files.mid(0, mostRecent));
}

QString projectSuffix() {
    return QString::fromUtf8(projectExtension);
}

QStringList droppedFiles(const QDropEvent& event) {
    QStringList files;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    return files;
}

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentSetting).toStringList();
}

Arrival arrivalOfSample(Sample sample) {
    return {.opened = {openSample(sample)}, .title = nameOf(sample)};
}

std::optional<Arrival> arrivalOfFile(const QString& file, QWidget* parent, const std::function<void()>& meanwhile) {
    const QFileInfo info(file);
    Arrival arrival{.source = info.absoluteFilePath(), .title = info.completeBaseName()};
    if (!runJob(
            parent, ProjectFiles::tr("Opening %1").arg(info.fileName()),
            ProjectFiles::tr("%1 could not be opened.").arg(info.fileName()),
            [&](Progress& progress) {
                arrival.opened = openDeferringLevels(info.filesystemAbsoluteFilePath(), bytesReadAtOnce, progress);
                // The level that the window opens on, however large.
                static_cast<void>(arrival.opened.project.levels[0]);
            },
            meanwhile))
        return std::nullopt;
    return arrival;
}

ProjectFiles::ProjectFiles(Workbench& bench)
    : QObject(&bench.window), m_bench(bench), m_watch(new DiskWatch(bench.document, *this)),
      m_outside(new OutsideChanges(bench, *this)) {
    addCommands();
    bench.window.setAcceptDrops(true);
    bench.window.installEventFilter(this);
    connect(&bench.document, &Document::historyChanged, this, &ProjectFiles::showTitle);
    connect(m_watch, &DiskWatch::filesAgree, this, [this] {
        if (!m_bench.document.hasSaved() && m_stored->mended.empty())
            m_bench.document.setSaved(m_stored->project);
    });
}

void ProjectFiles::addCommands() {
    Actions& actions = m_bench.actions;
    actions.add({"file.new", Menu::File, tr("&New Project…"), "new", "Ctrl+N"}, [this] { createNew({}); });
    actions.add({"file.open", Menu::File, tr("&Open…"), "open", "Ctrl+O"}, [this] { askToOpen(); });
    QMenu* recent = actions.menu(Menu::File)->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    actions.add({"file.reload", Menu::File, tr("Re&load"), {}, "Ctrl+R"}, [this] {
        if (m_source.isEmpty())
            emit m_bench.document.notice(tr("This project has no file to reload yet."));
        else
            open(QString(m_source));
    });
    actions.separate(Menu::File);
    actions.add({"file.save", Menu::File, tr("&Save"), "save", "Ctrl+S"}, [this] { save(); });
    actions.add({"file.saveAs", Menu::File, tr("Save &As…"), {}, "Ctrl+Shift+S"}, [this] { saveAs(); });
    actions.separate(Menu::File);
}

void ProjectFiles::adopt(const Arrival& arrival) {
    m_source = arrival.source;
    m_title = arrival.title;
    m_stored = arrival.opened.stored;
    if (!m_source.isEmpty())
        noteRecent(m_source);
    m_bench.document.replace(arrival.opened.project);
    emit opened(arrival.opened.notes);
    readLevelsMeanwhile(arrival.opened);
}

/// Until a level is read, nobody knows whether it is damaged, and its file is the only copy.
void ProjectFiles::readLevelsMeanwhile(const Opened& opened) {
    constexpr int firstFrameMilliseconds = 50;
    m_levelReading.reset();
    if (!opened.stored || opened.stored->deferred.empty())
        return;
    m_levelReading.emplace(firstFrameMilliseconds, [this, notes = opened.notes](std::vector<Problem> more) {
        if (!more.empty()) {
            more.insert(more.begin(), notes.begin(), notes.end());
            emit noted(more);
        }
        m_bench.document.announceLevelsRead();
    });
    m_levelReading->request(
        [stored = *opened.stored](Progress& progress) mutable { return stored.readLevels(progress); });
}

bool ProjectFiles::readAllLevels() {
    return !m_stored || m_stored->deferred.empty() ||
           runJob(&m_bench.window, tr("Reading the levels"), tr("The levels could not be read."),
                  [stored = *m_stored](Progress& progress) mutable { stored.readLevels(progress); });
}

void ProjectFiles::rebase(const Opened& disk) {
    m_stored = disk.stored;
    readLevelsMeanwhile(disk);
    m_bench.document.setSaved(disk.project);
    emit saved();
    emit noted(disk.notes);
}

std::vector<const Placeholder*> ProjectFiles::placeholders() {
    if (!m_stored)
        return {};
    m_stored->settleLevels();
    return m_stored->standingIn(m_bench.document.committed());
}

void ProjectFiles::open(const QString& file) {
    if (!letGo())
        return;
    if (const std::optional<Arrival> arrival = arrivalOfFile(file, &m_bench.window))
        adopt(*arrival);
}

void ProjectFiles::createNew(const QString& sheetFile) {
    if (std::optional<Project> project = askForNewProject(&m_bench.window, sheetFile); project && letGo()) {
        adopt({.opened = {std::move(*project)}, .title = tr("Untitled")});
        if (m_bench.document.level().objects.empty())
            emit m_bench.document.notice(
                tr("Choose a tile, tick Solid in Attributes, paint a floor with it and press F5."));
    }
}

void ProjectFiles::askToOpen() {
    QStringList patterns;
    for (const std::string& extension : openableExtensions())
        patterns << '*' + QString::fromStdString(extension) << '*' + QString::fromStdString(extension).toUpper();
    const QString file = QFileDialog::getOpenFileName(
        &m_bench.window, tr("Open"), QFileInfo(stem()).path(),
        tr("Projects, games, maps and pictures (%1);;All files (*)").arg(patterns.join(' ')), nullptr,
        QFileDialog::HideNameFilterDetails);
    if (!file.isEmpty())
        open(file);
}

void ProjectFiles::openDropped(const QStringList& files) {
    const std::string extension = '.' + QFileInfo(files.front()).suffix().toLower().toStdString();
    if (std::ranges::count(pictureExtensions, extension) > 0)
        emit picturesDropped(files);
    else
        open(files.front());
}

bool ProjectFiles::letGo() {
    m_bench.document.dropDraft();
    if (!m_bench.document.isModified())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"), tr("Save the changes to “%1”?").arg(m_title),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_bench.window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::save() {
    return m_stored ? saveTo(QString(m_source)) : saveAs();
}

bool ProjectFiles::saveAs() {
    QFileDialog dialog(&m_bench.window, tr("Save Project As"), stem() + projectSuffix(),
                       tr("Scrollwork projects (*%1)").arg(projectSuffix()));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(projectSuffix());
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString file = dialog.selectedFiles().front();
    if (file.endsWith(projectSuffix(), Qt::CaseInsensitive))
        return saveTo(file);
    // "World 1.2" looks as if it had an extension, so the dialog has not asked about the file that would be replaced.
    if (!QFileInfo::exists(file + projectSuffix()))
        return saveTo(file + projectSuffix());
    showFailure(&m_bench.window, tr("The project was not saved."),
                tr("%1 exists. Choose it by its full name to replace it.").arg(file + projectSuffix()));
    return false;
}

bool ProjectFiles::saveTo(const QString& file) {
    const QFileInfo info(file);
    const Project project = m_bench.document.committed();
    std::optional<Stored> stored;
    std::optional<std::filesystem::path> replaced;
    const auto write = [&, known = m_stored](Progress& progress) {
        if (std::error_code absent;
            !known || !std::filesystem::equivalent(known->file, info.filesystemFilePath(), absent))
            replaced = keepReplacedProject(info.filesystemAbsoluteFilePath(), project, progress);
        try {
            stored = saveProject(project, info.filesystemAbsoluteFilePath(), progress, known ? &*known : nullptr);
        } catch (const ChangedOnDisk&) {
            // The user decides, below.
        }
    };
    if (!runJob(&m_bench.window, tr("Saving %1").arg(info.fileName()), tr("The project was not saved."), write))
        return false;
    if (!stored)
        return m_outside->clearWayForSave() && saveTo(file);
    m_source = info.absoluteFilePath();
    m_title = info.completeBaseName();
    m_stored = std::move(stored);
    noteRecent(m_source);
    m_bench.document.setSaved(project);
    emit saved();
    const QString shown = QDir::toNativeSeparators(m_source);
    emit m_bench.document.notice(
        replaced ? tr("Saved %1. The project that was there is kept as %2").arg(shown, QFileInfo(*replaced).fileName())
                 : tr("Saved %1").arg(shown));
    return true;
}

bool ProjectFiles::isForeign() const {
    return !m_source.isEmpty() && !m_source.endsWith(projectSuffix(), Qt::CaseInsensitive);
}

QString ProjectFiles::stem() const {
    const QDir folder = QFileInfo(m_source).dir();
    return (m_source.isEmpty() || !QFileInfo(folder.path()).isWritable() ? QDir::home() : folder).filePath(m_title);
}

void ProjectFiles::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& file : recentFiles())
        menu.addAction(QDir::toNativeSeparators(file).replace("&", "&&"), this, [this, file] { open(file); });
    if (menu.isEmpty())
        menu.addAction(tr("No Recent Files"))->setEnabled(false);
}

void ProjectFiles::showTitle() {
    const QString name = isForeign() ? QFileInfo(m_source).fileName() : m_title;
    m_bench.window.setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] - Scrollwork");
    m_bench.window.setWindowModified(m_bench.document.isModified());
}

bool ProjectFiles::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Close && !letGo()) {
        event->ignore();
        return true;
    }
    if (event->type() == QEvent::Close)
        emit closing();
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto& drop = static_cast<QDropEvent&>(*event);
    const QStringList files = droppedFiles(drop);
    if (files.isEmpty())
        return false;
    drop.setDropAction(Qt::CopyAction);
    drop.accept();
    // Later, so that the program it came from is not kept waiting on a dialog.
    if (event->type() == QEvent::Drop)
        QTimer::singleShot(0, this, [this, files] { openDropped(files); });
    return true;
}

} // namespace scrollwork
