#pragma once

#include "core/art/marquee.h"
#include "widgets/art/paint_box.h"
#include "widgets/view/key_cursor.h"
#include "widgets/view/zoom_area.h"

namespace scrollwork {

/// A picture in the project, and how to put a changed one back.
struct Subject {
    Image picture;
    std::optional<std::uint8_t> transparent;
    std::function<void(Project&, const Image&)> redraw;
    bool mayChangeShape = false;

    int tileSide = 0;              ///< For the lines between tiles; 0 for none.
    std::vector<PixelRect> holes;  ///< Parts that belong to no tile.
    std::optional<Image> previous; ///< With `next`, the onion skins.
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
    bool tidy = false;
    bool tiled = false;
    bool grid = true;
    bool onion = false;
};

/// The magnified picture that tiles and sprites are drawn on. A drag is the document's draft, and then one undo step.
class PixelCanvas : public ZoomArea {
    Q_OBJECT

public:
    PixelCanvas(Document& document, PaintBox& box);

    void setSubject(Subject subject);
    /// For when the subject is about to be another picture: ends any drag and drops the selection.
    void putDown();

    const CanvasOptions& options() const { return m_options; }
    template <class Value>
    void setOption(Value CanvasOptions::*option, Value value) {
        const bool wasTiled = m_options.tiled;
        m_options.*option = value;
        if (wasTiled != m_options.tiled)
            fit();
        viewport()->update();
    }
    void fit();
    void startKeyCursor();

    // These act on the selection or, without one, on the whole picture.
    void turn(Flips flips);
    /// The whole picture wraps round. While the box tool is in hand it is the box that moves.
    void nudge(PixelPos by);
    void clear();
    void copy();
    void paste();
    void selectAll();
    /// Cancels the drag, or else drops the selection.
    void escape();

signals:
    /// Such as "3, 7 · colour 41"; empty once the pointer leaves.
    void pointed(const QString& description);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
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
        Image picture; ///< With `marquee`, as they were at the press.
        std::optional<Marquee> marquee;
        bool movesSelection = false;
        std::optional<PixelStroke> stroke;
    };

    PixelRect bounds() const { return m_subject.picture.bounds(); }
    /// What erasing leaves.
    std::uint8_t vacant() const { return m_subject.transparent.value_or(m_box.ink(Qt::RightButton)); }
    Marquee marqueeOf(PixelRect area) const { return {area, vacant(), m_subject.transparent}; }
    Pen penFor(Qt::MouseButton button) const;
    /// The picture's own pixel that shows at `pixel`, if any.
    std::optional<PixelPos> pixelUnder(PixelPos pixel) const;

    void paintPicture(QPainter& painter) const;
    void paintGrid(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    void dragTo(PixelPos pixel, Qt::KeyboardModifiers modifiers);
    void pointAt(std::optional<PixelPos> pixel);
    void finishDrag();
    void cancelDrag();
    /// Ends any drag, and tells whether there is a picture to act on.
    bool settle();
    void draft(const Image& picture);
    void commit(const QString& label, const Image& picture);

    Document& m_document;
    PaintBox& m_box;
    Subject m_subject;
    CanvasOptions m_options;
    std::optional<Marquee> m_marquee;
    std::optional<Drag> m_drag;
    std::optional<PixelPos> m_pointer;
    std::optional<PixelPos> m_lastDrawn;
    double m_fittedZoom = 0;
    KeyCursor* m_keyCursor = new KeyCursor(*this, KeyCursor::Stride::Pixel);
};

} // namespace scrollwork
