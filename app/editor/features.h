#pragma once

#include "app/window/workbench.h"

namespace scrollwork {

class LevelPanel;
class MarkupSelection;
class ObjectMarks;
class ObjectTool;
class PasteTool;
class PlayCommands;
class ProblemWatch;
class ProjectFiles;

/// Made before the features, since the clipboard and the brush's commands also work on picked objects.
struct ObjectEditing {
    MarkupSelection& selection;
    ObjectMarks& marks;
    ObjectTool& tool;

    bool hasPicked() const;
};

ObjectEditing makeObjectEditing(Workbench& bench);

// Each plugs one part of the editor into the window. Their order in editor_window.cpp is the order of the menus.

/// Fills the status bar: the tool's hint or the latest notice, then the cell under the pointer.
void addStatusLine(Workbench& bench);
void addUndo(Workbench& bench);
PasteTool& addClipboard(Workbench& bench, const ObjectEditing& objects);
void addPaintTools(Workbench& bench);
void addSelectTools(Workbench& bench);
void addAttributeTool(Workbench& bench);
void addBrushCommands(Workbench& bench, PasteTool& paste, const ObjectEditing& objects);
void addViewCommands(Workbench& bench);
LevelPanel& addLevelPanels(Workbench& bench);
void addReshaping(Workbench& bench);
void addTilePanels(Workbench& bench);
void addStamps(Workbench& bench);
void addWaysToFind(Workbench& bench);
PlayCommands& addPlaytest(Workbench& bench);
void addMarkupTools(Workbench& bench, const ObjectEditing& editing);
/// The Inspector, and the panels of types, properties and all objects.
void addObjectPanels(Workbench& bench, const ObjectEditing& objects, ProjectFiles& files, ProblemWatch& problems);
void addArtEditors(Workbench& bench);
void addProofs(Workbench& bench, ProblemWatch& problems, LevelPanel& levels, PlayCommands& play);
void addLibraryCommands(Workbench& bench, ProjectFiles& files);
void addHelp(Workbench& bench);
/// The samples, and a notice when a foreign file is opened.
void addWelcome(Workbench& bench, ProjectFiles& files);
/// After all the docks: how the keyboard gets from one to another.
void addFocusCommands(Workbench& bench);

/// Changes the selected block as one undo step, or tells the user why there is none.
void editSelection(Workbench& bench, const QString& label, const std::function<void(Project&, const Block&)>& change);

} // namespace scrollwork
