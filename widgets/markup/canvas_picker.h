#pragma once

#include "widgets/fields/field_context.h"
#include "widgets/markup/markup_selection.h"
#include "widgets/view/overlay.h"

#include <QPointer>

namespace scrollwork {

/// Takes the next clicks on the canvas for a field that wants an object or a point. Escape or a right-click ends it.
class CanvasPicker : public Overlay, public Picker {
    Q_OBJECT

public:
    explicit CanvasPicker(MarkupSelection& selection);

    void pickObject(QObject* asker, std::function<void(Reference)> done) override;
    void pickPoint(QObject* asker, Vertex origin, bool repeats, std::function<void(Vertex)> done) override;
    void showObject(Reference reference) override;

    /// For a list of objects: true if an object was wanted, and this one is now given.
    bool offer(LevelId level, int index);

    void paint(QPainter& painter, const Viewport& view, PixelRect exposed) const override;
    void hover(const std::optional<Pointer>& pointer) override;
    std::optional<Qt::CursorShape> cursorAt(const Pointer& pointer) const override;
    bool press(const Pointer& pointer) override;

signals:
    void showRequested(scrollwork::LevelId level, int index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Request {
        QPointer<QObject> asker;
        std::function<void(Reference)> objectDone;
        std::function<void(Vertex)> pointDone;
        Vertex origin;
        bool repeats = false;
        LevelId level; ///< This and the next two are where the user was when they asked.
        int layer = 0;
        std::vector<ObjectId> picked;
    };

    void begin(Request request);
    /// Goes back to where the user was.
    Request finish();
    std::vector<ObjectId> pickedIds() const;
    Vertex snappedPlace(const Pointer& pointer) const;

    MarkupSelection& m_selection;
    std::optional<Request> m_request;
    std::optional<Shape> m_hovered;
};

} // namespace scrollwork
