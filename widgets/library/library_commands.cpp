#include "widgets/library/library_commands.h"

#include "core/edit/stamps.h"
#include "widgets/common/form_dialog.h"
#include "widgets/common/theme.h"
#include "widgets/library/libraries_dialog.h"

#include <QAction>
#include <QLabel>
#include <QSpinBox>

namespace scrollwork {

LibraryCommands::LibraryCommands(Document& document, Brush& brush, Actions& actions, LibraryPanel& panel)
    : QObject(&panel), m_document(document), m_brush(brush), m_panel(panel) {
    const auto spec = [](const QString& id, const QString& text, const QString& icon = {}) {
        return ActionSpec{.id = id, .menu = Menu::Art, .text = text, .icon = icon, .submenu = tr("This &Library")};
    };
    QAction* arrange = actions.addToggle(spec("art.arrange", tr("Arran&ge Tiles"), "arrange"), false,
                                         [this](bool on) { setArranging(on); });
    panel.addButton(arrange);
    const QList<QAction*> onTiles{
        actions.add(spec("art.insertTiles", tr("&Insert Blank Rows"), "add"), [this] { insertRows(); }),
        actions.add(spec("art.duplicateTiles", tr("D&uplicate Tiles"), "duplicate"), [this] { duplicateTiles(); }),
        actions.add(spec("art.deleteTiles", tr("&Delete Tiles"), "delete"), [this] { deleteTiles(); })};
    const QList<QAction*> onSheet{
        actions.add(spec("art.mergeTiles", tr("&Merge Duplicates")), [this] { mergeDuplicates(false); }),
        actions.add(spec("art.mergeFlippedTiles", tr("Merge Duplicates, &Flipped Too")),
                    [this] { mergeDuplicates(true); }),
        actions.add(spec("art.removeUnusedTiles", tr("Remove U&nused Tiles")), [this] { removeUnused(); }),
        actions.add(spec("art.packTiles", tr("&Pack Tiles")), [this] { packTiles(); }),
        actions.add(spec("art.sheetSize", tr("Sheet Si&ze…"), "resize"), [this] { resizeSheet(); })};
    for (const QList<QAction*>& group : {QList{arrange} + onTiles, onSheet}) {
        auto* separator = new QAction(this);
        separator->setSeparator(true);
        panel.sheet().addActions(QList{separator} + group);
    }
    panel.sheet().addAction(actions.add({"art.libraries", Menu::Art, tr("Li&braries…")},
                                        [this] { editLibraries(m_document, m_panel.window()); }));

    const auto followBrush = [&brush, onTiles] {
        const bool chosen = !brush.tiles().empty();
        for (QAction* action : onTiles.mid(1))
            action->setEnabled(chosen);
    };
    connect(&brush, &Brush::stampChanged, this, followBrush);
    followBrush();
}

bool LibraryCommands::apply(const QString& label, const std::optional<Renumbering>& order) {
    if (!order) {
        emit m_document.notice(tr("A library has room for %1 tiles.").arg(maxTiles));
        return false;
    }
    Grid stamp = m_brush.stamp();
    replaceCells(stamp, std::cref(*order));
    m_document.edit(label, [&, id = m_document.layer().library](Project& project) { renumber(project, id, *order); });
    // The brush follows tiles that move by itself, but not those that are merged or deleted.
    if (distinctCells(stamp).empty() && !order->sources.empty())
        stamp = Grid({1, 1}, Cell(m_brush.tiles().empty() ? 0 : m_brush.tiles().front()));
    if (stamp != m_brush.stamp())
        m_brush.setStamp(stamp);
    return true;
}

void LibraryCommands::setArranging(bool on) {
    m_panel.sheet().setArranging(on);
    if (on)
        emit m_document.notice(
            tr("Drag to swap tiles; add Ctrl to push the others along. Shift+click chooses a block."));
}

void LibraryCommands::insertRows() {
    const std::vector<int> tiles = m_brush.tiles();
    const int columns = m_document.library().columns;
    const int before = tiles.empty() ? m_document.library().tileCount() : tiles.front() / columns * columns;
    const int rows = tiles.empty() ? 1 : (tiles.back() - before) / columns + 1;
    if (apply(tr("Insert rows"),
              insertingTiles(m_document.committed(), m_document.layer().library, before, rows * columns)))
        m_brush.setStamp(Grid({1, 1}, Cell(before)));
}

void LibraryCommands::duplicateTiles() {
    const std::vector<int> tiles = m_brush.tiles();
    Grid stamp = m_brush.stamp();
    const std::optional<Annex> annex = duplicatingTiles(m_document.committed(), m_document.layer().library, tiles);
    if (!apply(tr("Duplicate tiles"), annex ? std::optional(annex->order) : std::nullopt))
        return;
    replaceCells(stamp, [&](Cell cell) {
        const auto original = std::ranges::lower_bound(tiles, cell.tile());
        return original == tiles.end() ? Cell() : Cell(annex->tiles[original - tiles.begin()], cell.flips());
    });
    m_brush.setStamp(stamp);
}

void LibraryCommands::deleteTiles() {
    const std::vector<int> tiles = m_brush.tiles();
    const std::vector<bool> used = tilesInUse(m_document.committed(), m_document.layer().library);
    const auto inUse = std::ranges::count_if(tiles, [&](int tile) { return used[tile]; });
    // The holes may be in levels that are out of sight, where nobody would think of undoing.
    if (inUse > 0 &&
        !confirmDeletion(m_panel.window(), tr("Delete Tiles"),
                         (tiles.size() == 1 ? tr("This tile is in use.")
                                            : tr("Of these %1 tiles, %2 in use.")
                                                  .arg(tiles.size())
                                                  .arg(inUse == 1 ? tr("one is") : tr("%1 are").arg(inUse))) +
                             ' ' + tr("Deleting leaves holes in the levels, stamps, terrains and animations.")))
        return;
    apply(tr("Delete tiles"), deletingTiles(m_document.library(), tiles));
}

void LibraryCommands::mergeDuplicates(bool flipped) {
    const Renumbering order = mergingDuplicates(m_document.library(), m_document.project().tileSize, flipped);
    const int merged = tilesRemovedBy(order, m_document.committed(), m_document.layer().library);
    apply(tr("Merge duplicate tiles"), order);
    emit m_document.notice(merged == 0
                               ? tr("No two tiles look and behave the same.")
                               : tr("Duplicates merged: %1. Every level looks and plays as before.").arg(merged));
}

void LibraryCommands::removeUnused() {
    const Renumbering order = removingUnusedTiles(m_document.committed(), m_document.layer().library);
    const int removed = tilesRemovedBy(order, m_document.committed(), m_document.layer().library);
    apply(tr("Remove unused tiles"), order);
    emit m_document.notice(removed == 0 ? tr("Every tile that is not blank is in use.")
                                        : tr("Unused tiles removed: %1. Pack Tiles closes the gaps.").arg(removed));
}

void LibraryCommands::packTiles() {
    const Renumbering order = packingTiles(m_document.committed(), m_document.layer().library);
    const std::size_t closed = order.fates.size() - order.sources.size();
    apply(tr("Pack tiles"), order);
    emit m_document.notice(closed == 0 ? tr("The sheet has no gaps.") : tr("Blank places closed: %1.").arg(closed));
}

void LibraryCommands::resizeSheet() {
    const Library library = m_document.library();
    const CellSize smallest = smallestSheet(m_document.committed(), library.id);
    FormDialog dialog(tr("Sheet Size"), m_panel.window());
    auto* columns = dialog.addRow(tr("&Columns"), numberBox(smallest.width, maxTiles, library.columns));
    auto* rows = dialog.addRow(tr("&Rows"), numberBox(smallest.height, maxTiles, library.sheetSize().height));
    QLabel* remark = quietLabel();
    remark->setMinimumHeight(3 * dialog.fontMetrics().lineSpacing());
    dialog.form().addRow(remark);
    const auto plan = [&] { return resizingSheet(library, {columns->value(), rows->value()}); };
    const auto explain = [&] {
        const bool fits = plan().has_value();
        dialog.setAcceptable(fits);
        remark->setText(fits ? tr("Every tile keeps its place, and the levels follow the new numbers. "
                                  "The tiles that are drawn or used take up %1 × %2.")
                                   .arg(smallest.width)
                                   .arg(smallest.height)
                             : tr("A library has room for %1 tiles.").arg(maxTiles));
    };
    for (const QSpinBox* spin : {columns, rows})
        connect(spin, &QSpinBox::valueChanged, &dialog, explain);
    explain();
    if (dialog.exec() == QDialog::Accepted)
        apply(tr("Sheet size"), plan());
}

} // namespace scrollwork
