#pragma once

#include "core/model/problem.h"
#include "widgets/document/document.h"
#include "widgets/view/overlay.h"

#include <QListWidget>

namespace scrollwork {

/// Thumbnails of the least used tiles in a level that exceeds a tile budget. Each click on one goes to its next cell.
class RareTileStrip : public QListWidget {
    Q_OBJECT

public:
    explicit RareTileStrip(Document& document);

    /// Shows the rarest tiles of the problems in the open level, and hides when there are none.
    void setProblems(const std::vector<Problem>& problems);
    /// An overlay that outlines those tiles' cells while the strip is visible.
    Overlay* marks() { return m_marks; }

signals:
    void placeChosen(const scrollwork::Place& place);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Marks;

    void goToNextCell(int row);

    Document& m_document;
    Overlay* m_marks;
    LevelId m_level;
    std::vector<RareTile> m_tiles;
    int m_visitedRow = -1;
    std::size_t m_visits = 0;
};

} // namespace scrollwork
