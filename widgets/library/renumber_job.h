#pragma once

#include "core/library/renumbering.h"
#include "widgets/document/brush.h"
#include "widgets/document/document.h"

namespace scrollwork {

/// Gives no order if the library would grow too large. It runs on another thread.
using RenumberingPlan = std::function<std::optional<Renumbering>(const Project&, const Library&)>;

inline RenumberingPlan planOf(std::optional<Renumbering> order) {
    return [order = std::move(order)](const Project&, const Library&) { return order; };
}

/// Renumbers the current layer's library as one undo step, and has the brush follow. Every cell of every level may
/// have to be read, so that happens off the UI thread, with progress and Cancel. False if it was cancelled or, with a
/// notice, if the plan gave no order.
bool renumberLibrary(Document& document, Brush& brush, QWidget* parent, const QString& label,
                     const RenumberingPlan& plan);

/// Reads something of the current layer's library and its uses, off the UI thread too. False if it was cancelled.
bool surveyLibrary(const Document& document, QWidget* parent,
                   const std::function<void(const Project&, const Library&)>& survey);

} // namespace scrollwork
