#pragma once

#include "widgets/actions/actions.h"
#include "widgets/controls/name_list.h"
#include "widgets/document/document.h"

namespace scrollwork {

class LayerRow;

/// The open level's layers as a tree, the frontmost at the top, and the commands of the Layer menu.
class LayerPanel : public QWidget {
    Q_OBJECT

public:
    LayerPanel(Document& document, Actions& actions);

private:
    void addCommands(Actions& actions);
    void showLayers();
    /// One undo step. `change` gets the current layer, and returns the one that is current afterwards.
    void editLayers(const QString& label, const std::function<int(Level&, int)>& change);
    void dropRow(int from, int to);
    bool isFolded(int layer) const;
    void toggle(bool Layer::*flag, int layer);
    void toggleOthers(bool Layer::*flag);
    QString toggleLabel(bool Layer::*flag, bool on) const;
    /// Rows count from the front and layers from the back, so this converts either way.
    int reversed(int index) const { return m_document.level().layerCount() - 1 - index; }

    Document& m_document;
    Actions& m_actions;
    NameList* m_list;
    LayerRow* m_rows;
};

} // namespace scrollwork
