#include "widgets/markup/object_marks.h"

#include "core/video/still.h"
#include "widgets/painter/object_looks.h"
#include "widgets/painter/pictures.h"
#include "widgets/painter/shape_marks.h"

#include <QPainter>

namespace scrollwork {
namespace {

void paintText(QPainter& painter, const Viewport& view, const Object& object, QColor colour) {
    const Box box = object.box();
    QFont font = painter.font();
    font.setPixelSize(object.textSize);
    painter.save();
    painter.translate(view.toWidget(box.corner()));
    painter.scale(view.zoom / view.dotsPerUnit, view.zoom / view.dotsPerUnit);
    painter.rotate(object.rotation);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(QRectF(0, 0, box.width, box.height), Qt::TextWordWrap, QString::fromStdString(object.text));
    painter.restore();
}

} // namespace

void paintPlainBoxes(QPainter& painter, const Viewport& view, const std::vector<PixelRect>& boxes, QColor colour) {
    constexpr int largestSolid = 10;
    QList<QRect> outlined;
    QRect previous;
    for (const PixelRect box : boxes) {
        const QRect area = view.toWidget(box).toAlignedRect();
        if (std::exchange(previous, area) == area)
            continue;
        if (std::max(area.width(), area.height()) <= largestSolid)
            painter.fillRect(area, colour);
        else
            outlined << area;
    }
    painter.setPen(QPen(colour, 0));
    painter.setBrush(Qt::NoBrush);
    painter.drawRects(outlined);
}

ObjectMarks::ObjectMarks(MarkupSelection& selection) : Overlay(&selection), m_selection(selection) {
    loadSprites();
    connect(&selection, &MarkupSelection::changed, this, [this] {
        loadSprites();
        emit changedEverywhere();
    });
}

void ObjectMarks::loadSprites() {
    const Document& document = m_selection.document();
    const std::vector<SpriteFrame> frames = framesOrStandIns(document.project(), document.level());
    const Colours colours = document.colours();
    m_sprites.clear();
    for (const ObjectType* type : document.project().types.all()) {
        const Role role =
            type->sprite != Role::None || isBuiltIn(type->id) ? type->sprite : builtInType(type->actsAs).sprite;
        if (const std::optional<SceneSprite> sprite = type->picture ? std::nullopt : standingSprite({}, role, frames)) {
            const QImage picture = toQImage(*sprite->picture, colours, 0);
            m_sprites[type->id] = {sprite->picture->size(),
                                   {picture, picture.transformed(QTransform::fromScale(-1, 1))}};
        }
    }
}

const ObjectMarks::Sprite* ObjectMarks::spriteOf(const Object& object) const {
    const auto found = object.tile ? m_sprites.end() : m_sprites.find(typeIdOf(object));
    return found == m_sprites.end() ? nullptr : &found->second;
}

PixelRect ObjectMarks::extentOf(const Object& object) const {
    const Sprite* sprite = spriteOf(object);
    return sprite ? object.extent().united(standingIn(object.bounds, sprite->size)) : object.extent();
}

void ObjectMarks::paintObject(QPainter& painter, const Viewport& view, const Object& object) const {
    const TypeCatalogue& types = m_selection.document().project().types;
    const QColor colour = colourOf(types.of(object));
    const Sprite* sprite = spriteOf(object);
    const bool isEditing = m_selection.tool() == MarkupSelection::Tool::Objects;
    const bool hasLook = sprite || pictureOf(object, types) || object.shape == ShapeKind::Text;
    if (sprite)
        painter.drawImage(view.toWidget(standingIn(object.bounds, sprite->size)), sprite->pictures[object.facesLeft]);
    if (object.shape == ShapeKind::Text)
        paintText(painter, view, object, colour);
    // A large tint would hide the art that is being painted.
    const bool isTinted = !hasLook && (isEditing || object.kind != ObjectKind::Marker);
    if (!hasLook || (isEditing && !pictureOf(object, types)))
        paintShape(painter, view, object.geometry(), colour, isTinted ? 45 : 0,
                   object.kind == ObjectKind::Trigger ? Qt::DashLine : Qt::SolidLine);
}

void ObjectMarks::paintCrowd(QPainter& painter, const Viewport& view, const std::vector<const Object*>& objects) const {
    const TypeCatalogue& types = m_selection.document().project().types;
    std::map<const ObjectType*, std::vector<PixelRect>> byType;
    for (const Object* object : objects)
        if (const ObjectType& type = types.of(*object); !object->tile && !type.picture)
            byType[&type].push_back(object->extent());
    for (const auto& [type, boxes] : byType)
        paintPlainBoxes(painter, view, boxes, colourOf(*type));
}

void ObjectMarks::paint(QPainter& painter, const Viewport& view, PixelRect exposed) const {
    constexpr int pointRoom = 8;
    const int margin = int(pointRoom * view.dotsPerUnit / view.zoom) + 1;
    const Level& level = m_selection.document().level();
    // All that is in sight counts, so that a part that is painted again matches the rest.
    const PixelRect inSight = view.pixelsIn(QRectF(painter.window())).grown(margin);
    int count = 0;
    std::vector<const Object*> shown;
    for (const Object& object : level.objects)
        if (const PixelRect extent = extentOf(object);
            extent.intersects(inSight) && !level.isHidden(level.layerIndexOf(object.layer))) {
            ++count;
            if (extent.intersects(exposed.grown(margin)))
                shown.push_back(&object);
        }
    if (count > mostDetailedObjects)
        return paintCrowd(painter, view, shown);
    for (const Object* object : shown)
        paintObject(painter, view, *object);
}

} // namespace scrollwork
