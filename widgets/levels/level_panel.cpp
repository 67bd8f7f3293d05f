#include "widgets/levels/level_panel.h"

#include "core/levels/levels.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/levels/level_dialogs.h"

#include <QAction>

namespace scrollwork {

LevelPanel::LevelPanel(Document& document, Actions& actions)
    : m_document(document), m_list(new NameList(tr("Levels"))) {
    m_list->setItemDelegate(m_rows);
    addCommands(actions);

    connect(m_list, &NameList::chosen, this, &LevelPanel::openAt);
    connect(m_list, &NameList::moved, this, &LevelPanel::moveLevel);
    connect(m_list, &NameList::renamed, this, [this](int row, const QString& name) {
        m_document.edit(tr("Rename level"),
                        [&](Project& project) { project.levels.edit(row).name = name.toStdString(); });
    });
    connect(&document, &Document::levelOpened, this, &LevelPanel::showLevels);
    document.whenChanged({&Changes::levelList}, this, [this] { showLevels(); });
    showLevels();
}

void LevelPanel::addCommands(Actions& actions) {
    QAction* add = actions.add({"level.add", Menu::Level, tr("&New Level"), "add", "Ctrl+Shift+N"},
                               [this] { create(tr("Add level"), addLevel); });
    QAction* duplicate = actions.add({"level.duplicate", Menu::Level, tr("&Duplicate Level"), "duplicate"},
                                     [this] { create(tr("Duplicate level"), duplicateLevel); });
    QAction* rename =
        actions.add({"level.rename", Menu::Level, tr("Rena&me Level"), "rename"}, [this] { m_list->renameCurrent(); });
    m_remove = actions.add({"level.delete", Menu::Level, tr("De&lete Level"), "delete"}, [this] {
        const QString name = QString::fromStdString(m_document.level().name);
        m_document.edit(tr("Delete level"), [this](Project& project) { removeLevel(project, m_document.levelId()); });
        emit m_document.notice(tr("Deleted “%1”. Undo brings it back.").arg(name));
    });
    actions.separate(Menu::Level);
    actions.add({"level.previous", Menu::Level, tr("Pre&vious Level"), {}, "Alt+Left; Ctrl+Shift+Tab"},
                [this] { openAt(currentIndex() - 1); });
    actions.add({"level.next", Menu::Level, tr("Ne&xt Level"), {}, "Alt+Right; Ctrl+Tab"},
                [this] { openAt(currentIndex() + 1); });
    QAction* earlier = actions.add({"level.earlier", Menu::Level, tr("Move Level &Up"), "up"},
                                   [this] { moveLevel(currentIndex(), currentIndex() - 1); });
    QAction* later = actions.add({"level.later", Menu::Level, tr("Move Level Do&wn"), "down"},
                                 [this] { moveLevel(currentIndex(), currentIndex() + 1); });
    actions.separate(Menu::Level);
    QAction* properties = actions.add({"level.properties", Menu::Level, tr("Level &Properties…"), "settings"},
                                      [this] { editLevelProperties(m_document, window()); });
    QAction* resize = actions.add({"level.resize", Menu::Level, tr("&Resize Level…"), "resize"},
                                  [this] { resizeLevel(m_document, window()); });

    m_list->addActions({add, duplicate, rename, earlier, later, resize, properties, m_remove});
    stackInto(this, {m_list, toolStrip({add, duplicate, m_remove, nullptr, resize, properties})}, m_list);
}

void LevelPanel::showLevels() {
    m_list->setNames(namesOf(m_document.project().levels), currentIndex());
    m_remove->setEnabled(m_list->count() > 1);
}

void LevelPanel::create(const QString& label, LevelId (*make)(Project&, LevelId)) {
    LevelId made;
    m_document.edit(label, [&](Project& project) { made = make(project, m_document.levelId()); });
    m_document.openLevel(made);
}

void LevelPanel::moveLevel(int from, int to) {
    if (to >= 0 && to < m_list->count())
        m_document.edit(tr("Reorder levels"),
                        [=](Project& project) { project.levels.move(project.levels[from].id, to); });
}

void LevelPanel::openAt(int index) {
    const Catalogue<Level>& levels = m_document.project().levels;
    m_document.openLevel(levels[floorMod(index, levels.size())].id);
}

} // namespace scrollwork
