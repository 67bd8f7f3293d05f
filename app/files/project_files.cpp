#include "app/files/project_files.h"

#include "app/files/file_dialogs.h"
#include "core/formats/letter_case.h"
#include "core/storage/git_setup.h"
#include "widgets/dialogs/project_dialogs.h"
#include "widgets/jobs/background_job.h"
#include "widgets/settings/settings.h"

#include <QApplication>
#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QSettings>
#include <QStandardPaths>

namespace scrollwork {
namespace {

constexpr const char* recentSetting = "recentFiles";
constexpr int recoveryDelayMilliseconds = 400;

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

QStringList droppedFiles(const QDropEvent& event) {
    QStringList files;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    return files;
}

/// What is typed into a field reaches the project when the field loses the focus, and a save must include it.
void finishTyping() {
    if (const QPointer<QWidget> field = QApplication::focusWidget();
        field && field->testAttribute(Qt::WA_InputMethodEnabled)) {
        field->clearFocus();
        if (field)
            field->setFocus();
    }
}

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentSetting).toStringList();
}

std::filesystem::path recoveryRoot() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).filesystemPath() / "recovery";
}

LoadedProject loadSample(Sample sample) {
    return {.opened = {openSample(sample)}, .title = nameOf(sample)};
}

std::optional<LoadedProject> loadFile(const QString& file, QWidget* parent, const std::function<void()>& meanwhile) {
    const QFileInfo info(file);
    LoadedProject loaded{.source = info.filesystemAbsoluteFilePath(), .title = info.completeBaseName().toStdString()};
    if (!runJob(
            parent, ProjectFiles::tr("Opening %1").arg(info.fileName()),
            ProjectFiles::tr("%1 could not be opened.").arg(info.fileName()),
            [&](Progress& progress) { loaded.opened = openFile(loaded.source, progress); }, meanwhile))
        return std::nullopt;
    return loaded;
}

ProjectFiles::ProjectFiles(Workbench& bench)
    : QObject(&bench.window), m_bench(bench), m_recovery([this](const QString& failure) {
          if (!failure.isEmpty())
              emit m_bench.document.notice(tr("Unsaved work would not survive a crash. %1").arg(failure));
      }) {
    addCommands();
    bench.window.setAcceptDrops(true);
    bench.window.installEventFilter(this);
    connect(&bench.document, &Document::historyChanged, this, &ProjectFiles::showTitle);
    connect(&bench.document, &Document::historyChanged, this, &ProjectFiles::updateRecoveryCopy);
}

void ProjectFiles::addCommands() {
    Actions& actions = m_bench.actions;
    actions.add({"file.new", Menu::File, tr("&New Project…"), "new", "Ctrl+N"}, [this] { createNew({}); });
    actions.add({"file.open", Menu::File, tr("&Open…"), "open", "Ctrl+O"}, [this] {
        if (const QString file = askForFileToOpen(m_bench.window, QFileInfo(stem()).path()); !file.isEmpty())
            open(file);
    });
    QMenu* recent = actions.menu(Menu::File)->addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    actions.add({"file.reload", Menu::File, tr("Re&load"), {}, "Ctrl+R"}, [this] {
        if (source().isEmpty())
            emit m_bench.document.notice(tr("This project has no file to reload yet."));
        else
            open(source());
    });
    actions.separate(Menu::File);
    actions.add({"file.save", Menu::File, tr("&Save"), "save", "Ctrl+S"}, [this] {
        finishTyping();
        m_sync.save();
    });
    actions.add({"file.saveAs", Menu::File, tr("Save &As…"), {}, "Ctrl+Shift+S"}, [this] {
        finishTyping();
        m_sync.saveAs();
    });
    actions.separate(Menu::File);
    actions.add({"file.recover", Menu::File, tr("Reco&ver Unsaved Work…")}, [this] {
        if (!m_sync.offerRecovery())
            emit m_bench.document.notice(tr("No window has left unsaved work behind."));
    });
    actions.add({"file.setUpGit", Menu::File, tr("Set Up &Git")}, [this] { setUpGit(); });
}

void ProjectFiles::setUpGit() {
    if (!m_sync.snapshot())
        return emit m_bench.document.notice(tr("Save the project first, inside a git repository."));
    const std::filesystem::path program = QFileInfo(QCoreApplication::applicationFilePath()).filesystemFilePath();
    if (runJob(&m_bench.window, tr("Setting up git"), tr("Git was not set up."),
               [&](Progress&) { setUpMergeDriver(m_sync.source().parent_path(), program); }))
        emit m_bench.document.notice(
            tr("Git now merges levels cell by cell. Commit .gitattributes, and choose Set Up Git once in each clone."));
}

void ProjectFiles::replaceProject(const Project& project) {
    m_announcedSource.reset();
    m_announcedNotes.clear();
    m_bench.document.replace(project);
    emit opened();
}

void ProjectFiles::editProject(const std::string& label, const Project& project, const std::vector<Problem>& notes) {
    m_bench.document.edit(QString::fromStdString(label), [&](Project& edited) { edited = project; });
    emit editNoted(notes);
}

void ProjectFiles::syncChanged() {
    m_bench.document.setSaved(m_sync.savedProject());
    if (std::exchange(m_announcedSource, source()) != source()) {
        if (!source().isEmpty())
            noteRecent(source());
        emit sourceChanged();
    }
    if (std::exchange(m_announcedNotes, m_sync.notes()) != m_sync.notes())
        emit notesChanged(m_announcedNotes);
    // The files to watch may be others now.
    if (m_sync.state() == DiskSync::State::InSync)
        m_watch.checkSoon();
}

Answer ProjectFiles::ask(const Question& question) {
    m_bench.document.dropDraft();
    return askQuestion(m_bench.window, question);
}

std::filesystem::path ProjectFiles::chooseSaveFile() {
    const QString file = askForProjectFile(m_bench.window, stem());
    return file.isEmpty() ? std::filesystem::path() : QFileInfo(file).filesystemAbsoluteFilePath();
}

bool ProjectFiles::run(const std::string& title, const std::string& failureTitle, const Job& job) {
    return runJob(&m_bench.window, QString::fromStdString(title), QString::fromStdString(failureTitle), job);
}

void ProjectFiles::updateRecoveryCopy() {
    // Later edits do not restart the delay, or steady painting would put it off for ever.
    if (m_recovery.isScheduled())
        return;
    m_recovery.schedule(recoveryDelayMilliseconds, [this] {
        return [write = m_sync.prepareRecoveryCopy()](Progress&) {
            try {
                write();
                return QString();
            } catch (const std::exception& error) {
                return QString::fromUtf8(error.what());
            }
        };
    });
}

std::vector<const Placeholder*> ProjectFiles::placeholders() const {
    return m_sync.snapshot() ? m_sync.snapshot()->placeholdersIn(project()) : std::vector<const Placeholder*>();
}

void ProjectFiles::open(const QString& file) {
    if (std::optional<LoadedProject> loaded = m_sync.confirmLeaving() ? loadFile(file, &m_bench.window) : std::nullopt)
        m_sync.open(std::move(*loaded));
}

void ProjectFiles::createNew(const QString& sheetFile) {
    if (std::optional<Project> project = askForNewProject(&m_bench.window, sheetFile);
        project && m_sync.confirmLeaving()) {
        m_sync.open({.opened = {std::move(*project)}, .title = tr("Untitled").toStdString()});
        if (m_bench.document.level().objects.empty())
            emit m_bench.document.notice(
                tr("Choose a tile, tick Solid in Attributes, paint a floor with it and press F5."));
    }
}

void ProjectFiles::editSheetElsewhere() {
    const DiskSnapshot* snapshot = m_sync.snapshot();
    const SideKey key{SideKind::TileSheet, m_bench.document.libraryId().value};
    if (!snapshot || !sameSideFile(snapshot->project, project(), key) ||
        snapshot->isInOtherProjectsFolder(snapshot->listings.at(key).path))
        return emit m_bench.document.notice(tr("Save the project first, so that the sheet's file has this art."));
    const QString file = QFileInfo(snapshot->pathOf(key)).filePath();
    const QString message = QDesktopServices::openUrl(QUrl::fromLocalFile(file))
                                ? tr("Save %1 there, and it shows here at once.")
                                : tr("No program is set up for PNG files. The sheet is %1");
    emit m_bench.document.notice(message.arg(QDir::toNativeSeparators(file)));
}

void ProjectFiles::openDropped(const QStringList& files) {
    const std::string extension = '.' + QFileInfo(files.front()).suffix().toLower().toStdString();
    if (std::ranges::count(pictureExtensions, extension) > 0)
        emit picturesDropped(files);
    else
        open(files.front());
}

bool ProjectFiles::isForeign() const {
    return !m_sync.source().empty() && !hasExtension(m_sync.source(), projectExtension);
}

QString ProjectFiles::stem() const {
    const QDir folder = QFileInfo(source()).dir();
    return (source().isEmpty() || !QFileInfo(folder.path()).isWritable() ? QDir::home() : folder)
        .filePath(QString::fromStdString(m_sync.title()));
}

void ProjectFiles::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& file : recentFiles())
        menu.addAction(QDir::toNativeSeparators(file).replace("&", "&&"), this, [this, file] { open(file); });
    if (menu.isEmpty())
        menu.addAction(tr("No Recent Files"))->setEnabled(false);
}

void ProjectFiles::showTitle() {
    const QString name = isForeign() ? QFileInfo(source()).fileName() : QString::fromStdString(m_sync.title());
    m_bench.window.setWindowTitle(QString(name).replace("[*]", "[*][*]") + "[*] - Scrollwork");
    m_bench.window.setWindowModified(m_bench.document.isModified());
}

bool ProjectFiles::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Close && !m_sync.close()) {
        event->ignore();
        return true;
    }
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
