#include "widgets/library/renumber_job.h"

#include "core/paint/stamps.h"
#include "widgets/jobs/background_job.h"

namespace scrollwork {

bool renumberLibrary(Document& document, Brush& brush, QWidget* parent, const QString& label,
                     const RenumberingPlan& plan) {
    const LibraryId id = document.libraryId();
    Project renumbered = document.committed();
    std::optional<Renumbering> order;
    const auto work = [&](Progress& progress) {
        order = plan(renumbered, renumbered.libraries[id]);
        if (order)
            renumber(renumbered, id, *order, progress);
    };
    if (!runJob(parent, label, Document::tr("The tiles stay as they were."), work))
        return false;
    if (!order) {
        emit document.notice(Document::tr("A library has room for %1 tiles.").arg(maxTiles));
        return false;
    }

    Grid stamp = brush.stamp();
    replaceCells(stamp, std::cref(*order));
    document.edit(label, [&](Project& project) { project = renumbered; });
    // The brush tracks moved tiles automatically, but not merged or deleted ones.
    if (distinctCells(stamp).empty() && !order->sources.empty())
        stamp = Grid({1, 1}, Cell(brush.tiles().empty() ? 0 : brush.tiles().front()));
    if (stamp != brush.stamp())
        brush.setStamp(stamp);
    return true;
}

bool scanLibrary(const Document& document, QWidget* parent,
                 const std::function<void(const Project&, const Library&)>& scan) {
    const auto work = [&scan, project = document.committed(), id = document.libraryId()](Progress& progress) {
        scan(project, project.libraries[id]);
        progress.report(1, 1);
    };
    return runJob(parent, Document::tr("Finding the tiles that are in use"),
                  Document::tr("The tiles stay as they were."), work);
}

} // namespace scrollwork
