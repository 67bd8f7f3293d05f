#pragma once

#include <QKeySequence>
#include <QList>
#include <QMap>
#include <QObject>

#include <functional>
#include <map>
#include <vector>

class QAction;
class QMenu;
class QSettings;
class QWidget;

namespace scrollwork {

enum class Menu { File, Edit, Select, View, Level, Layer, Tools, Brush, Art, Play, Help };

struct ActionSpec {
    QString id; ///< Stable, since the user's own keys are stored under it.
    Menu menu;
    QString text;
    QString icon;    ///< A name in resources/icons, if any.
    QString keys;    ///< The defaults, such as "Ctrl+Y; Ctrl+Shift+Z".
    QString submenu; ///< The title of the submenu that holds it, if any.
};

/// Every command of a window. Making them here gives each one a menu entry, a tooltip that shows its key, a place in
/// the command palette and a key that can be rebound. An action's whatsThis() goes under its name in the tooltip.
class Actions : public QObject {
    Q_OBJECT

public:
    explicit Actions(QWidget* window);

    /// Entries appear in their menu in the order in which they are added.
    QAction* add(const ActionSpec& spec, const std::function<void()>& run);
    QAction* addToggle(const ActionSpec& spec, bool checked, const std::function<void(bool)>& apply);
    /// A toggle that keeps its state from one run to the next. `apply` is called at once, too.
    QAction* addSetting(const ActionSpec& spec, bool byDefault, const std::function<void(bool)>& apply);
    /// Registers an action made elsewhere, such as a dock's.
    QAction* adopt(const ActionSpec& spec, QAction* action);
    /// Registers a panel's own commands, so that their keys can be rebound. They have no menu entry, and their keys
    /// conflict only with those under the same `heading`. Each has its id as its object name and its default keys as
    /// its shortcuts. Commands with one id share their keys.
    void adoptForPanel(const QString& heading, const QList<QAction*>& commands);
    void separate(Menu menu);

    QAction* operator[](const QString& id) const;
    const QList<QAction*>& all() const { return m_actions; }
    QMenu* menu(Menu which) const { return m_menus[which]; }
    QList<QMenu*> menus() const { return m_menus.values(); }

    /// Each action with the title of the menu that holds it.
    std::vector<std::pair<QString, QAction*>> inMenuOrder() const;
    /// The same, and then the panels' own commands under their headings.
    std::vector<std::pair<QString, QAction*>> withPanelCommands();

    static QString nameOf(const QAction& action);
    static QString keysOf(const QAction& action);
    static QList<QKeySequence> defaultKeys(const QAction& action);
    /// Remembers the keys, and takes them away from any other actions, which it returns.
    QList<QAction*> rebind(QAction& action, const QList<QKeySequence>& keys);

signals:
    /// Asks lazy panels that have their own commands to create themselves now.
    void panelCommandsWanted();

private:
    void manageKeys(QAction& action, const QString& defaults);
    /// The actions whose keys can conflict with `action`'s, including itself.
    QList<QAction*> actionsInScopeOf(QAction& action) const;

    QWidget* m_window;
    const QSettings* m_settings; ///< Kept, since making one for each action would slow the start.
    QMap<Menu, QMenu*> m_menus;
    QList<QAction*> m_actions;
    std::map<QString, QList<QAction*>> m_panelCommands; ///< By heading.
};

} // namespace scrollwork
