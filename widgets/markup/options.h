#pragma once

#include "widgets/markup/object_tool.h"
#include "widgets/markup/room_tool.h"

class QAction;
class QWidget;

namespace scrollwork {

/// The rows of buttons that show above the canvas while each tool is active.
QWidget* objectOptions(ObjectTool& tool);
QWidget* roomOptions(RoomTool& tool, const QList<QAction*>& commands);

} // namespace scrollwork
