#include "widgets/keyboard/key_position.h"

#include <QGuiApplication>
#include <QWindow>

namespace scrollwork {
namespace {

class LayoutFilter : public QObject {
public:
    using QObject::QObject;

protected:
    // A press reaches its window only after Qt has found no shortcut for it.
    bool eventFilter(QObject* watched, QEvent* event) override {
        if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) || !watched->isWindowType())
            return false;
        const auto& key = static_cast<QKeyEvent&>(*event);
        const int usKey = keyByPosition(key);
        // A French keyboard has its digits under Shift.
        const bool isDigitKey = usKey >= Qt::Key_0 && usKey <= Qt::Key_9 && !(key.modifiers() & Qt::ShiftModifier);
        if ((key.key() <= Qt::Key_AsciiTilde && !isDigitKey) || usKey == key.key())
            return false;
        QKeyEvent translated(key.type(), usKey, key.modifiers(), key.nativeScanCode(), key.nativeVirtualKey(),
                             key.nativeModifiers(), key.text(), key.isAutoRepeat());
        QCoreApplication::sendEvent(watched, &translated);
        return true;
    }
};

} // namespace

int keyByPosition(const QKeyEvent& event) {
    // By hardware code. A space is a key that types nothing.
#ifdef Q_OS_MACOS
    constexpr std::string_view keys = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";
    const std::size_t code = event.nativeVirtualKey();
#else
    constexpr std::string_view keys = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
#ifdef Q_OS_WIN
    const std::size_t code = event.nativeScanCode();
#else
    const std::size_t code = event.nativeScanCode() - 8;
#endif
#endif
    const bool typesText = event.key() < Qt::Key_Escape && event.key() != Qt::Key_Space;
    return typesText && code < keys.size() && keys[code] != ' ' ? keys[code] : event.key();
}

void enableShortcutsInAnyLayout(QObject& owner) {
    qGuiApp->installEventFilter(new LayoutFilter(&owner));
}

} // namespace scrollwork
