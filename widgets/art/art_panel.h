#pragma once

#include "core/edit/names.h"
#include "widgets/common/document.h"

#include <QComboBox>
#include <QWidget>

namespace scrollwork {

/// An editor beside the level. It follows the document while it can be seen, and has commands of its own whose keys
/// come before the window's while it has the focus.
class ArtPanel : public QWidget {
    Q_OBJECT

public:
    /// `keys` is a list such as "B; Shift+B".
    QAction* addCommand(const QString& text, const QString& icon, const QString& keys,
                        const std::function<void()>& run);
    QAction* addToggle(const QString& text, const QString& icon, const QString& keys, bool checked,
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

    /// Shows the document as it is now.
    virtual void refresh() = 0;
    void refreshIfSeen();
    /// For a child that would otherwise keep the commands' keys to itself.
    void takeKeysFrom(QWidget* child) { child->installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent*) override { refresh(); }
    void enterEvent(QEnterEvent* event) override;

    Document& m_document;

private:
    QAction* commandFor(const QKeyEvent& key) const;
    std::string askForName(const QString& title, const std::string& name);

    QList<QAction*> m_commands;
};

/// A small button that opens a menu. A null action is a separator.
QWidget* menuButton(const QString& name, const QList<QAction*>& actions);

/// A box of names that stays narrow, and leaves the keys to its panel.
QComboBox* nameBox(const QString& name);

/// Lists the things by name, after `none` if that is given. Each entry's data is its id.
template <class T>
void listNames(QComboBox& box, const Catalogue<T>& catalogue, Id<T> current, const QString& none = {}) {
    box.clear();
    if (!none.isEmpty())
        box.addItem(none, 0);
    for (const T& item : catalogue)
        box.addItem(QString::fromStdString(item.name), item.id.value);
    box.setCurrentIndex(box.findData(current.value));
}

} // namespace scrollwork
