#include "widgets/markup/canvas_picker.h"

#include "widgets/painter/shape_marks.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>

namespace scrollwork {

CanvasPicker::CanvasPicker(MarkupSelection& selection) : Overlay(&selection), m_selection(selection) {
    const auto drop = [this] {
        m_request.reset();
        qApp->removeEventFilter(this);
        emit changedEverywhere();
    };
    connect(&selection.document(), &Document::replaced, this, drop);
    // A point belongs to the level and the objects that it was asked for.
    connect(&selection, &MarkupSelection::changed, this, [this, drop] {
        if (m_request && m_request->pointDone &&
            (m_request->level != m_selection.document().levelId() || m_request->picked != pickedIds()))
            drop();
    });
}

std::vector<ObjectId> CanvasPicker::pickedIds() const {
    std::vector<ObjectId> ids;
    for (const int index : m_selection.objectIndices())
        ids.push_back(m_selection.identified()[index].id);
    return ids;
}

void CanvasPicker::begin(Request request) {
    request.level = m_selection.document().levelId();
    request.layer = m_selection.document().layerIndex();
    request.picked = pickedIds();
    m_request = std::move(request);
    qApp->installEventFilter(this);
    emit changedEverywhere();
}

CanvasPicker::Request CanvasPicker::finish() {
    Request request = *std::exchange(m_request, std::nullopt);
    qApp->removeEventFilter(this);
    Document& document = m_selection.document();
    if (!document.project().levels.contains(request.level)) {
        request.asker.clear();
    } else if (request.level != document.levelId() || request.picked != pickedIds()) {
        document.openLevel(request.level);
        document.selectLayer(request.layer);
        std::ranges::sort(request.picked);
        ObjectGroup group;
        for (int index = 0; index < std::ssize(m_selection.identified()); ++index)
            if (std::ranges::binary_search(request.picked, m_selection.identified()[index].id))
                group.push_back(index);
        m_selection.pickObjects(std::move(group));
    }
    emit changedEverywhere();
    return request;
}

void CanvasPicker::pickObject(QObject* asker, std::function<void(Reference)> done) {
    begin({.asker = asker, .objectDone = std::move(done)});
}

void CanvasPicker::pickPoint(QObject* asker, Vertex origin, bool repeats, std::function<void(Vertex)> done) {
    begin({.asker = asker, .pointDone = std::move(done), .origin = origin, .repeats = repeats});
}

void CanvasPicker::showObject(Reference reference) {
    if (const Level* level = m_selection.document().project().levels.find(reference.level))
        if (const int index = level->objects.indexOf(reference.object); index >= 0)
            emit showRequested(level->id, index);
}

bool CanvasPicker::offer(LevelId level, int index) {
    if (!m_request || !m_request->objectDone)
        return false;
    const Reference picked{level, m_selection.document().project().levels[level].objects.identified()[index].id};
    if (const Request request = finish(); request.asker)
        request.objectDone(picked);
    return true;
}

Vertex CanvasPicker::snappedPlace(const Pointer& pointer) const {
    return snappedPoint(pointer.place(),
                        pointer.modifiers & Qt::ControlModifier ? 1 : m_selection.document().project().tileSize);
}

bool CanvasPicker::press(const Pointer& pointer) {
    if (!m_request)
        return false;
    Document& document = m_selection.document();
    if (pointer.button != Qt::LeftButton || !m_request->asker) {
        finish();
    } else if (m_request->pointDone) {
        const Request request = m_request->repeats ? *m_request : finish();
        request.pointDone(snappedPlace(pointer) - request.origin);
    } else if (const std::optional<int> index = m_selection.objectUnder(pointer)) {
        offer(document.levelId(), *index);
    }
    return true;
}

void CanvasPicker::hover(const std::optional<Pointer>& pointer) {
    std::optional<Shape> hovered;
    const Level& level = m_selection.document().level();
    if (m_request && pointer && m_request->pointDone)
        hovered = Shape{ShapeKind::Point, {snappedPlace(*pointer).x, snappedPlace(*pointer).y}};
    else if (const auto index = m_request && pointer ? m_selection.objectUnder(*pointer) : std::nullopt)
        hovered = level.objects[*index].geometry();
    if (std::exchange(m_hovered, hovered) != hovered)
        emit changedEverywhere();
}

std::optional<Qt::CursorShape> CanvasPicker::cursorAt(const Pointer&) const {
    return m_request ? std::optional(Qt::CrossCursor) : std::nullopt;
}

void CanvasPicker::paint(QPainter& painter, const Viewport& view, PixelRect) const {
    if (!m_request)
        return;
    if (m_hovered)
        paintShape(painter, view, *m_hovered, markColour::highlight, 90);
    paintCaption(painter, {8, 8},
                 m_request->objectDone
                     ? tr("Click an object, here, in another level or in the Objects list. Esc cancels.")
                 : m_request->repeats ? tr("Click each point in turn. Esc ends the path.")
                                      : tr("Click a place. Esc cancels."));
}

bool CanvasPicker::eventFilter(QObject*, QEvent* event) {
    if (!m_request || event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return false;
    finish();
    return true;
}

} // namespace scrollwork
