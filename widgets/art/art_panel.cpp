#include "widgets/art/art_panel.h"

#include "widgets/controls/tool_strip.h"
#include "widgets/theme/icons.h"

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
    interceptKeysOf(this);
    connect(&document, &Document::layerSelected, this, &ArtPanel::refreshIfVisible);
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.sprites || changes.attributes || changes.redrawsAllOf(m_document.levelId()))
            refreshIfVisible();
    });
}

void ArtPanel::refreshIfVisible() {
    if (isVisible())
        refresh();
}

QAction* ArtPanel::addCommand(const QString& id, const QString& text, const QString& icon, const QString& keys,
                              const std::function<void()>& run) {
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, this);
    action->setObjectName(id);
    // The shortcuts are only displayed, and eventFilter() matches them. As real ones they would clash with the
    // window's.
    action->setShortcutContext(Qt::WidgetShortcut);
    if (!keys.isEmpty())
        action->setShortcuts(QKeySequence::listFromString(keys));
    connect(action, &QAction::triggered, this, run);
    m_commands.append(action);
    return action;
}

QAction* ArtPanel::addToggle(const QString& id, const QString& text, const QString& icon, const QString& keys,
                             bool checked, const std::function<void(bool)>& apply) {
    QAction* action = addCommand(id, text, icon, keys, [] {});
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
    const auto sequenceWithout = [&](Qt::KeyboardModifiers ignored) {
        return QKeySequence(QKeyCombination(key.modifiers() & ~ignored, Qt::Key(key.key())));
    };
    const QKeySequence pressed = sequenceWithout(Qt::KeypadModifier);
    // Which symbols need Shift depends on the keyboard layout.
    const bool sign = key.key() < Qt::Key_Escape && !QChar::isLetter(char32_t(key.key()));
    const QKeySequence unshifted = sign ? sequenceWithout(Qt::KeypadModifier | Qt::ShiftModifier) : pressed;
    const auto found = std::ranges::find_if(m_commands, [&](const QAction* action) {
        return action->shortcuts().contains(pressed) || action->shortcuts().contains(unshifted);
    });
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
    // The level canvas takes the focus on hover, so this panel must take it back in the same way.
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

} // namespace scrollwork
