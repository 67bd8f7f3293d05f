#include "widgets/actions/actions.h"

#include "widgets/settings/settings.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QMenu>
#include <QRegularExpression>
#include <QSettings>

namespace scrollwork {
namespace {

constexpr const char* defaultKeysProperty = "defaultKeys";

QString keysSetting(const QAction& action) {
    return "keys/" + action.objectName();
}

QList<QKeySequence> parseKeys(const QString& text) {
    return text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
}

void showKeyInTooltip(QAction& action) {
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    const QString name = key.isEmpty() ? action.iconText() : QString("%1 (%2)").arg(action.iconText(), key);
    action.setToolTip(action.whatsThis().isEmpty() ? name : name + '\n' + action.whatsThis());
}

QMenu& submenuOf(QMenu& menu, const QString& title) {
    if (title.isEmpty())
        return menu;
    for (QMenu* submenu : menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        if (submenu->title() == title)
            return *submenu;
    return *menu.addMenu(title);
}

void storeKeys(QAction& action, const QList<QKeySequence>& keys) {
    action.setShortcuts(keys);
    if (keys == Actions::defaultKeys(action))
        QSettings().remove(keysSetting(action));
    else
        storeSetting(keysSetting(action), QKeySequence::listToString(keys));
}

} // namespace

Actions::Actions(QWidget* window) : QObject(window), m_window(window), m_settings(new QSettings(this)) {
    const std::pair<Menu, QString> titles[] = {
        {Menu::File, tr("&File")},   {Menu::Edit, tr("&Edit")},   {Menu::Select, tr("&Select")},
        {Menu::View, tr("&View")},   {Menu::Level, tr("&Level")}, {Menu::Layer, tr("L&ayer")},
        {Menu::Tools, tr("&Tools")}, {Menu::Brush, tr("&Brush")}, {Menu::Art, tr("A&rt")},
        {Menu::Play, tr("&Play")},   {Menu::Help, tr("&Help")}};
    for (const auto& [which, title] : titles)
        m_menus[which] = new QMenu(title, window);
}

void Actions::manageKeys(QAction& action, const QString& defaults) {
    action.setProperty(defaultKeysProperty, defaults);
    action.setShortcuts(parseKeys(m_settings->value(keysSetting(action), defaults).toString()));
    showKeyInTooltip(action);
    connect(&action, &QAction::changed, this, [&action] { showKeyInTooltip(action); });
}

void Actions::adoptForPanel(const QString& heading, const QList<QAction*>& commands) {
    for (QAction* command : commands)
        manageKeys(*command, QKeySequence::listToString(command->shortcuts()));
    m_panelCommands[heading] += commands;
}

QAction* Actions::adopt(const ActionSpec& spec, QAction* action) {
    action->setObjectName(spec.id);
    action->setText(spec.text);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    manageKeys(*action, spec.keys);
    submenuOf(*menu(spec.menu), spec.submenu).addAction(action);
    // The keys must work while the menu bar is hidden, too.
    m_window->addAction(action);
    m_actions.append(action);
    return action;
}

QAction* Actions::add(const ActionSpec& spec, const std::function<void()>& run) {
    QAction* action = adopt(spec, new QAction(this));
    connect(action, &QAction::triggered, this, run);
    return action;
}

QAction* Actions::addToggle(const ActionSpec& spec, bool checked, const std::function<void(bool)>& apply) {
    QAction* action = adopt(spec, new QAction(this));
    action->setCheckable(true);
    action->setChecked(checked);
    // In a menu, an icon would hide the tick.
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::toggled, this, apply);
    return action;
}

QAction* Actions::addSetting(const ActionSpec& spec, bool byDefault, const std::function<void(bool)>& apply) {
    const QString setting = "toggles/" + spec.id;
    QAction* action = addToggle(spec, m_settings->value(setting, byDefault).toBool(), apply);
    connect(action, &QAction::toggled, this, [setting](bool on) { storeSetting(setting, on); });
    apply(action->isChecked());
    return action;
}

void Actions::separate(Menu menu) {
    m_menus[menu]->addSeparator();
}

QAction* Actions::operator[](const QString& id) const {
    const auto found = std::ranges::find(m_actions, id, &QAction::objectName);
    return found == m_actions.end() ? nullptr : *found;
}

QList<QKeySequence> Actions::defaultKeys(const QAction& action) {
    return parseKeys(action.property(defaultKeysProperty).toString());
}

std::vector<std::pair<QString, QAction*>> Actions::inMenuOrder() const {
    std::vector<std::pair<QString, QAction*>> entries;
    const std::function<void(const QMenu&)> list = [&](const QMenu& menu) {
        QList<const QMenu*> submenus;
        for (QAction* action : menu.actions()) {
            if (action->menu())
                submenus << action->menu();
            else if (m_actions.contains(action))
                entries.emplace_back(nameOf(*menu.menuAction()), action);
        }
        for (const QMenu* submenu : submenus)
            list(*submenu);
    };
    for (const QMenu* topLevel : m_menus)
        list(*topLevel);
    return entries;
}

std::vector<std::pair<QString, QAction*>> Actions::withPanelCommands() {
    emit panelCommandsWanted();
    std::vector<std::pair<QString, QAction*>> entries = inMenuOrder();
    for (const auto& [heading, commands] : m_panelCommands)
        for (QAction* command : commands)
            if (*std::ranges::find(commands, command->objectName(), &QAction::objectName) == command)
                entries.emplace_back(heading, command);
    return entries;
}

QString Actions::nameOf(const QAction& action) {
    static const QRegularExpression mnemonic("&(.)");
    return action.text().replace(mnemonic, "\\1");
}

QString Actions::keysOf(const QAction& action) {
    QStringList keys;
    for (const QKeySequence& key : action.shortcuts())
        keys << key.toString(QKeySequence::NativeText);
    return keys.join("   ");
}

QList<QAction*> Actions::actionsInScopeOf(QAction& action) const {
    for (const auto& entry : m_panelCommands)
        if (entry.second.contains(&action))
            return entry.second;
    return m_actions;
}

QList<QAction*> Actions::rebind(QAction& action, const QList<QKeySequence>& keys) {
    QList<QAction*> losers;
    for (QAction* other : actionsInScopeOf(action)) {
        QList<QKeySequence> kept = other->shortcuts();
        if (other->objectName() == action.objectName()) {
            storeKeys(*other, keys);
        } else if (kept.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            storeKeys(*other, kept);
            losers << other;
        }
    }
    return losers;
}

} // namespace scrollwork
