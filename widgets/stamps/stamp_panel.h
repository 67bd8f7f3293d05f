#pragma once

#include "widgets/controls/name_list.h"
#include "widgets/painter/level_painter.h"
#include "widgets/stamps/stamp_commands.h"

class QLabel;

namespace scrollwork {

/// Lists the project's saved stamps. A click makes one the brush.
class StampPanel : public QWidget {
    Q_OBJECT

public:
    explicit StampPanel(StampCommands& commands);

private:
    void showStamps();

    StampCommands& m_commands;
    NameList* m_list;
    QLabel* m_advice;
    LevelPainter m_painter;
};

} // namespace scrollwork
