#pragma once

#include "core/base/input.h"

#include <QObject>

#include <array>
#include <map>
#include <optional>

class QKeyEvent;

namespace scrollwork {

/// What a key of the keyboard can do in the preview: the game's own keys, in the order of Key, and one more.
enum class Control : std::uint8_t { Left, Right, Up, Down, Jump, Shoot, Kick, Rewind };

constexpr int controlCount = int(Control::Rewind) + 1;
static_assert(int(Control::Rewind) == keyCount);

/// Which keys play the game, as the user has bound them, and which of them are down.
class GameKeys : public QObject {
    Q_OBJECT

public:
    /// Two keys, each as keyByPosition gives it; 0 for none.
    using Binding = std::array<int, 2>;

    explicit GameKeys(QObject* parent = nullptr);

    const Binding& binding(Control control) const { return m_bindings[int(control)]; }
    /// Remembers the key, and takes it away from any other control.
    void bind(Control control, int slot, int key);
    void restoreDefaults();
    static QString nameOf(int key);
    /// The name of the first key that the control has.
    QString nameOf(Control control) const;

    /// Whether the event is the game's rather than a shortcut of the window.
    bool claims(const QKeyEvent& event) const;
    void press(const QKeyEvent& event);
    void release(const QKeyEvent& event);
    void releaseAll();

    bool isHeld(Control control) const;
    /// The keys for the next frame. A tap that began and ended since the last one counts too.
    Input take();

signals:
    void rebound();
    void heldChanged();
    /// One of the game's own keys went down.
    void played();

private:
    std::optional<Control> controlOf(int key) const;
    /// By position or, if nothing is bound there, by the letter on the key, which is what the hints show.
    std::optional<Control> controlOf(const QKeyEvent& event) const;

    std::array<Binding, controlCount> m_bindings{};
    std::map<int, Control> m_held; ///< By position.
    Input m_tapped;
};

} // namespace scrollwork
