#include "widgets/levels/layer_panel.h"

#include "core/levels/layers.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/levels/layer_row.h"
#include "widgets/levels/level_dialogs.h"

#include <QAction>

namespace scrollwork {

LayerPanel::LayerPanel(Document& document, Actions& actions)
    : m_document(document), m_actions(actions), m_list(new NameList(tr("Layers"))),
      m_rows(new LayerRow(document, *m_list)) {
    m_list->setItemDelegate(m_rows);
    addCommands(actions);

    connect(m_rows, &LayerRow::toggled, this, &LayerPanel::toggle);
    connect(m_rows, &LayerRow::folded, this, [this](int group) {
        m_document.selectLayer(group);
        showLayers();
    });
    connect(m_list, &NameList::chosen, this, [this](int row) { m_document.selectLayer(reversed(row)); });
    connect(m_list, &NameList::moved, this, &LayerPanel::dropRow);
    connect(m_list, &NameList::renamed, this, [this](int row, const QString& name) {
        m_document.editLevel(tr("Rename layer"),
                             [&](Level& level) { renameLayer(level, reversed(row), name.toStdString()); });
    });
    connect(&document, &Document::layerSelected, this, &LayerPanel::showLayers);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.redrawsAllOf(m_document.levelId()))
            showLayers();
    });
    showLayers();
}

void LayerPanel::addCommands(Actions& actions) {
    const auto current = [this] { return m_document.layerIndex(); };
    const auto adding = [this](LayerKind kind) {
        return [this, kind] {
            editLayers(tr("Add layer"), [kind](Level& level, int above) { return addLayer(level, above, kind); });
        };
    };
    QAction* add = actions.add({"layer.add", Menu::Layer, tr("&New Layer"), "add"}, adding(LayerKind::Tiles));
    QAction* addObjects =
        actions.add({"layer.addObjects", Menu::Layer, tr("New Ob&ject Layer"), "objects"}, adding(LayerKind::Objects));
    QAction* group = actions.add({"layer.group", Menu::Layer, tr("Put Layer in a New &Group"), "group"},
                                 [this] { editLayers(tr("Group layer"), groupLayer); });
    QAction* duplicate = actions.add({"layer.duplicate", Menu::Layer, tr("&Duplicate Layer"), "duplicate"},
                                     [this] { editLayers(tr("Duplicate layer"), duplicateLayer); });
    QAction* rename =
        actions.add({"layer.rename", Menu::Layer, tr("Rena&me Layer"), "rename"}, [this] { m_list->renameCurrent(); });
    QAction* remove = actions.add({"layer.delete", Menu::Layer, tr("D&elete Layer"), "delete"}, [this, current] {
        m_document.editLevel(tr("Delete layer"), [&](Level& level) { removeLayer(level, current()); });
    });
    actions.separate(Menu::Layer);
    actions.add({"layer.above", Menu::Layer, tr("Select Layer &Above"), {}, "Ctrl+PgUp"},
                [this, current] { m_document.selectLayer(current() + 1); });
    actions.add({"layer.below", Menu::Layer, tr("Select Layer &Below"), {}, "Ctrl+PgDown"},
                [this, current] { m_document.selectLayer(current() - 1); });
    QAction* raise = actions.add({"layer.raise", Menu::Layer, tr("&Raise Layer"), "up", "Ctrl+Shift+Up"},
                                 [this] { editLayers(tr("Reorder layers"), raiseLayer); });
    QAction* lower = actions.add({"layer.lower", Menu::Layer, tr("Lo&wer Layer"), "down", "Ctrl+Shift+Down"},
                                 [this] { editLayers(tr("Reorder layers"), lowerLayer); });
    actions.separate(Menu::Layer);
    actions.add({"layer.hide", Menu::Layer, tr("Show or &Hide Layer"), "eye", "Ctrl+H"},
                [this, current] { toggle(&Layer::hidden, current()); });
    actions.add({"layer.lock", Menu::Layer, tr("&Lock or Unlock Layer"), "lock", "Ctrl+L"},
                [this, current] { toggle(&Layer::locked, current()); });
    actions.add({"layer.hideOthers", Menu::Layer, tr("Show or Hide &Other Layers"), {}, "Ctrl+Shift+H"},
                [this] { toggleOthers(&Layer::hidden); });
    actions.add({"layer.lockOthers", Menu::Layer, tr("Lock or &Unlock Other Layers"), {}, "Ctrl+Shift+L"},
                [this] { toggleOthers(&Layer::locked); });
    actions.separate(Menu::Layer);
    QAction* properties = actions.add({"layer.properties", Menu::Layer, tr("Layer &Properties…"), "settings"},
                                      [this] { editLayerProperties(m_document, window()); });

    m_list->addActions({add, addObjects, group, duplicate, rename, raise, lower, properties, remove});
    stackInto(this, {m_list, toolStrip({add, addObjects, group, remove, nullptr, raise, lower, properties})}, m_list);
}

void LayerPanel::showLayers() {
    const Level& level = m_document.level();
    QStringList names;
    for (const Layer& layer : level.layers)
        names.prepend(QString::fromStdString(layer.name));
    const int current = m_document.layerIndex();
    for (int above = level.layerIndexOf(level.layers[current].parent); above >= 0;
         above = level.layerIndexOf(level.layers[above].parent))
        m_rows->unfold(level.layers[above].id);
    m_list->setNames(names, reversed(current));
    for (int layer = 0; layer < level.layerCount(); ++layer)
        m_list->setRowHidden(reversed(layer), isFolded(layer));
    for (const char* id : {"layer.add", "layer.addObjects", "layer.group"})
        m_actions[id]->setEnabled(level.layerCount() < maxLayers);
    m_actions["layer.duplicate"]->setEnabled(level.layerCount() + current - firstLayerIn(level, current) < maxLayers);
    m_actions["layer.delete"]->setEnabled(canRemoveLayer(level, current));
    m_actions["layer.raise"]->setEnabled(current + 1 < level.layerCount());
    m_actions["layer.lower"]->setEnabled(firstLayerIn(level, current) > 0 || level.layers[current].parent);
}

bool LayerPanel::isFolded(int layer) const {
    const Level& level = m_document.level();
    const LayerId group = level.layers[layer].parent;
    return group && (m_rows->isFolded(group) || isFolded(level.layerIndexOf(group)));
}

void LayerPanel::editLayers(const QString& label, const std::function<int(Level&, int)>& change) {
    int current = m_document.layerIndex();
    m_document.editLevel(label, [&](Level& level) {
        const Level before = level;
        current = change(level, current);
        moveObjectsWithLayers(level, before);
    });
    m_document.selectLayer(current);
}

void LayerPanel::dropRow(int from, int to) {
    // It lands under the row above the gap: inside that if it is an open group, and else beside it.
    int above = reversed(to > from ? to : to - 1);
    while (above < m_document.level().layerCount() && isFolded(above))
        ++above;
    m_document.selectLayer(reversed(from));
    editLayers(tr("Reorder layers"), [&](Level& level, int layer) {
        if (above == level.layerCount())
            return moveLayer(level, layer, {}, above);
        if (level.layers[above].kind != LayerKind::Group || m_rows->isFolded(level.layers[above].id))
            return moveLayer(level, layer, level.layers[above].parent, firstLayerIn(level, above));
        identifyLayers(level.layers);
        return moveLayer(level, layer, level.layers[above].id, above);
    });
}

QString LayerPanel::toggleLabel(bool Layer::*flag, bool on) const {
    if (flag == &Layer::hidden)
        return on ? tr("Hide layer") : tr("Show layer");
    return on ? tr("Lock layer") : tr("Unlock layer");
}

void LayerPanel::toggle(bool Layer::*flag, int layer) {
    const bool on = !(m_document.level().layers[layer].*flag);
    m_document.editLevel(toggleLabel(flag, on), [=](Level& level) { level.layers[layer].*flag = on; });
}

void LayerPanel::toggleOthers(bool Layer::*flag) {
    // What holds the current layer, or is in it, is not one of the others.
    const Level& shown = m_document.level();
    const int current = m_document.layerIndex();
    std::vector<int> others;
    for (int index = 0; index < shown.layerCount(); ++index)
        if (firstLayerIn(shown, std::max(index, current)) > std::min(index, current))
            others.push_back(index);
    const bool on = std::ranges::any_of(others, [&](int index) { return !(shown.layers[index].*flag); });
    m_document.editLevel(toggleLabel(flag, on), [&](Level& level) {
        for (const int index : others)
            level.layers[index].*flag = on;
    });
}

} // namespace scrollwork
