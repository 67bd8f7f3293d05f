#pragma once

#include "tests/support/qt/editor_driver.h"
#include "widgets/art/palette/swatches.h"
#include "widgets/art/pixels/pixel_canvas.h"

namespace scrollwork::test {

class ArtEditorDriver : public EditorDriver {
public:
    using EditorDriver::EditorDriver;

    /// Opens one of the editors by its action's id.
    void open(const QString& id) {
        actions[id]->trigger();
        QApplication::processEvents();
    }

    /// The visible `Part`, in whichever art editor is in front. Throws when there is none.
    template <class Part>
    Part& shown() const {
        QApplication::processEvents();
        for (Part* found : window.findChildren<Part*>())
            if (found->isVisible())
                return *found;
        throw std::runtime_error("no pixel editor is open");
    }

    PixelCanvas& pixelCanvas() const { return shown<PixelCanvas>(); }

    /// These two are in the window's coordinates.
    QPoint onPicture(PixelPos pixel) const {
        const auto& picture = pixelCanvas();
        return picture.viewport()->mapTo(&window, picture.view().toWidget(PixelRect::at(pixel)).center().toPoint());
    }
    QPoint onSwatch(int index, const QString& swatches = "Colours") const {
        const auto& grid = control<Swatches>(swatches);
        return grid.mapTo(&window, grid.placeOf(index).center());
    }

    void pressAt(QPoint place, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseMove(window.windowHandle(), place);
        QTest::mousePress(window.windowHandle(), button, modifiers, place);
    }
    void slideTo(QPoint place) { QTest::mouseMove(window.windowHandle(), place); }
    void releaseAt(QPoint place, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseRelease(window.windowHandle(), button, modifiers, place);
    }
    void dragBetween(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton,
                     Qt::KeyboardModifiers modifiers = {}) {
        pressAt(from, button, modifiers);
        releaseAt(to, button, modifiers);
    }
    void pickColour(int index, Qt::MouseButton button = Qt::LeftButton) {
        dragBetween(onSwatch(index), onSwatch(index), button);
    }
    void draw(PixelPos from, PixelPos to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {}) {
        dragBetween(onPicture(from), onPicture(to), button, modifiers);
    }
};

} // namespace scrollwork::test
