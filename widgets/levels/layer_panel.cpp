#include "widgets/levels/layer_panel.h"

#include "core/levels/layers.h"
#include "widgets/controls/tool_strip.h"
#include "widgets/levels/layer_row.h"
#include "widgets/levels/level_dialogs.h"

#include <QAction>

namespace scrollwork {

LayerPanel::LayerPanel(Document& document, Actions& actions)
    : m_document(document), m_actions(actions), m_list(new NameList(tr("Layers"))) {
    auto* rows = new LayerRow(document, *m_list);
    m_list->setItemDelegate(rows);
    addCommands(actions);

    connect(rows, &LayerRow::toggled, this, &LayerPanel::toggle);
    connect(m_list, &NameList::chosen, this, [this](int row) { m_document.selectLayer(reversed(row)); });
    connect(m_list, &NameList::moved, this, [this](int from, int to) { reorder(reversed(from), reversed(to)); });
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
    QAction* add = actions.add({"layer.add", Menu::Layer, tr("&New Layer"), "add"}, [this] {
        insertLayer(tr("Add layer"), [](Level& level, int above) { return addLayer(level, above); });
    });
    QAction* duplicate = actions.add({"layer.duplicate", Menu::Layer, tr("&Duplicate Layer"), "duplicate"},
                                     [this] { insertLayer(tr("Duplicate layer"), duplicateLayer); });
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
                                 [this, current] { reorder(current(), current() + 1); });
    QAction* lower = actions.add({"layer.lower", Menu::Layer, tr("Lo&wer Layer"), "down", "Ctrl+Shift+Down"},
                                 [this, current] { reorder(current(), current() - 1); });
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

    m_list->addActions({add, duplicate, rename, raise, lower, properties, remove});
    stackInto(this, {m_list, toolStrip({add, duplicate, remove, nullptr, raise, lower, properties})}, m_list);
}

void LayerPanel::showLayers() {
    const Level& level = m_document.level();
    QStringList names;
    for (const Layer& layer : level.layers)
        names.prepend(QString::fromStdString(layer.name));
    m_list->setNames(names, reversed(m_document.layerIndex()));
    m_actions["layer.add"]->setEnabled(level.layerCount() < maxLayers);
    m_actions["layer.duplicate"]->setEnabled(level.layerCount() < maxLayers);
    m_actions["layer.delete"]->setEnabled(level.layerCount() > 1);
    m_actions["layer.raise"]->setEnabled(m_document.layerIndex() + 1 < level.layerCount());
    m_actions["layer.lower"]->setEnabled(m_document.layerIndex() > 0);
}

void LayerPanel::insertLayer(const QString& label, int (*insert)(Level&, int)) {
    const int current = m_document.layerIndex();
    m_document.editLevel(label, [=](Level& level) { insert(level, current); });
    m_document.selectLayer(current + 1);
}

void LayerPanel::reorder(int from, int to) {
    m_document.editLevel(tr("Reorder layers"), [=](Level& level) { moveLayer(level, from, {}, to + (to > from)); });
    m_document.selectLayer(to);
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
    const Layer* current = &m_document.layer();
    const bool on = std::ranges::any_of(m_document.level().layers,
                                        [=](const Layer& layer) { return &layer != current && !(layer.*flag); });
    m_document.editLevel(toggleLabel(flag, on), [&](Level& level) {
        for (int index = 0; index < level.layerCount(); ++index)
            if (index != m_document.layerIndex())
                level.layers[index].*flag = on;
    });
}

} // namespace scrollwork
