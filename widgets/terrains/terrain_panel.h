#pragma once

#include "widgets/controls/name_list.h"
#include "widgets/terrains/terrain_piece_grid.h"

class QComboBox;

namespace scrollwork {

/// The terrains of the current layer's library, and the pieces of the chosen one.
class TerrainPanel : public QWidget {
    Q_OBJECT

public:
    TerrainPanel(Document& document, Brush& brush);

private:
    void showTerrains(int current);
    void showPieces();
    void add();

    Document& m_document;
    Brush& m_brush;
    NameList* m_list;
    QComboBox* m_layout;
    TerrainPieceGrid* m_pieces;
    QAction* m_remove;
};

} // namespace scrollwork
