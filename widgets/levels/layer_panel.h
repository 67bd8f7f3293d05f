#pragma once

#include "widgets/actions/actions.h"
#include "widgets/controls/name_list.h"
#include "widgets/document/document.h"

namespace scrollwork {

/// The open level's layers, the frontmost at the top, and the commands of the Layer menu.
class LayerPanel : public QWidget {
    Q_OBJECT

public:
    LayerPanel(Document& document, Actions& actions);

private:
    void addCommands(Actions& actions);
    void showLayers();
    void insertLayer(const QString& label, int (*insert)(Level&, int));
    void reorder(int from, int to);
    void toggle(bool Layer::*flag, int layer);
    void toggleOthers(bool Layer::*flag);
    QString toggleLabel(bool Layer::*flag, bool on) const;
    /// Rows count from the front and layers from the back, so this converts either way.
    int reversed(int index) const { return m_document.level().layerCount() - 1 - index; }

    Document& m_document;
    Actions& m_actions;
    NameList* m_list;
};

} // namespace scrollwork
