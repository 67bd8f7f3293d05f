#pragma once

#include "app/window/workbench.h"

namespace scrollwork {

class ProblemWatch;
class ProjectFiles;

// Each plugs one part of the editor into the window. Their order in editor_window.cpp is the order of the menus.

void addUndo(Workbench& bench);
void addClipboard(Workbench& bench);
void addPaintTools(Workbench& bench);
void addSelectTools(Workbench& bench);
void addAttributeTool(Workbench& bench);
void addBrushCommands(Workbench& bench);
void addViewCommands(Workbench& bench);
void addLevelPanels(Workbench& bench);
void addReshaping(Workbench& bench);
void addTilePanels(Workbench& bench);
void addStamps(Workbench& bench);
void addWaysToFind(Workbench& bench);
void addPlaytest(Workbench& bench);
void addEmulator(Workbench& bench, ProblemWatch& problems);
void addMarkupTools(Workbench& bench);
void addArtEditors(Workbench& bench);
/// After the level panels and the playtest, which it uses.
void addProofs(Workbench& bench, ProblemWatch& problems);
void addHelp(Workbench& bench);
/// The samples, and a word on what has been opened.
void addWelcome(Workbench& bench, ProjectFiles& files);
/// After all the docks: how the keyboard gets from one to another.
void addFocusCommands(Workbench& bench);

/// Changes the selected block as one undo step, or tells the user why there is none.
void editSelection(Workbench& bench, const QString& label, const std::function<void(Project&, const Block&)>& change);

} // namespace scrollwork
