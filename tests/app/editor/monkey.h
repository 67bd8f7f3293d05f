#pragma once

#include "app/window/workbench.h"
#include "tests/support/qt/dialog_responder.h"

#include <QTextBrowser>

#include <filesystem>
#include <random>

namespace scrollwork::test {

/// Works a window at random with the mouse and the keyboard. It gives dialogs no path but those in `folder`, and
/// neither starts another program nor closes the window.
class Monkey : public QObject {
public:
    Monkey(Workbench& bench, const std::filesystem::path& folder, unsigned seed);
    ~Monkey() override;

    /// Goes on until it has sent this many events in all, and lets go of the mouse.
    void playUntil(int events);
    int keysInMidDrag() const { return m_keysInMidDrag; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int below(int limit) { return int(m_random() % limit); }
    template <class List>
    auto oneOf(const List& list) {
        return list[below(int(std::size(list)))];
    }
    Qt::KeyboardModifiers someModifiers();
    QWidget* somePartOf(QWidget& window);
    QPoint somePointIn(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }

    void act();
    void movePointer();
    void pressOrRelease();
    void release();
    void tap(QWindow* window, QKeyCombination key);
    void tapAnyKey(QWindow* window);
    void runCommand();
    void answer(QWidget& dialog);
    void chooseFile(QFileDialog& dialog);

    Workbench& m_bench;
    QString m_folder;
    std::mt19937 m_random;
    DialogResponder m_dialogs;
    QTextBrowser m_otherPrograms; ///< Its signal takes the addresses that would have gone to the desktop.
    QPoint m_pointer;
    Qt::MouseButton m_held = Qt::NoButton;
    int m_events = 0;
    int m_keysInMidDrag = 0;
};

} // namespace scrollwork::test
