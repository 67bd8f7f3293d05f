#include "widgets/markup/object_marks.h"

#include "core/edit/objects.h"
#include "widgets/common/pictures.h"
#include "widgets/markup/ink.h"
#include "widgets/markup/kinds.h"

#include <QPainter>

namespace scrollwork {

ObjectMarks::ObjectMarks(MarkupFocus& focus) : Overlay(&focus), m_focus(focus) {
    loadSprites();
    connect(&focus, &MarkupFocus::changed, this, [this] {
        loadSprites();
        emit changedEverywhere();
    });
}

void ObjectMarks::loadSprites() {
    const Document& document = m_focus.document();
    const std::vector<SpriteFrame> frames = spriteFrames(document.project(), document.level());
    const Colours colours = shownColours(document.project(), document.level());
    m_sprites.clear();
    for (const KindLook& look : kindLooks()) {
        const auto frame = std::ranges::find(frames, look.role, &SpriteFrame::role);
        const bool found = look.role != Role::None && frame != frames.end();
        m_sprites.push_back(found ? toQImage(*frame->pixels, colours, 0) : QImage());
    }
}

PixelRect ObjectMarks::spriteBounds(const Object& object) const {
    const QImage& sprite = m_sprites[int(object.kind)];
    return PixelRect::at(feetOf(object.bounds) - PixelPos{sprite.width() / 2, sprite.height()},
                         {sprite.width(), sprite.height()});
}

PixelRect ObjectMarks::extentOf(const Object& object) const {
    return object.bounds.united(spriteBounds(object));
}

void ObjectMarks::paintObject(QPainter& painter, const Viewport& view, const Object& object) const {
    const KindLook& look = lookOf(object.kind);
    const QImage& sprite = m_sprites[int(object.kind)];
    const QRectF box = view.toWidget(object.bounds);
    if (sprite.isNull())
        painter.fillRect(box, faded(look.colour, 50));
    else
        painter.drawImage(view.toWidget(spriteBounds(object)),
                          object.facesLeft ? sprite.mirrored(true, false) : sprite);
    if (sprite.isNull() || m_focus.tool() == MarkupFocus::Tool::Objects)
        drawRimmedBox(painter, box, look.colour, 1, object.kind == ObjectKind::Trigger ? Qt::DashLine : Qt::SolidLine);
}

void ObjectMarks::paint(QPainter& painter, const Viewport& view, PixelRect exposed) const {
    const PixelRect near = withinTagReach(exposed, view);
    const bool inHand = m_focus.tool() == MarkupFocus::Tool::Objects;
    for (const Object& object : m_focus.document().level().objects) {
        const PixelRect extent = extentOf(object);
        if (!extent.intersects(near))
            continue;
        paintObject(painter, view, object);

        const bool enemy = object.kind == ObjectKind::Walker || object.kind == ObjectKind::Hopper;
        const bool speaksForItself = !m_sprites[int(object.kind)].isNull() && (enemy || !inHand);
        if (view.cellSide() < 8 || (speaksForItself && object.name.empty() && object.kind != ObjectKind::Start))
            continue;
        QString text = object.name.empty() ? lookOf(object.kind).name : QString::fromStdString(object.name);
        if (object.kind == ObjectKind::Trigger && object.event != 0)
            text = tr("%1: event %2").arg(text, QString::number(object.event));
        drawTag(painter, view.toWidget(PixelPos{extent.centre().x, extent.y}) - QPointF(0, 4), text,
                lookOf(object.kind).colour);
    }
}

} // namespace scrollwork
