#include "widgets/markup/object_marks.h"

#include "core/video/still.h"
#include "widgets/markup/kinds.h"
#include "widgets/markup/mark_drawing.h"
#include "widgets/painter/pictures.h"

#include <QPainter>

namespace scrollwork {

ObjectMarks::ObjectMarks(MarkupSelection& selection) : Overlay(&selection), m_selection(selection) {
    loadSprites();
    connect(&selection, &MarkupSelection::changed, this, [this] {
        loadSprites();
        emit changedEverywhere();
    });
}

void ObjectMarks::loadSprites() {
    const Document& document = m_selection.document();
    m_frames = framesOrStandIns(document.project(), document.level());
    const Colours colours = document.colours();
    m_pictures.clear();
    for (const ObjectKindInfo& info : objectKindInfos()) {
        const std::optional<SceneSprite> sprite = standingSprite({.kind = info.kind}, m_frames);
        const QImage picture = sprite ? toQImage(*sprite->picture, colours, 0) : QImage();
        m_pictures.push_back({picture, picture.transformed(QTransform::fromScale(-1, 1))});
    }
}

PixelRect ObjectMarks::extentOf(const Object& object) const {
    const std::optional<SceneSprite> sprite = standingSprite(object, m_frames);
    return sprite ? object.bounds.united(sprite->bounds()) : object.bounds;
}

void ObjectMarks::paintObject(QPainter& painter, const Viewport& view, const Object& object) const {
    const ObjectKindInfo& info = kindInfo(object.kind);
    const std::optional<SceneSprite> sprite = standingSprite(object, m_frames);
    const QRectF box = view.toWidget(object.bounds);
    if (sprite)
        painter.drawImage(view.toWidget(sprite->bounds()), m_pictures[int(object.kind)][object.facesLeft]);
    else
        painter.fillRect(
            box,
            faded(info.colour,
                  object.kind == ObjectKind::Marker && m_selection.tool() != MarkupSelection::Tool::Objects ? 0 : 50));
    if (!sprite || m_selection.tool() == MarkupSelection::Tool::Objects)
        drawOutlinedBox(painter, box, info.colour, 1,
                        object.kind == ObjectKind::Trigger ? Qt::DashLine : Qt::SolidLine);
}

void ObjectMarks::paint(QPainter& painter, const Viewport& view, PixelRect exposed) const {
    const PixelRect near = grownForTags(exposed, view);
    const bool toolActive = m_selection.tool() == MarkupSelection::Tool::Objects;
    for (const Object& object : m_selection.document().level().objects) {
        const PixelRect extent = extentOf(object);
        if (!extent.intersects(near))
            continue;
        paintObject(painter, view, object);

        const bool enemy = object.kind == ObjectKind::Walker || object.kind == ObjectKind::Hopper;
        const bool needsNoTag = standingSprite(object, m_frames) && (enemy || !toolActive);
        if (view.cellSide() < 8 || (needsNoTag && object.name.empty() && object.kind != ObjectKind::Start))
            continue;
        QString text = object.name.empty() ? kindInfo(object.kind).name : QString::fromStdString(object.name);
        if (object.kind == ObjectKind::Trigger && object.event != 0)
            text = tr("%1: event %2").arg(text, QString::number(object.event));
        drawTag(painter, view.toWidget(PixelPos{extent.centre().x, extent.y}) - QPointF(0, 4), text,
                kindInfo(object.kind).colour);
    }
}

} // namespace scrollwork
