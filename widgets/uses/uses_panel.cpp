#include "widgets/uses/uses_panel.h"

#include "widgets/controls/elided_label.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/painter/attribute_marks.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace scrollwork {

UsesPanel::UsesPanel(Document& document, Brush& brush, Selection& selection)
    : m_document(document), m_brush(brush), m_selection(selection), m_subject(new QComboBox), m_total(new ElidedLabel),
      m_table(new QTreeWidget), m_job([this](const std::vector<Use>& uses) { showUses(uses); }) {
    m_subject->setAccessibleName(tr("What to find"));
    m_subject->setMaxVisibleItems(20);
    m_table->setAccessibleName(tr("Uses"));
    m_table->setHeaderLabels({tr("Level"), tr("Layer"), tr("Cells")});
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->header()->setDefaultSectionSize(200);
    auto* next = new QPushButton(tr("Next (F3)"));
    QWidget* header = widgetRow({m_subject, m_total, next}, 10);
    header->layout()->setContentsMargins(6, 0, 6, 4);
    static_cast<QBoxLayout*>(header->layout())->setStretchFactor(m_total, 1);
    stackInto(this, {header, m_table}, m_table);

    const auto choose = [this](QTreeWidgetItem* item) {
        m_visited.reset();
        m_selection.set(openUse(m_table->indexOfTopLevelItem(item)));
        goToNext();
    };
    connect(m_table, &QTreeWidget::itemClicked, this, choose);
    connect(m_table, &QTreeWidget::itemActivated, this, choose);
    connect(next, &QPushButton::clicked, this, &UsesPanel::goToNext);
    connect(m_subject, &QComboBox::activated, this, [this](int index) {
        if (index == 0)
            return findChosenTiles();
        m_query = {.bits = Attributes(m_subject->currentData().toUInt())};
        search();
    });
    connect(&brush, &Brush::stampChosen, this, [this] {
        if (m_subject->currentIndex() == 0)
            findChosenTiles();
    });
    connect(&document, &Document::historyChanged, this, &UsesPanel::search);
    connect(&document, &Document::replaced, this, [this] {
        listSubjects();
        findChosenTiles();
    });
    document.whenChanged({&Changes::rules}, this, [this] { listSubjects(); });
    listSubjects();
    findChosenTiles();
}

void UsesPanel::listSubjects() {
    const int current = std::max(m_subject->currentIndex(), 0);
    m_subject->clear();
    m_subject->addItem(tr("The chosen tiles"));
    listAttributes(*m_subject, m_document.project());
    m_subject->setCurrentIndex(current);
}

void UsesPanel::findChosenTiles() {
    m_subject->setCurrentIndex(0);
    m_query = {m_document.libraryId(), m_brush.tiles()};
    search();
}

// The search waits for the panel to be painted, so that a hidden one costs nothing.
void UsesPanel::search() {
    m_outdated = true;
    update();
}

void UsesPanel::paintEvent(QPaintEvent*) {
    if (std::exchange(m_outdated, false))
        m_job.request(40, [project = m_document.committed(), query = m_query](Progress& progress) {
            return findUses(project, query, progress);
        });
}

void UsesPanel::showUses(const std::vector<Use>& uses) {
    const int current = m_table->currentIndex().row();
    m_table->clear();
    m_uses.clear();
    std::int64_t total = 0;
    for (const Use& use : uses) {
        const Level* level = m_document.project().levels.find(use.level);
        if (!level || use.layer >= level->layerCount())
            continue;
        m_uses.push_back(use);
        total += use.count;
        new QTreeWidgetItem(m_table,
                            {QString::fromStdString(level->name), QString::fromStdString(level->layers[use.layer].name),
                             locale().toString(qint64(use.count))});
    }
    m_table->setCurrentItem(m_table->topLevelItem(current));
    m_total->setText(total ? tr("%1 in all. Click a row to select them.").arg(locale().toString(qint64(total)))
                           : tr("Not used in any level."));
}

Region UsesPanel::openUse(int row) {
    const Use use = m_uses.at(row);
    if (!m_document.project().levels.contains(use.level))
        return {};
    m_table->setCurrentItem(m_table->topLevelItem(row));
    m_document.openLevel(use.level);
    m_document.selectLayer(use.layer);
    return cellsMatching(m_document.project(), m_document.layer(), m_query);
}

void UsesPanel::goToNext() {
    if (m_uses.empty())
        return;
    const int row = std::max(m_table->currentIndex().row(), 0);
    m_visited = nextCell(openUse(row), m_visited);
    if (!m_visited)
        m_visited = nextCell(openUse((row + 1) % int(m_uses.size())), std::nullopt);
    if (m_visited)
        emit cellFound(*m_visited);
}

} // namespace scrollwork
