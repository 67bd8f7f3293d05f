#pragma once

#include "widgets/document/document.h"

namespace scrollwork {

/// Lists the project's libraries, to add, rename, duplicate, reorder and delete them, or give one to the current layer.
/// Each change is an undo step of its own.
void editLibraries(Document& document, QWidget* parent);

/// Asks before something that is in use is deleted.
bool confirmDeletion(QWidget* parent, const QString& title, const QString& consequence);

} // namespace scrollwork
