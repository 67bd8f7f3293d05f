#include "widgets/import/ripper_dialog.h"

#include "core/paint/stamps.h"
#include "core/rip/grid_offset.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/import/picture_dialog.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QCheckBox>
#include <QCoreApplication>
#include <QListWidget>
#include <QSpinBox>

namespace scrollwork {
namespace {

class RipperDialog : public PictureDialog {
    Q_DECLARE_TR_FUNCTIONS(scrollwork::RipperDialog)

public:
    RipperDialog(std::vector<Sheet> pictures, const Document& document,
                 const std::function<std::vector<Sheet>(QWidget*)>& morePictures, QWidget* parent)
        : PictureDialog(tr("Rip Pictures"), tr("Rip"), pictures.front().image.size(), parent), m_document(document) {
        addPictureList(morePictures);
        addSettings();
        addPictures(std::move(pictures));
        watchFields();
    }

    RipChoice choice() const { return {m_ripped, destination() == Destination::NewProject}; }

private:
    enum class Destination : std::uint8_t { NewLibrary, ThisLibrary, NewProject };

    struct Entry {
        LevelPicture picture;
        int searchedAt = 0; ///< The tile size for which the offset was found.
    };

    Destination destination() const { return Destination(m_destination->currentIndex()); }

    void addPictureList(const std::function<std::vector<Sheet>(QWidget*)>& morePictures) {
        m_list->setAccessibleName(tr("Pictures"));
        m_list->setFixedHeight(fontMetrics().lineSpacing() * 6);
        const auto button = [this](const QString& icon, const QString& text, const std::function<void()>& run) {
            return addAction(themedIcon(icon), text, [this, run] {
                run();
                restartJob();
            });
        };
        m_earlier = button("up", tr("Move earlier"), [this] { movePicture(-1); });
        m_later = button("down", tr("Move later"), [this] { movePicture(1); });
        m_remove = button("delete", tr("Remove the picture"), [this] {
            m_entries.erase(m_entries.begin() + m_list->currentRow());
            listPictures(std::max(0, m_list->currentRow() - 1));
        });
        QAction* add = button("add", tr("Add pictures"), [this, morePictures] { addPictures(morePictures(this)); });
        auto* panel = new QWidget;
        stackInto(panel, {m_list, toolStrip({add, m_earlier, m_later, nullptr, m_remove})}, m_list);
        panel->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        form().addRow(panel);
        connect(m_list, &QListWidget::currentRowChanged, this, [this] {
            showPicture();
            showLevel();
        });
    }

    void addSettings() {
        m_layout->addItems({tr("One level, side by side"), tr("A level for each")});
        m_destination->addItems({tr("A new library"),
                                 tr("The library “%1”").arg(QString::fromStdString(m_document.library().name)),
                                 tr("A new project")});
        m_findsGrid->setChecked(true);
        // The DOS game cannot flip tiles, so merging flipped ones would save no room on its sheet.
        m_flips->setChecked(m_document.project().target != Target::Dos);
        m_offsetX->setAccessibleName(tr("Grid offset across"));
        m_offsetY->setAccessibleName(tr("Grid offset down"));
        m_budget->setAccessibleName(tr("Most new tiles"));
        form().addRow(tr("&Pictures"), m_layout);
        form().addRow(tr("Tiles &go to"), m_destination);
        form().addRow(tr("&Colours"), m_fit);
        form().addRow(tr("Tile si&ze"), m_tileSize);
        form().addRow(tr("Grid"), m_findsGrid);
        form().addRow(QString(), widgetRow({m_offsetX, m_offsetY}));
        form().addRow(tr("Merge"), m_flips);
        form().addRow(QString(), m_budgeted);
        form().addRow(QString(), m_budget);
        connect(m_fit, &QComboBox::activated, this, [this] { m_fitIsChosen = true; });
        for (const QSpinBox* spin : {m_offsetX, m_offsetY})
            connect(spin, &QSpinBox::valueChanged, this, [this] {
                m_entries[m_list->currentRow()] = {
                    {m_entries[m_list->currentRow()].picture.sheet, {m_offsetX->value(), m_offsetY->value()}}};
                m_findsGrid->setChecked(false);
            });
    }

    void addPictures(std::vector<Sheet> pictures) {
        for (Sheet& sheet : pictures)
            m_entries.push_back({{std::move(sheet)}});
        listPictures(std::max(0, m_list->currentRow()));
    }

    void movePicture(int by) {
        std::swap(m_entries[m_list->currentRow()], m_entries[m_list->currentRow() + by]);
        listPictures(m_list->currentRow() + by);
    }

    void listPictures(int current) {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        for (const Entry& entry : m_entries) {
            const Sheet& sheet = *entry.picture.sheet;
            m_list->addItem(QString::fromStdString(sheet.name) +
                            tr("  (%1 × %2)").arg(sheet.image.width()).arg(sheet.image.height()));
        }
        m_list->setCurrentRow(current);
    }

    void showPicture() {
        const int row = m_list->currentRow();
        m_earlier->setEnabled(row > 0);
        m_later->setEnabled(row + 1 < m_list->count());
        m_remove->setEnabled(m_list->count() > 1);
        const LevelPicture& picture = m_entries[row].picture;
        for (const auto& [spin, value] : {std::pair{m_offsetX, picture.offset.x}, {m_offsetY, picture.offset.y}}) {
            const QSignalBlocker quiet(spin);
            spin->setMaximum(m_tileSize->value() - 1);
            spin->setValue(value % m_tileSize->value());
        }
        source().setPicture(picture.sheet, {m_tileSize->value()}, picture.offset);
    }

    void showLevel() {
        if (const int last = int(m_ripped.levels.size()) - 1; last >= 0)
            m_level->setLevel(m_ripped.project,
                              m_ripped.project.levels[m_ripped.levels[std::min(m_list->currentRow(), last)]]);
    }

    /// Disables and fills in the fields that other settings determine.
    void updateDependentFields() {
        const bool newProject = destination() == Destination::NewProject;
        const QSignalBlocker quietSize(m_tileSize);
        const QSignalBlocker quietFit(m_fit);
        m_layout->setEnabled(m_entries.size() > 1);
        m_budget->setEnabled(m_budgeted->isChecked());
        m_tileSize->setEnabled(newProject);
        if (!newProject)
            m_tileSize->setValue(m_document.project().tileSize);
        m_fitIsChosen &= !newProject;
        if (std::exchange(m_lastDestination, destination()) != destination() && !m_fitIsChosen)
            m_fit->setCurrentIndex(int(newProject ? ColourFit::OwnPalette : ColourFit::FreeEntries));
        const auto isTrueColour = [](const Entry& entry) { return entry.picture.sheet->image.isTrueColour(); };
        if (!m_fitIsChosen && std::ranges::any_of(m_entries, isTrueColour))
            m_fit->setCurrentIndex(int(ColourFit::TrueColour));
        m_fit->setEnabled(!newProject);
    }

    Job makeJob() override {
        updateDependentFields();
        showPicture();
        const RipOptions options{.flips = m_flips->isChecked(),
                                 .budget = m_budgeted->isChecked() ? std::optional(m_budget->value()) : std::nullopt,
                                 .sideBySide = m_layout->currentIndex() == 0,
                                 .library =
                                     destination() == Destination::ThisLibrary ? m_document.libraryId() : LibraryId(),
                                 .fit = ColourFit(m_fit->currentIndex())};
        return [this, options, entries = m_entries, project = m_document.committed(), like = m_document.levelId(),
                tileSize = m_tileSize->value(), findsGrid = m_findsGrid->isChecked(),
                newProject = destination() == Destination::NewProject](Progress& progress) mutable -> Display {
            if (options.library && options.fit == ColourFit::OwnPalette)
                throw std::length_error(tr("A new palette needs a new library.").toStdString());
            std::vector<LevelPicture> pictures;
            for (Entry& entry : entries) {
                progress.report(std::ssize(pictures), std::ssize(entries));
                if (findsGrid && std::exchange(entry.searchedAt, tileSize) != tileSize)
                    entry.picture.offset = findGridOffset(entry.picture.sheet->image, tileSize);
                pictures.push_back(entry.picture);
            }
            const RipResult ripped = newProject ? ripAsProject(tileSize, pictures, options, progress)
                                                : ripInto(project, like, pictures, options, progress);
            return [this, entries, ripped] { return display(entries, ripped); };
        };
    }

    QString display(const std::vector<Entry>& entries, const RipResult& ripped) {
        m_entries = entries;
        m_ripped = ripped;
        showPicture();
        showLevel();
        const Library& library = ripped.project.libraries[ripped.library];
        m_tiles->setLevel(ripped.project,
                          singleLayerLevel(stampFromSheet(library, Region(CellRect::at({}, library.sheetSize()))),
                                           library.id, ripped.project.levels[ripped.levels[0]]));
        QString summary = tr("New tiles: %L1, for %L2 cells.").arg(ripped.newTiles).arg(ripped.cells);
        if (ripped.approximateCells > 0)
            summary += ' ' + tr("Cells that show a similar tile: %L1.").arg(ripped.approximateCells);
        summary += ' ' + remarkOnColours(ripped.approximateColours, ripped.reduced);
        if (!m_fitIsChosen && destination() == Destination::NewLibrary) {
            if (ColourFit(m_fit->currentIndex()) == ColourFit::OwnPalette)
                summary += ' ' + tr("This level's palette has too few free entries, so the new level gets its own.");
            else if (ripped.approximateColours > 0)
                m_fit->setCurrentIndex(int(ColourFit::OwnPalette));
        }
        if (ripped.project.target == Target::Dos && ripped.levels.size() == 1 && ripped.newTiles > dosSheetTiles)
            summary +=
                ' ' + tr("A DOS level has room for %1 tiles; merging similar ones gets there.").arg(dosSheetTiles);
        if (library.tileCount() == maxTiles)
            summary += ' ' + tr("A library holds %L1, so further ones go to further layers.").arg(maxTiles);
        return summary;
    }

    static constexpr int dosSheetTiles = 240;

    const Document& m_document;
    std::vector<Entry> m_entries;
    RipResult m_ripped;
    Destination m_lastDestination = Destination::NewLibrary;
    bool m_fitIsChosen = false; ///< The user chose the colour fit, so it is no longer set automatically.
    QListWidget* m_list = new QListWidget;
    QAction* m_earlier = nullptr;
    QAction* m_later = nullptr;
    QAction* m_remove = nullptr;
    QComboBox* m_layout = new QComboBox;
    QComboBox* m_destination = new QComboBox;
    QComboBox* m_fit = colourFitBox(tr("Make a palette of its own"));
    QSpinBox* m_tileSize = numberBox(minTileSize, maxTileSize, minTileSize, tr(" pixels"));
    QCheckBox* m_findsGrid = new QCheckBox(tr("Find its &offset"));
    QSpinBox* m_offsetX = numberBox(0, maxTileSize, 0, tr(" across"));
    QSpinBox* m_offsetY = numberBox(0, maxTileSize, 0, tr(" down"));
    QCheckBox* m_flips = new QCheckBox(tr("&Flipped tiles"));
    QCheckBox* m_budgeted = new QCheckBox(tr("&Similar tiles, down to"));
    QSpinBox* m_budget = numberBox(1, maxTiles, dosSheetTiles, tr(" new tiles"));
    ResultView* m_level = addResult(tr("Level"));
    ResultView* m_tiles = addResult(tr("Tiles"));
};

} // namespace

std::optional<RipChoice> askHowToRip(std::vector<Sheet> pictures, const Document& document,
                                     const std::function<std::vector<Sheet>(QWidget*)>& morePictures, QWidget* parent) {
    RipperDialog dialog(std::move(pictures), document, morePictures, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace scrollwork
