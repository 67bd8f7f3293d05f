#include "core/art/sprite_edits.h"
#include "core/art/sprite_sheets.h"
#include "core/formats/png.h"
#include "core/sprites/stand_in.h"
#include "core/storage/open.h"
#include "widgets/art/art_files.h"
#include "widgets/art/sprites/sprite_editor.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/jobs/background_job.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QFileDialog>
#include <QLabel>
#include <QSpinBox>

namespace scrollwork {

QWidget* SpriteEditor::makeListRow() {
    connect(m_lists, &QComboBox::activated, this, [this] { open(chosenId<SpriteList>(m_lists), 0); });
    m_included = addCommand("pixels.includeList", tr("In This Level's &Set"), {}, {}, [this] {
        m_document.edit(tr("Change sprite set"), [this](Project& project) {
            includeSpriteList(project, m_document.level().sprites, m_list, m_included->isChecked());
        });
    });
    m_included->setCheckable(true);
    QAction* blank = addCommand("pixels.newList", tr("&New List"), {}, {},
                                [this] { addList({.name = tr("Sprites").toStdString()}); });
    QAction* standIns = addCommand("pixels.standInList", tr("New List from the Stand-in &Figures"), {}, {}, [this] {
        addList({.name = tr("Figures").toStdString(),
                 .frames = standInFrames(m_document.project().tileSize, m_document.colours())});
    });
    m_needList = {addCommand("pixels.duplicateList", tr("D&uplicate List"), {}, {}, [this] { addList(*list()); }),
                  addCommand("pixels.renameList", tr("&Rename List…"), {}, "F2",
                             [this] { rename(&Project::spriteLists, m_list, tr("Rename Sprite List")); }),
                  addCommand("pixels.deleteList", tr("&Delete List"), {}, {}, [this] {
                      m_document.edit(tr("Delete sprite list"),
                                      [this](Project& project) { removeSpriteList(project, m_list); });
                  })};
    QAction* import = addCommand("pixels.importSheet", tr("&Import Sheet…"), {}, {}, [this] { importSheet(); });
    QAction* save = m_needFrame.emplace_back(
        addCommand("pixels.exportSheet", tr("&Export Sheet…"), {}, {}, [this] { exportSheet(); }));
    const QList<QAction*> commands =
        QList<QAction*>{m_included, nullptr, blank, standIns} + m_needList + QList<QAction*>{nullptr, import, save};
    return widgetRow({m_lists, menuButton(tr("Sprite list commands"), commands)}, 1);
}

QWidget* SpriteEditor::makeSetRow() {
    connect(m_sets, &QComboBox::activated, this, [this] {
        m_level = {};
        m_document.editLevel(tr("Choose sprite set"),
                             [this](Level& level) { level.sprites = chosenId<SpriteSet>(m_sets); });
    });
    const auto setId = [this] { return m_document.level().sprites; };
    QAction* blank = addCommand("pixels.newSetLevel", tr("&New Set for This Level"), {}, {}, [this] {
        m_document.edit(tr("Add sprite set"), [this](Project& project) {
            addSpriteSet(project, m_document.levelId(), {.name = tr("Sprites").toStdString()});
        });
    });
    m_needSet = {addCommand("pixels.duplicateSetLevel", tr("D&uplicate Set for This Level"), {}, {},
                            [=, this] {
                                m_document.edit(tr("Duplicate sprite set"), [&](Project& project) {
                                    addSpriteSet(project, m_document.levelId(), project.spriteSets[setId()]);
                                });
                            }),
                 addCommand("pixels.renameSet", tr("&Rename Set…"), {}, {},
                            [=, this] { rename(&Project::spriteSets, setId(), tr("Rename Sprite Set")); }),
                 addCommand("pixels.deleteSet", tr("&Delete Set"), {}, {}, [=, this] {
                     m_document.edit(tr("Delete sprite set"),
                                     [&](Project& project) { removeSpriteSet(project, setId()); });
                 })};
    return widgetRow({m_sets, menuButton(tr("Sprite set commands"), QList<QAction*>{blank} + m_needSet)}, 1);
}

void SpriteEditor::showLists() {
    const Project& project = m_document.project();
    const SpriteSet* set = project.spriteSets.find(m_document.level().sprites);
    const auto inSet = [set](SpriteListId id) { return set && std::ranges::count(set->lists, id) > 0; };
    listNames(*m_sets, project.spriteSets, m_document.level().sprites, tr("Stand-ins"));
    listNames(*m_lists, project.spriteLists, m_list);
    for (int index = 0; index < project.spriteLists.size(); ++index)
        if (!inSet(project.spriteLists[index].id))
            m_lists->setItemText(index, tr("%1 (not in the set)").arg(m_lists->itemText(index)));
    m_included->setEnabled(set && list());
    m_included->setChecked(inSet(m_list));
    for (QAction* action : std::as_const(m_needList))
        action->setEnabled(list());
    for (QAction* action : std::as_const(m_needSet))
        action->setEnabled(set);
}

void SpriteEditor::addList(const SpriteList& list) {
    SpriteListId id;
    m_document.edit(tr("Add sprite list"),
                    [&](Project& project) { id = addSpriteList(project, m_document.levelId(), list); });
    open(id, 0);
}

void SpriteEditor::importSheet() {
    const QString title = tr("Import Sprite Sheet");
    const QFileInfo file(QFileDialog::getOpenFileName(this, title, {}, tr("Pictures (*.png *.pcx *.bmp *.gif)")));
    Sheet sheet{file.completeBaseName().toStdString()};
    PixelSize likely;
    const auto read = [&](Progress&) {
        Picture picture = openPicture(file.filesystemFilePath());
        sheet = {sheet.name, std::move(picture.image), picture.colours, picture.transparent};
        likely = likelyFrameSize(sheet);
    };
    if (file.filePath().isEmpty() || !runJob(this, title, tr("The sheet could not be read."), read))
        return;

    enum Way { AsNewList, Appended, Redrawing };
    const SpriteListId current = list() ? m_list : SpriteListId{};
    // A sheet of exactly the exported size is most likely an edited export of this list.
    const bool exported = current && sheetSizeOf(*list()) == sheet.image.size();
    if (exported)
        likely = sheetCellOf(*list());

    FormDialog dialog(title, this, tr("Import"));
    dialog.form().addRow(
        hintLabel(tr("%1 is %2 × %3 pixels.").arg(file.fileName()).arg(sheet.image.width()).arg(sheet.image.height())));
    const auto* width = dialog.addRow(tr("Frame &width"), numberBox(1, maxSpriteSide, likely.width, tr(" px")));
    const auto* height = dialog.addRow(tr("Frame &height"), numberBox(1, maxSpriteSide, likely.height, tr(" px")));
    auto* way = dialog.addRow(tr("&Frames"), new QComboBox);
    way->addItem(tr("Make a new list"));
    if (current)
        way->addItems({tr("Follow this list's frames"), tr("Redraw this list's frames")});
    way->setCurrentIndex(exported ? Redrawing : AsNewList);

    const auto import = [&](Project& project) {
        m_list = way->currentIndex() == AsNewList ? addSpriteList(project, m_document.levelId(), {.name = sheet.name})
                                                  : current;
        importFrames(project, m_list, m_document.level().palette, sheet,
                     {{width->value(), height->value()}, way->currentIndex() == Redrawing});
    };
    m_document.draftEdit(import);
    const bool imported = dialog.execAsEdit(m_document, import);
    open(imported ? m_list : current, 0);
}

void SpriteEditor::exportSheet() {
    const SpriteList saved = *list();
    const Colours colours = m_document.colours();
    saveArtFile(this, tr("Export Sprite Sheet"), saved.name, {{tr("Indexed PNG"), "png", [&] {
                                                                   requirePictureSize(saved.name, sheetSizeOf(saved));
                                                                   return encodePng({sheetOfFrames(saved), colours, 0});
                                                               }}});
}

} // namespace scrollwork
