#pragma once

#include "core/levels/objects.h"
#include "widgets/markup/object_marks.h"

namespace scrollwork {

/// Places, picks, moves and resizes objects. Moves are by whole tiles, or by pixels while Ctrl is held. Shift+click, or
/// a drag over empty space, picks several.
class ObjectTool : public Overlay {
    Q_OBJECT

public:
    ObjectTool(MarkupSelection& selection, const ObjectMarks& marks);

    /// The row of buttons that shows above the canvas while the tool is active. In options.cpp.
    QWidget* makeOptions();

    void duplicatePicked();
    void deletePicked();

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;
    void hover(const std::optional<Pointer>& pointer) override;
    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool wantsKey(const QKeyEvent& event) const override;
    void keyPressed(const QKeyEvent& event) override;
    void setCurrent(bool current) override;

signals:
    void kindChanged();

private:
    struct Drag {
        Object original;
        std::optional<int> index; ///< None while placing.
        Grip grip;
        Pointer start;
    };

    /// A selection rectangle, dragged from empty space.
    struct RubberBand {
        PixelPos from;
        PixelPos to;
        ObjectGroup kept; ///< What Shift adds to.
    };

    void setKind(std::optional<ObjectKind> kind);
    void toggle(int index);
    void stretchBand(PixelPos to);
    std::optional<Grip> handleAt(const Pointer& pointer) const;
    std::optional<int> targetAt(const Pointer& pointer) const;
    std::optional<Object> ghostAt(const Pointer& pointer) const;

    MarkupSelection& m_selection;
    const ObjectMarks& m_marks;
    std::optional<ObjectKind> m_kind; ///< What a click on empty space places. With none, it only deselects.
    std::optional<Object> m_ghost;
    std::optional<Drag> m_drag;
    std::optional<RubberBand> m_band;
};

} // namespace scrollwork
