#pragma once

#include "app/editor/workbench.h"

namespace scrollwork {

// Each plugs one part of the editor into the window. Their order in editor_window.cpp is the order of the menus.

void addUndo(Workbench& bench);
void addPaintTools(Workbench& bench);
void addAttributeTool(Workbench& bench);
void addBrushCommands(Workbench& bench);
void addViewCommands(Workbench& bench);
void addLevelPanels(Workbench& bench);
void addTilePanels(Workbench& bench);
void addPlaytest(Workbench& bench);
void addMarkupTools(Workbench& bench);
void addArtEditors(Workbench& bench);
void addHelp(Workbench& bench);

} // namespace scrollwork
