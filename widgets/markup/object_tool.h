#pragma once

#include "core/levels/shape_handles.h"
#include "widgets/markup/object_placer.h"

class QAction;

namespace scrollwork {

/// Places, picks, moves and reshapes objects. Moves are by whole tiles, or by pixels while Ctrl is held. Shift+click,
/// or a drag over empty space, picks several.
class ObjectTool : public Overlay {
    Q_OBJECT

public:
    ObjectTool(MarkupSelection& selection, const ObjectMarks& marks, const Brush& brush);

    /// The row of buttons that shows above the canvas while the tool is active. In options.cpp.
    QWidget* makeOptions(QAction* editTypes);

    std::optional<Placing> placing() const { return m_placer.placing(); }
    /// With none, a click on open ground only deselects.
    void setPlacing(std::optional<Placing> placing);

    void duplicatePicked();
    void deletePicked(const QString& label = {});
    void turnPicked(Flips flips);
    void restackPicked(bool toFront);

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
    void placingChanged();

private:
    enum class Gesture { None, Placing, Moving, Reshaping, Banding };

    /// As one undo step, unless a drag is under way or nothing is picked.
    void editPicked(const QString& label, const std::function<void(Level&, const ObjectGroup&)>& change);
    void pressRight(const Pointer& pointer);
    void toggle(int index);
    std::optional<Handle> handleUnder(const Pointer& pointer) const;
    std::optional<int> targetAt(const Pointer& pointer) const;
    void paintPicked(QPainter& painter, const Viewport& view) const;

    MarkupSelection& m_selection;
    const ObjectMarks& m_marks;
    ObjectPlacer m_placer;
    std::optional<Object> m_ghost;

    Gesture m_gesture = Gesture::None;
    Pointer m_start;
    PixelPos m_latest;
    int m_pressed = 0; ///< The object under the press.
    Handle m_handle;
    Shape m_original;
    ObjectGroup m_kept; ///< What a band with Shift adds to.
};

} // namespace scrollwork
