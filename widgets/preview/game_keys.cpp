#include "widgets/preview/game_keys.h"
#include "widgets/keyboard/key_position.h"

#include <QSettings>

namespace scrollwork {
namespace {

constexpr std::array<GameKeys::Binding, controlCount> defaultBindings = {{
    {Qt::Key_Left, 0},
    {Qt::Key_Right, 0},
    {Qt::Key_Up, 0},
    {Qt::Key_Down, 0},
    {Qt::Key_Z, Qt::Key_Control},
    {Qt::Key_X, Qt::Key_Alt},
    {Qt::Key_C, Qt::Key_Space},
    {Qt::Key_R, Qt::Key_Backspace},
}};

constexpr const char* bindingsGroup = "gameKeys";

QString bindingSetting(int control, int slot) {
    return QString("%1/%2-%3").arg(bindingsGroup).arg(control).arg(slot);
}

} // namespace

GameKeys::GameKeys(QObject* parent) : QObject(parent) {
    const QSettings settings;
    for (int control = 0; control < controlCount; ++control)
        for (const int slot : {0, 1})
            m_bindings[control][slot] =
                settings.value(bindingSetting(control, slot), defaultBindings[control][slot]).toInt();
}

void GameKeys::bind(Control control, int slot, int key) {
    QSettings settings;
    for (int other = 0; other < controlCount; ++other) {
        for (const int otherSlot : {0, 1}) {
            int& bound = m_bindings[other][otherSlot];
            const bool chosen = other == int(control) && otherSlot == slot;
            if (chosen || bound == key) {
                bound = chosen ? key : 0;
                settings.setValue(bindingSetting(other, otherSlot), bound);
            }
        }
    }
    emit rebound();
}

void GameKeys::restoreDefaults() {
    QSettings().remove(bindingsGroup);
    m_bindings = defaultBindings;
    emit rebound();
}

QString GameKeys::nameOf(int key) {
    if (key >= Qt::Key_Left && key <= Qt::Key_Down)
        return QStringLiteral("←↑→↓").at(key - Qt::Key_Left);
    return key == Qt::Key_Control ? tr("Ctrl") : QKeySequence(key).toString(QKeySequence::NativeText);
}

QString GameKeys::nameOf(Control control) const {
    return nameOf(binding(control)[0] != 0 ? binding(control)[0] : binding(control)[1]);
}

std::optional<Control> GameKeys::controlOf(int key) const {
    for (int control = 0; control < controlCount; ++control)
        if (key != 0 && std::ranges::count(m_bindings[control], key) > 0)
            return Control(control);
    return std::nullopt;
}

std::optional<Control> GameKeys::controlOf(const QKeyEvent& event) const {
    const std::optional<Control> control = controlOf(keyByPosition(event));
    return control ? control : controlOf(event.key());
}

bool GameKeys::claims(const QKeyEvent& event) const {
    const std::optional<Control> control = controlOf(event);
    // Nobody jumps with Ctrl and Z together, so that stays undo.
    const bool shortcut = event.modifiers() & Qt::ControlModifier && event.key() != Qt::Key_Control &&
                          control == controlOf(Qt::Key_Control) && !m_held.contains(keyByPosition(event));
    return control && !shortcut;
}

void GameKeys::press(const QKeyEvent& event) {
    const std::optional<Control> control = controlOf(event);
    if (!control)
        return;
    m_held[keyByPosition(event)] = *control;
    if (control != Control::Rewind) {
        m_tapped = m_tapped.with(Key(*control));
        emit played();
    }
    emit heldChanged();
}

void GameKeys::release(const QKeyEvent& event) {
    if (m_held.erase(keyByPosition(event)) > 0)
        emit heldChanged();
}

void GameKeys::releaseAll() {
    m_held.clear();
    m_tapped = {};
    emit heldChanged();
}

bool GameKeys::isHeld(Control control) const {
    return std::ranges::any_of(m_held, [control](const auto& held) { return held.second == control; });
}

Input GameKeys::take() {
    Input input = std::exchange(m_tapped, {});
    for (int key = 0; key < keyCount; ++key)
        if (isHeld(Control(key)))
            input = input.with(Key(key));
    return input;
}

} // namespace scrollwork
