#include "widgets/dialogs/project_dialogs.h"

#include "core/levels/reshape.h"
#include "core/paint/stamps.h"
#include "core/storage/open.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/jobs/background_job.h"
#include "widgets/painter/level_painter.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QLabel>
#include <QSpinBox>

namespace scrollwork {
namespace {

QComboBox* targetBox(Target current) {
    auto* box = new QComboBox;
    box->addItems({FormDialog::tr("DOS (VGA, 256 colours)"), FormDialog::tr("Game Boy Advance"),
                   FormDialog::tr("Free (no limits)")});
    box->setCurrentIndex(int(current));
    return box;
}

QString pictureFilter() {
    QStringList patterns;
    for (const std::string_view extension : pictureExtensions)
        patterns << '*' + QString::fromUtf8(extension) << '*' + QString::fromUtf8(extension).toUpper();
    return FormDialog::tr("Pictures (%1)").arg(patterns.join(' '));
}

class NewProjectDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(scrollwork::NewProjectDialog)

public:
    explicit NewProjectDialog(QWidget* parent) : FormDialog(tr("New Project"), parent, tr("Create")) {
        m_art->addItems({tr("Lantern, the platform sample"), tr("Garden, the top-down sample"),
                         tr("Ember, the Game Boy Advance sample"), tr("My own tile sheet…")});
        addRow(tr("&Start from"), m_art);
        addRow(QString(), m_keepLevels);
        addRow(tr("&Target"), m_target);
        addRow(tr("Tile si&ze"), m_tileSize);
        m_picture->setFixedSize(pictureSize);
        m_picture->setAccessibleName(tr("What the project starts with"));
        m_picture->setAlignment(Qt::AlignCenter);
        m_picture->setBackgroundRole(QPalette::Base);
        m_picture->setAutoFillBackground(true);
        form().addRow(m_picture);
        m_remark->setFixedHeight(2 * fontMetrics().lineSpacing() + 4);
        form().addRow(m_remark);

        connect(m_art, &QComboBox::activated, this, [this](int index) {
            if (index == ownSheet)
                useSheet(askForSheetFile(this));
            else
                useSample(Sample(index));
        });
        connect(m_keepLevels, &QCheckBox::toggled, this, [this] { useSample(m_sampleKind); });
        connect(m_target, &QComboBox::currentIndexChanged, this, &NewProjectDialog::remake);
        connect(m_tileSize, &QSpinBox::valueChanged, this, &NewProjectDialog::remake);
        useSample(Sample::Lantern);
    }

    const Project& project() const { return m_project; }

    void useSheet(const QString& file) {
        if (std::optional<Sheet> sheet = file.isEmpty() ? std::nullopt : loadSheet(this, file)) {
            m_sheet = std::move(sheet);
            m_sample = openSample(Sample::Lantern);
            m_art->setItemText(ownSheet, tr("My own tile sheet: %1…").arg(QFileInfo(file).fileName()));
        }
        m_art->setCurrentIndex(m_sheet ? ownSheet : int(m_sampleKind));
        remake();
    }

private:
    static constexpr int ownSheet = std::size(allSamples);
    static constexpr QSize pictureSize{420, 220};

    void useSample(Sample sample) {
        m_sheet.reset();
        m_sampleKind = sample;
        m_sample = openSample(sample);
        const QSignalBlocker quietTarget(m_target);
        const QSignalBlocker quietSize(m_tileSize);
        m_target->setCurrentIndex(int(m_sample.target));
        m_tileSize->setValue(m_sample.tileSize);
        remake();
    }

    void remake() {
        const bool whole = !m_sheet && m_keepLevels->isChecked();
        const auto target = Target(m_target->currentIndex());
        m_keepLevels->setEnabled(!m_sheet);
        m_target->setEnabled(!whole);
        m_tileSize->setEnabled(!whole);
        m_project = whole     ? m_sample
                    : m_sheet ? projectFromSheet(*m_sheet, m_sample, target, m_tileSize->value())
                              : projectFromSample(m_sample, target, m_tileSize->value());

        const Level& level = m_project.levels[0];
        const Library& library = m_project.libraries[level.layers[level.backgroundLayer()].library];
        const Level shown =
            whole ? level
                  : singleLayerLevel(stampFromSheet(library, Region(CellRect::at({}, library.sheetSize()))), library.id,
                                     level);
        const int columns =
            std::min(shown.size().width, shown.size().height * pictureSize.width() / pictureSize.height());
        QImage picture = LevelPainter().picture(m_project, shown,
                                                whole ? CellRect{0, 0, columns, shown.size().height} : shown.bounds(),
                                                pictureSize * devicePixelRatio());
        picture.setDevicePixelRatio(devicePixelRatio());
        m_picture->setPixmap(QPixmap::fromImage(picture));
        m_remark->setText(remarkOn(library));
    }

    QString remarkOn(const Library& library) const {
        const int tileSize = m_project.tileSize;
        if (m_project.target == Target::Dos && tileSize != 16)
            return tr("The DOS game has 16-pixel tiles, so this project could be played but not exported to it.");
        if (m_project.target == Target::Gba && tileSize != 8 && tileSize != 16)
            return tr("The Game Boy Advance needs tiles of 8 or 16 pixels.");
        if (m_sheet && cellsUnder(m_sheet->image.bounds(), tileSize).size().area() > maxTiles)
            return tr("Only the sheet's first %1 tiles fit into a library.").arg(maxTiles);
        if (m_sheet && (m_sheet->image.width() % tileSize || m_sheet->image.height() % tileSize))
            return tr("The sheet is %1 × %2 pixels, which is not a whole number of such tiles.")
                .arg(m_sheet->image.width())
                .arg(m_sheet->image.height());
        if (m_sheet && m_project.target == Target::Dos)
            return tr("%n tile(s). The DOS game fixes colours 0 to 31, so any of yours there move to free entries.",
                      nullptr, library.tileCount());
        return tr("%n tile(s), and a hero to play with.", nullptr, library.tileCount());
    }

    QComboBox* m_art = new QComboBox;
    QCheckBox* m_keepLevels = new QCheckBox(tr("&Keep the sample's levels"));
    QComboBox* m_target = targetBox(Target::Dos);
    QSpinBox* m_tileSize = numberBox(minTileSize, maxTileSize, 16, tr(" pixels"));
    QLabel* m_picture = new QLabel;
    QLabel* m_remark = hintLabel();
    Sample m_sampleKind = Sample::Lantern;
    Project m_sample;
    std::optional<Sheet> m_sheet;
    Project m_project;
};

} // namespace

std::optional<Project> askForNewProject(QWidget* parent, const QString& sheetFile) {
    NewProjectDialog dialog(parent);
    if (!sheetFile.isEmpty())
        dialog.useSheet(sheetFile);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.project()) : std::nullopt;
}

void editProjectSettings(Document& document, QWidget* parent) {
    const Project& project = document.committed();
    FormDialog dialog(FormDialog::tr("Project Settings"), parent);
    auto* target = dialog.addRow(FormDialog::tr("&Target"), targetBox(project.target));
    const QString pixels = FormDialog::tr(" pixels");
    auto* width = dialog.addRow(FormDialog::tr("Screen &width"),
                                numberBox(minScreenSide, maxScreenSide, project.screen.width, pixels));
    auto* height = dialog.addRow(FormDialog::tr("Screen &height"),
                                 numberBox(minScreenSide, maxScreenSide, project.screen.height, pixels));
    dialog.form().addRow(hintLabel(FormDialog::tr(
        "The target sets the limits that are checked, and how colours are shown. Changing it changes no art.")));
    const bool hasRooms =
        std::ranges::any_of(project.levels, [](const Level& level) { return !level.rooms.blocks.empty(); });
    const QString relaid =
        FormDialog::tr("A new screen size lays the room blocks out again, and locks go to the nearest edges.");
    QLabel* rooms = hintLabel(relaid);
    dialog.form().addRow(rooms);
    showRow(dialog.form(), rooms, hasRooms);
    QObject::connect(target, &QComboBox::activated, &dialog, [=](int index) {
        // The console's screen is fixed anyway, so its rooms can stay as they are.
        if (Target(index) == Target::Free || (Target(index) == Target::Gba && hasRooms))
            return;
        width->setValue(defaultScreen(Target(index)).width);
        height->setValue(defaultScreen(Target(index)).height);
    });
    const PixelSize before = project.screen;
    dialog.execAsEdit(document, [&](Project& edited) {
        edited.target = Target(target->currentIndex());
        const int lost = resizeScreen(edited, {width->value(), height->value()});
        rooms->setText(
            lost == 0
                ? relaid
                : FormDialog::tr("At this size the rooms have no edge for %n lock(s), which go with their events.",
                                 nullptr, lost));
        rooms->setForegroundRole(lost == 0 ? QPalette::PlaceholderText : QPalette::Link);
    });
    if (hasRooms && document.committed().screen != before)
        emit document.notice(rooms->text());
}

QString askForSheetFile(QWidget* parent) {
    return QFileDialog::getOpenFileName(parent, FormDialog::tr("Choose a Tile Sheet"), {}, pictureFilter(), nullptr,
                                        QFileDialog::HideNameFilterDetails);
}

QStringList askForPictureFiles(QWidget* parent) {
    return QFileDialog::getOpenFileNames(parent, FormDialog::tr("Choose Pictures"), {}, pictureFilter(), nullptr,
                                         QFileDialog::HideNameFilterDetails);
}

std::optional<Sheet> loadSheet(QWidget* parent, const QString& file) {
    const QFileInfo info(file);
    Picture picture;
    if (!runJob(parent, FormDialog::tr("Reading %1").arg(info.fileName()),
                FormDialog::tr("The picture could not be read."),
                [&](Progress&) { picture = openPicture(info.filesystemFilePath(), TrueColours::KeepIfNeeded); }))
        return std::nullopt;
    return Sheet{info.completeBaseName().toStdString(), std::move(picture.image), picture.colours, picture.transparent};
}

} // namespace scrollwork
