#include "widgets/library/library_commands.h"

#include "core/library/library_format.h"
#include "core/paint/stamps.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/jobs/background_job.h"
#include "widgets/library/libraries_dialog.h"
#include "widgets/theme/theme.h"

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
    QAction* trueColour = actions.add(spec("art.toTrueColour", tr("Convert to &True Colour")),
                                      [this] { convertTo(PixelFormat::TrueColour); });
    QAction* indexed = actions.add(spec("art.toIndexed", tr("Convert to Inde&xed Colour")),
                                   [this] { convertTo(PixelFormat::Indexed); });
    QAction* offset = actions.add(spec("art.tileOffset", tr("Tile &Offset…")), [this] { editOffset(); });
    for (const QList<QAction*>& group : {QList{arrange} + onTiles, onSheet, QList{trueColour, indexed, offset}}) {
        auto* separator = new QAction(this);
        separator->setSeparator(true);
        panel.sheet().addActions(QList{separator} + group);
    }
    panel.sheet().addAction(actions.add({"art.libraries", Menu::Art, tr("Li&braries…")},
                                        [this] { editLibraries(m_document, m_panel.window()); }));

    const auto followBrush = [=, &document, &brush] {
        trueColour->setEnabled(!document.library().isTrueColour());
        indexed->setEnabled(document.library().isTrueColour());
        const bool chosen = !brush.tiles().empty();
        for (QAction* action : onTiles.mid(1))
            action->setEnabled(chosen);
    };
    connect(&brush, &Brush::stampChanged, this, followBrush);
    followBrush();
}

bool LibraryCommands::apply(const QString& label, const RenumberingPlan& plan) {
    return renumberLibrary(m_document, m_brush, m_panel.window(), label, plan);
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
    const auto plan = [&](const Project& project, const Library& library) {
        return insertingTiles(project, library.id, before, rows * columns);
    };
    if (apply(tr("Insert rows"), plan))
        m_brush.setStamp(Grid({1, 1}, Cell(before)));
}

void LibraryCommands::duplicateTiles() {
    const std::vector<int> tiles = m_brush.tiles();
    Grid stamp = m_brush.stamp();
    std::optional<TileAllocation> allocation;
    const auto plan = [&](const Project& project, const Library& library) {
        allocation = duplicatingTiles(project, library.id, tiles);
        return allocation ? std::optional(allocation->order) : std::nullopt;
    };
    if (!apply(tr("Duplicate tiles"), plan))
        return;
    replaceCells(stamp, [&](Cell cell) {
        const auto original = std::ranges::lower_bound(tiles, cell.tile());
        return original == tiles.end() ? Cell() : Cell(allocation->tiles[original - tiles.begin()], cell.flips());
    });
    m_brush.setStamp(stamp);
}

void LibraryCommands::deleteTiles() {
    const std::vector<int> tiles = m_brush.tiles();
    std::vector<bool> used;
    if (!scanLibrary(m_document, m_panel.window(),
                     [&](const Project& project, const Library& library) { used = tilesInUse(project, library.id); }))
        return;
    const auto inUse = std::ranges::count_if(tiles, [&](int tile) { return used[tile]; });
    // Ask first, since the user would not notice holes in levels that are not open.
    if (inUse > 0 &&
        !confirmDeletion(
            m_panel.window(), tr("Delete Tiles"),
            tiles.size() == 1
                ? tr("This tile is in use. Deleting leaves holes in the levels, stamps, terrains and animations.")
                : tr("The levels, stamps, terrains or animations use %n of these tiles. Deleting leaves holes in them.",
                     nullptr, int(inUse))))
        return;
    apply(tr("Delete tiles"), [&](const Project&, const Library& library) { return deletingTiles(library, tiles); });
}

void LibraryCommands::mergeDuplicates(bool flipped) {
    int merged = 0;
    const auto plan = [&](const Project& project, const Library& library) {
        Renumbering order = mergingDuplicates(library, project.tileSize, flipped);
        merged = tilesRemovedBy(order, project, library.id);
        return order;
    };
    if (apply(tr("Merge duplicate tiles"), plan))
        emit m_document.notice(merged == 0
                                   ? tr("No two tiles look and behave the same.")
                                   : tr("Duplicates merged: %1. Every level looks and plays as before.").arg(merged));
}

void LibraryCommands::removeUnused() {
    int removed = 0;
    const auto plan = [&](const Project& project, const Library& library) {
        Renumbering order = removingUnusedTiles(project, library.id);
        removed = tilesRemovedBy(order, project, library.id);
        return order;
    };
    if (apply(tr("Remove unused tiles"), plan))
        emit m_document.notice(removed == 0 ? tr("Every tile that is not blank is in use.")
                                            : tr("Unused tiles removed: %1. Pack Tiles closes the gaps.").arg(removed));
}

void LibraryCommands::packTiles() {
    std::size_t closed = 0;
    const auto plan = [&](const Project& project, const Library& library) {
        Renumbering order = packingTiles(project, library.id);
        closed = order.destinations.size() - order.sources.size();
        return order;
    };
    if (apply(tr("Pack tiles"), plan))
        emit m_document.notice(closed == 0 ? tr("The sheet has no gaps.") : tr("Blank places closed: %1.").arg(closed));
}

void LibraryCommands::resizeSheet() {
    const Library library = m_document.library();
    CellSize smallest;
    if (!scanLibrary(m_document, m_panel.window(),
                     [&](const Project& project, const Library&) { smallest = smallestSheet(project, library.id); }))
        return;
    FormDialog dialog(tr("Sheet Size"), m_panel.window());
    auto* columns = dialog.addRow(tr("&Columns"), numberBox(smallest.width, maxTiles, library.columns));
    auto* rows = dialog.addRow(tr("&Rows"), numberBox(smallest.height, maxTiles, library.sheetSize().height));
    QLabel* remark = hintLabel();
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
        apply(tr("Sheet size"), planOf(plan()));
}

void LibraryCommands::convertTo(PixelFormat format) {
    const QString label =
        format == PixelFormat::Indexed ? tr("Convert to indexed colour") : tr("Convert to true colour");
    Project converted = m_document.committed();
    bool exact = true;
    const auto work = [&, id = m_document.library().id, palette = m_document.level().palette](Progress& progress) {
        if (format == PixelFormat::Indexed)
            exact = makeIndexed(converted, id, palette);
        else
            makeTrueColour(converted, id, palette);
        progress.report(1, 1);
    };
    if (!runJob(m_panel.window(), label, tr("The tiles stay as they were."), work))
        return;
    m_document.edit(label, [&](Project& project) { project = converted; });
    emit m_document.notice(exact ? tr("Every tile looks as it did.")
                                 : tr("The palette could not hold every colour exactly. Undo brings them back."));
}

void LibraryCommands::editOffset() {
    const LibraryId id = m_document.library().id;
    const PixelPos offset = m_document.library().offset;
    FormDialog dialog(tr("Tile Offset"), m_panel.window());
    auto* across = dialog.addRow(tr("&Across"), numberBox(-maxTileOffset, maxTileOffset, offset.x, tr(" pixels")));
    auto* down = dialog.addRow(tr("&Down"), numberBox(-maxTileOffset, maxTileOffset, offset.y, tr(" pixels")));
    dialog.form().addRow(hintLabel(tr("Every tile of this library is drawn so far from its cell.")));
    dialog.execAsEdit(m_document, [&](Project& project) {
        project.libraries.edit(id).offset = {across->value(), down->value()};
    });
}

} // namespace scrollwork
