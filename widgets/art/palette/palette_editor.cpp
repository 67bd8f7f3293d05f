#include "widgets/art/palette/palette_editor.h"

#include "core/art/palette_order.h"
#include "widgets/controls/elided_label.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace scrollwork {

PaletteEditor::PaletteEditor(Document& document, PenSettings& pen)
    : ArtPanel(document), m_pen(pen), m_grid(new PaletteGrid(document, pen)), m_sliders(new ColourSliders),
      m_palettes(nameBox(tr("This level's palette"))), m_entry(new QLabel), m_use(new ElidedLabel),
      m_hex(new QLineEdit) {
    setFocusTarget(m_grid);
    setAccessibleName(tr("Palette editor"));
    m_grid->setMaximumWidth(Swatches::columns * 32);

    auto* controls = new QVBoxLayout;
    controls->setSpacing(6);
    for (QWidget* row : {makePaletteRow(), makeEntryRow(), static_cast<QWidget*>(m_sliders), makeCommandRow()})
        controls->addWidget(row);
    QLabel* hint = hintLabel(tr("Drag over entries to change them together. Drag chosen ones to move them: the art "
                                "keeps its look. A dot marks an unused entry."));
    hint->setAlignment(Qt::AlignTop);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    controls->addWidget(hint, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(10);
    layout->addWidget(m_grid, 2);
    layout->addLayout(controls, 3);

    connect(m_grid, &PaletteGrid::choiceChanged, this, [this] {
        if (isVisible())
            showChoice();
    });
    connect(m_sliders, &ColourSliders::adjusted, this, [this](const Recolouring& change) {
        m_document.draftEdit([&](Project& project) { recolour(project, paletteId(), m_grid->chosen(), change); });
        showChoice();
    });
    connect(m_sliders, &ColourSliders::finished, this, [this] { m_document.commitDraft(tr("Change colours")); });
    connect(&document, &Document::draftDropped, m_sliders, &ColourSliders::cancelDrag);
    addCommand("palette.cancel", tr("Cancel"), {}, "Esc", [this] {
        m_grid->cancelDrag();
        m_document.dropDraft();
    });
}

QWidget* PaletteEditor::makePaletteRow() {
    connect(m_palettes, &QComboBox::activated, this, [this] {
        m_document.editLevel(tr("Choose palette"),
                             [this](Level& level) { level.palette = chosenId<Palette>(m_palettes); });
    });
    QAction* copy =
        addCommand("palette.duplicatePaletteLevel", tr("Duplicate Palette for This Level"), "duplicate", {}, [this] {
            edit(tr("Duplicate palette"),
                 [this](Project& project, PaletteId id) { duplicate(project, project.palettes[id].name); });
        });
    QAction* name = addCommand("palette.renamePalette", tr("Rename Palette…"), "rename", "F2",
                               [this] { rename(&Project::palettes, paletteId(), tr("Rename Palette")); });
    m_delete = addCommand("palette.deletePalette", tr("Delete Palette"), "delete", {},
                          [this] { edit(tr("Delete palette"), removePalette); });
    const QList<QAction*> files = fileCommands();
    return widgetRow({m_palettes, toolButton(copy), toolButton(name), toolButton(m_delete), toolButton(files[0], true),
                      toolButton(files[1], true), menuButton(tr("More from files"), files.mid(2))},
                     2);
}

QWidget* PaletteEditor::makeEntryRow() {
    QFont bold = m_entry->font();
    bold.setBold(true);
    m_entry->setFont(bold);
    m_use->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_use->setAccessibleName(tr("Use"));
    m_hex->setAccessibleName(tr("Hexadecimal colour"));
    m_hex->setToolTip(tr("Hexadecimal colour"));
    m_hex->setFixedWidth(fontMetrics().horizontalAdvance("#dddddd") + 18);
    connect(m_hex, &QLineEdit::editingFinished, this, [this] {
        if (m_hex->isModified())
            pasteColours(m_hex->text());
        showChoice();
    });
    return widgetRow({m_entry, m_use, m_hex}, 8);
}

QWidget* PaletteEditor::makeCommandRow() {
    const auto addForSeveral = [this](const QString& id, const QString& text, const QString& icon, const QString& key,
                                      const QString& tip, const std::function<void()>& run) {
        QAction* action = m_needSeveral.emplace_back(addCommand(id, text, icon, key, run));
        action->setWhatsThis(tip + '\n' + tr("Drag over the palette to choose several entries."));
        return toolButton(action, true);
    };
    QWidget* ramp = addForSeveral("palette.ramp", tr("Ramp"), "ramp", "R",
                                  tr("Blends from the first chosen colour to the last."), [this] { makeRamp(mixed); });
    QWidget* hueRamp = addForSeveral("palette.hueRamp", tr("Hue Ramp"), "hue-ramp", "Shift+R",
                                     tr("Blends round the colour wheel."), [this] { makeRamp(mixedByHue); });
    QWidget* sort = addForSeveral(
        "palette.sort", tr("Sort"), "sort", "S", tr("From dark to light. The art keeps its look."), [this] {
            m_grid->reorder(tr("Sort colours"), orderByLightness(m_document.project(), paletteId(), m_grid->chosen()));
        });
    QWidget* join = addForSeveral("palette.merge", tr("Merge"), "merge-colours", "M",
                                  tr("Their pixels take the entry that was chosen last."), [this] {
                                      merge(tr("Merge colours"), [this](Project& project, PaletteId id) {
                                          mergeInto(project, id, m_grid->chosen(), m_pen.colourIndex());
                                      });
                                  });
    const QList<QAction*> more{
        addCommand("palette.mergeDuplicates", tr("Merge &Duplicates"), {}, {},
                   [this] {
                       merge(tr("Merge duplicate colours"),
                             [](Project& project, PaletteId id) { mergeDuplicates(project, id); });
                   }),
        addCommand("palette.moveUnusedEntries", tr("Move &Unused Entries to the End"), {}, {},
                   [this] {
                       m_grid->reorder(tr("Gather unused colours"), orderUsedFirst(m_document.project(), paletteId()));
                   }),
        addCommand("palette.useLevelBackdrop", tr("Use as This Level's &Backdrop"), {}, {},
                   [this] {
                       m_document.editLevel(tr("Choose backdrop"),
                                            [this](Level& level) { level.backdrop = m_pen.colourIndex(); });
                   }),
        nullptr,
        addCommand("palette.chooseAll", tr("Choose &All"), {}, "Ctrl+A",
                   [this] {
                       m_grid->choose(IndexSet().set(),
                                      std::max<int>(m_pen.colourIndex(), fixedEntryCount(m_document.project().target)));
                   }),
        addCommand("palette.copyColours", tr("&Copy Colours"), {}, "Ctrl+C", [this] { copyColours(); }),
        addCommand("palette.pasteColours", tr("&Paste Colours"), {}, "Ctrl+V",
                   [this] { pasteColours(QGuiApplication::clipboard()->text()); })};
    return widgetRow({ramp, hueRamp, sort, join, nullptr, menuButton(tr("More palette commands"), more)}, 2);
}

void PaletteEditor::edit(const QString& label, const PaletteEdit& change) {
    m_document.edit(label, [&](Project& project) { change(project, paletteId()); });
}

void PaletteEditor::refresh() {
    listNames(*m_palettes, m_document.project().palettes, paletteId());
    m_delete->setEnabled(m_document.project().palettes.size() > 1);
    showChoice();
}

void PaletteEditor::showChoice() {
    const Project& project = m_document.project();
    const int index = m_pen.colourIndex();
    const Rgb colour = m_document.colours()[index];
    const std::size_t count = m_grid->chosen().count();
    m_entry->setText(count > 1 ? tr("Entry %1 and %n more", nullptr, int(count) - 1).arg(index)
                               : tr("Entry %1").arg(index));
    m_use->setText(m_grid->describeChosen());
    m_use->setToolTip(m_use->text());
    m_hex->setText(QColor(rgbOf(colour)).name());
    m_sliders->setColour(colour, project.target);
    m_sliders->setEnabled(index >= fixedEntryCount(project.target));
    m_hex->setReadOnly(!m_sliders->isEnabled());
    for (QAction* action : std::as_const(m_needSeveral))
        action->setEnabled(count > 1);
}

void PaletteEditor::makeRamp(Rgb (*mix)(Rgb, Rgb, double)) {
    const std::vector<int> entries = listOf(m_grid->chosen());
    const Colours shown = m_document.colours();
    edit(tr("Make ramp"), [&](Project& project, PaletteId id) {
        recolour(project, id, m_grid->chosen(),
                 [&](Rgb, double along) { return mix(shown[entries.front()], shown[entries.back()], along); });
    });
}

void PaletteEditor::merge(const QString& label, const PaletteEdit& change) {
    const PaletteUse before = m_grid->use();
    edit(label, change);
    int freed = 0;
    for (int index = 0; index < paletteSize; ++index)
        freed += before[index].any() && !m_grid->use()[index].any();
    const bool shared = linkedPalettes(m_document.project(), paletteId()).size() > 1;
    emit m_document.notice(
        (shared ? tr("Entries freed: %1. Art keeps apart the entries that differ in its other palettes.")
                : tr("Entries freed: %1."))
            .arg(freed));
}

void PaletteEditor::copyColours() {
    const Colours shown = m_document.colours();
    QStringList names;
    for (const int index : listOf(m_grid->chosen()))
        names << QColor(rgbOf(shown[index])).name();
    QGuiApplication::clipboard()->setText(names.join(' '));
}

void PaletteEditor::pasteColours(const QString& text) {
    std::vector<Rgb> colours;
    for (const QString& word : text.split(QRegularExpression("[\\s,;#]+"), Qt::SkipEmptyParts)) {
        const QColor colour('#' + word);
        if (!colour.isValid())
            return emit m_document.notice(tr("Colours are written in hexadecimal, such as #ff8800."));
        colours.push_back(rgbOfColour(colour));
    }
    // One colour goes to the current entry, and several run on from the first that is chosen.
    const int first = colours.size() == 1 ? m_pen.colourIndex() : listOf(m_grid->chosen()).front();
    edit(tr("Change colours"), [&](Project& project, PaletteId id) {
        for (int index = first; index < std::min<int>(paletteSize, first + colours.size()); ++index)
            recolour(project, id, IndexSet().set(index), [&](Rgb, double) { return colours[index - first]; });
    });
}

PaletteId PaletteEditor::duplicate(Project& project, const std::string& name) const {
    const PaletteId copy = add(
        project, Palette{.name = unusedName(project.palettes, name), .colours = project.palettes[paletteId()].colours});
    return project.levels.edit(m_document.levelId()).palette = copy;
}

} // namespace scrollwork
