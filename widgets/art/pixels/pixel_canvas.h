#pragma once

#include "core/art/marquee.h"
#include "widgets/art/pen_settings.h"
#include "widgets/view/key_cursor.h"
#include "widgets/view/zoom_area.h"

namespace scrollwork {

/// The picture being edited, with callbacks that write changes back to the project.
struct EditedImage {
    Image picture;
    std::optional<std::uint8_t> transparent;
    std::function<void(Project&, const Image&)> store;
    bool mayChangeShape = false;

    int tileSide = 0;              ///< For the lines between tiles; 0 for none.
    std::vector<PixelRect> holes;  ///< Parts that belong to no tile.
    std::optional<Image> previous; ///< `previous` and `next` are the onion skins.
    std::optional<Image> next;
    PixelRect box;
    std::function<void(Project&, PixelRect)> setBox;
    QString hint; ///< Shown in place of an empty picture.
    QString name; ///< For the history, such as "tile 7".

    QString labelFor(const QString& edit) const { return QString("%1 (%2)").arg(edit, name); }
};

struct CanvasOptions {
    PixelTool tool = PixelTool::Pencil;
    bool filled = false;
    bool symmetric = false;
    bool pixelPerfect = false;
    bool tiled = false;
    bool grid = true;
    bool onion = false;
};

/// The magnified picture that tiles and sprites are drawn on. A drag is the document's draft, and then one undo step.
class PixelCanvas : public ZoomArea {
    Q_OBJECT

public:
    PixelCanvas(Document& document, PenSettings& pen);

    void setImage(EditedImage image);
    /// Cancels any drag and clears the selection. Call it before switching to another picture.
    void cancelAndDeselect();

    const CanvasOptions& options() const { return m_options; }
    template <class Value>
    void setOption(Value CanvasOptions::*option, Value value) {
        const bool wasTiled = m_options.tiled;
        m_options.*option = value;
        if (wasTiled != m_options.tiled)
            fit();
        viewport()->update();
    }
    void fit() override;
    void startKeyCursor();

    // These act on the selection or, without one, on the whole picture.
    void turn(Flips flips);
    /// Without a selection the picture wraps around. With the box tool, this moves the box instead.
    void nudge(PixelPos by);
    void clear();
    void copy();
    void paste();
    void selectAll();
    /// Cancels the drag, or else drops the selection.
    void escape();

signals:
    /// Such as "3, 7 · colour 41"; empty once the pointer leaves.
    void pointerInfoChanged(const QString& description);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        PixelTool tool;
        Qt::MouseButton button;
        PixelPos from;
        Image picture; ///< This and `marquee` are copies from the start of the drag.
        std::optional<Marquee> marquee;
        bool movesSelection = false;
        std::optional<PixelStroke> stroke;
    };

    PixelRect bounds() const { return m_image.picture.bounds(); }
    PixelFormat format() const { return m_image.picture.format(); }
    bool isSeeThrough() const { return m_image.transparent || m_image.picture.isTrueColour(); }
    Pixel erasePixel() const {
        return isSeeThrough() ? m_image.transparent.value_or(0) : m_pen.colourIndex(Qt::RightButton);
    }
    Marquee marqueeOf(PixelRect area) const { return {area, erasePixel(), m_image.transparent}; }
    Pen penFor(Qt::MouseButton button) const;
    /// Maps a canvas pixel to the picture, wrapping in tiled mode. Empty if it is outside.
    std::optional<PixelPos> pixelUnder(PixelPos pixel) const;

    void paintPicture(QPainter& painter) const;
    void paintGrid(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    void dragTo(PixelPos pixel, Qt::KeyboardModifiers modifiers);
    void updatePointer(std::optional<PixelPos> pixel);
    void finishDrag();
    void cancelDrag();
    /// Commits any drag. Returns false if there is no picture to act on.
    bool prepareCommand();
    void draft(const Image& picture);
    void commit(const QString& label, const Image& picture);

    Document& m_document;
    PenSettings& m_pen;
    EditedImage m_image;
    CanvasOptions m_options;
    std::optional<Marquee> m_marquee;
    std::optional<Drag> m_drag;
    std::optional<PixelPos> m_pointer;
    std::optional<PixelPos> m_lastDrawn;
    KeyCursor* m_keyCursor = new KeyCursor(*this, KeyCursor::Stride::ByPixel);
};

} // namespace scrollwork
