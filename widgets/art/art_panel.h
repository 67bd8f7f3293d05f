#pragma once

#include "core/model/unused_name.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/document/document.h"

namespace scrollwork {

/// Base of the art editors. It refreshes only while visible. While it has the focus, its commands' keys override the
/// window's.
class ArtPanel : public QWidget {
    Q_OBJECT

public:
    /// For Actions::adoptForPanel.
    const QList<QAction*>& commands() const { return m_commands; }

    /// The user's own keys are stored under `id`. `keys`, the defaults, are a list such as "B; Shift+B".
    QAction* addCommand(const QString& id, const QString& text, const QString& icon, const QString& keys,
                        const std::function<void()>& run);
    QAction* addToggle(const QString& id, const QString& text, const QString& icon, const QString& keys, bool checked,
                       const std::function<void(bool)>& apply);

    /// Asks for a new name for one of the project's palettes, sprite lists or sprite sets.
    template <class T>
    void rename(Catalogue<T> Project::*catalogue, Id<T> id, const QString& title) {
        const std::string old = (m_document.project().*catalogue)[id].name;
        if (const std::string name = askForName(title, old); name != old)
            m_document.edit(title, [&](Project& project) { (project.*catalogue).edit(id).name = name; });
    }

protected:
    explicit ArtPanel(Document& document);

    virtual void refresh() = 0;
    void refreshIfVisible();
    /// The child that gets the focus when the panel does. A focus proxy would make Tab skip the children before it.
    void setFocusTarget(QWidget* part) { m_focusTarget = part; }
    /// Intercepts the commands' keys in a child that would otherwise consume them.
    void interceptKeysOf(QWidget* child) { child->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent*) override { refresh(); }
    void focusInEvent(QFocusEvent*) override { m_focusTarget->setFocus(); }
    void enterEvent(QEnterEvent* event) override;

    Document& m_document;

private:
    QAction* commandFor(const QKeyEvent& key) const;
    std::string askForName(const QString& title, const std::string& name);

    QList<QAction*> m_commands;
    QWidget* m_focusTarget = nullptr;
};

/// A small button that opens a menu. A null action is a separator.
QWidget* menuButton(const QString& name, const QList<QAction*>& actions);

} // namespace scrollwork
