#include "widgets/import/import_dialog.h"

#include "core/levels/layers.h"
#include "core/model/unused_name.h"
#include "core/paint/stamps.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/import/picture_dialog.h"
#include "widgets/painter/pictures.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QLabel>
#include <QSpinBox>

namespace scrollwork {
namespace {

struct ImportResult {
    Project project;
    ImportedTiles imported;
};

class ImportDialog : public PictureDialog {
    Q_DECLARE_TR_FUNCTIONS(scrollwork::ImportDialog)

public:
    ImportDialog(const Sheet& sheet, const Document& document, QWidget* parent)
        : PictureDialog(tr("Import Tiles"), tr("Import"), sheet.image.size(), parent), m_document(document),
          m_sheet(sheet), m_key(sheet.image.pixel({})) {
        const QString library = QString::fromStdString(document.library().name);
        m_place->addItems(
            {tr("A new library"), tr("More tiles in “%1”").arg(library), tr("New art for “%1”").arg(library)});
        m_onLayer->setText(layerIsFree() ? tr("&Use it on this layer") : tr("&Use it on a new layer"));
        m_onLayer->setChecked(true);
        if (sheet.image.isTrueColour())
            m_fit->setCurrentIndex(int(ColourFit::TrueColour));
        m_keyed->setToolTip(tr("Click the picture to choose the colour"));
        form().addRow(tr("Import &as"), m_place);
        form().addRow(QString(), m_onLayer);
        form().addRow(tr("&Margin"), m_margin);
        form().addRow(tr("&Spacing"), m_spacing);
        form().addRow(tr("&Colours"), m_fit);
        form().addRow(QString(), m_keyed);
        form().addRow(m_hint);
        source().viewport()->setCursor(Qt::CrossCursor);
        connect(&source(), &SourceView::picked, this, [this](Pixel pixel) {
            m_key = pixel;
            m_keyed->setChecked(true);
            restartJob();
        });
        watchFields();
    }

    const ImportResult& result() const { return m_result; }
    bool wantsLayer() const { return m_onLayer->isEnabled() && m_onLayer->isChecked(); }
    bool layerIsFree() const { return m_layerIsFree; }

private:
    Job makeJob() override {
        const Project& project = m_document.committed();
        const SheetGrid grid{project.tileSize, m_margin->value(), m_spacing->value()};
        const TileImport import{ImportPlace(m_place->currentIndex()), m_document.libraryId(),
                                m_document.level().palette, ColourFit(m_fit->currentIndex())};
        source().setPicture(m_sheet, grid);
        explain(import);
        return [this, project, grid, import, whole = m_sheet,
                key = m_keyed->isChecked() ? std::optional(m_key) : std::nullopt](Progress&) -> Display {
            const Sheet sheet = packed(key ? keyed(*whole, *key) : *whole, grid);
            if (sheet.image.bounds().empty())
                throw std::length_error(tr("The margin leaves no room for a tile.").toStdString());
            ImportResult result{project};
            result.imported = importSheet(result.project, sheet, import);
            return [this, result] { return display(result); };
        };
    }

    void explain(const TileImport& import) {
        m_onLayer->setEnabled(import.place == ImportPlace::NewLibrary &&
                              (layerIsFree() || m_document.level().layerCount() < maxLayers));
        QPixmap swatch(14, 14);
        swatch.fill(m_sheet->image.isTrueColour() ? m_key : rgbOf(m_sheet->colours[m_key]));
        m_keyed->setIcon(swatch);
        QStringList hints{tr("Click a colour in the picture to make it transparent. The wheel zooms.")};
        if (import.place == ImportPlace::OverTheArt)
            hints << tr("Each tile gets the art at its place on the sheet, and keeps its attributes and its cells.");
        if (import.fit == ColourFit::OwnPalette)
            hints << tr("The picture keeps its indices. Other art in this palette changes colour.");
        if (import.fit == ColourFit::TrueColour && import.place != ImportPlace::NewLibrary &&
            !m_document.library().isTrueColour())
            hints << tr("The whole library becomes true-colour, and no longer follows the palette.");
        m_hint->setText(hints.join("\n\n"));
    }

    QString display(const ImportResult& result) {
        m_result = result;
        m_after->setLevel(result.project,
                          singleLayerLevel(result.imported.tiles, result.imported.library, m_document.level()));
        const CellSize size = result.imported.tiles.size();
        return tr("%1 × %2 tiles.").arg(size.width).arg(size.height) + ' ' +
               remarkOnColours(result.imported.approximateColours, result.imported.reduced);
    }

    const Document& m_document;
    bool m_layerIsFree = m_document.layer().kind == LayerKind::Tiles && m_document.layer().isBlank();
    Shared<Sheet> m_sheet;
    Pixel m_key;
    ImportResult m_result;
    QComboBox* m_place = new QComboBox;
    QCheckBox* m_onLayer = new QCheckBox;
    QSpinBox* m_margin = numberBox(0, maxTileSize, 0, tr(" pixels"));
    QSpinBox* m_spacing = numberBox(0, maxTileSize, 0, tr(" pixels"));
    QComboBox* m_fit = colourFitBox(tr("Replace the palette with its own"));
    QCheckBox* m_keyed = new QCheckBox(tr("Make this colour &transparent"));
    QLabel* m_hint = hintLabel();
    ResultView* m_after = addResult(tr("After"));
};

} // namespace

void importTiles(const Sheet& sheet, Document& document, Brush& brush, QWidget* parent) {
    ImportDialog dialog(sheet, document, parent);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const ImportedTiles& imported = dialog.result().imported;
    const int layer = document.layerIndex() + (dialog.wantsLayer() && !dialog.layerIsFree() ? 1 : 0);
    document.edit(PictureDialog::tr("Import tiles"), [&](Project& project) {
        project = dialog.result().project;
        if (!dialog.wantsLayer())
            return;
        Level& level = project.levels.edit(document.levelId());
        if (!dialog.layerIsFree()) {
            addLayer(level, document.layerIndex());
            level.layers[layer].name = unusedName(level.layers, sheet.name);
        }
        level.layers[layer].library = imported.library;
    });
    document.selectLayer(layer);
    document.selectLibrary(imported.library);
    if (const Cell first = imported.tiles.at({}); first.tile() > 0)
        brush.setStamp(Grid({1, 1}, first));
}

} // namespace scrollwork
