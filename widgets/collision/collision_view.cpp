#include "widgets/collision/collision_view.h"

#include "widgets/painter/object_looks.h"
#include "widgets/painter/shape_marks.h"
#include "widgets/theme/theme.h"
#include "widgets/view/overlay.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace scrollwork {
namespace {

Shape moved(Shape shape, Vertex by) {
    shape.box.x += by.x;
    shape.box.y += by.y;
    return shape;
}

} // namespace

CollisionView::CollisionView(Document& document, Brush& brush) : m_document(document), m_brush(brush) {
    setAccessibleName(tr("Collision shapes of the tile"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(120, 120);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::draftDropped, this, [this] { m_drag.reset(); });
    connect(&brush, &Brush::stampChanged, this, qOverload<>(&QWidget::update));
    connect(&brush, &Brush::stampChosen, this, [this] { m_picked = 0; });
}

QImage CollisionView::picture() const {
    const std::optional<ObjectTile> tile = m_brush.firstTile();
    return tile ? pictureOf(m_document.project(), m_document.level(), {tile->library, Cell(tile->cell.tile())})
                : QImage();
}

Box CollisionView::tileBox() const {
    const QSize size = picture().size();
    return Box::of({0, 0, size.width(), size.height()});
}

const std::vector<Shape>& CollisionView::shapes() const {
    static const std::vector<Shape> none;
    const std::optional<ObjectTile> tile = m_brush.firstTile();
    return tile ? m_document.library().tileOf(tile->cell)->collision : none;
}

Viewport CollisionView::view() const {
    constexpr int margin = 44;
    const QSize tile = picture().size().expandedTo({1, 1});
    const double fitting =
        std::min(double(width() - 2 * margin) / tile.width(), double(height() - 2 * margin) / tile.height());
    const double zoom = fitting >= 1 ? std::floor(fitting) : std::max(fitting, 0.01);
    return {zoom, QPoint(int(tile.width() * zoom) - width(), int(tile.height() * zoom) - height()) / 2};
}

Vertex CollisionView::placeOf(QPointF position) const {
    const QPointF place = (position + view().scroll) / view().zoom;
    return {place.x(), place.y()};
}

double CollisionView::reach() const {
    return handleUnits / view().zoom;
}

Document::Edit CollisionView::changing(const std::function<void(std::vector<Shape>&)>& change) const {
    return [tile = m_brush.firstTile(), change](Project& project) {
        if (tile)
            change(project.libraries.edit(tile->library).tiles[tile->cell.tile()].collision);
    };
}

void CollisionView::add(const Shape& shape) {
    m_picked = shapes().size();
    m_document.edit(tr("Add Collision Shape"), changing([&](std::vector<Shape>& all) { all.push_back(shape); }));
}

void CollisionView::mirrorPicked() {
    if (picked())
        m_document.edit(tr("Mirror Collision Shape"), changing([this](std::vector<Shape>& all) {
                            all[m_picked] = all[m_picked].turned(mirrored, tileBox());
                        }));
}

void CollisionView::removePicked() {
    if (picked())
        m_document.edit(tr("Delete Collision Shape"), changing([this](std::vector<Shape>& all) {
                            all.erase(all.begin() + std::ptrdiff_t(std::exchange(m_picked, 0)));
                        }));
}

void CollisionView::copyToChosenTiles() {
    m_document.editLibrary(tr("Copy Collision Shapes"), [copied = shapes(), tiles = m_brush.tiles()](Library& library) {
        for (const int tile : tiles)
            library.tiles[tile].collision = copied;
    });
}

void CollisionView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColours().canvasBackground);
    const QImage tile = picture();
    if (tile.isNull()) {
        painter.setPen(themeColours().secondaryText);
        painter.drawText(rect(), Qt::AlignCenter, tr("Choose a tile in the Tiles panel."));
        return;
    }
    const Viewport shown = view();
    const QRectF area = shown.toWidget(PixelRect{0, 0, tile.width(), tile.height()});
    painter.fillRect(area, themeColours().emptyCell);
    painter.drawImage(area, tile);
    for (const Shape& shape : shapes())
        paintShape(painter, shown, shape, &shape == picked() ? markColour::highlight : markColour::selection, 80);
    if (picked())
        paintHandles(painter, shown, handlesOf(*picked(), reach(), true));
}

void CollisionView::mousePressEvent(QMouseEvent* event) {
    const Vertex place = placeOf(event->position());
    const std::optional<Handle> handle = picked() ? handleAt(*picked(), place, reach(), true) : std::nullopt;
    if (event->button() != Qt::LeftButton) {
        if (handle && handle->kind == Handle::Kind::Point)
            m_document.edit(tr("Remove Point"), changing([&](std::vector<Shape>& all) {
                                all[m_picked] = withoutPoint(all[m_picked], handle->index);
                            }));
        return;
    }
    if (!handle && !(picked() && picked()->isAt(place, reach())))
        m_picked = std::ranges::find_if(shapes(), [&](const Shape& shape) { return shape.isAt(place, reach()); }) -
                   shapes().begin();
    if (picked())
        m_drag = {*picked(), handle, place};
    update();
}

void CollisionView::mouseMoveEvent(QMouseEvent* event) {
    const Vertex place = placeOf(event->position());
    if (!m_drag) {
        const std::optional<Handle> handle = picked() ? handleAt(*picked(), place, reach(), true) : std::nullopt;
        return setCursor(handle ? cursorFor(*handle, *picked()) : Qt::ArrowCursor);
    }
    const Shape shape = m_drag->handle ? dragged(m_drag->original, *m_drag->handle, m_drag->from, place, 1)
                                       : moved(m_drag->original, snapped(place - m_drag->from, 1));
    m_document.draftEdit(changing([&](std::vector<Shape>& all) {
        if (m_picked < all.size())
            all[m_picked] = shape;
    }));
}

void CollisionView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag)
        return;
    mouseMoveEvent(event);
    m_drag.reset();
    m_document.commitDraft(tr("Change Collision Shape"));
}

bool CollisionView::event(QEvent* event) {
    // Delete and Escape are also the window's shortcuts.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Delete || key == Qt::Key_Escape);
        return event->isAccepted();
    }
    return QWidget::event(event);
}

void CollisionView::keyPressEvent(QKeyEvent* event) {
    const CellPos way = arrowStep(*event);
    if (event->key() == Qt::Key_Escape) {
        m_drag.reset();
        m_document.dropDraft();
    } else if (event->key() == Qt::Key_Delete) {
        removePicked();
    } else if (way != CellPos() && picked()) {
        m_document.edit(tr("Change Collision Shape"), changing([&](std::vector<Shape>& all) {
                            all[m_picked] = moved(all[m_picked], {double(way.x), double(way.y)});
                        }));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace scrollwork
