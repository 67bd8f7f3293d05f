#pragma once

#include "core/library/renumbering.h"
#include "widgets/document/brush.h"
#include "widgets/document/document.h"

namespace scrollwork {

/// Returns nothing if the library would grow too large. Runs on another thread.
using RenumberingPlan = std::function<std::optional<Renumbering>(const Project&, const Library&)>;

inline RenumberingPlan planOf(std::optional<Renumbering> order) {
    return [order = std::move(order)](const Project&, const Library&) { return order; };
}

/// Renumbers the current layer's library as one undo step, and updates the brush. It may read every cell of every
/// level, so it runs off the UI thread, with progress and Cancel. Returns false if cancelled or, with a notice, if the
/// plan returned nothing.
bool renumberLibrary(Document& document, Brush& brush, QWidget* parent, const QString& label,
                     const RenumberingPlan& plan);

/// Runs the read-only `scan` on the current layer's library, off the UI thread. Returns false if cancelled.
bool scanLibrary(const Document& document, QWidget* parent,
                 const std::function<void(const Project&, const Library&)>& scan);

} // namespace scrollwork
