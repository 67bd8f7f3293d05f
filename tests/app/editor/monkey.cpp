#include "tests/app/editor/monkey.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

namespace scrollwork::test {
namespace {

constexpr const char* addressSchemes[] = {"file", "http", "https", "mailto"};

} // namespace

Monkey::Monkey(Workbench& bench, const std::filesystem::path& folder, unsigned seed)
    : m_bench(bench), m_folder(QFileInfo(folder).filePath()), m_random(seed),
      m_dialogs([this](QWidget& dialog) { answer(dialog); }) {
    bench.window.installEventFilter(this);
    for (const char* scheme : addressSchemes)
        QDesktopServices::setUrlHandler(scheme, &m_otherPrograms, "anchorClicked");
}

Monkey::~Monkey() {
    for (const char* scheme : addressSchemes)
        QDesktopServices::unsetUrlHandler(scheme);
}

bool Monkey::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Close)
        event->ignore();
    return event->type() == QEvent::Close;
}

void Monkey::playUntil(int events) {
    while (m_events < events) {
        act();
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    release();
}

Qt::KeyboardModifiers Monkey::someModifiers() {
    const Qt::KeyboardModifiers choices[] = {Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier,
                                             Qt::ShiftModifier | Qt::ControlModifier};
    return below(5) == 0 ? oneOf(choices) : Qt::NoModifier;
}

QWidget* Monkey::somePartOf(QWidget& window) {
    QList<QWidget*> parts = window.findChildren<QWidget*>() << &window;
    parts.removeIf(
        [&](QWidget* part) { return !part->isVisible() || part->size().isEmpty() || part->window() != &window; });
    return parts.isEmpty() ? nullptr : oneOf(parts);
}

void Monkey::act() {
    QWindow* window = m_bench.window.windowHandle();
    if (!QApplication::activeWindow() || below(300) == 0)
        m_bench.window.activateWindow();
    QWindow* focused = QApplication::focusWindow() ? QApplication::focusWindow() : window;
    if (const int choice = below(100); choice < 42) {
        movePointer();
    } else if (choice < 68) {
        pressOrRelease();
    } else if (choice < 71) {
        QWidget* under = m_bench.window.childAt(m_pointer);
        QWheelEvent wheel(under ? under->mapFrom(&m_bench.window, m_pointer) : m_pointer,
                          m_bench.window.mapToGlobal(m_pointer), {}, {0, below(2) ? 120 : -120}, m_held,
                          someModifiers(), Qt::NoScrollPhase, false);
        ++m_events;
        QApplication::sendEvent(under ? under : &m_bench.window, &wheel);
    } else if (choice < 84) {
        tapAnyKey(focused);
    } else {
        runCommand();
    }
}

void Monkey::movePointer() {
    const QRect bounds = m_bench.window.rect();
    if (const QWidget* part = below(3) ? m_bench.canvas.viewport() : somePartOf(m_bench.window);
        part && !part->size().isEmpty() && below(m_held ? 8 : 2) == 0)
        m_pointer = m_bench.window.mapFromGlobal(part->mapToGlobal(somePointIn(*part)));
    else
        m_pointer += {below(81) - 40, below(81) - 40};
    m_pointer = {std::clamp(m_pointer.x(), 1, bounds.right()), std::clamp(m_pointer.y(), 1, bounds.bottom())};
    ++m_events;
    QTest::mouseMove(m_bench.window.windowHandle(), m_pointer);
}

void Monkey::pressOrRelease() {
    if (m_held)
        return release();
    const Qt::MouseButton buttons[] = {Qt::LeftButton, Qt::RightButton, Qt::MiddleButton};
    ++m_events;
    if (below(12) == 0)
        return QTest::mouseDClick(m_bench.window.windowHandle(), Qt::LeftButton, someModifiers(), m_pointer);
    m_held = below(2) ? Qt::LeftButton : oneOf(buttons);
    QTest::mousePress(m_bench.window.windowHandle(), m_held, someModifiers(), m_pointer);
}

void Monkey::release() {
    if (!m_held)
        return;
    ++m_events;
    QTest::mouseRelease(m_bench.window.windowHandle(), std::exchange(m_held, Qt::NoButton), someModifiers(), m_pointer);
}

void Monkey::tap(QWindow* window, QKeyCombination key) {
    const QPointer stillThere(window);
    m_keysInMidDrag += m_bench.document.hasDraft();
    ++m_events;
    QTest::keyPress(window, key.key(), key.keyboardModifiers());
    // Now and then a key stays down, as in play.
    if (stillThere && below(8) != 0) {
        ++m_events;
        QTest::keyRelease(window, key.key(), key.keyboardModifiers());
    }
}

void Monkey::tapAnyKey(QWindow* window) {
    const Qt::Key named[] = {Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,      Qt::Key_Space,
                             Qt::Key_Escape, Qt::Key_Tab,   Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Delete};
    const auto typed = Qt::Key(below(4) ? Qt::Key_A + below(26) : Qt::Key_0 + below(10));
    tap(window, QKeyCombination(someModifiers(), below(3) ? oneOf(named) : typed));
}

void Monkey::runCommand() {
    // Tools and play come up more often than their share of the commands.
    QAction* action = below(25) == 0 ? m_bench.actions["play.start"] : oneOf(m_bench.actions.all());
    if (below(8) == 0)
        action = m_bench.actions["tool.brush"];
    if (!action->shortcut().isEmpty())
        return tap(m_bench.window.windowHandle(), action->shortcut()[0]);
    release();
    action->trigger();
}

void Monkey::chooseFile(QFileDialog& dialog) {
    QStringList files;
    for (QDirIterator each(m_folder, QDir::Files, QDirIterator::Subdirectories); each.hasNext();)
        files << each.next();
    files.sort();
    if (dialog.fileMode() == QFileDialog::Directory || below(2))
        return dialog.reject();
    const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
    chooseInDialog(dialog, saves ? QString("%1/saved-%2").arg(m_folder).arg(m_events) : oneOf(files));
}

void Monkey::answer(QWidget& dialog) {
    const QPointer alive(&dialog);
    const auto waiting = [&] { return alive && dialog.isVisible(); };
    const QList<QLineEdit*> fields = dialog.findChildren<QLineEdit*>();
    const auto path = std::ranges::find_if(fields, [](QLineEdit* field) { return field->text().contains('/'); });
    if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        chooseFile(*files);
    } else if (path != fields.end()) {
        (*path)->setText(m_folder + "/exported");
    } else if (!qobject_cast<QMessageBox*>(&dialog)) {
        for (int count = below(8); count > 0 && waiting(); --count) {
            QWidget* part = somePartOf(dialog);
            ++m_events;
            if (below(2))
                QTest::mouseClick(part, Qt::LeftButton, {}, somePointIn(*part));
            else
                QTest::keyClick(part, oneOf(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_A, Qt::Key_Backspace}));
        }
    }
    if (!waiting())
        return;
    // Mostly it stays with its project, so that the history grows long.
    if (auto* buttons = dialog.findChild<QDialogButtonBox*>();
        buttons && !buttons->buttons().isEmpty() && below(qobject_cast<QMessageBox*>(&dialog) ? 20 : 2) == 0 &&
        !qobject_cast<QFileDialog*>(&dialog)) {
        ++m_events;
        QTest::mouseClick(oneOf(buttons->buttons()), Qt::LeftButton);
    }
    if (waiting())
        dialog.close();
}

} // namespace scrollwork::test
