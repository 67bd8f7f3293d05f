#include "widgets/terrains/terrain_panel.h"

#include "core/model/unused_name.h"
#include "widgets/controls/elided_label.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>

namespace scrollwork {

TerrainPanel::TerrainPanel(Document& document, Brush& brush)
    : m_document(document), m_brush(brush), m_list(new NameList(tr("Terrains"))), m_layout(new QComboBox),
      m_pieces(new TerrainPieceGrid(document, brush)) {
    m_list->setDragDropMode(QListWidget::NoDragDrop);
    m_list->setFixedWidth(170);
    m_layout->addItems({tr("16 pieces"), tr("47 pieces")});
    m_layout->setAccessibleName(tr("Layout"));
    m_layout->setToolTip(tr("47 pieces include the inner corners. A missing piece is stood in for by the nearest."));
    QAction* added = m_list->addAction(themedIcon("add"), tr("New Terrain"), this, &TerrainPanel::add);
    m_remove = m_list->addAction(themedIcon("delete"), tr("Delete Terrain"), [this] {
        m_document.editLibrary(tr("Delete terrain"), [this](Library& library) {
            library.terrains.erase(library.terrains.begin() + m_list->currentRow());
        });
    });
    auto* advice = new ElidedLabel;
    advice->setText(tr("Choose tiles, then click a slot. Shift+click adds variants; right-click clears."));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->addWidget(m_list, 0, 0);
    grid->addWidget(widgetRow({toolStrip({added, m_remove}), nullptr, m_layout}), 1, 0);
    grid->addWidget(m_pieces, 0, 1);
    grid->addWidget(advice, 1, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);

    connect(m_list, &NameList::chosen, this, &TerrainPanel::showTerrains);
    connect(m_list, &NameList::renamed, this, [this](int row, const QString& name) {
        m_document.editLibrary(tr("Rename terrain"),
                               [&](Library& library) { library.terrains.at(row).name = name.toStdString(); });
    });
    connect(m_layout, &QComboBox::activated, this, &TerrainPanel::showPieces);
    connect(&document, &Document::layerSelected, this, [this] { showTerrains(m_list->currentRow()); });
    document.whenChanged({&Changes::brushes, &Changes::art}, this, [this] { showTerrains(m_list->currentRow()); });
    showTerrains(0);
}

void TerrainPanel::showTerrains(int current) {
    const std::vector<Terrain>& terrains = m_document.library().terrains;
    current = std::min(std::max(current, 0), int(terrains.size()) - 1);
    m_list->setNames(namesOf(terrains), current);
    m_remove->setEnabled(current >= 0);
    if (current >= 0 && layoutFitting(terrains[current]) == TerrainLayout::Blob47)
        m_layout->setCurrentIndex(int(TerrainLayout::Blob47));
    showPieces();
}

void TerrainPanel::showPieces() {
    m_pieces->setTerrain(m_list->currentRow(), TerrainLayout(m_layout->currentIndex()));
}

void TerrainPanel::add() {
    const Grid stamp = m_brush.stamp();
    const bool wide = stamp.size() == sizeOf(TerrainLayout::Blob47);
    const TerrainLayout layout = wide ? TerrainLayout::Blob47 : TerrainLayout::Edges16;
    m_document.editLibrary(tr("Add terrain"), [&](Library& library) {
        Terrain terrain{.name = unusedName(library.terrains, tr("Terrain").toStdString())};
        // A brush with the size of a whole layout, or 3 x 3, fills in the pieces at once.
        if (stamp.size() == sizeOf(layout) || stamp.size() == CellSize{3, 3})
            stampOntoLayout(terrain, layout, {}, stamp);
        library.terrains.push_back(std::move(terrain));
    });
    m_layout->setCurrentIndex(int(layout));
    showTerrains(m_list->count() - 1);
}

} // namespace scrollwork
