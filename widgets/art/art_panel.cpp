#include "widgets/art/art_panel.h"

#include "widgets/common/form_dialog.h"
#include "widgets/common/icons.h"
#include "widgets/common/tool_strip.h"

#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace scrollwork {

ArtPanel::ArtPanel(Document& document) : m_document(document) {
    setFocusPolicy(Qt::ClickFocus);
    takeKeysFrom(this);
    connect(&document, &Document::layerSelected, this, &ArtPanel::refreshIfSeen);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.sprites || changes.attributes || changes.redrawsAllOf(m_document.levelId()))
            refreshIfSeen();
    });
}

void ArtPanel::refreshIfSeen() {
    if (isVisible())
        refresh();
}

QAction* ArtPanel::addCommand(const QString& text, const QString& icon, const QString& keys,
                              const std::function<void()>& run) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, this);
    action->setToolTip(action->iconText());
    if (!keys.isEmpty()) {
        // Only for show: as true shortcuts they would clash with the window's.
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setShortcuts(QKeySequence::listFromString(keys));
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    connect(action, &QAction::triggered, this, run);
    m_commands.append(action);
    return action;
}

QAction* ArtPanel::addToggle(const QString& text, const QString& icon, const QString& keys, bool checked,
                             const std::function<void(bool)>& apply) {
    QAction* action = addCommand(text, icon, keys, [] {});
    action->setCheckable(true);
    action->setChecked(checked);
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::toggled, this, apply);
    return action;
}

QAction* ArtPanel::commandFor(const QKeyEvent& key) const {
    const QWidget* focused = QApplication::focusWidget();
    if (qobject_cast<const QLineEdit*>(focused) || qobject_cast<const QAbstractSpinBox*>(focused))
        return nullptr;
    Qt::KeyboardModifiers modifiers = key.modifiers() & ~Qt::KeypadModifier;
    // Which signs need Shift depends on the keyboard.
    if (key.key() < Qt::Key_Escape && !QChar::isLetter(char32_t(key.key())))
        modifiers &= ~Qt::ShiftModifier;
    const QKeySequence pressed(QKeyCombination(modifiers, Qt::Key(key.key())));
    const auto found =
        std::ranges::find_if(m_commands, [&](const QAction* action) { return action->shortcuts().contains(pressed); });
    return found == m_commands.end() ? nullptr : *found;
}

bool ArtPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    QAction* command = commandFor(static_cast<QKeyEvent&>(*event));
    if (!command)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && command->isEnabled())
        command->trigger();
    return true;
}

void ArtPanel::enterEvent(QEnterEvent*) {
    // The level takes the keys when the pointer comes over it, so they must come back here in the same way.
    const auto* focused = qobject_cast<QAbstractScrollArea*>(QApplication::focusWidget());
    if (focused && focused->window() == window())
        setFocus();
}

std::string ArtPanel::askForName(const QString& title, const std::string& name) {
    FormDialog dialog(title, this);
    auto* field = dialog.addRow(tr("&Name"), new QLineEdit(QString::fromStdString(name)));
    field->selectAll();
    const bool named = dialog.exec() == QDialog::Accepted && !field->text().trimmed().isEmpty();
    return named ? field->text().trimmed().toStdString() : name;
}

QWidget* menuButton(const QString& name, const QList<QAction*>& actions) {
    auto* open = new QAction(themedIcon("play-more"), name);
    QToolButton* button = toolButton(open);
    open->setParent(button);
    auto* menu = new QMenu(button);
    for (QAction* action : actions) {
        if (action)
            menu->addAction(action);
        else
            menu->addSeparator();
    }
    QObject::connect(open, &QAction::triggered, menu,
                     [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

QComboBox* nameBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->setMinimumContentsLength(5);
    box->setMaxVisibleItems(30);
    return box;
}

} // namespace scrollwork
