#include "widgets/painter/object_looks.h"

#include "widgets/painter/pictures.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QPainter>

namespace scrollwork {

QString nameOf(const ObjectType& type) {
    const QString names[objectKindCount] = {QObject::tr("Start"),   QObject::tr("Checkpoint"), QObject::tr("Walker"),
                                            QObject::tr("Hopper"),  QObject::tr("Exit"),       QObject::tr("Warp"),
                                            QObject::tr("Trigger"), QObject::tr("Marker")};
    return isBuiltIn(type.id) && type.name == builtInType(type.actsAs).name ? names[int(type.actsAs)]
                                                                            : QString::fromStdString(type.name);
}

QString purposeOf(ObjectKind kind) {
    const QString purposes[objectKindCount] = {QObject::tr("Where the player enters the level."),
                                               QObject::tr("Once touched, the player returns here after a death."),
                                               QObject::tr("An enemy that walks and turns at walls."),
                                               QObject::tr("An enemy that hops."),
                                               QObject::tr("Leads to the next level in the list."),
                                               QObject::tr("Sends the player to the ring. Drag the ring to move it."),
                                               QObject::tr("Fires an event when the player touches it."),
                                               QObject::tr("For your own game's use. Play ignores it.")};
    return purposes[int(kind)];
}

QString nameOf(ShapeKind shape) {
    const QString names[] = {QObject::tr("Rectangle"), QObject::tr("Point"),    QObject::tr("Ellipse"),
                             QObject::tr("Polygon"),   QObject::tr("Polyline"), QObject::tr("Text"),
                             QObject::tr("Tile")};
    return names[int(shape)];
}

QString nameOf(Role role) {
    static const QString titles[] = {
        QObject::tr("None"),      QObject::tr("Stand"),       QObject::tr("Idle"),           QObject::tr("Run"),
        QObject::tr("Rise"),      QObject::tr("Fall"),        QObject::tr("Rise, gun"),      QObject::tr("Fall, gun"),
        QObject::tr("Kick left"), QObject::tr("Kick right"),  QObject::tr("Draw gun"),       QObject::tr("Fire"),
        QObject::tr("Recoil"),    QObject::tr("Run, gun"),    QObject::tr("Bullet"),         QObject::tr("Panel"),
        QObject::tr("Life"),      QObject::tr("Points"),      QObject::tr("Walker"),         QObject::tr("Dead walker"),
        QObject::tr("Hopper"),    QObject::tr("Dead hopper"), QObject::tr("Climb"),          QObject::tr("Walk up"),
        QObject::tr("Walk down"), QObject::tr("Checkpoint"),  QObject::tr("Lit checkpoint"), QObject::tr("Exit"),
        QObject::tr("Warp")};
    static_assert(std::size(titles) == roleCount);
    return titles[int(role)];
}

QString iconNameOf(ShapeKind shape) {
    constexpr const char* names[] = {"rectangle", "target", "ellipse", "polygon", "polyline", "text", "tile"};
    return names[int(shape)];
}

QImage pictureOf(const Project& project, const Level& level, ObjectTile tile) {
    const Library* library = project.libraries.find(tile.library);
    const Tile* art = library ? library->tileOf(tile.cell) : nullptr;
    return art ? toQImage(art->pixels->turned(tile.cell.flips()), shownColours(project, level), library->transparent)
               : QImage();
}

QIcon iconOf(const Project& project, const Level& level, const ObjectType& type) {
    constexpr int side = 40;
    constexpr const char* kinds[objectKindCount] = {"start", "checkpoint", "walker",  "hopper",
                                                    "exit",  "warp",       "trigger", "marker"};
    QPixmap icon(side, side);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    if (const QImage picture = type.picture ? pictureOf(project, level, *type.picture) : QImage(); !picture.isNull()) {
        QRect area({}, picture.size().scaled(icon.size(), Qt::KeepAspectRatio));
        area.moveCenter(icon.rect().center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, picture.width() > side);
        painter.drawImage(area, picture);
    } else {
        const bool showsKind = type.actsAs != ObjectKind::Marker || isBuiltIn(type.id);
        themedIcon(showsKind ? QString("object-") + kinds[int(type.actsAs)] : iconNameOf(type.shape))
            .paint(&painter, icon.rect());
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        // Pale colours suit the dark theme and the canvas, but not a light panel.
        painter.fillRect(icon.rect(),
                         themeColours().panel.lightness() > 128 ? colourOf(type).darker(170) : colourOf(type));
    }
    painter.end();
    return icon;
}

} // namespace scrollwork
