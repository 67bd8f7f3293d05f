#pragma once

#include "widgets/actions/actions.h"
#include "widgets/controls/name_list.h"
#include "widgets/document/document.h"
#include "widgets/levels/level_row.h"

namespace scrollwork {

/// The project's levels in playing order, and the commands of the Level menu.
class LevelPanel : public QWidget {
    Q_OBJECT

public:
    LevelPanel(Document& document, Actions& actions);

    NameList& list() { return *m_list; }
    LevelRow& rows() { return *m_rows; }

private:
    void addCommands(Actions& actions);
    void showLevels();
    void create(const QString& label, LevelId (*make)(Project&, LevelId));
    void moveLevel(int from, int to);
    void openAt(int index);
    int currentIndex() const { return m_document.project().levels.indexOf(m_document.levelId()); }

    Document& m_document;
    NameList* m_list;
    LevelRow* m_rows = new LevelRow(m_document, *m_list);
    QAction* m_remove = nullptr;
};

} // namespace scrollwork
