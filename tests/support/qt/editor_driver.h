#pragma once

#include "app/editor/editor_window.h"
#include "tests/support/qt/wait_until.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTest>

namespace scrollwork::test {

/// Drives an editor window at 100% zoom with the mouse and the keyboard. Canvas positions are in level pixels.
class EditorDriver {
public:
    explicit EditorDriver(const Project& project) : m_editor(LoadedProject{.opened = {project}}) {
        window.resize(1366, 740);
        window.show();
        static_cast<void>(waitUntil([&] { return window.isActiveWindow(); }));
        canvas.setMagnification(1);
        canvas.centreOn({320, 120});
    }

    void tap(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    void moveTo(PixelPos pixel) { QTest::mouseMove(window.windowHandle(), placeOf(pixel)); }
    void press(PixelPos pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        moveTo(pixel);
        QTest::mousePress(window.windowHandle(), button, modifiers, placeOf(pixel));
    }
    void release(PixelPos pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseRelease(window.windowHandle(), button, modifiers, placeOf(pixel));
    }
    void drag(PixelPos from, PixelPos to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}) {
        press(from, button, modifiers);
        release(to, button, modifiers);
    }
    void click(PixelPos pixel) { drag(pixel, pixel); }

    /// The visible control that has this accessible name, or null.
    template <class Control = QWidget>
    Control* findControl(const QString& name) const {
        // A lazy panel needs three event loop passes: paint, create and lay out.
        for (int turn = 0; turn < 3; ++turn)
            QApplication::processEvents();
        for (Control* found : window.findChildren<Control*>())
            if (found->accessibleName() == name && !found->visibleRegion().isEmpty())
                return found;
        return nullptr;
    }
    /// The same, but waits for it. Throws when none appears.
    template <class Control = QWidget>
    Control& control(const QString& name) const {
        Control* found = nullptr;
        if (!waitUntil([&] { return (found = findControl<Control>(name)) != nullptr; }))
            throw std::runtime_error("nothing in sight is called " + name.toStdString());
        return *found;
    }
    void clickOn(const QString& name) { QTest::mouseClick(&control(name), Qt::LeftButton); }

    /// Clicks the row that has this text, in the list that has this accessible name.
    void clickRow(const QString& list, const QString& text) {
        auto& view = control<QListWidget>(list);
        const QListWidgetItem* item = view.findItems(text, Qt::MatchExactly).value(0);
        if (!item)
            throw std::runtime_error("no row is called " + text.toStdString());
        view.scrollToItem(item);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualItemRect(item).center());
    }
    void chooseType(const QString& name) { clickRow("Types to place", name); }
    /// Replaces the text of a line edit, and presses Enter.
    void typeInto(const QString& name, const QString& text) {
        auto& line = control<QLineEdit>(name);
        line.setFocus();
        line.selectAll();
        QTest::keyClicks(&line, text);
        QTest::keyClick(&line, Qt::Key_Return);
    }
    /// Opens a combo box, and clicks the item that has this text.
    void chooseIn(const QString& name, const QString& text) {
        auto& box = control<QComboBox>(name);
        box.showPopup();
        box.view()->setCurrentIndex(box.model()->index(box.findText(text), 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
    }

    int undoSteps() const { return document.history().position(); }

private:
    struct FreshSettings {
        FreshSettings() { QSettings().clear(); }
    };

    QPoint placeOf(PixelPos pixel) const {
        return canvas.viewport()->mapTo(&window, canvas.view().toWidget(pixel).toPoint());
    }

    FreshSettings m_settings;
    EditorWindow m_editor;

public:
    QMainWindow& window = m_editor.bench().window;
    Document& document = m_editor.bench().document;
    Actions& actions = m_editor.bench().actions;
    Canvas& canvas = m_editor.bench().canvas;
    Brush& brush = m_editor.bench().brush;
    Selection& selection = m_editor.bench().selection;
};

} // namespace scrollwork::test
